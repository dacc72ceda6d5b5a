"""The Celery app: a task that counts pages, and the chain of five that reads them. Messages carry only a batch id."""

import logging
from collections.abc import Iterable
from typing import Any

from celery import Celery, chain, shared_task
from kombu.exceptions import OperationalError

from scanmill.db.batches import CHAIN, Stage, stages_from
from scanmill.pipeline.errors import ServiceError, UsageError
from scanmill.workers.settings import Settings
from scanmill.workers.steps import steps_for

QUEUES: dict[Stage, str] = {
    "count": "cpu",
    "rectify": "cpu",
    "detect": "gpu",
    "crop": "cpu",
    "recognize": "gpu",
    "rules": "cpu",
}
TASK_SECONDS = 600

logger = logging.getLogger(__name__)


def celery_app(settings: Settings) -> Celery:
    if not (settings.broker_url or "").startswith(("redis://", "rediss://")):
        raise UsageError("SCANMILL_BROKER_URL must be a redis:// or rediss:// address")
    app = Celery("scanmill", broker=settings.broker_url, set_as_current=False)
    app.conf.update(
        scanmill=settings,  # the configuration is what reaches the pool's processes
        imports=["scanmill.workers.worker"],
        task_routes={_task_name(stage): {"queue": queue} for stage, queue in QUEUES.items()},
        task_acks_late=True,
        task_ignore_result=True,
        task_reject_on_worker_lost=False,  # the ledger retries, and counts the attempts
        task_time_limit=TASK_SECONDS,
        worker_prefetch_multiplier=1,
        worker_enable_remote_control=True,  # without it, a busy worker stops consuming after Redis restarts
        worker_cancel_long_running_tasks_on_connection_loss=False,
        worker_pool_start_method="spawn",  # CUDA does not survive a fork
        worker_proc_alive_timeout=120,
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        broker_transport_options={
            "global_keyprefix": "scanmill:",
            "visibility_timeout": 3600,
            "socket_timeout": 5,
            "socket_connect_timeout": 5,
            "socket_keepalive": True,
            "health_check_interval": 5,
        },
    )
    return app


def check_broker(app: Celery) -> None:
    try:
        with app.connection_for_write() as connection:
            connection.ensure_connection(max_retries=0)
    except (OperationalError, ValueError) as error:
        raise ServiceError(f"broker: {error}") from None


def publish(app: Celery, work: Iterable[tuple[int, Stage]]) -> None:
    """What fails to leave is marked as queued all the same, so a sweeper publishes it again when it is overdue."""
    try:
        for batch_id, first in work:
            links = [app.signature(_task_name(stage), (batch_id,), immutable=True) for stage in stages_from(first)]
            chain(*links, app=app).apply_async()
    except OperationalError as error:
        raise ServiceError(f"broker: {error}") from None


def _task_name(stage: Stage) -> str:
    return f"scanmill.{stage}"


def _register(stage: Stage) -> None:
    def run(task: Any, batch_id: int) -> None:
        steps = steps_for(task.app.conf.scanmill)
        moves_on = False
        try:
            moves_on = steps.run(batch_id, [stage])
            if stage in ("count", CHAIN[-1]):  # there are new batches, or room for one
                publish(task.app, steps.sweep())
        except ServiceError as error:
            logger.warning("batch %d is left to the sweeper: %s", batch_id, error)
        if not moves_on:
            task.request.chain = None

    shared_task(name=_task_name(stage), bind=True)(run)


for _stage in QUEUES:
    _register(_stage)
