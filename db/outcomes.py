"""Records what a batch came to, in the transaction that ends it."""

from collections import Counter
from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, case, insert, update

from scanmill.db import batches
from scanmill.db.batches import CHAIN, Lease, Member
from scanmill.db.database import Database
from scanmill.db.tables import documents, pages
from scanmill.pipeline.results import Page
from scanmill.pipeline.source import Inventory


def finish_count(database: Database, lease: Lease, found: Sequence[tuple[Member, Inventory]], batch_pages: int) -> bool:
    with database.transaction() as connection:
        if held := batches.close(connection, lease):
            record_inventories(connection, lease.job_id, found, batch_pages)
        return held


def finish_pages(database: Database, lease: Lease, read: Sequence[tuple[Member, Page]]) -> bool:
    with database.transaction() as connection:
        if held := batches.close(connection, lease):
            record_pages(connection, read)
        return held


def record_inventories(
    connection: Connection, job_id: str, found: Sequence[tuple[Member, Inventory]], batch_pages: int
) -> None:
    changes = [
        {
            "document": member.document_id,
            "batch_id": None,
            "status": "failed" if inventory.error else "skipped" if inventory.skipped else "pending",
            "error": inventory.error and inventory.error.model_dump(),
            "sha256": inventory.sha256,
            "page_count": inventory.page_count,
        }
        for member, inventory in found
    ]
    connection.execute(update(documents).where(documents.c.id == bindparam("document")), changes)
    places = [(member.document_id, index + 1) for member, inventory in found for index in range(inventory.page_count)]
    if batch_ids := batches.create(connection, job_id, CHAIN[0], -(-len(places) // batch_pages)):
        rows = [
            {"document_id": document_id, "number": number, "batch_id": batch_ids[index // batch_pages]}
            for index, (document_id, number) in enumerate(places)
        ]
        connection.execute(insert(pages), rows)


def record_pages(connection: Connection, read: Sequence[tuple[Member, Page]]) -> None:
    results = [
        {"document": member.document_id, "page": member.number, "batch_id": None}
        | {"error": (result := page.model_dump())["error"], "result": result}
        for member, page in read
    ]
    this_page = (pages.c.document_id == bindparam("document")) & (pages.c.number == bindparam("page"))
    connection.execute(update(pages).where(this_page), results)

    counts = Counter((member.document_id, page.status) for member, page in read)
    done, failed = documents.c.pages_done + bindparam("done"), documents.c.pages_failed + bindparam("failed")
    status = case(
        (done + failed < documents.c.page_count, "pending"),
        (failed == 0, "done"),
        (done == 0, "failed"),
        else_="partial",
    )
    connection.execute(
        update(documents)
        .where(documents.c.id == bindparam("document"))
        .values(pages_done=done, pages_failed=failed, status=status),
        # In order, so that two batches that share documents cannot deadlock.
        [
            {"document": document, "done": counts[document, "done"], "failed": counts[document, "failed"]}
            for document in sorted({document for document, _ in counts})
        ],
    )
