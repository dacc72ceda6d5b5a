"""The fields that wait for a clerk, and recording what the clerk decided."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from pydantic import BaseModel
from sqlalchemy import Connection, delete, func, insert, select, update

from scanmill.db.database import Database
from scanmill.db.events import FieldPlace, emit
from scanmill.db.tables import documents, jobs, pages, reviews
from scanmill.pipeline.errors import NotFoundError
from scanmill.pipeline.results import Page, RecordField

COUNTED = 1000


class Review(FieldPlace):
    id: int
    job: str
    source: str
    kind: str
    field: RecordField


class Reviews(BaseModel):
    waiting: int  # up to a thousand
    fields: list[Review]


class Copies(NamedTuple):
    page: Page
    sealed: bytes | None


def add_reviews(connection: Connection, job_id: str, read: Iterable[tuple[int, Page]]) -> None:
    rows = [
        {"job_id": job_id, "document_id": document_id, "page": page.number, "record": index, "name": name}
        for document_id, page in read
        for index, record in enumerate(page.records)
        for name, field in record.fields.items()
        if field.status == "review"
    ]
    if rows:
        connection.execute(insert(reviews), rows)


def waiting(database: Database, job_id: str | None, after: int, limit: int) -> Reviews:
    conditions = [~jobs.c.purging, jobs.c.id == reviews.c.job_id, *([reviews.c.job_id == job_id] if job_id else [])]
    query = select(reviews, documents.c.label, pages.c.result).where(*conditions, reviews.c.id > after)
    query = query.where(
        documents.c.id == reviews.c.document_id, pages.c.document_id == documents.c.id, pages.c.number == reviews.c.page
    )
    with database.transaction(writes=False) as connection:
        rows = connection.execute(query.order_by(reviews.c.id).limit(limit)).all()
        count = connection.scalar(
            select(func.count()).select_from(select(reviews.c.id).where(*conditions).limit(COUNTED).subquery())
        )
    found = []
    for row in rows:
        record = row.result["records"][row.record]
        place = {"document": row.document_id, "page": row.page, "record": row.record, "name": row.name}
        found.append(
            Review(
                **place,
                id=row.id,
                job=row.job_id,
                source=row.label,
                kind=record["kind"],
                field=record["fields"][row.name],
            )
        )
    return Reviews(waiting=count or 0, fields=found)


def correct(database: Database, job_id: str, place: FieldPlace, change: Callable[[Copies], Copies]) -> Page:
    this = (pages.c.document_id == place.document) & (pages.c.number == place.page)
    with database.transaction() as connection:
        row = connection.execute(select(pages.c.result, pages.c.sealed).where(this).with_for_update()).first()
        if row is None or row.result is None:
            raise NotFoundError("there is no such page")
        page, sealed = change(Copies(Page.model_validate(row.result), row.sealed))
        connection.execute(update(pages).where(this).values(result=page.model_dump(mode="json"), sealed=sealed))
        connection.execute(
            delete(reviews).filter_by(document_id=place.document, page=place.page, record=place.record, name=place.name)
        )
        emit(connection, job_id, [place])
    return page
