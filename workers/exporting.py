"""A job's own exports: each document's as it finishes, and the tables once all have."""

from contextlib import closing
from functools import partial

from scanmill.db import exporting, intake, results
from scanmill.db.batches import Lease
from scanmill.db.database import AnyRow, Database
from scanmill.db.outcomes import Uploads
from scanmill.pipeline.exports.summary import Summary
from scanmill.pipeline.exports.tables import Tables
from scanmill.workers import watchdog
from scanmill.workers.fetching import Fetcher
from scanmill.workers.leases import persistently
from scanmill.workers.options import JobOptions
from scanmill.workers.outlets import Outlet


def outlet_of(database: Database, job_id: str, options: JobOptions) -> Outlet:
    return Outlet(options.out or "", frozenset(options.formats), partial(intake.has_address, database, job_id))


def export_documents(database: Database, lease: Lease, fetcher: Fetcher) -> Uploads | None:
    outlet = outlet_of(database, lease.job_id, JobOptions.model_validate(lease.options))
    summaries = [
        outlet.write(*results.stored(database, lease.job_id, member.document_id), fetcher) for member in lease.members
    ]
    outcomes = [(summary.model_dump(exclude_defaults=True), summary.not_written) for summary in summaries]
    return persistently(partial(exporting.finish_exports, database, lease, outcomes))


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
