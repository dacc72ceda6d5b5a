"""Decides what to publish next, and takes back work whose holder has gone. Many processes may do so at once."""

import sys
from collections.abc import Collection
from enum import IntEnum
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, bindparam, delete, func, select, update

from scanmill.db.batches import CHAIN, Stage, create, members_of
from scanmill.db.database import NOW, AnyRow, Database
from scanmill.db.outcomes import give_up
from scanmill.db.tables import IS_OPEN, batches, documents, jobs, pages
from scanmill.pipeline.errors import InputError

ATTEMPTS_TOGETHER, ATTEMPTS_ALONE = 2, 3
GIVEN_UP = InputError("crashed", f"working on it crashed or hung its process {ATTEMPTS_ALONE} times")
# What is nearest its end first, so that a job is counted only a little ahead of its reading.
FIRST_STAGES: tuple[Stage, ...] = ("export", CHAIN[0], "count")
WAITING = (
    select(batches.c.id)
    .filter_by(job_id=bindparam("job"), state="waiting", stage=bindparam("stage"))
    .order_by(batches.c.id)
    .limit(bindparam("room"))
    .with_for_update(skip_locked=True)
)
MARK = (
    update(batches)
    .where(batches.c.id.in_(bindparam("ids", expanding=True)))
    .values(state="queued", due_at=NOW + bindparam("seconds"))
)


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
        overdue = select(batches).where(batches.c.state == "running", batches.c.due_at <= NOW)
        lapsed = connection.execute(overdue.with_for_update(skip_locked=True)).all()
        for batch in lapsed:
            this = batches.c.id == batch.id
            if (
                batch.stage not in ("list", "summary")
                and batch.attempts >= ATTEMPTS_TOGETHER
                and _split_or_fail(connection, batch)
            ):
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
    due, open_jobs = _candidates(bool(job_id))
    with database.transaction() as connection:
        chosen = [
            Work(row.priority, Rank.RETRYING if row.state == "retrying" else Rank.BEGUN, row.id, row.stage)
            for row in connection.execute(due, {"job": job_id, "resend": list(resend)})
        ]
        fresh = 0
        for job, priority, taken in connection.execute(open_jobs, {"job": job_id}).all():
            for stage in FIRST_STAGES:
                if (room := min(window - taken, most - fresh)) > 0:
                    ids = connection.scalars(WAITING, {"job": job, "stage": stage, "room": room}).all()
                    chosen += [Work(priority, Rank.NEW, batch_id, stage) for batch_id in ids]
                    taken, fresh = taken + len(ids), fresh + len(ids)
        if chosen := sorted(chosen, key=lambda work: work[:2])[:most]:
            connection.execute(MARK, {"ids": [work.batch_id for work in chosen], "seconds": overdue_seconds})
        return chosen


@cache
def _candidates(of_one_job: bool) -> tuple[Select[*tuple[Any, ...]], Select[*tuple[Any, ...]]]:
    """The queries for batches that are due, and for jobs that have batches waiting."""
    active: list[Any] = [IS_OPEN, ~jobs.c.cancelled, *[jobs.c.id == bindparam("job")] * of_one_job]
    of_job = batches.c.job_id == jobs.c.id
    in_window = of_job & ((batches.c.state == "queued") | (batches.c.state == "retrying"))
    lost = jobs.c.priority.in_(bindparam("resend", expanding=True))
    due = select(jobs.c.priority, *batches.c["state", "id", "stage"]).where(*active, in_window, batches.c.due_at <= NOW)
    due = due.where((batches.c.state == "retrying") | lost).with_for_update(of=batches, skip_locked=True)
    taken = select(func.count()).where(in_window).scalar_subquery()
    open_jobs = select(jobs.c.id, jobs.c.priority, taken).where(*active).order_by(jobs.c.priority, jobs.c.created_at)
    if not of_one_job:
        waiting = select(batches.c.id).where(of_job, batches.c.state == "waiting").limit(1).scalar_subquery()
        open_jobs = open_jobs.where(waiting.is_not(None))
    return due, open_jobs


def _split_or_fail(connection: Connection, batch: AnyRow) -> bool:
    """Each member of a failing batch goes on alone, so that only a member that fails alone is given up."""
    reading = batch.stage in CHAIN
    members = members_of(connection, batch)
    if len(members) > 1:
        column = "export_batch_id" if batch.stage == "export" else "batch_id"
        singles = create(connection, batch.job_id, CHAIN[0] if reading else batch.stage, len(members), 1, "retrying")
        for member, single in zip(members, singles, strict=True):
            page = update(pages).where(pages.c.document_id == member.document_id, pages.c.number == member.number)
            document = update(documents).where(documents.c.id == member.document_id)
            connection.execute((page if reading else document).values({column: single}))
        return True
    if batch.attempts < ATTEMPTS_ALONE:
        return False
    give_up(connection, batch.job_id, batch.stage, members, GIVEN_UP)
    return True
