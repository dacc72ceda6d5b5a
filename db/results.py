"""Reads stored results back, a few rows at a time and with no transaction held open."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import select

from scanmill.db import jobs
from scanmill.db.batches import source_of
from scanmill.db.database import AnyRow, Database
from scanmill.db.tables import documents, pages
from scanmill.pipeline.errors import NotFoundError, UsageError
from scanmill.pipeline.results import Document, EngineInfo, Error, Page
from scanmill.pipeline.source import Inventory, Source, document_of

ROWS_PER_FETCH = 50
Unseal = Callable[[int, bytes], Page]  # given its document's id


class Stored(NamedTuple):
    source: Source
    page_count: int
    document: Document  # without its pages
    pages: Iterator[Page]


def finished_documents(
    database: Database, job_id: str, unseal: Unseal | None = None, on_other: Callable[[str, str], object] | None = None
) -> Iterator[Stored]:
    """In the order of submission. With `unseal`, a page that has a sealed copy comes from that.

    `on_other` gets the label and status of each input that is pending or was skipped.
    """
    engine = EngineInfo.model_validate(jobs.find(database, job_id).engine_info)
    for row in every_document(database, job_id):
        if row.status not in ("pending", "skipped"):
            yield _stored(database, row, engine, unseal)
        elif on_other:
            on_other(row.label, row.status)
    jobs.find(database, job_id)  # or it was purged meanwhile, and these were not all


def stored(database: Database, job_id: str, document_id: int) -> Stored:
    with database.transaction(writes=False) as connection:
        engine = EngineInfo.model_validate(jobs.job_row(connection, job_id).engine_info)
        row = connection.execute(select(documents).filter_by(id=document_id, job_id=job_id)).one()
    return _stored(database, row, engine, None)


def documents_after(database: Database, job_id: str, after: int, limit: int) -> list[AnyRow]:
    query = select(documents).where(documents.c.job_id == job_id, documents.c.id > after).order_by(documents.c.id)
    with database.transaction(writes=False) as connection:
        return list(connection.execute(query.limit(limit)))


def document_row(database: Database, document_id: int) -> AnyRow:
    with database.transaction(writes=False) as connection:
        if (row := connection.execute(select(documents).where(documents.c.id == document_id)).first()) is None:
            raise NotFoundError(f"there is no document {document_id}")
        jobs.job_row(connection, row.job_id)
        return row


def one_page(database: Database, document_id: int, number: int) -> tuple[Page, bytes | None]:
    """With its sealed copy."""
    with database.transaction(writes=False) as connection:
        row = connection.execute(select(pages).filter_by(document_id=document_id, number=number)).first()
    if row is None or row.result is None:
        raise NotFoundError(f"document {document_id} has no page {number} that has been read")
    return Page.model_validate(row.result), row.sealed


def every_document(database: Database, job_id: str) -> Iterator[AnyRow]:
    last = 0
    while rows := documents_after(database, job_id, last, ROWS_PER_FETCH):
        yield from rows
        last = rows[-1].id


def viewable_source(row: AnyRow) -> Source:
    """Once an upload is gone, its masked copy stands in."""
    return replace(source_of(row), upload_key=row.upload_key or row.copy_key)


def _stored(database: Database, row: AnyRow, engine: EngineInfo, unseal: Unseal | None) -> Stored:
    source = viewable_source(row)
    inventory = Inventory(row.page_count, row.sha256, row.error and Error.model_validate(row.error))
    document = document_of(source, inventory, engine)
    return Stored(source, row.page_count, document, _pages(database, row.id, row.page_count, unseal))


def _pages(database: Database, document_id: int, count: int, unseal: Unseal | None) -> Iterator[Page]:
    query = select(pages.c.result, pages.c.sealed).where(pages.c.document_id == document_id).order_by(pages.c.number)
    for first in range(1, count + 1, ROWS_PER_FETCH):
        last = min(first + ROWS_PER_FETCH - 1, count)
        with database.transaction(writes=False) as connection:
            rows = connection.execute(query.where(pages.c.number.between(first, last))).all()
        if sum(bool(row.result) for row in rows) <= last - first:
            raise UsageError("the job was retried or purged while its results were being read")
        for result, sealed in rows:
            yield unseal(document_id, sealed) if unseal and sealed else Page.model_validate(result)
