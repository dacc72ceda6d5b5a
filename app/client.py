"""scanmill.Client: jobs, on Celery workers or, with no broker, on this machine."""

import time
from collections.abc import Callable, Iterator
from datetime import timedelta
from functools import partial
from typing import Any

from scanmill.db import cards, ending, jobs, status
from scanmill.db.results import Stored, every_document, finished_documents
from scanmill.db.search import Hits, search
from scanmill.db.status import JobStatus
from scanmill.pipeline.errors import UsageError
from scanmill.pipeline.results import Document
from scanmill.workers.executor import POLL_SECONDS, run_here
from scanmill.workers.exporting import outlet_of, summary_of
from scanmill.workers.leases import persistently
from scanmill.workers.options import JobOptions
from scanmill.workers.settings import Settings
from scanmill.workers.storage import job_prefix
from scanmill.workers.submitter import Submitter
from scanmill.workers.sweeper import end_jobs
from scanmill.workers.vault import Vault


class Client(Submitter):
    """Takes any setting as a keyword, such as `database_url`; the rest come from the environment."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(Settings.load(**settings))

    def status(self, job: str) -> JobStatus:
        return status.job_status(self._database, job)

    def jobs(self, count: int = 20) -> list[JobStatus]:
        """The latest first."""
        return status.latest_statuses(self._database, count)

    def wait(
        self, job: str, *, processes: int | None = None, on_progress: Callable[[], object] = lambda: None
    ) -> JobStatus:
        if self.settings.broker_url:
            while persistently(partial(jobs.has_work, self._database, job)):
                persistently(on_progress)
                time.sleep(POLL_SECONDS)
        else:
            run_here(self.steps, self.processes(processes), job, on_progress)
        return self.status(job)

    def results(self, job: str, *, reveal_card_numbers: bool = False) -> Iterator[Document]:
        """The documents that are finished so far."""
        for stored in self.stored(job, reveal_card_numbers):
            yield stored.document.with_pages(stored.pages)

    def stored(
        self, job: str, reveal_card_numbers: bool = False, on_other: Callable[[str, str], object] | None = None
    ) -> Iterator[Stored]:
        """The same, with each document's pages fetched only as they are taken."""
        if not reveal_card_numbers:
            return finished_documents(self._database, job, None, on_other)
        if not JobOptions.model_validate(jobs.find(self._database, job).options or {}).keep_card_numbers:
            raise UsageError(f"job {job} was submitted without SCANMILL_CARD_KEYS, so it kept no card numbers")
        vault = Vault(self.settings.card_keys)
        return finished_documents(self._database, job, partial(vault.reveal, self._database, job), on_other)

    def reveals(self, job: str | None = None) -> list[cards.Reveal]:
        return cards.reveals_of(self._database, job)

    def rotate_keys(self) -> int:
        """Encrypt every kept card number again, under the first key. Returns the number of pages."""
        return cards.reseal(self._database, Vault(self.settings.card_keys).rotated)

    def search(self, query: str, job: str | None = None, *, limit: int = 20, offset: int = 0) -> Hits:
        return search(self._database, query, job and jobs.find(self._database, job).id, limit, offset)

    def cancel(self, job: str) -> JobStatus:
        """Pages that were read are kept, and the rest fail as `cancelled`."""
        jobs.cancel(self._database, job)
        while ending.ending(self._database, job):
            end_jobs(self._database, self._storage, job)
        return self.status(job)

    def purge(self, job: str | None = None, *, older_than: timedelta | None = None, exports: bool = False) -> list[str]:
        """Delete a job that has ended, or all that ended so long ago. Returns their ids.

        With `exports`, also the files that its workers delivered.
        """
        if (job is None) == (older_than is None) or (older_than or timedelta()) < timedelta():
            raise UsageError("give a job or an age, but not both")
        purged = ending.begin_purge(self._database, job, (older_than or timedelta()).total_seconds())
        for job_id, stored in purged.items():
            if exports and (options := JobOptions.model_validate(stored or {})).out:
                outlet = outlet_of(self._database, job_id, options)
                outlet.delete(
                    name for row in every_document(self._database, job_id) for name in summary_of(row).outputs
                )
                outlet.delete(outlet.table_names(job_id).values())
            for kept in (False, True):
                self._storage.delete(job_prefix(job_id, kept))
            ending.delete_job(self._database, job_id)
        self._database.forget_deleted()
        return list(purged)

    def work(self, queues: list[str], processes: int | None = None) -> int:
        """Be a Celery worker until told to stop or, with no broker, finish every job. Returns the exit status."""
        processes = self.processes(processes)
        if not self.settings.broker_url:
            run_here(self.steps, processes, None, lambda: None)
            return 0
        from scanmill.workers.worker import run_worker

        return run_worker(self.steps, queues, processes)
