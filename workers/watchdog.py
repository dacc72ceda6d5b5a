"""Ends a process that has stopped making progress, so that a hang is dealt with as a crash."""

import faulthandler
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

HANG_SECONDS = 600
SLACK = 0.01  # of the limit; setting the timer starts a thread, so it is not done for every page
STDERR = 2

_watch: ContextVar[tuple[float, float] | None] = ContextVar("limit and when it was last set", default=None)


@contextmanager
def watching(seconds: float = HANG_SECONDS) -> Iterator[None]:
    _watch.set((seconds, -math.inf))
    progress()
    try:
        yield
    finally:
        _watch.set(None)
        faulthandler.cancel_dump_traceback_later()


def progress() -> None:
    if (watch := _watch.get()) and time.monotonic() - watch[1] > SLACK * watch[0]:
        _watch.set((watch[0], time.monotonic()))
        # faulthandler's timer is a C thread, so it fires even if native code holds the GIL. It prints no values.
        faulthandler.dump_traceback_later((1 + SLACK) * watch[0], exit=True, file=STDERR)
