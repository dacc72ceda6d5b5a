"""OCR for archives and back offices. Names load on first use, so that importing this costs nothing."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from scanmill.client import Client
    from scanmill.db.status import JobStatus
    from scanmill.pipeline.errors import ScanmillError, ServiceError, UsageError
    from scanmill.pipeline.results import Document, Line, Page, Record, RecordField, Word
    from scanmill.reading import read
    from scanmill.workers.submitter import Upload

__all__ = [
    "Client",
    "Document",
    "JobStatus",
    "Line",
    "Page",
    "Record",
    "RecordField",
    "ScanmillError",
    "ServiceError",
    "Upload",
    "UsageError",
    "Word",
    "read",
]

_HOMES = {
    "client": ["Client"],
    "db.status": ["JobStatus"],
    "pipeline.errors": ["ScanmillError", "ServiceError", "UsageError"],
    "pipeline.results": ["Document", "Line", "Page", "Record", "RecordField", "Word"],
    "reading": ["read"],
    "workers.submitter": ["Upload"],
}


def __getattr__(name: str) -> object:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"scanmill.{module}"), name)
    raise AttributeError(f"module 'scanmill' has no attribute {name!r}")
