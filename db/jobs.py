"""Records jobs, and reports on them."""

import secrets
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from itertools import islice
from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import Connection, Row, func, insert, select, update

from scanmill.db import batches as batching
from scanmill.db.database import Database
from scanmill.db.tables import batches, documents, jobs, pages
from scanmill.pipeline.errors import UsageError
from scanmill.pipeline.results import Document, EngineInfo, Error, Page
from scanmill.pipeline.source import Inventory, Source, document_of

DOCUMENTS_PER_BATCH, DOCUMENTS_PER_COMMIT = 32, 1024
ROWS_PER_FETCH = 50
ERRORS_SHOWN = 20


class Counts(BaseModel):
    total: int = 0
    pending: int = 0
    done: int = 0
    failed: int = 0


class DocumentCounts(Counts):
    partial: int = 0


class JobStatus(BaseModel):
    id: str
    status: Literal["listing", "running", "done", "partial", "failed"]
    created_at: datetime
    documents: DocumentCounts
    pages: Counts  # of the documents that have been opened so far
    skipped_files: int
    errors: list[Error]  # the first few


def create_job(database: Database, engine: str, engine_info: EngineInfo, sources: Iterable[Source]) -> str:
    """Workers start on the first documents while the rest are still being listed."""
    job_id = secrets.token_hex(8)
    with database.transaction() as connection:
        values = {"id": job_id, "listed": False, "engine": engine, "engine_info": engine_info.model_dump()}
        connection.execute(insert(jobs).values(**values, created_at=database.now))
    remaining = iter(sources)
    while chunk := list(islice(remaining, DOCUMENTS_PER_COMMIT)):
        with database.transaction() as connection:
            batch_ids = batching.create(connection, job_id, "count", -(-len(chunk) // DOCUMENTS_PER_BATCH))
            rows = [
                {field: getattr(source, field) for field in ("address", "label", "name", "version", "optional")}
                | {"job_id": job_id, "status": "pending", "batch_id": batch_ids[index // DOCUMENTS_PER_BATCH]}
                for index, source in enumerate(chunk)
            ]
            connection.execute(insert(documents), rows)
    with database.transaction() as connection:
        connection.execute(update(jobs).where(jobs.c.id == job_id).values(listed=True))
    return job_id


def latest_jobs(database: Database, count: int) -> list[str]:
    with database.transaction(writes=False) as connection:
        return list(connection.scalars(select(jobs.c.id).order_by(jobs.c.created_at.desc()).limit(count)))


def has_work(database: Database, job_id: str | None = None) -> bool:
    query = select(batches.c.id).limit(1)
    with database.transaction(writes=False) as connection:
        return connection.scalar(query.where(batches.c.job_id == job_id) if job_id else query) is not None


def job_status(database: Database, job_id: str) -> JobStatus:
    sums = (func.sum(documents.c[name]) for name in ("page_count", "pages_done", "pages_failed"))
    of_job = documents.c.job_id == job_id
    with database.transaction(writes=False) as connection:
        job = _job(connection, job_id)
        rows = connection.execute(
            select(documents.c.status, func.count(), *sums).where(of_job).group_by(documents.c.status)
        ).all()
        counts = {row[0]: row[1] for row in rows}
        total, done, failed = (sum(row[column] for row in rows) for column in (2, 3, 4))
        errors: list[Any] = []
        if failed or "failed" in counts:
            unopened = select(documents.c.error).where(of_job, documents.c.error.is_not(None))
            unread = (
                select(pages.c.error)
                .join(documents)
                .where(of_job, documents.c.pages_failed > 0, pages.c.error.is_not(None))
            )
            errors += connection.scalars(unopened.union_all(unread).limit(ERRORS_SHOWN))
    skipped = counts.pop("skipped", 0)
    finished = "done" if not errors else "partial" if done else "failed"
    return JobStatus.model_validate(
        {
            "id": job_id,
            "status": "listing" if not job.listed else "running" if "pending" in counts else finished,
            "created_at": datetime.fromtimestamp(round(job.created_at), UTC),
            "documents": {"total": sum(counts.values()), **counts},
            "pages": {"total": total, "pending": total - done - failed, "done": done, "failed": failed},
            "skipped_files": skipped,
            "errors": errors,
        }
    )


def finished_documents(database: Database, job_id: str) -> Iterator[tuple[Source, Inventory, Document, Iterator[Page]]]:
    """In the order of submission, a few rows at a time and with no transaction held open."""
    with database.transaction(writes=False) as connection:
        engine = EngineInfo.model_validate(_job(connection, job_id).engine_info)
    query = select(documents).where(documents.c.job_id == job_id, documents.c.status.not_in(["pending", "skipped"]))
    last = 0
    while True:
        with database.transaction(writes=False) as connection:
            rows = connection.execute(
                query.where(documents.c.id > last).order_by(documents.c.id).limit(ROWS_PER_FETCH)
            ).all()
        if not rows:
            return
        for row in rows:
            source = batching.source_of(row)
            inventory = Inventory(row.page_count, row.sha256, row.error and Error.model_validate(row.error))
            yield source, inventory, document_of(source, inventory, engine), _pages(database, row.id, row.page_count)
        last = rows[-1].id


def _pages(database: Database, document_id: int, count: int) -> Iterator[Page]:
    query = select(pages.c.result).where(pages.c.document_id == document_id).order_by(pages.c.number)
    for first in range(1, count + 1, ROWS_PER_FETCH):
        with database.transaction(writes=False) as connection:
            results = connection.scalars(query.where(pages.c.number >= first).limit(ROWS_PER_FETCH)).all()
        yield from map(Page.model_validate, results)


def _job(connection: Connection, job_id: str) -> Row[*tuple[Any, ...]]:
    job = connection.execute(select(jobs).where(jobs.c.id == job_id)).first() if job_id.isalnum() else None
    if job is None:
        raise UsageError(f"there is no job {job_id!r}")
    return job
