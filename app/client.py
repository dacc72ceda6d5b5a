"""scanmill.Client: jobs, on Celery workers or, with no broker, on this machine."""

import os
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import timedelta
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import Any

from scanmill.db import cards, jobs, status, sweeping
from scanmill.db.batches import Lease
from scanmill.db.database import AnyRow
from scanmill.db.jobs import PRIORITIES, Priority
from scanmill.db.results import Stored, every_document, finished_documents
from scanmill.db.status import JobStatus
from scanmill.pipeline.engine import DecoderName, EngineChoice
from scanmill.pipeline.errors import ServiceError, UsageError
from scanmill.pipeline.exports import parse_formats
from scanmill.pipeline.fields.kinds import Kinds
from scanmill.pipeline.results import Document
from scanmill.workers.executor import POLL_SECONDS, run_here
from scanmill.workers.exporting import outlet_of, summary_of
from scanmill.workers.lanes import usable_cores
from scanmill.workers.leases import persistently
from scanmill.workers.listing import absolute
from scanmill.workers.options import JobOptions
from scanmill.workers.outlets import Outlet
from scanmill.workers.settings import Settings
from scanmill.workers.steps import Steps
from scanmill.workers.storage import job_prefix
from scanmill.workers.submission import Lister, Request, list_here
from scanmill.workers.sweeper import end_jobs
from scanmill.workers.vault import Vault

Place = str | os.PathLike[str]
LONGEST_KEY = 255


