"""Every exception that scanmill raises on purpose."""

from typing import Literal

Code = Literal[
    "not_found",
    "not_readable",
    "empty",
    "unsupported_format",
    "missing_extra",
    "damaged",
    "encrypted",
    "too_large",
    "source_changed",
    "crashed",
    "cancelled",
]


class ScanmillError(Exception):
    """The root of scanmill's exceptions."""


class UsageError(ScanmillError):
    """Wrong arguments or settings. Commands exit with status 2."""


class NotFoundError(UsageError):
    """There is no such job, document, page or field."""


class KeyInUseError(UsageError):
    """The key belongs to a job with other sources or options."""


class ServiceError(ScanmillError):
    """The database, broker, object store or GPU cannot be used just now. No page is to blame."""


class InputError(ScanmillError):
    """One document or page cannot be read, and trying again will not help."""

    def __init__(self, code: Code, cause: str) -> None:
        super().__init__(code, cause)
        self.code, self.cause = code, cause

    def __str__(self) -> str:
        return self.cause
