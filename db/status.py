"""How far a job has got, and how much work there is in all."""

from collections import Counter
from datetime import UTC, datetime
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel
from sqlalchemy import Connection, func, select

from scanmill.db import tallies as tallying
from scanmill.db.batches import Stage
from scanmill.db.database import NOW, AnyRow, Database
from scanmill.db.jobs import PRIORITIES, Priority, job_row
from scanmill.db.tables import HAS_FAILURE, IS_OPEN, batches, documents, jobs, pages, tallies
from scanmill.pipeline.results import Error

ERRORS_SHOWN, PROBLEMS_SHOWN = 20, 3


class Counts(BaseModel):
    total: int = 0
    pending: int = 0
    done: int = 0
    failed: int = 0


class DocumentCounts(Counts):
    partial: int = 0
    unopened: int = 0  # of the pending ones


class JobStatus(BaseModel):
    id: str
    key: str | None
    reference: str | None
    status: Literal["listing", "running", "done", "partial", "failed", "cancelled"]
    priority: Priority
    created_at: datetime
    ended_at: datetime | None
    documents: DocumentCounts
    pages: Counts  # of the documents that have been opened so far
    skipped_files: int
    pages_per_second: float | None  # over the last minute, while it runs
    seconds_left: int | None
    waiting_for: list[str]  # the outages that hold it up
    failures: dict[str, int]  # pages and unopened documents, by cause
    errors: list[Error]  # the first few


class Backlog(NamedTuple):
    pages: int  # an unopened document counts as one
    oldest_seconds: float


def job_status(database: Database, job_id: str) -> JobStatus:
    with database.transaction(writes=False) as connection:
        return status_in(connection, job_id)


def status_in(connection: Connection, job_id: str) -> JobStatus:
    job = job_row(connection, job_id)
    counts = tallying.totals(connection, tallies.c.job_id == job_id)
    failures = _under("causes", counts)
    errors = _first_errors(connection, job_id) if failures else []
    is_open = job.ended_at is None
    rate = _rate(connection, job) if is_open else None
    waiting_for = _problems(connection, job_id) if is_open else []
    in_documents, in_pages = _under("documents", counts), _under("pages", counts)
    unopened, skipped = in_documents.pop("unopened", 0), in_documents.pop("skipped", 0)
    pending = _pending_pages(counts)
    opened = in_documents.total() + skipped - unopened
    left = pending + unopened * (in_pages["total"] / opened if opened else 1)
    finished = "done" if not failures else "partial" if in_pages["done"] else "failed"
    state = "cancelled" if job.cancelled else "listing" if not job.listed else "running" if is_open else finished
    return JobStatus.model_validate(
        {
            "id": job_id,
            "key": job.key,
            "reference": job.reference,
            "status": state,
            "priority": PRIORITIES[job.priority],
            "created_at": _moment(job.created_at),
            "ended_at": None if is_open else _moment(job.ended_at),
            "documents": {"total": in_documents.total(), "unopened": unopened, **in_documents},
            "pages": {"pending": pending, **in_pages},
            "skipped_files": skipped,
            "pages_per_second": rate and round(rate, 2),
            "seconds_left": round(left / rate) if rate and state == "running" else None,
            "waiting_for": waiting_for,
            "failures": dict(failures.most_common()),
            "errors": errors,
        }
    )


def latest_statuses(database: Database, count: int = 20) -> list[JobStatus]:
    query = select(jobs.c.id).where(~jobs.c.purging).order_by(jobs.c.created_at.desc()).limit(count)
    with database.transaction(writes=False) as connection:
        job_ids = connection.scalars(query).all()
    return [job_status(database, job_id) for job_id in job_ids]


def backlog(database: Database) -> Backlog:
    age = NOW - func.min(func.coalesce(jobs.c.retried_at, jobs.c.created_at))
    with database.transaction(writes=False) as connection:
        counts = tallying.totals(connection, tallies.c.job_id.in_(select(jobs.c.id).where(IS_OPEN)))
        oldest = connection.scalar(select(age).where(IS_OPEN))
    return Backlog(_pending_pages(counts) + counts["documents.unopened"], oldest or 0)


def queued(database: Database) -> Counter[tuple[Stage, int]]:
    """The batches that should have a message in the broker, by stage and priority."""
    kind = batches.c.stage, jobs.c.priority
    query = select(*kind, func.count()).join(jobs).where(batches.c.state == "queued").group_by(*kind)
    with database.transaction(writes=False) as connection:
        return Counter({(stage, priority): count for stage, priority, count in connection.execute(query)})


def _under(prefix: str, counts: Counter[str]) -> Counter[str]:
    return Counter({name.partition(".")[2]: count for name, count in counts.items() if name.startswith(prefix)})


def _pending_pages(counts: Counter[str]) -> int:
    return counts["pages.total"] - counts["pages.done"] - counts["pages.failed"]


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(round(seconds), UTC)


def _rate(connection: Connection, job: AnyRow) -> float:
    recent = tallying.recent(connection, job.id)
    age: float = connection.execute(select(NOW)).scalar_one() - (job.retried_at or job.created_at)
    return (recent["pages.done"] + recent["pages.failed"]) / min(max(age, 1), tallying.RECENT_SECONDS)


def _problems(connection: Connection, job_id: str) -> list[str]:
    begun = batches.c.state.in_(["retrying", "queued", "running"])
    query = select(batches.c.problem).where(batches.c.job_id == job_id, begun, batches.c.problem.is_not(None))
    return list(connection.scalars(query.distinct().limit(PROBLEMS_SHOWN)))


def _first_errors(connection: Connection, job_id: str) -> list[Any]:
    failed = select(*documents.c["id", "error", "export_error"]).where(documents.c.job_id == job_id, HAS_FAILURE)
    errors: list[Any] = []
    for document in connection.execute(failed.order_by(documents.c.id).limit(ERRORS_SHOWN)).all():
        of_pages = select(pages.c.error).where(pages.c.document_id == document.id, pages.c.error.is_not(None))
        room = ERRORS_SHOWN - len(errors)
        errors += (
            [document.error] if document.error else connection.scalars(of_pages.order_by(pages.c.number).limit(room))
        )
        errors += filter(None, [document.export_error])
        if len(errors) >= ERRORS_SHOWN:
            break
    return errors[:ERRORS_SHOWN]
