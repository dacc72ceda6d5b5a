"""Checks every configured service and the device, each on its own."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from scanmill.db.database import REVISION, Database
from scanmill.pipeline.errors import ScanmillError, UsageError
from scanmill.pipeline.warm_up import TEST_LINE
from scanmill.workers.engines import checked_engine
from scanmill.workers.fusion import QUEUES
from scanmill.workers.settings import Settings
from scanmill.workers.storage import check_storage, open_storage


class Finding(NamedTuple):
    subject: str
    ok: bool
    detail: str


def examine(settings: Settings) -> Iterator[Finding]:
    checks: dict[str, Callable[[Settings], str]] = {"database": _database, "storage": _storage, "broker": _broker}
    checks |= {"queue": _queue} if settings.queue_url else {}
    for subject, check in (checks | {"device": _device}).items():
        try:
            yield Finding(subject, True, check(settings))
        except ScanmillError as error:
            yield Finding(subject, False, str(error).removeprefix(f"{subject}: "))


def _database(settings: Settings) -> str:
    database = Database(settings.database_url)
    revision = database.revision()
    if revision and not (revision.isdigit() and int(revision) <= int(REVISION)):
        raise UsageError("it is from a later release of scanmill")
    state = (
        "up to date"
        if revision == REVISION
        else f"its tables will be {'migrated' if revision else 'made'} on first use"
    )
    return f"{database.describe()}; {state}"


def _storage(settings: Settings) -> str:
    check_storage(open_storage(settings.storage_url))
    return f"{settings.storage_url} can be written, read and deleted"


def _broker(settings: Settings) -> str:
    if not settings.broker_url:
        return "none is set, so jobs run on this machine"
    from scanmill.workers.broker import celery_app, check_broker, served_queues

    with celery_app(settings) as app:
        check_broker(app)
        workers = Counter(queue for queues in served_queues(app) for queue in queues)
    counts = ", ".join(f"{workers[queue]} on {queue}" for queue in QUEUES)
    return f"Redis answers; workers: {counts}" + (
        "" if len(workers) == len(QUEUES) else " (a job needs both queues served)"
    )


def _queue(settings: Settings) -> str:
    from scanmill.workers.transports import connected

    with connected(settings):
        return f"{settings.queue_prefix}-requests, -events and -dead are there"


def _device(settings: Settings) -> str:
    if (text := checked_engine(settings, "neural")) != TEST_LINE:
        raise UsageError(f"{settings.device} read {text!r} for {TEST_LINE!r}")
    return f"{settings.device} reads a test line correctly"
