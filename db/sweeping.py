"""Decides what to publish next, and takes back work whose holder has gone. Many processes may do so at once."""

from typing import Any

from sqlalchemy import Connection, Row, delete, func, select, update

from scanmill.db.batches import CHAIN, Stage, create, members_in
from scanmill.db.database import Database
from scanmill.db.outcomes import record_inventories, record_pages
from scanmill.db.tables import batches, documents, jobs, pages
from scanmill.pipeline.errors import InputError
from scanmill.pipeline.results import Error, Page
from scanmill.pipeline.source import Inventory

ATTEMPTS_TOGETHER, ATTEMPTS_ALONE = 2, 3
GIVEN_UP = InputError("crashed", f"reading it crashed or hung its process {ATTEMPTS_ALONE} times")


def recover(database: Database) -> list[tuple[str, int]]:
    """Deal with leases that ran out. Returns the job and id of each batch that this ended."""
    ended = []
    with database.transaction() as connection:
        lapsed = select(batches).where(batches.c.state == "running", batches.c.due_at <= database.now)
        for batch in connection.execute(lapsed.order_by(batches.c.id).with_for_update(skip_locked=True)).all():
            this = batches.c.id == batch.id
            if batch.attempts >= ATTEMPTS_TOGETHER and _split_or_fail(connection, batch):
                connection.execute(delete(batches).where(this))
                ended.append((batch.job_id, batch.id))
            else:
                connection.execute(update(batches).where(this).values(state="queued"))  # and overdue
    return ended


def dispatch(
    database: Database, window: int, overdue_seconds: float, job_id: str | None = None
) -> list[tuple[int, Stage]]:
    """Mark as queued, for the caller to publish: batches whose message is overdue, and more up to each job's window."""
    due = select(batches.c.id).where(batches.c.due_at <= database.now).with_for_update(skip_locked=True)
    has_waiting = select(batches.c.id).where(batches.c.job_id == jobs.c.id, batches.c.state == "waiting").exists()
    queued = select(func.count()).where(batches.c.job_id == jobs.c.id, batches.c.state == "queued").scalar_subquery()
    open_jobs = select(jobs.c.id, window - queued).where(has_waiting).order_by(jobs.c.created_at)
    if job_id:
        due, open_jobs = due.where(batches.c.job_id == job_id), open_jobs.where(jobs.c.id == job_id)
    with database.transaction() as connection:
        chosen = list(connection.scalars(due.where(batches.c.state == "queued").limit(window)))
        for job, room in connection.execute(open_jobs).all():
            waiting = due.where(batches.c.job_id == job, batches.c.state == "waiting")
            chosen += connection.scalars(waiting.order_by(batches.c.id).limit(max(room, 0)))
        if not chosen:
            return []
        marked = (
            update(batches)
            .where(batches.c.id.in_(chosen))
            .values(state="queued", due_at=database.now + overdue_seconds)
        )
        return sorted(
            (row.id, row.stage) for row in connection.execute(marked.returning(batches.c.id, batches.c.stage))
        )


def _split_or_fail(connection: Connection, batch: Row[*tuple[Any, ...]]) -> bool:
    """Each member of a failing batch goes on alone, so that only a member that fails alone is given up."""
    members = members_in(connection, batch.id)
    counting = batch.stage == "count"
    if len(members) > 1:
        singles = create(connection, batch.job_id, "count" if counting else CHAIN[0], len(members))
        for member, single in zip(members, singles, strict=True):
            page = update(pages).where(pages.c.document_id == member.document_id, pages.c.number == member.number)
            document = update(documents).where(documents.c.id == member.document_id)
            connection.execute((document if counting else page).values(batch_id=single))
        return True
    if batch.attempts < ATTEMPTS_ALONE:
        return False
    [member] = members
    if counting:
        failure = Inventory(error=Error.of(GIVEN_UP, member.source.label))
        record_inventories(connection, batch.job_id, [(member, failure)], batch_pages=1)
    else:
        record_pages(connection, [(member, Page.failed(member.number, GIVEN_UP, member.source.label))])
    return True
