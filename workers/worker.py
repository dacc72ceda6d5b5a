"""A Celery worker's main process: it starts the pool, sweeps, and answers probes."""

import logging
import os
import signal
import socket
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from secrets import token_hex
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

from celery import Celery, signals

from scanmill.db import status, sweeping
from scanmill.pipeline.errors import ServiceError, UsageError
from scanmill.workers import health as healthcheck
from scanmill.workers.broker import celery_app, check_broker, publish, waiting_messages
from scanmill.workers.fusion import QUEUES, queue_of, tasks_from
from scanmill.workers.health import Health
from scanmill.workers.lanes import KEPT_MEMORY, ONE_THREAD
from scanmill.workers.logs import log_as_json
from scanmill.workers.metrics import FOLDER_VARIABLE
from scanmill.workers.monitoring import LedgerCollector, serve_monitoring
from scanmill.workers.steps import Steps
from scanmill.workers.storage import check_storage
from scanmill.workers.sweeper import Sweeper, end_jobs

SWEEP_SECONDS = 1

logger = logging.getLogger(__name__)


def run_worker(steps: Steps, queues: list[str], processes: int) -> int:
    """Until it is told to stop. Returns the exit status."""
    if not queues or not set(queues).issubset(QUEUES):
        raise UsageError("--queues takes cpu, gpu or cpu,gpu")
    settings = steps.settings
    app = celery_app(settings)
    app.conf.scanmill_queues = queues
    check_broker(app)
    check_storage(steps.storage)
    log_as_json()
    sweeper = Sweeper(steps.database, settings.lease_seconds)
    # A hung process is ended after one such period, so a worker that is silent for two is stuck elsewhere.
    health = Health(processes, 2 * settings.hang_seconds)

    def on_ready(**_: Any) -> None:
        health.consuming = True

    def on_shutdown(**_: Any) -> None:
        health.consuming = False

    signals.worker_ready.connect(on_ready)
    signals.worker_shutting_down.connect(on_shutdown)
    with TemporaryDirectory(prefix="scanmill-worker-") as scratch:
        os.environ.update(ONE_THREAD | KEPT_MEMORY | {FOLDER_VARIABLE: scratch})  # for the pool's processes
        if settings.metrics_port:
            serve_monitoring(
                settings.metrics_host, settings.metrics_port, health, LedgerCollector(steps.database, sweeper)
            )
        worker = app.Worker(
            hostname=f"{'-'.join(queues)}-{token_hex(3)}@{socket.gethostname()}",
            queues=queues,
            concurrency=processes,
            quiet=True,
            without_gossip=True,
            without_mingle=True,
            without_heartbeat=True,
        )
        # Apart, so that slow storage cannot hold up the recovery of leases.
        for duty in (
            partial(_repeat, partial(_sweep, app, steps, sweeper, health)),
            partial(_repeat, partial(end_jobs, steps.database, steps.storage)),
            partial(_watch_pool, health),
        ):
            Thread(target=duty, daemon=True).start()
        worker.start()
        if failure := healthcheck.failure():
            raise UsageError(failure)
    return int(worker.exitcode or 0)


def _sweep(app: Celery, steps: Steps, sweeper: Sweeper, health: Health) -> None:
    settings = steps.settings
    try:
        sweeper.recover()
        queued = status.queued(steps.database)
        if not any(queue_of(tasks_from(stage, settings.fuse)[0]) in app.conf.scanmill_queues for stage, _ in queued):
            health.excuse()
        expected: Counter[int] = Counter()
        for (_, priority), count in queued.items():
            expected[priority] += count
        # A message that is only slow to be served is not sent again, or Redis would fill up while workers are away.
        short = [priority for priority, count in enumerate(waiting_messages(app)) if count < expected[priority]]
        publish(app, sweeping.dispatch(steps.database, settings.window, settings.republish_seconds, resend=short))
    except ServiceError:
        health.excuse()
        raise


def _repeat(duty: Callable[[], None]) -> None:
    last_problem = None
    while True:
        try:
            duty()
            last_problem = None
        except ServiceError as error:
            if str(error) != last_problem:
                logger.warning("cannot sweep: %s", last_problem := str(error))
        except Exception:
            logger.exception("cannot sweep")
        time.sleep(SWEEP_SECONDS)


def _watch_pool(health: Health) -> None:
    """A worker whose engine does not run stops, rather than take work that it would hand back."""
    announced = False
    while not (health.consuming and healthcheck.failure()):
        if not announced and (announced := health.is_ready()):
            logger.info("ready")
        time.sleep(SWEEP_SECONDS if announced else 0.1)
    os.kill(os.getpid(), signal.SIGTERM)
