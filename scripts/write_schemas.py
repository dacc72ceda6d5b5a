"""Writes the published JSON Schemas into docs/. A test checks that they are current."""

import json
from pathlib import Path

from pydantic import BaseModel

from scanmill.db.events import Event
from scanmill.pipeline.results import Document
from scanmill.workers.relay import DeadLetter
from scanmill.workers.remote import QueuedRequest

MODELS: dict[str, type[BaseModel]] = {
    "result": Document,
    "request": QueuedRequest,
    "event": Event,
    "dead-letter": DeadLetter,
}
DOCS = Path(__file__).resolve().parent.parent / "docs"

if __name__ == "__main__":
    for name, model in MODELS.items():
        (DOCS / f"{name}.schema.json").write_text(json.dumps(model.model_json_schema(), indent=1) + "\n")
