"""The ledger's part in the exports that a job's workers write."""

from collections.abc import Sequence

from sqlalchemy import select, update

from scanmill.db import batches as batching
from scanmill.db.batches import Lease
from scanmill.db.database import Database
from scanmill.db.outcomes import Exported, Uploads, record_exports
from scanmill.db.tables import jobs


def finish_exports(database: Database, lease: Lease, outcomes: Sequence[Exported]) -> Uploads | None:
    """None if the lease has passed to another."""
    with database.transaction() as connection:
        if not batching.close(connection, lease):
            return None
        return record_exports(connection, lease.job_id, lease.members, outcomes)


def finish_summary(database: Database, lease: Lease) -> bool:
    with database.transaction() as connection:
        connection.execute(select(jobs.c.id).where(jobs.c.id == lease.job_id).with_for_update(key_share=True))
        if held := batching.close(connection, lease):
            connection.execute(update(jobs).where(jobs.c.id == lease.job_id).values(summary_due=False))
        return held
