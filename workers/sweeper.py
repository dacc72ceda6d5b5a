"""Takes back lapsed work and ends finished jobs. Every worker has one, so none is special."""

import logging
import math
import time

from scanmill.db import ending, jobs, sweeping, tallies
from scanmill.db.database import Database
from scanmill.pipeline.errors import ServiceError
from scanmill.workers.storage import Storage, job_prefix

logger = logging.getLogger(__name__)


class Sweeper:
    def __init__(self, database: Database, lease_seconds: float) -> None:
        self._database, self._lease_seconds = database, lease_seconds
        self._last_outage = -math.inf
        self.lapsed = 0

    def recover(self) -> None:
        try:
            tallies.fold(self._database)
            # Nobody could renew while the database was away, so living holders get time to do so now.
            if time.monotonic() - self._last_outage > self._lease_seconds / 2:
                for batch_id in sweeping.recover(self._database):
                    self.lapsed += 1
                    logger.info("a lease ran out", extra={"batch": batch_id})
        except ServiceError:
            self._last_outage = time.monotonic()
            raise


def end_jobs(database: Database, storage: Storage, job_id: str | None = None) -> None:
    """A job ends only once its objects are gone."""
    for job in ending.ending(database, job_id):
        if job.cancelled:
            jobs.drain(database, job.id)
        storage.delete(job_prefix(job.id))
        ending.end(database, job.id)
