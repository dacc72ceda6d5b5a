"""Full-text search: a GIN index on Postgres and FTS5 on SQLite, over the same terms."""

from collections.abc import Iterable, Sequence

from pydantic import BaseModel
from sqlalchemy import Connection, Select, bindparam, cast, column, delete, insert, select, table
from sqlalchemy.dialects.postgresql import TSQUERY

from scanmill.db.database import Database
from scanmill.db.tables import documents, jobs, page_texts
from scanmill.pipeline.errors import UsageError
from scanmill.pipeline.search_terms import page_terms, query_terms, snippet

PAGE_BITS = 16  # a row's id is its document's, followed by its page's number
SCANNED_PAGES = 2000
MOST_TERMS = 40
FTS = table("page_terms", column("rowid"), column("page_terms"))


class Hit(BaseModel):
    job: str
    document: int
    source: str
    page: int
    before: str
    match: str
    after: str


class Hits(BaseModel):
    hits: list[Hit]
    next: int | None  # the offset of those that follow


def index_pages(connection: Connection, pages: Iterable[tuple[str, int, int, str]]) -> None:
    """Each is a job, a document, a page's number and its text."""
    rows = [
        {
            "id": document_id << PAGE_BITS | number,
            "text": text,
            "terms": " ".join([_job_term(job_id), *page_terms(text)]),
        }
        for job_id, document_id, number, text in pages
        if text
    ]
    if rows:
        connection.execute(insert(page_texts), rows)


def forget_documents(connection: Connection, document_ids: Iterable[int]) -> None:
    ranges = [{"low": each << PAGE_BITS, "high": (each + 1 << PAGE_BITS) - 1} for each in document_ids]
    connection.execute(delete(page_texts).where(page_texts.c.id.between(bindparam("low"), bindparam("high"))), ranges)


def search(database: Database, query: str, job_id: str | None = None, limit: int = 20, offset: int = 0) -> Hits:
    """The pages that have all its words, roughly in the order in which they were submitted."""
    if not 0 < len(terms := list(dict.fromkeys(query_terms(query)))) <= MOST_TERMS:
        raise UsageError(f"a search needs 1 to {MOST_TERMS} words")
    terms += [_job_term(job_id)] if job_id else []
    with database.transaction(writes=False) as connection:
        matching = _in_sqlite if connection.dialect.name == "sqlite" else _in_postgres
        ids = matching(connection, terms, offset + limit + 1)[offset:]
        texts = {
            row.id: row.text
            for row in connection.execute(
                select(page_texts.c.id, page_texts.c.text).where(page_texts.c.id.in_(ids[:limit]))
            )
        }
        owners = select(*documents.c["id", "job_id", "label"]).join(jobs).where(~jobs.c.purging)
        found = {
            row.id: row
            for row in connection.execute(owners.where(documents.c.id.in_(each >> PAGE_BITS for each in texts)))
        }
    hits = [
        Hit(job=owner.job_id, document=owner.id, source=owner.label, page=each % (1 << PAGE_BITS), **shown._asdict())
        for each in ids[:limit]
        if (owner := found.get(each >> PAGE_BITS)) and (shown := snippet(texts.get(each, ""), query))
    ]
    return Hits(hits=hits, next=offset + limit if len(ids) > limit else None)


def _job_term(job_id: str) -> str:
    return f"§{job_id}"  # which no text has, because § is no letter


def _in_sqlite(connection: Connection, terms: list[str], count: int) -> Sequence[int]:
    query = select(FTS.c.rowid).where(FTS.c.page_terms.op("MATCH")(" ".join(f'"{term}"' for term in terms)))
    return connection.scalars(query.order_by(FTS.c.rowid).limit(count)).all()


def _in_postgres(connection: Connection, terms: list[str], count: int) -> Sequence[int]:
    """GIN gathers every match before it gives one, so common words are first looked for among a few pages."""

    def matching(rows: Select[int]) -> Select[int]:
        return rows.where(rows.get_final_froms()[0].c.terms.op("@@")(cast(" & ".join(terms), TSQUERY)))

    first = select(page_texts.c.id, page_texts.c.terms).order_by(page_texts.c.id).limit(SCANNED_PAGES).subquery()
    ids = connection.scalars(matching(select(first.c.id)).limit(count)).all()
    if len(ids) == count:
        return ids
    # With a limit, the planner would gamble on meeting a rare word early in a scan of the whole table.
    connection.exec_driver_sql("SET LOCAL enable_seqscan = off")
    return [
        *ids,
        *connection.scalars(
            matching(select(page_texts.c.id)).where(page_texts.c.id.not_in(ids)).limit(count - len(ids))
        ),
    ]
