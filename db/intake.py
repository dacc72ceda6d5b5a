"""Adds documents to a job, and puts its failed ones back, under the lease on its listing."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from sqlalchemy import Connection, insert, select, update

from scanmill.db import batches as batching
from scanmill.db import tallies
from scanmill.db.batches import Lease, Member
from scanmill.db.database import Database
from scanmill.db.outcomes import Revision, export_batches
from scanmill.db.tables import HAS_FAILURE, batches, documents, jobs
from scanmill.pipeline.source import Inventory, Source

DOCUMENTS_PER_BATCH = 32
SOURCE_COLUMNS = ("address", "label", "name", "version", "optional", "upload_key")


class TakenOverError(Exception):
    """Another process is listing the job, or it was cancelled."""


def unrecorded(database: Database, job_id: str, sources: Iterable[Source]) -> list[Source]:
    """Each address once, less those that the job has."""
    by_hash = {_hashed(job_id, source.address): source for source in sources}
    query = select(documents.c.address_hash).where(documents.c.address_hash.in_(by_hash))
    with database.transaction(writes=False) as connection:
        known = set(connection.scalars(query))
    return [source for hashed, source in by_hash.items() if hashed not in known]


def has_address(database: Database, job_id: str, address: str) -> bool:
    hashed = documents.c.address_hash == _hashed(job_id, address)
    # The ledger's first revision kept no hashes.
    unhashed = documents.c.address_hash.is_(None) & (documents.c.job_id == job_id) & (documents.c.address == address)
    with database.transaction(writes=False) as connection:
        return connection.scalar(select(documents.c.id).where(hashed | unhashed).limit(1)) is not None


def last_address(database: Database, job_id: str) -> str | None:
    query = select(documents.c.address).where(documents.c.job_id == job_id).order_by(documents.c.id.desc()).limit(1)
    with database.transaction(writes=False) as connection:
        address: str | None = connection.scalar(query)
        return address


def add_documents(database: Database, lease: Lease, entries: Sequence[tuple[Source, Inventory | None]]) -> None:
    """A source comes with an inventory if it is known already to be unreadable, or no document."""
    with _listing(database, lease) as connection:
        to_open = sum(known is None for _, known in entries)
        batch_ids = iter(batching.create(connection, lease.job_id, "count", to_open, DOCUMENTS_PER_BATCH))
        failed = sum(bool(known and known.error) for _, known in entries)
        export_ids = iter(export_batches(connection, lease.job_id, failed if lease.options.get("out") else 0))
        rows = [
            {column: getattr(source, column) for column in SOURCE_COLUMNS}
            | {
                "job_id": lease.job_id,
                "address_hash": _hashed(lease.job_id, source.address),
                "batch_id": None if known else next(batch_ids),
                "export_batch_id": next(export_ids, None) if known and known.error else None,
                "status": "pending" if known is None else "skipped" if known.skipped else "failed",
                "error": known and known.error and known.error.model_dump(),
            }
            for source, known in entries
        ]
        if rows:
            connection.execute(insert(documents), rows)
        counts: Counter[str] = Counter()
        for row in rows:
            counts.update(tallies.of_document(row))
        tallies.add(connection, lease.job_id, counts)


def failed_documents(database: Database, job_id: str, at_a_time: int) -> Iterator[list[Member]]:
    """The finished documents that failed, wholly or in part."""
    query = select(documents).where(
        documents.c.job_id == job_id,
        HAS_FAILURE,
        documents.c.status != "pending",
        documents.c.export_batch_id.is_(None),
    )
    last = 0
    while True:
        with database.transaction(writes=False) as connection:
            rows = connection.execute(
                query.where(documents.c.id > last).order_by(documents.c.id).limit(at_a_time)
            ).all()
        if not rows:
            return
        yield [Member(row.id, batching.source_of(row)) for row in rows]
        last = rows[-1].id


def put_back(database: Database, lease: Lease, members: Sequence[Member]) -> None:
    """They are opened again, as they are now, and that decides which of their pages are read."""
    with _listing(database, lease) as connection:
        revision = Revision(connection, lease.job_id, members)
        batch_ids = batching.create(connection, lease.job_id, "count", len(members), DOCUMENTS_PER_BATCH)
        for member, batch_id in zip(members, batch_ids, strict=True):
            document = revision.documents[member.document_id]
            document.update(batch_id=batch_id, error=None, export_error=None, upload_key=member.source.upload_key)
            if member.source.version or not document["page_count"]:  # or it still says where its pages came from
                document["version"] = member.source.version
        revision.save()


def finish_listing(database: Database, lease: Lease) -> None:
    with database.transaction() as connection:
        # The job's row before the batch's, as `reopen` takes them.
        connection.execute(update(jobs).where(jobs.c.id == lease.job_id).values(listed=True))
        if not batching.close(connection, lease):
            raise TakenOverError


@contextmanager
def _listing(database: Database, lease: Lease) -> Iterator[Connection]:
    with database.transaction() as connection:
        if connection.scalar(select(batches.c.id).where(batching.held(lease)).with_for_update()) is None:
            raise TakenOverError
        yield connection


def _hashed(job_id: str, address: str) -> bytes:
    return hashlib.sha256(f"{job_id} {address}".encode()).digest()[:16]
