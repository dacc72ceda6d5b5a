"""A job's own row: recording, finding and cancelling it."""

import secrets
from contextlib import suppress
from typing import Any, Literal, NamedTuple, get_args

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from scanmill.db.batches import Lease, create, members_of, seize
from scanmill.db.database import NOW, AnyRow, Database
from scanmill.db.outcomes import give_up
from scanmill.db.tables import IS_OPEN, batches, jobs
from scanmill.pipeline.errors import InputError, NotFoundError
from scanmill.pipeline.results import EngineInfo

Priority = Literal["high", "normal", "low"]
PRIORITIES: tuple[Priority, ...] = get_args(Priority)
CANCELLED = InputError("cancelled", "the job was cancelled")
BATCHES_PER_COMMIT = 100

HAS_BATCH = select(batches.c.id).where(batches.c.job_id == jobs.c.id).limit(1).scalar_subquery().is_not(None)


class NewJob(NamedTuple):
    engine: str
    engine_info: EngineInfo
    request: str
    key: str | None = None
    reference: str | None = None
    priority: Priority = "normal"
    options: dict[str, Any] | None = None
    exports: bool = False  # whether each finished document needs a turn at the export stage
    summary_due: bool = False
    document_events: bool = False


def create_job(database: Database, job: NewJob, lease_seconds: float) -> Lease | None:
    """The lease on listing its documents, or None if a job has its key already."""
    job_id = secrets.token_hex(8)
    values = job._asdict() | {"id": job_id, "listed": False, "engine_info": job.engine_info.model_dump()}
    values["priority"] = PRIORITIES.index(job.priority)
    with suppress(IntegrityError), database.transaction() as connection:
        connection.execute(insert(jobs).values(**values, created_at=NOW))
        return _listing_lease(connection, job_id, lease_seconds)
    return None


def reopen(database: Database, job_id: str, lease_seconds: float) -> Lease:
    """Take the lease on listing from whoever has it. The job cannot end while this is held."""
    with database.transaction() as connection:
        job = job_row(connection, job_id, lock=True)
        again = {"ended_at": None, "cancelled": False, "retried_at": NOW} if job.ended_at or job.cancelled else {}
        connection.execute(
            update(jobs).where(jobs.c.id == job_id).values(summary_due=bool((job.options or {}).get("out")), **again)
        )
        connection.execute(delete(batches).filter_by(job_id=job_id, stage="summary"))
        return _listing_lease(connection, job_id, lease_seconds)


def find(database: Database, job_id: str) -> AnyRow:
    with database.transaction(writes=False) as connection:
        return job_row(connection, job_id)


def with_key(database: Database, key: str) -> AnyRow | None:
    with database.transaction(writes=False) as connection:
        return connection.execute(select(jobs).where(jobs.c.key == key)).first()


def job_row(connection: Connection, job_id: str, lock: bool = False) -> AnyRow:
    query = select(jobs).where(named(job_id), ~jobs.c.purging)
    job = connection.execute(query.with_for_update(key_share=True) if lock else query).first()
    if job is None:
        raise NotFoundError(f"there is no job {job_id!r}")
    return job


def has_work(database: Database, job_id: str | None = None) -> bool:
    """Whether that job, or any, has yet to end and can."""
    query = select(jobs.c.id).where(IS_OPEN, jobs.c.listed | jobs.c.cancelled | HAS_BATCH).limit(1)
    with database.transaction(writes=False) as connection:
        return connection.scalar(query.where(jobs.c.id == job_id) if job_id else query) is not None


def cancel(database: Database, job_id: str) -> None:
    """Nothing more is dispatched. `drain` then accounts for what was left."""
    with database.transaction() as connection:
        job_row(connection, job_id)
        connection.execute(update(jobs).where(jobs.c.id == job_id, IS_OPEN).values(cancelled=True))


def drain(database: Database, job_id: str) -> None:
    """Fail what is left of a cancelled job. Deleting a batch fences off whoever is working on it."""
    cancelled = select(jobs.c.cancelled).where(jobs.c.id == job_id).scalar_subquery()
    some = select(batches).where(batches.c.job_id == job_id, cancelled).limit(BATCHES_PER_COMMIT)
    while True:
        with database.transaction() as connection:
            if not (rows := connection.execute(some.with_for_update(skip_locked=True)).all()):
                return
            for stage in {row.stage for row in rows}:
                members = [member for row in rows if row.stage == stage for member in members_of(connection, row)]
                give_up(connection, job_id, stage, members, CANCELLED)
            connection.execute(delete(batches).where(batches.c.id.in_(row.id for row in rows)))


def named(job_id: str) -> ColumnElement[bool]:
    return jobs.c.id == (job_id if job_id.isascii() and job_id.isalnum() else "")  # Postgres refuses some strings


def _listing_lease(connection: Connection, job_id: str, seconds: float) -> Lease:
    listing = select(batches.c.id).filter_by(job_id=job_id, stage="list").with_for_update()
    return seize(connection, connection.scalar(listing) or create(connection, job_id, "list", 1, 1)[0], seconds)
