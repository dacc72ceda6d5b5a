"""A job's running counts, kept with every change so that a status never has to count a million rows."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select

from scanmill.db.database import NOW, Database
from scanmill.db.tables import tallies

RECENT_SECONDS = 60
APPEND = insert(tallies).values(at=NOW)


def of_document(document: Mapping[Any, Any]) -> Counter[str]:
    """What a document's row adds to its job's counts. The causes of its pages' failures are counted with the pages."""
    counts = Counter({f"documents.{document['status']}": 1, "documents.unopened": int(bool(document["batch_id"]))})
    for name, column in (("total", "page_count"), ("done", "pages_done"), ("failed", "pages_failed")):
        counts[f"pages.{name}"] = document.get(column, 0)
    counts.update(cause(error) for error in (document["error"], document.get("export_error")) if error)
    return counts


def cause(error: Mapping[str, str]) -> str:
    return f"causes.{error['code']}"


def add(connection: Connection, job_id: str, changes: Counter[str]) -> None:
    if rows := [{"job_id": job_id, "name": name, "change": change} for name, change in changes.items() if change]:
        connection.execute(APPEND, rows)


def totals(connection: Connection, condition: ColumnElement[bool]) -> Counter[str]:
    query = select(tallies.c.name, func.sum(tallies.c.change)).where(condition).group_by(tallies.c.name)
    return Counter({name: int(total) for name, total in connection.execute(query) if total})


def recent(connection: Connection, job_id: str) -> Counter[str]:
    lately = tallies.c.at > NOW - RECENT_SECONDS
    return totals(connection, (tallies.c.job_id == job_id) & lately & (tallies.c.change > 0))


def fold(database: Database) -> None:
    """Replace the changes that are no longer recent by their sums."""
    with database.transaction() as connection:
        before = connection.execute(select(NOW)).scalar_one() - RECENT_SECONDS
        stale = select(tallies.c.job_id).where(tallies.c.at > 0, tallies.c.at < before)
        old = select(tallies.c.id).where(tallies.c.job_id.in_(stale), tallies.c.at < before)
        taken = delete(tallies).where(tallies.c.id.in_(old.with_for_update(skip_locked=True)))
        sums: Counter[tuple[str, str]] = Counter()
        for job_id, name, change in connection.execute(taken.returning(*tallies.c["job_id", "name", "change"])):
            sums[job_id, name] += change
        if rows := [{"job_id": job, "at": 0, "name": name, "change": total} for (job, name), total in sums.items()]:
            connection.execute(insert(tallies), rows)
