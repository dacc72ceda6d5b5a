"""Decides what to publish next, and takes back work whose holder has gone. Many processes may do so at once."""

import sys
from collections.abc import Collection
from enum import IntEnum
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, select, update

from scanmill.db.batches import CHAIN, Stage, create, documents_in, pages_in
from scanmill.db.database import AnyRow, Database
from scanmill.db.outcomes import give_up
from scanmill.db.tables import IS_OPEN, batches, documents, jobs, pages
from scanmill.pipeline.errors import InputError

ATTEMPTS_TOGETHER, ATTEMPTS_ALONE = 2, 3
GIVEN_UP = InputError("crashed", f"reading it crashed or hung its process {ATTEMPTS_ALONE} times")
# Pages before unopened documents, so that a job is counted only a little ahead of its reading.
FIRST_STAGES: tuple[Stage, ...] = (CHAIN[0], "count")


class Rank(IntEnum):
    """Among work of one priority, what has been held up goes first, and what has begun goes before what has not."""

    RETRYING = 0
    BEGUN = 1
    NEW = 2


class Work(NamedTuple):
    priority: int
    rank: Rank
    batch_id: int
    stage: Stage


def recover(database: Database) -> list[int]:
    """Deal with the leases that ran out, and return their batches."""
    with database.transaction() as connection:
        overdue = select(batches).where(batches.c.state == "running", batches.c.due_at <= database.now)
        lapsed = connection.execute(overdue.with_for_update(skip_locked=True)).all()
        for batch in lapsed:
            this = batches.c.id == batch.id
            if batch.stage != "list" and batch.attempts >= ATTEMPTS_TOGETHER and _split_or_fail(connection, batch):
                connection.execute(delete(batches).where(this))
            else:
                connection.execute(update(batches).where(this).values(state="retrying"))
    return [batch.id for batch in lapsed]


def dispatch(
    database: Database,
    window: int,
    overdue_seconds: float,
    job_id: str | None = None,
    resend: Collection[int] = (),
    most: int = sys.maxsize,
) -> list[Work]:
    """Mark batches as queued, for the caller to publish.

    They are those due to be tried again, those of the priorities in `resend` whose message is overdue, and new ones up
    to each job's window. A postponed batch keeps its place in the window, so an outage does not churn the whole job.
    """
    active = select(jobs.c.id, jobs.c.priority).where(IS_OPEN, ~jobs.c.cancelled)
    active = active.where(jobs.c.id == job_id) if job_id else active
    of_job = batches.c.job_id == jobs.c.id
    lost = (batches.c.state == "queued") & jobs.c.priority.in_(resend)
    due = (
        active.with_only_columns(jobs.c.priority, *batches.c["state", "id", "stage"])
        .where(of_job, batches.c.state.in_(["retrying", "queued"]), batches.c.due_at <= database.now)
        .where((batches.c.state == "retrying") | lost)
    )
    in_window = select(func.count()).where(of_job, batches.c.state.in_(["queued", "retrying"])).scalar_subquery()
    with database.transaction() as connection:
        chosen = [
            Work(row.priority, Rank.RETRYING if row.state == "retrying" else Rank.BEGUN, row.id, row.stage)
            for row in connection.execute(due.with_for_update(of=batches, skip_locked=True))
        ]
        fresh = 0
        open_jobs = active.add_columns(in_window).order_by(jobs.c.priority, jobs.c.created_at)
        if not job_id:
            open_jobs = open_jobs.where(
                select(batches.c.id).where(of_job, batches.c.state == "waiting").limit(1).scalar_subquery() > 0
            )
        for job, priority, taken in connection.execute(open_jobs).all():
            room = min(window - taken, most - fresh)
            for stage in FIRST_STAGES:
                ids = _waiting(connection, job, stage, room) if room > 0 else []
                chosen += [Work(priority, Rank.NEW, batch_id, stage) for batch_id in ids]
                room, fresh = room - len(ids), fresh + len(ids)
        if chosen := sorted(chosen, key=lambda work: work[:2])[:most]:
            marked = update(batches).where(batches.c.id.in_(work.batch_id for work in chosen))
            connection.execute(marked.values(state="queued", due_at=database.now + overdue_seconds))
        return chosen


def _waiting(connection: Connection, job_id: str, stage: Stage, count: int) -> list[int]:
    query = select(batches.c.id).filter_by(job_id=job_id, state="waiting", stage=stage).order_by(batches.c.id)
    return list(connection.scalars(query.limit(count).with_for_update(skip_locked=True)))


def _split_or_fail(connection: Connection, batch: AnyRow) -> bool:
    """Each member of a failing batch goes on alone, so that only a member that fails alone is given up."""
    reading = batch.stage in CHAIN
    members = (pages_in if reading else documents_in)(connection, [batch.id])
    if len(members) > 1:
        singles = create(connection, batch.job_id, CHAIN[0] if reading else batch.stage, len(members), 1, "retrying")
        for member, single in zip(members, singles, strict=True):
            page = update(pages).where(pages.c.document_id == member.document_id, pages.c.number == member.number)
            document = update(documents).where(documents.c.id == member.document_id)
            connection.execute((page if reading else document).values(batch_id=single))
        return True
    if batch.attempts < ATTEMPTS_ALONE:
        return False
    give_up(connection, batch.job_id, members, GIVEN_UP)
    return True
