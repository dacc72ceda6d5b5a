"""Workers' logs: one JSON object a line, with ids and never a document's text."""

import json
import logging
import sys
import traceback
from datetime import UTC, datetime
from typing import Any

FIELDS = ("job", "batch", "stages", "members", "seconds")


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "process": record.process,
            "message": record.getMessage(),
        }
        entry |= {field: getattr(record, field) for field in FIELDS if hasattr(record, field)}
        # An exception's type and place, but not its message, which may quote a document or an address's password.
        kind, _, frames = record.exc_info or (None, None, getattr(record, "frames", None))
        if kind:
            entry["exception"] = kind.__name__
        if frames:
            entry["frames"] = [f"{frame.f_code.co_filename}:{line}" for frame, line in traceback.walk_tb(frames)]
        return json.dumps(entry)


def log_as_json(**_: Any) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("scanmill").setLevel(logging.INFO)
    logging.captureWarnings(True)
