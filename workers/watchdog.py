"""Ends a process that has stopped making progress, so that a hang is dealt with as a crash."""

import faulthandler
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

HANG_SECONDS = 600
STDERR = 2

_limit: ContextVar[float | None] = ContextVar("limit", default=None)


@contextmanager
def watching(seconds: float = HANG_SECONDS) -> Iterator[None]:
    token = _limit.set(seconds)
    progress()
    try:
        yield
    finally:
        _limit.reset(token)
        faulthandler.cancel_dump_traceback_later()


def progress() -> None:
    # faulthandler's timer is a C thread, so it fires even if native code holds the GIL. It prints no values.
    if seconds := _limit.get():
        faulthandler.dump_traceback_later(seconds, exit=True, file=STDERR)
