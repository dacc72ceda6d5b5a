"""Batches and their leases. Celery delivers; these functions decide who may work and whose result counts."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, Row, and_, delete, insert, select, update

from scanmill.db.database import Database
from scanmill.db.tables import batches, documents, jobs, pages
from scanmill.pipeline.source import Source

Stage = Literal["count", "rectify", "detect", "crop", "recognize", "rules"]
CHAIN: tuple[Stage, ...] = ("rectify", "detect", "crop", "recognize", "rules")


def stages_from(stage: Stage) -> Sequence[Stage]:
    """What is left for a batch at this stage. Counting stands alone, because it ends in new batches."""
    return [stage] if stage == "count" else CHAIN[CHAIN.index(stage) :]


@dataclass(frozen=True)
class Lease:
    batch_id: int
    token: int
    job_id: str
    engine: str
    cipher_key: bytes
    input_object: str | None


@dataclass(frozen=True)
class Member:
    """A page of a batch or, with number 0, a document whose pages are yet to be counted."""

    document_id: int
    source: Source
    number: int = 0


def claim(database: Database, batch_id: int, stage: Stage, seconds: float) -> Lease | None:
    """None for a message that is late or repeated. The attempt counts from now, since a crash leaves no other trace."""
    with database.transaction() as connection:
        row = connection.execute(
            update(batches)
            .where(batches.c.id == batch_id, batches.c.stage == stage, batches.c.state == "queued")
            .values(state="running", token=batches.c.token + 1, attempts=batches.c.attempts + 1)
            .values(due_at=database.now + seconds)
            .returning(batches)
        ).first()
        if row is None:
            return None
        engine = connection.execute(select(jobs.c.engine).where(jobs.c.id == row.job_id)).scalar_one()
        return Lease(batch_id, row.token, row.job_id, engine, row.cipher_key, row.input_object)


def renew(database: Database, lease: Lease, seconds: float) -> bool:
    """With no seconds, this gives the attempt up as failed."""
    return _change(database, _held(lease), due_at=database.now + seconds)


def advance(database: Database, lease: Lease, stage: Stage, input_object: str, overdue_seconds: float) -> bool:
    values = {"stage": stage, "state": "queued", "attempts": 0, "input_object": input_object}
    return _change(database, _held(lease), due_at=database.now + overdue_seconds, **values)


def postpone(database: Database, lease: Lease, seconds: float, restart: bool = False) -> bool:
    """Hand the batch back, through no fault of its own."""
    values = {"state": "waiting", "attempts": batches.c.attempts - 1, "due_at": database.now + seconds}
    return _change(database, _held(lease), **values, **({"stage": CHAIN[0], "input_object": None} if restart else {}))


def interrupt(database: Database, batch_id: int, crashed: bool) -> None:
    """For the executor that knows the batch's process to be gone, and need not wait for the lease to run out."""
    this = batches.c.id == batch_id
    if not crashed:
        _change(database, this & (batches.c.state == "running"), state="queued", attempts=batches.c.attempts - 1)
    _change(database, this, due_at=database.now)


def members(database: Database, batch_id: int) -> list[Member]:
    with database.transaction(writes=False) as connection:
        return members_in(connection, batch_id)


def members_in(connection: Connection, batch_id: int) -> list[Member]:
    query = select(documents, pages.c.number).join(pages).where(pages.c.batch_id == batch_id)
    if rows := connection.execute(query.order_by(pages.c.document_id, pages.c.number)).all():
        return [Member(row.id, source_of(row), row.number) for row in rows]
    rows = connection.execute(select(documents).where(documents.c.batch_id == batch_id).order_by(documents.c.id)).all()
    return [Member(row.id, source_of(row)) for row in rows]


def source_of(row: Row[*tuple[Any, ...]]) -> Source:
    return Source(row.address, row.label, row.name, row.version, row.optional)


def create(connection: Connection, job_id: str, stage: Stage, count: int) -> Sequence[int]:
    row = {"job_id": job_id, "stage": stage, "state": "waiting", "due_at": 0}
    rows = [row | {"cipher_key": os.urandom(32)} for _ in range(count)]
    return sorted(connection.scalars(insert(batches).returning(batches.c.id), rows)) if rows else []


def close(connection: Connection, lease: Lease) -> bool:
    """Delete the batch, and its key with it. False if the lease has passed to another: then nothing may be written."""
    return bool(connection.execute(delete(batches).where(_held(lease))).rowcount)


def _held(lease: Lease) -> ColumnElement[bool]:
    return and_(batches.c.id == lease.batch_id, batches.c.token == lease.token, batches.c.state == "running")


def _change(database: Database, condition: ColumnElement[bool], **values: Any) -> bool:
    with database.transaction() as connection:
        return bool(connection.execute(update(batches).where(condition).values(values)).rowcount)
