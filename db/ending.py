"""Ending a job, and purging it."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import delete, select, update

from scanmill.db.batches import create
from scanmill.db.database import NOW, AnyRow, Database
from scanmill.db.events import JobOutcome, emit
from scanmill.db.jobs import HAS_BATCH, job_row, named
from scanmill.db.search import forget_documents
from scanmill.db.status import status_in
from scanmill.db.tables import IS_OPEN, documents, jobs, outbox, pages, reviews, tallies
from scanmill.pipeline.errors import UsageError

DOCUMENTS_PER_COMMIT = 500


def ending(database: Database, job_id: str | None = None) -> Sequence[AnyRow]:
    """The open jobs that were cancelled or have nothing left to do."""
    query = select(jobs.c.id, jobs.c.cancelled).where(IS_OPEN, jobs.c.cancelled | (jobs.c.listed & ~HAS_BATCH))
    with database.transaction(writes=False) as connection:
        return connection.execute(query.where(jobs.c.id == job_id) if job_id else query).all()


def end(database: Database, job_id: str) -> None:
    """Or first have its manifest written."""
    with database.transaction() as connection:
        # Locked first, so that the test for batches sees one that `reopen` has just added.
        connection.execute(select(jobs.c.id).where(jobs.c.id == job_id).with_for_update(key_share=True))
        job = connection.execute(select(jobs).where(jobs.c.id == job_id, IS_OPEN, ~HAS_BATCH)).first()
        if job and job.summary_due and not job.cancelled:
            create(connection, job_id, "summary", 1, 1, "retrying")
        elif job:
            connection.execute(update(jobs).where(jobs.c.id == job_id).values(ended_at=NOW))
            now = status_in(connection, job_id)
            counts = {"documents": now.documents.total, "pages_done": now.pages.done, "pages_failed": now.pages.failed}
            emit(
                connection,
                job_id,
                [JobOutcome.model_validate(counts | {"status": now.status, "failures": now.failures})],
            )


def begin_purge(database: Database, job_id: str | None, older_than_seconds: float = 0) -> dict[str, Any]:
    """Hide that job, or those that ended so long ago, so that a half-purged one cannot pass for whole.

    Returns their options, by id.
    """
    which = named(job_id) if job_id is not None else (jobs.c.ended_at <= NOW - older_than_seconds) | jobs.c.purging
    hide = update(jobs).where(which, jobs.c.ended_at.is_not(None)).values(purging=True, key=None)
    with database.transaction() as connection:
        hidden = {row.id: row.options for row in connection.execute(hide.returning(jobs.c.id, jobs.c.options))}
        if job_id is not None and not hidden:
            job_row(connection, job_id)
            raise UsageError(f"job {job_id} has not ended: cancel it first")
        return hidden


def delete_job(database: Database, job_id: str) -> None:
    some = select(documents.c.id).where(documents.c.job_id == job_id).limit(DOCUMENTS_PER_COMMIT)
    while True:
        with database.transaction() as connection:
            if not (ids := list(connection.scalars(some))):
                for table in (tallies, outbox):
                    connection.execute(delete(table).where(table.c.job_id == job_id))
                connection.execute(delete(jobs).where(jobs.c.id == job_id))
                return
            forget_documents(connection, ids)
            for table in (reviews, pages):
                connection.execute(delete(table).where(table.c.document_id.in_(ids)))
            connection.execute(delete(documents).where(documents.c.id.in_(ids)))
