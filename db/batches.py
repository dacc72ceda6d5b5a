"""Batches and their leases. Celery delivers; these functions decide who may work and whose result counts."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, and_, bindparam, delete, insert, literal, select, update

from scanmill.db.database import NOW, AnyRow, Database
from scanmill.db.tables import batches, documents, jobs, pages
from scanmill.pipeline.source import Source

Stage = Literal["list", "count", "rectify", "detect", "crop", "recognize", "rules", "export", "summary"]
CHAIN: tuple[Stage, ...] = ("rectify", "detect", "crop", "recognize", "rules")


def stages_from(stage: Stage) -> Sequence[Stage]:
    """What is left for a batch at this stage. Those outside the chain stand alone."""
    return CHAIN[CHAIN.index(stage) :] if stage in CHAIN else [stage]


@dataclass(frozen=True)
class Member:
    """A page of a batch or, with number 0, a document as a whole."""

    document_id: int
    source: Source
    number: int = 0
    page_count: int = 0  # its document's, once that has been opened


@dataclass(frozen=True)
class Lease:
    batch_id: int
    token: int
    job_id: str
    engine: str
    options: dict[str, Any]
    cipher_key: bytes
    input_object: str | None
    postponements: int
    members: Sequence[Member]


# Built once, because building the statements that every task runs takes longer than running them.
LEASE = (
    update(batches)
    .where(batches.c.id == bindparam("batch"))
    .values(state="running", token=batches.c.token + 1, attempts=batches.c.attempts + 1)
    .values(due_at=NOW + bindparam("seconds"))
    .returning(
        batches, *(select(c).where(jobs.c.id == batches.c.job_id).label(c.name) for c in jobs.c["engine", "options"])
    )
)
CLAIM = LEASE.where(batches.c.stage == bindparam("expected"), batches.c.state == "queued")
PAGES = select(documents, pages.c.number).join(pages).where(pages.c.batch_id == bindparam("batch"))
DOCUMENTS = select(documents, literal(0).label("number")).where(documents.c.batch_id == bindparam("batch"))
TO_EXPORT = select(documents, literal(0).label("number")).where(documents.c.export_batch_id == bindparam("batch"))
CLOSE = delete(batches).where(
    batches.c.id == bindparam("batch"), batches.c.token == bindparam("token"), batches.c.state == "running"
)


def claim(database: Database, batch_id: int, stage: Stage, seconds: float) -> Lease | None:
    """None for a message that is late or repeated. The attempt counts from now, since a crash leaves no other trace."""
    with database.transaction() as connection:
        row = connection.execute(CLAIM, {"batch": batch_id, "expected": stage, "seconds": seconds}).first()
        return None if row is None else _lease(connection, row)


def seize(connection: Connection, batch_id: int, seconds: float) -> Lease:
    """Whoever holds it."""
    return _lease(connection, connection.execute(LEASE, {"batch": batch_id, "seconds": seconds}).one())


def _lease(connection: Connection, row: AnyRow) -> Lease:
    members = members_of(connection, row)
    return Lease(
        row.id,
        row.token,
        row.job_id,
        row.engine,
        row.options or {},
        row.cipher_key,
        row.input_object,
        row.postponements,
        members,
    )


def renew(database: Database, lease: Lease, seconds: float) -> bool:
    """With no seconds, this gives the attempt up as failed."""
    return _change(database, held(lease), due_at=NOW + seconds)


def advance(database: Database, lease: Lease, stage: Stage, input_object: str, overdue_seconds: float) -> bool:
    values = {"stage": stage, "state": "queued", "attempts": 0, "input_object": input_object, "problem": None}
    return _change(database, held(lease), due_at=NOW + overdue_seconds, **values)


def postpone(database: Database, lease: Lease, seconds: float, problem: str | None, restart: bool = False) -> bool:
    """Hand the batch back, through no fault of its own."""
    values = {"state": "retrying", "attempts": batches.c.attempts - 1, "postponements": lease.postponements + 1}
    values |= {"stage": CHAIN[0], "input_object": None} if restart else {}
    return _change(database, held(lease), due_at=NOW + seconds, problem=problem, **values)


def interrupt(database: Database, batch_id: int, crashed: bool) -> None:
    """For the executor that knows the batch's process to be gone, and need not wait for the lease to run out."""
    this = batches.c.id == batch_id
    if not crashed:
        _change(database, this & (batches.c.state == "running"), state="retrying", attempts=batches.c.attempts - 1)
    _change(database, this, due_at=NOW)


def exists(database: Database, batch_id: int) -> bool:
    with database.transaction(writes=False) as connection:
        return connection.scalar(select(batches.c.id).where(batches.c.id == batch_id)) is not None


def members_of(connection: Connection, batch: AnyRow) -> list[Member]:
    query = PAGES if batch.stage in CHAIN else TO_EXPORT if batch.stage == "export" else DOCUMENTS
    rows = connection.execute(query, {"batch": batch.id})
    members = (Member(row.id, source_of(row), row.number, row.page_count) for row in rows)
    return sorted(members, key=lambda member: (member.document_id, member.number))


def source_of(row: AnyRow) -> Source:
    return Source(row.address, row.label, row.name, row.version, row.optional, upload_key=row.upload_key)


def create(
    connection: Connection, job_id: str, stage: Stage, members: int, size: int, state: str = "waiting"
) -> list[int]:
    """New batches of this size. Returns the batch of each member."""
    row = {"job_id": job_id, "stage": stage, "state": state, "due_at": 0}
    rows = [row | {"cipher_key": os.urandom(32)} for _ in range(0, members, size)]
    ids = sorted(connection.scalars(insert(batches).returning(batches.c.id), rows)) if rows else []
    return [ids[index // size] for index in range(members)]


def close(connection: Connection, lease: Lease) -> bool:
    """Delete the batch, and its key with it. False if the lease has passed to another: then nothing may be written."""
    return bool(connection.execute(CLOSE, {"batch": lease.batch_id, "token": lease.token}).rowcount)


def held(lease: Lease) -> ColumnElement[bool]:
    return and_(batches.c.id == lease.batch_id, batches.c.token == lease.token, batches.c.state == "running")


def _change(database: Database, condition: ColumnElement[bool], **values: Any) -> bool:
    with database.transaction() as connection:
        return bool(connection.execute(update(batches).where(condition).values(values)).rowcount)