class Client:
    """Takes any setting as a keyword, such as `database_url`; the rest come from the environment."""

    def __init__(self, **settings: Any) -> None:
        self.settings = Settings.load(**settings)
        self.steps = Steps(self.settings)
        self._database, self._storage = self.steps.database, self.steps.storage
        self._database.migrate()

    def submit(
        self,
        *sources: Place,
        manifest: Place | None = None,
        key: str | None = None,
        priority: Priority = "normal",
        engine: str = "neural",
        decoder: DecoderName = "greedy",
        kind: str | None = None,
        kinds: Iterable[Place] = (),
        out: Place | None = None,
        formats: str | None = None,
        upload: bool = True,
        on_recorded: Callable[[str], object] = lambda job: None,
    ) -> str:
        """Record a job and return its id, which `on_recorded` gets sooner. With no broker, `wait` runs the job."""
        if bool(sources) == (manifest is not None):
            raise UsageError("give sources or a manifest, but not both")
        if key is not None and not (key.isprintable() and 0 < len(key) <= LONGEST_KEY):
            raise UsageError(f"a key is 1 to {LONGEST_KEY} printable characters")
        if priority not in PRIORITIES:
            raise UsageError(f"unknown priority {priority!r}: use {', '.join(PRIORITIES)}")
        engine_info = EngineChoice(engine, decoder=decoder).describe()
        keep = bool(self.settings.card_keys and Vault(self.settings.card_keys))
        options = JobOptions(decoder=decoder, kinds=Kinds.load(kind, kinds), keep_card_numbers=keep)
        if out is not None:
            options.out = _checked_out(os.fspath(out), sources)
            options.formats = sorted(parse_formats(formats or "json") | {"manifest"})
        elif formats:
            raise UsageError("a job's --format needs --out")
        engine = engine if engine == "neural" else str(Path(engine).resolve())
        self._check_workers()
        places, listed_in = [os.fspath(source) for source in sources], None if manifest is None else os.fspath(manifest)
        request = Request(str(Path.cwd()), places, listed_in, upload=upload and bool(self.settings.broker_url))
        if key is None or (earlier := jobs.with_key(self._database, key)) is None:
            with request.listing() as (request, listing):
                if (first := next(listing, None)) is None:
                    raise UsageError("there are no files to read")
                seconds = self.settings.lease_seconds
                if lease := jobs.create_job(
                    self._database,
                    engine,
                    engine_info,
                    request.stored(),
                    seconds,
                    key,
                    priority,
                    options.model_dump(mode="json"),
                    out is not None,
                ):
                    on_recorded(lease.job_id)
                    self._list(lease, lambda lister: lister.record(chain([first], listing)))
                    return lease.job_id
            earlier = jobs.with_key(self._database, key or "")  # another submitter was quicker
        assert earlier is not None
        return self._submit_again(earlier, request, engine, options, on_recorded)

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
            run_here(self.steps, self._processes(processes), job, on_progress)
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

    def retry(self, job: str) -> int:
        """Put back what failed or was cancelled, and finish an interrupted listing. Returns the documents put back."""
        self._check_workers()
        count = 0

        def put_back(lister: Lister) -> None:
            nonlocal count
            count = lister.retry_failures()
            lister.resume(at_submitter=True)

        self._list(jobs.reopen(self._database, job, self.settings.lease_seconds), put_back)
        return count

    def cancel(self, job: str) -> JobStatus:
        """Pages that were read are kept, and the rest fail as `cancelled`."""
        jobs.cancel(self._database, job)
        while jobs.ending(self._database, job):
            end_jobs(self._database, self._storage, job)
        return self.status(job)

    def purge(self, job: str | None = None, *, older_than: timedelta | None = None, exports: bool = False) -> list[str]:
        """Delete a job that has ended, or all that ended so long ago. Returns their ids.

        With `exports`, also the files that its workers delivered.
        """
        if (job is None) == (older_than is None) or (older_than or timedelta()) < timedelta():
            raise UsageError("give a job or an age, but not both")
        purged = jobs.begin_purge(self._database, job, (older_than or timedelta()).total_seconds())
        for job_id, stored in purged.items():
            if exports and (options := JobOptions.model_validate(stored or {})).out:
                outlet = outlet_of(self._database, job_id, options)
                outlet.delete(
                    name for row in every_document(self._database, job_id) for name in summary_of(row).outputs
                )
                outlet.delete(outlet.table_names(job_id).values())
            self._storage.delete(job_prefix(job_id))
            jobs.delete_job(self._database, job_id)
        self._database.forget_deleted()
        return list(purged)

    def work(self, queues: list[str], processes: int | None = None) -> int:
        """Be a Celery worker until told to stop or, with no broker, finish every job. Returns the exit status."""
        processes = self._processes(processes)
        if not self.settings.broker_url:
            run_here(self.steps, processes, None, lambda: None)
            return 0
        from scanmill.workers.worker import run_worker

        return run_worker(self.steps, queues, processes)

    def _submit_again(
        self, job: AnyRow, request: Request, engine: str, options: JobOptions, on_recorded: Callable[[str], object]
    ) -> str:
        if request.manifest:
            with request.listing() as (request, _):
                pass
        same_options = (engine, options) == (job.engine, JobOptions.model_validate(job.options))
        if not (same_options and request.names_the_same_as(Request.restored(job.request))):
            raise UsageError(f"the key {job.key!r} belongs to job {job.id}, which has other sources or options")
        on_recorded(job.id)
        if not (job.listed or job.cancelled):
            lease = jobs.reopen(self._database, job.id, self.settings.lease_seconds)
            self._list(lease, lambda lister: lister.resume(at_submitter=True))
        return str(job.id)

    def _list(self, lease: Lease, work: Callable[[Lister], object]) -> None:
        list_here(self._database, self._storage, lease, self.settings.lease_seconds, work)
        with suppress(ServiceError):  # the job is recorded, and the workers' sweepers would do this too
            if self.settings.broker_url:
                from scanmill.workers.broker import publish

                window, overdue = self.settings.window, self.settings.republish_seconds
                publish(self._celery, sweeping.dispatch(self._database, window, overdue, lease.job_id))
            end_jobs(self._database, self._storage, lease.job_id)

    @cached_property
    def _celery(self) -> Any:
        from scanmill.workers.broker import celery_app

        return celery_app(self.settings)

    def _check_workers(self) -> None:
        """Refuses a wrong broker or device before a job is left behind."""
        if self.settings.broker_url:
            from scanmill.workers.broker import check_broker

            check_broker(self._celery)
        else:
            self._processes(None)

    def _processes(self, asked: int | None) -> int:
        choice = EngineChoice(device=self.settings.device, runtime=self.settings.runtime)
        choice.describe()
        return asked or (1 if choice.on_gpu else usable_cores())


def _checked_out(out: str, sources: Iterable[Place]) -> str:
    whole = absolute(out, Path())
    if any(f"{whole}/".startswith(absolute(os.fspath(source), Path()) + "/") for source in sources):
        raise UsageError("a job's --out must lie outside its sources, or it would read its own exports")
    Outlet(out, frozenset()).check()
    return whole
