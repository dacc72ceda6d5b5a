"""What a worker's pool processes do: warm up, and then run one task for each stage that a task can begin with."""

import logging
import os
from contextlib import suppress
from typing import Any, get_args

from celery import current_app, shared_task, signals

from scanmill.db import sweeping
from scanmill.db.batches import CHAIN, Stage, stages_from
from scanmill.pipeline.errors import ScanmillError, ServiceError
from scanmill.workers import health
from scanmill.workers.broker import publish, task_name
from scanmill.workers.engines import BrokenEngineError, checked_engine
from scanmill.workers.logs import log_as_json
from scanmill.workers.steps import steps_for
from scanmill.workers.sweeper import end_jobs

logger = logging.getLogger(__name__)


def _warm_up(**_: Any) -> None:
    steps = steps_for(current_app.conf.scanmill)
    with suppress(ServiceError):  # an outage is no reason not to start
        steps.database.revision()
        steps.storage.get("work/none")
    try:
        if "gpu" in current_app.conf.scanmill_queues:
            checked_engine(steps.settings, "neural")
            logger.info("engine loaded")
    except ScanmillError as error:
        health.report_failure(str(error))
    else:
        health.report_progress()


def _register(stage: Stage) -> None:
    def run(task: Any, batch_id: int, stage_count: int = 1) -> None:
        steps = steps_for(task.app.conf.scanmill)
        stages = stages_from(stage)[:stage_count]
        moved_on = False
        try:
            health.report_progress()
            lease, moved_on = steps.run(batch_id, stages)
            if lease and moved_on and stages[-1] not in CHAIN[:-1]:  # there are new batches, or room for one
                window, overdue = steps.settings.window, steps.settings.republish_seconds
                if chosen := sweeping.dispatch(steps.database, window, overdue, lease.job_id):
                    publish(task.app, chosen)
                else:
                    end_jobs(steps.database, steps.storage, lease.job_id)
        except BrokenEngineError:
            os._exit(1)  # the pool starts another process, which may find the device in order
        except ScanmillError as error:
            logger.info("left to the sweeper: %s", error, extra={"batch": batch_id})
        if not moved_on:
            task.request.chain = None

    shared_task(name=task_name(stage), bind=True)(run)


signals.setup_logging.connect(log_as_json)
signals.worker_process_init.connect(_warm_up)
for _stage in get_args(Stage):
    _register(_stage)
