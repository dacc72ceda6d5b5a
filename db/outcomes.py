"""Records what a batch came to, in the transaction that ends it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from scanmill.db import batches, tallies
from scanmill.db.batches import CHAIN, Lease, Member
from scanmill.db.database import Database
from scanmill.db.events import DocumentOutcome, emit
from scanmill.db.reviews import add_reviews
from scanmill.db.search import forget_documents, index_pages
from scanmill.db.tables import documents, jobs, pages, reviews
from scanmill.pipeline.errors import InputError
from scanmill.pipeline.results import Error, Page
from scanmill.pipeline.source import Inventory

Uploads = list[bytes]  # the keys of those that are no longer needed
REVISED = (
    "batch_id",
    "version",
    "error",
    "sha256",
    "page_count",
    "pages_done",
    "pages_failed",
    "status",
    "upload_key",
    "export_batch_id",
    "export_error",
)
EXPORTS_PER_BATCH = 16
# In order, so that two batches that share documents cannot deadlock.
LOCK = (
    select(
        *documents.c["id", "label", *REVISED],
        (jobs.c.exports & ~jobs.c.cancelled).label("exports"),
        jobs.c.document_events,
    )
    .where(documents.c.id.in_(bindparam("ids", expanding=True)), jobs.c.id == documents.c.job_id)
    .order_by(documents.c.id)
    .with_for_update(key_share=True, of=documents)
)
SAVE_DOCUMENT = update(documents).where(documents.c.id == bindparam("document"))
SAVE_PAGE = update(pages).where(pages.c.document_id == bindparam("document"), pages.c.number == bindparam("page"))


class Exported(NamedTuple):
    summary: dict[str, Any] | None = None
    error: Error | None = None
    copy_key: bytes | None = None


class Revision:
    """Locks some of a job's documents for changing. Saving sets their status, and keeps the job's counts in step."""

    def __init__(self, connection: Connection, job_id: str, members: Iterable[Member]) -> None:
        self._connection, self._job_id = connection, job_id
        rows = connection.execute(LOCK, {"ids": list({member.document_id for member in members})}).mappings().all()
        self._exports = any(row["exports"] for row in rows)
        # Those whose end is yet to be announced.
        self._labels = {row["id"]: row["label"] for row in rows if row["document_events"] and not _is_settled(row)}
        self.documents: dict[int, dict[str, Any]] = {row["id"]: {name: row[name] for name in REVISED} for row in rows}
        self.counts: Counter[str] = Counter()
        for document in self.documents.values():
            self.counts.subtract(tallies.of_document(document))

    def save(self) -> Uploads:
        finished = [
            each
            for each in self.documents.values()
            if each["status"] == "pending" and _status(each) not in ("pending", "skipped")
        ]
        for document, batch_id in zip(
            finished, export_batches(self._connection, self._job_id, len(finished) * self._exports), strict=False
        ):
            document["export_batch_id"] = batch_id
        spent = []
        for document in self.documents.values():
            document["status"] = _status(document)
            if _is_settled(document) and document["upload_key"]:
                spent.append(document["upload_key"])
                document["upload_key"] = None
            self.counts.update(tallies.of_document(document))
        if rows := [document | {"document": id_} for id_, document in self.documents.items()]:
            self._connection.execute(SAVE_DOCUMENT, rows)
        tallies.add(self._connection, self._job_id, self.counts)
        settled = [
            DocumentOutcome(id=id_, source=label, status=self.documents[id_]["status"])
            for id_, label in self._labels.items()
            if _is_settled(self.documents[id_]) and self.documents[id_]["status"] != "skipped"
        ]
        if settled:
            emit(self._connection, self._job_id, settled)
        return spent


def export_batches(connection: Connection, job_id: str, documents: int) -> list[int]:
    return batches.create(connection, job_id, "export", documents, EXPORTS_PER_BATCH)


def finish_count(database: Database, lease: Lease, found: Sequence[Inventory], batch_pages: int) -> Uploads | None:
    """None if the lease has passed to another."""
    with database.transaction() as connection:
        if not batches.close(connection, lease):
            return None
        return _record_inventories(connection, lease.job_id, lease.members, found, batch_pages)


def finish_pages(
    database: Database, lease: Lease, read: Sequence[Page], sealed: Sequence[bytes | None] = (), searchable: bool = True
) -> Uploads | None:
    """None if the lease has passed to another."""
    with database.transaction() as connection:
        if not batches.close(connection, lease):
            return None
        owned = [(member.document_id, page) for member, page in zip(lease.members, read, strict=True)]
        add_reviews(connection, lease.job_id, owned)
        index_pages(connection, ((lease.job_id, owner, page.number, page.text) for owner, page in owned if searchable))
        return _record_pages(connection, lease.job_id, lease.members, read, sealed)


def record_exports(
    connection: Connection, job_id: str, members: Sequence[Member], outcomes: Sequence[Exported]
) -> Uploads:
    revision = Revision(connection, job_id, members)
    for member, (summary, error, copy_key) in zip(members, outcomes, strict=True):
        changes = {"export_error": error and error.model_dump(), "summary": summary, "copy_key": copy_key}
        revision.documents[member.document_id].update(changes, export_batch_id=None)
    return revision.save()


def give_up(connection: Connection, job_id: str, stage: str, members: Sequence[Member], error: InputError) -> None:
    """Fail these members of batches at this stage."""
    if stage == "export":
        failure = InputError(error.code, f"its exports were not written: {error}")
        record_exports(
            connection, job_id, members, [Exported(error=Error.of(failure, m.source.label)) for m in members]
        )
    elif stage == "count":
        failures = [Inventory(error=Error.of(error, member.source.label)) for member in members]
        _record_inventories(connection, job_id, members, failures, batch_pages=1)
    elif members:
        _record_pages(connection, job_id, members, [Page.failed(m.number, error, m.source.label) for m in members])


def _record_inventories(
    connection: Connection, job_id: str, members: Sequence[Member], found: Sequence[Inventory], batch_pages: int
) -> Uploads:
    revision = Revision(connection, job_id, members)
    places: list[tuple[int, int]] = []
    for member, inventory in zip(members, found, strict=True):
        document = revision.documents[member.document_id]
        document["batch_id"] = None
        numbers: Sequence[int] = range(1, inventory.page_count + 1)
        if document["page_count"]:  # it is being retried
            if not inventory.page_count:
                continue  # it cannot be opened now, and keeps the pages that it had
            same = inventory.sha256 == document["sha256"]
            again = delete(pages).where(pages.c.document_id == member.document_id)
            again = again.where(pages.c.error.is_not(None)) if same else again
            dropped = connection.execute(again.returning(pages.c.number, pages.c.error)).all()
            if not same:
                forget_documents(connection, [member.document_id])
                connection.execute(delete(reviews).where(reviews.c.document_id == member.document_id))
            revision.counts.subtract(tallies.cause(page.error) for page in dropped if page.error)
            numbers = sorted(page.number for page in dropped) if same else numbers
        document.update(
            error=inventory.error and inventory.error.model_dump(),
            version=inventory.version or document["version"],
            sha256=inventory.sha256,
            page_count=inventory.page_count,
            pages_done=inventory.page_count - len(numbers),
            pages_failed=0,
        )
        places += [(member.document_id, number) for number in numbers]
    if batch_ids := batches.create(connection, job_id, CHAIN[0], len(places), batch_pages):
        rows = [
            {"document_id": document_id, "number": number, "batch_id": batch_id}
            for (document_id, number), batch_id in zip(places, batch_ids, strict=True)
        ]
        connection.execute(insert(pages), rows)
    return revision.save()


def _record_pages(
    connection: Connection,
    job_id: str,
    members: Sequence[Member],
    read: Sequence[Page],
    sealed: Sequence[bytes | None] = (),
) -> Uploads:
    results = [
        {"document": member.document_id, "page": member.number, "batch_id": None, "sealed": whole}
        | {"error": page.error and page.error.model_dump(), "result": msgspec.Raw(page.model_dump_json())}
        for member, page, whole in zip(members, read, sealed or [None] * len(read), strict=True)
    ]
    connection.execute(SAVE_PAGE, results)
    revision = Revision(connection, job_id, members)  # last, so that a shared document is locked only briefly
    for member, page in zip(members, read, strict=True):
        revision.documents[member.document_id][f"pages_{page.status}"] += 1
    revision.counts.update(tallies.cause(page.error.model_dump()) for page in read if page.error)
    return revision.save()


def _is_settled(document: Mapping[Any, Any]) -> bool:
    return bool(document["status"] != "pending" and not document["export_batch_id"])


def _status(document: dict[str, Any]) -> str:
    done, failed = document["pages_done"], document["pages_failed"]
    if document["batch_id"] or done + failed < document["page_count"]:
        return "pending"
    if failed or document["error"]:
        return "partial" if done else "failed"
    return "done" if done else "skipped"
