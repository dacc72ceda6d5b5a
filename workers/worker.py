"""A Celery worker, with the sweeper that every worker runs so that none is special."""

import logging
import socket
import time
from secrets import token_hex
from threading import Thread
from typing import Any

import cv2
from celery import Celery, signals

from scanmill.pipeline.errors import ServiceError, UsageError
from scanmill.workers.chain import QUEUES, celery_app, check_broker, publish
from scanmill.workers.steps import Steps

SWEEP_SECONDS = 1

logger = logging.getLogger(__name__)


def run_worker(steps: Steps, queues: list[str], processes: int) -> int:
    """Until it is told to stop. Returns the exit status."""
    if not queues or not set(queues).issubset(QUEUES.values()):
        raise UsageError("--queues takes cpu, gpu or cpu,gpu")
    app = celery_app(steps.settings)
    check_broker(app)
    probe = f"work/probe-{token_hex(8)}"
    steps.storage.put(f"{probe}/empty", b"")
    steps.storage.delete_folder(probe)

    def start_sweeper(**_: Any) -> None:
        Thread(target=_sweep_for_ever, args=(app, steps), daemon=True).start()

    signals.worker_ready.connect(start_sweeper, weak=False)
    worker = app.Worker(
        hostname=f"{'-'.join(queues)}-{token_hex(3)}@{socket.gethostname()}",
        queues=queues,
        concurrency=processes,
        loglevel="INFO",
        quiet=True,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    )
    worker.start()
    return int(worker.exitcode or 0)


def _sweep_for_ever(app: Celery, steps: Steps) -> None:
    while True:
        try:
            publish(app, steps.sweep())
        except ServiceError as error:
            logger.warning("could not sweep: %s", error)
        except Exception:
            logger.exception("could not sweep")
        time.sleep(SWEEP_SECONDS)


def _use_one_thread(**_: Any) -> None:
    cv2.setNumThreads(0)


signals.worker_process_init.connect(_use_one_thread)
