"""The sealed copies of pages that have card numbers, and the log of who saw them."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import insert, select, tuple_, update

from scanmill.db.database import NOW, Database
from scanmill.db.tables import pages, reveals

PAGES_PER_COMMIT = 200


class Reveal(NamedTuple):
    at: datetime
    who: str
    job: str
    document: int
    page: int


def log_reveal(database: Database, who: str, job_id: str, document_id: int, page: int) -> None:
    with database.transaction() as connection:
        connection.execute(insert(reveals).values(at=NOW, who=who, job_id=job_id, document_id=document_id, page=page))


def reveals_of(database: Database, job_id: str | None) -> list[Reveal]:
    query = select(*reveals.c["at", "who", "job_id", "document_id", "page"]).order_by(reveals.c.id)
    with database.transaction(writes=False) as connection:
        rows = connection.execute(query.where(reveals.c.job_id == job_id) if job_id else query)
        return [Reveal(datetime.fromtimestamp(row.at, UTC), *row[1:]) for row in rows]


def reseal(database: Database, change: Callable[[bytes], bytes]) -> int:
    place = pages.c["document_id", "number"]
    query = select(*place, pages.c.sealed).where(pages.c.sealed.is_not(None)).order_by(*place).limit(PAGES_PER_COMMIT)
    last, count = (0, 0), 0
    while True:
        with database.transaction() as connection:
            rows = connection.execute(query.where(tuple_(*place) > last).with_for_update()).all()
            for row in rows:
                this = update(pages).filter_by(document_id=row.document_id, number=row.number)
                connection.execute(this.values(sealed=change(row.sealed)))
                last, count = (row.document_id, row.number), count + 1
        if not rows:
            database.forget_deleted()
            return count
