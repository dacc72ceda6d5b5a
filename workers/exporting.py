"""A job's own exports: each document's as it finishes, and the tables once all have."""

from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from scanmill.db import exporting, intake, results
from scanmill.db.batches import Lease
from scanmill.db.database import AnyRow, Database
from scanmill.db.outcomes import Exported, Uploads
from scanmill.pipeline.exports.summary import Summary
from scanmill.pipeline.exports.tables import Tables
from scanmill.workers import uploads, watchdog
from scanmill.workers.fetching import Fetcher
from scanmill.workers.leases import persistently
from scanmill.workers.options import JobOptions
from scanmill.workers.outlets import Outlet
from scanmill.workers.storage import Storage


def outlet_of(database: Database, job_id: str, options: JobOptions) -> Outlet:
    return Outlet(options.out or "", frozenset(options.formats), partial(intake.has_address, database, job_id))


def export_documents(database: Database, storage: Storage, lease: Lease, fetcher: Fetcher) -> Uploads | None:
    options = JobOptions.model_validate(lease.options)
    outcomes = []
    for member in lease.members:
        stored = partial(results.stored, database, lease.job_id, member.document_id)
        outcome = Exported(
            copy_key=_kept_copy(stored(), storage, lease.job_id, fetcher) if options.keep_copies else None
        )
        if options.out:
            summary = outlet_of(database, lease.job_id, options).write(*stored(), fetcher)
            outcome = outcome._replace(summary=summary.model_dump(exclude_defaults=True), error=summary.not_written)
        outcomes.append(outcome)
    return persistently(partial(exporting.finish_exports, database, lease, outcomes))


def _kept_copy(stored: results.Stored, storage: Storage, job_id: str, fetcher: Fetcher) -> bytes | None:
    """Its searchable PDF, in which card numbers are blacked out, outlives the upload."""
    with TemporaryDirectory(prefix="scanmill-") as folder:
        for name in Outlet(folder, frozenset(["pdf"])).write(*stored, fetcher).outputs:
            with Path(folder, name).open("rb") as file:
                return uploads.upload(storage, job_id, file, kept=True)
    return None


def export_tables(database: Database, lease: Lease) -> bool:
    with closing(Tables()) as tables:
        for row in results.every_document(database, lease.job_id):
            watchdog.progress()
            tables.add(summary_of(row))
        outlet_of(database, lease.job_id, JobOptions.model_validate(lease.options)).write_tables(tables, lease.job_id)
    return persistently(partial(exporting.finish_summary, database, lease))


def summary_of(row: AnyRow) -> Summary:
    """Also of a document that was never exported."""
    facts = {"source": row.label, "status": row.status, "sha256": row.sha256, "error": row.error}
    counts = {"pages": row.page_count, "failed_pages": row.pages_failed}
    return Summary.model_validate(facts | counts | (row.summary or {}) | {"not_written": row.export_error})
