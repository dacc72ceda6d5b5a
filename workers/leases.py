"""Keeps a lease alive while its holder works, and while the database is away."""

import logging
import random
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread
from typing import TypeVar

from scanmill.db import batches
from scanmill.db.batches import Lease
from scanmill.db.database import Database
from scanmill.pipeline.errors import ServiceError
from scanmill.workers import watchdog

RENEWALS_PER_LEASE = 4
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 1.0, 30.0

Result = TypeVar("Result")
logger = logging.getLogger(__name__)


@contextmanager
def renewing(database: Database, lease: Lease, seconds: float) -> Iterator[None]:
    finished = Event()

    def renew() -> None:
        while not finished.wait(seconds / RENEWALS_PER_LEASE):
            with suppress(ServiceError):
                batches.renew(database, lease, seconds)

    thread = Thread(target=renew, daemon=True)
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()


def back_off(failures: int, longest: float = LONGEST_PAUSE_SECONDS) -> float:
    """With jitter, so that what failed together does not return together."""
    return min(FIRST_PAUSE_SECONDS * 2.0 ** min(failures, 12), longest) * random.uniform(0.5, 1)


def persistently(action: Callable[[], Result]) -> Result:
    """Wait for the database to return. Letting the lease lapse instead would cost the batch an attempt."""
    failures = 0
    while True:
        try:
            return action()
        except ServiceError as error:
            logger.warning("waiting for the %s", error)
            watchdog.progress()
            time.sleep(back_off(min(failures, 3)))
            failures += 1
