"""The Celery app, and the messages that go through it. They carry only a batch's id and the stages to run."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import product

from celery import Celery, chain
from kombu.exceptions import OperationalError
from redis import RedisError

from scanmill.db.jobs import PRIORITIES
from scanmill.db.sweeping import Rank, Work
from scanmill.pipeline.errors import ServiceError, UsageError
from scanmill.workers.fusion import QUEUES, queue_of, tasks_from
from scanmill.workers.settings import Settings

LEVELS = range(len(PRIORITIES) * len(Rank))  # Redis has a list for each level of each queue, and 0 is served first


def celery_app(settings: Settings) -> Celery:
    if not (settings.broker_url or "").startswith(("redis://", "rediss://")):
        raise UsageError("SCANMILL_BROKER_URL must be a redis:// or rediss:// address")
    app = Celery("scanmill", broker=settings.broker_url, set_as_current=False)
    app.conf.update(
        scanmill=settings,  # the configuration is what reaches the pool's processes
        imports=["scanmill.workers.tasks"],
        task_acks_late=True,
        task_ignore_result=True,
        task_reject_on_worker_lost=False,  # the ledger retries, and counts the attempts
        worker_prefetch_multiplier=1,
        worker_enable_remote_control=True,  # without it, a busy worker stops consuming after Redis restarts
        worker_cancel_long_running_tasks_on_connection_loss=False,
        worker_pool_start_method="spawn",  # CUDA does not survive a fork
        worker_proc_alive_timeout=600,  # a process warms up before it reports
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        broker_transport_options={
            "global_keyprefix": "scanmill:",
            "priority_steps": list(LEVELS),
            "sep": ":",
            "visibility_timeout": 3600,
            "socket_timeout": 5,
            "socket_connect_timeout": 5,
            "socket_keepalive": True,
            "health_check_interval": 5,
        },
    )
    return app


def task_name(stage: str) -> str:
    return f"scanmill.{stage}"


def check_broker(app: Celery) -> None:
    with _blaming_broker(), app.connection_for_write() as connection:
        connection.ensure_connection(max_retries=0)


def publish(app: Celery, chosen: Iterable[Work]) -> None:
    """What fails to leave is marked as queued all the same, so a sweeper publishes it again when it is overdue."""
    with _blaming_broker():
        for work in chosen:
            links = [
                app.signature(task_name(task[0]), (work.batch_id, len(task)), immutable=True).set(
                    queue=queue_of(task),
                    priority=work.priority * len(Rank) + (min(work.rank, Rank.BEGUN) if index else work.rank),
                )
                for index, task in enumerate(tasks_from(work.stage, app.conf.scanmill.fuse))
            ]
            chain(*links, app=app).apply_async()


def waiting_messages(app: Celery) -> list[int]:
    """For each priority."""
    with _blaming_broker(), app.pool.acquire(block=True) as connection:
        connection.ensure_connection(max_retries=0)
        with connection.default_channel.client.pipeline() as pipeline:
            for level, queue in product(LEVELS, QUEUES):
                pipeline.llen(f"{queue}:{level}" if level else queue)
            lengths = pipeline.execute()
    size = len(Rank) * len(QUEUES)
    return [sum(lengths[start : start + size]) for start in range(0, len(lengths), size)]


def served_queues(app: Celery) -> list[list[str]]:
    """For each worker that answers."""
    with _blaming_broker():
        return [
            [queue["name"] for queue in queues] for queues in (app.control.inspect().active_queues() or {}).values()
        ]


@contextmanager
def _blaming_broker() -> Iterator[None]:
    try:
        yield
    except (OperationalError, RedisError, ValueError) as error:
        raise ServiceError(f"broker: {error}") from None
