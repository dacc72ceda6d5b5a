"""What scanmill tells other systems. An event is written in the transaction that makes it true, and holds no text."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, Literal
from uuid import uuid4

from pydantic import BaseModel, Field
from sqlalchemy import Connection, insert, select

from scanmill.db.tables import jobs, outbox


class JobOutcome(BaseModel):
    status: Literal["done", "partial", "failed", "cancelled"]
    documents: int
    pages_done: int
    pages_failed: int
    failures: dict[str, int]


class DocumentOutcome(BaseModel):
    id: int
    source: str
    status: Literal["done", "partial", "failed"]


class FieldPlace(BaseModel):
    document: int
    page: int
    record: int = Field(description="Its place among the page's records, from 0.")
    name: str


class Event(BaseModel):
    version: Literal[1] = 1
    id: str = Field(description="The same each time that this event is delivered.")
    type: Literal["job.ended", "document.finished", "field.corrected"]
    timestamp: datetime
    job: str
    key: str | None
    reference: str | None = Field(description="As the request gave it.")
    data: JobOutcome | DocumentOutcome | FieldPlace


TYPES: dict[type, Any] = {JobOutcome: "job.ended", DocumentOutcome: "document.finished", FieldPlace: "field.corrected"}


def emit(connection: Connection, job_id: str, facts: Sequence[JobOutcome | DocumentOutcome | FieldPlace]) -> None:
    job = connection.execute(select(jobs.c.key, jobs.c.reference).where(jobs.c.id == job_id)).one()
    events = (
        Event(
            id=str(uuid4()),
            type=TYPES[type(data)],
            timestamp=datetime.now(UTC),
            job=job_id,
            key=job.key,
            reference=job.reference,
            data=data,
        )
        for data in facts
    )
    connection.execute(insert(outbox), [{"job_id": job_id, "body": event.model_dump_json()} for event in events])
