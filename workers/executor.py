"""Runs jobs on this machine's cores with no broker, through the same ledger and steps as the Celery workers."""

import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait

from scanmill.db import batches
from scanmill.db.batches import Stage
from scanmill.db.jobs import has_work
from scanmill.workers.lanes import CrashError, Lanes
from scanmill.workers.settings import Settings
from scanmill.workers.steps import Steps, steps_for

POLL_SECONDS = 0.5


def run_here(steps: Steps, lane_count: int, job_id: str | None, on_progress: Callable[[], object]) -> None:
    """Until that job, or every job, has no work left."""
    running: dict[Future[bool], int] = {}
    try:
        with Lanes(lane_count) as lanes:
            while has_work(steps.database, job_id):
                for batch_id, stage in steps.sweep(job_id, window=lane_count):
                    running[lanes.submit(_run, steps.settings, batch_id, stage)] = batch_id
                if not running:
                    time.sleep(POLL_SECONDS)
                for future in wait(running, POLL_SECONDS, FIRST_COMPLETED).done:
                    try:
                        future.result()
                    except CrashError:
                        batches.interrupt(steps.database, running[future], crashed=True)
                    del running[future]
                on_progress()
    finally:
        for batch_id in running.values():
            batches.interrupt(steps.database, batch_id, crashed=False)


def _run(settings: Settings, batch_id: int, stage: Stage) -> bool:
    return steps_for(settings).run(batch_id, batches.stages_from(stage))
