"""Runs jobs on this machine's cores with no broker, through the same ledger and steps as the Celery workers."""

import logging
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import suppress
from threading import Event

from scanmill.db import batches, jobs, sweeping
from scanmill.db.batches import Stage
from scanmill.pipeline.errors import ServiceError, UsageError
from scanmill.workers.lanes import CrashError, Lanes
from scanmill.workers.leases import persistently
from scanmill.workers.settings import Settings
from scanmill.workers.steps import Steps, steps_for
from scanmill.workers.sweeper import Sweeper, end_jobs

POLL_SECONDS = 0.5

logger = logging.getLogger(__name__)


def run_here(
    steps: Steps, lane_count: int, job_id: str | None, on_progress: Callable[[], object], wake: Event | None = None
) -> None:
    """Until that job, or every job, has ended. Given `wake`, which tells it of new work, it runs for ever."""
    database, settings = steps.database, steps.settings
    sweeper = Sweeper(database, settings.lease_seconds)
    running: dict[Future[None], int] = {}

    def fill_lanes() -> bool:
        """False once there is no work left."""
        sweeper.recover()
        every, free = range(len(jobs.PRIORITIES)), lane_count - len(running)
        for work in sweeping.dispatch(database, settings.window, settings.republish_seconds, job_id, every, free):
            running[lanes.submit(_run, settings, work.batch_id, work.stage)] = work.batch_id
        end_jobs(database, steps.storage, job_id)
        on_progress()
        return jobs.has_work(database, job_id)

    try:
        with Lanes(lane_count) as lanes:
            while persistently(fill_lanes) or wake:
                if not running and (idle := wake or Event()).wait(POLL_SECONDS):
                    idle.clear()
                for future in wait(running, POLL_SECONDS, FIRST_COMPLETED).done:
                    with suppress(ServiceError):  # the batch is then overdue, and comes round again
                        try:
                            batch_id = running.pop(future)
                            future.result()
                        except CrashError:
                            batches.interrupt(database, batch_id, crashed=True)
                        except UsageError as error:
                            if not wake:
                                raise
                            logger.warning("postponed: %s", error)  # one job must not stop a service
    finally:
        for batch_id in running.values():
            batches.interrupt(database, batch_id, crashed=False)


def _run(settings: Settings, batch_id: int, stage: Stage) -> None:
    steps_for(settings).run(batch_id, batches.stages_from(stage))
