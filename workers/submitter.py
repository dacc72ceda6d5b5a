"""Checks a submission, records it once however often it is sent, and sets the workers going."""

import hashlib
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import cached_property
from itertools import chain, islice
from pathlib import Path, PureWindowsPath
from threading import Event
from typing import Any, NamedTuple

from scanmill.db import jobs, sweeping
from scanmill.db.batches import Lease
from scanmill.db.jobs import PRIORITIES, NewJob, Priority
from scanmill.pipeline.engine import DecoderName, EngineChoice
from scanmill.pipeline.errors import KeyInUseError, ServiceError, UsageError
from scanmill.pipeline.exports import parse_formats
from scanmill.pipeline.exports.markup import printable
from scanmill.pipeline.fields.kinds import Kinds
from scanmill.pipeline.source import UPLOADED, Source
from scanmill.workers.lanes import usable_cores
from scanmill.workers.listing import absolute, contained
from scanmill.workers.options import JobOptions
from scanmill.workers.outlets import Outlet
from scanmill.workers.settings import Settings
from scanmill.workers.steps import Steps
from scanmill.workers.submission import Lister, Request, list_here
from scanmill.workers.sweeper import end_jobs
from scanmill.workers.vault import Vault

Place = str | os.PathLike[str]
Listing = AbstractContextManager[tuple[Request, Iterator[Source]]]
LONGEST_KEY = 255
LONGEST_NAME_BYTES = 200  # a file system takes 255, and exports add a suffix


class Upload(NamedTuple):
    """A file's content, where there is no path to give."""

    name: str
    content: bytes


class Submitter:
    def __init__(self, settings: Settings) -> None:
        self.settings, self.steps = settings, Steps(settings)
        self._database, self._storage = self.steps.database, self.steps.storage
        self._database.migrate()
        self.has_new_work = Event()

    def submit(
        self,
        *sources: Place | Upload,
        manifest: Place | None = None,
        key: str | None = None,
        reference: str | None = None,
        priority: Priority = "normal",
        engine: str = "neural",
        fallback: str | None = None,
        decoder: DecoderName = "greedy",
        kind: str | None = None,
        kinds: Iterable[Place] = (),
        out: Place | None = None,
        formats: str | None = None,
        upload: bool = True,
        document_events: bool = False,
        listed_here: int | None = None,
        on_recorded: Callable[[str], object] = lambda job: None,
    ) -> str:
        """Record a job and return its id, which `on_recorded` gets sooner. With no broker, `wait` runs the job.

        After `listed_here` sources in S3, the rest of the listing is left to the workers.
        """
        for name, text in (("key", key), ("reference", reference)):
            if text is not None and not (text.isprintable() and 0 < len(text) <= LONGEST_KEY):
                raise UsageError(f"a {name} is 1 to {LONGEST_KEY} printable characters")
        if priority not in PRIORITIES:
            raise UsageError(f"unknown priority {priority!r}: use {', '.join(PRIORITIES)}")
        request, listing = self._request(sources, manifest, upload)
        choice = EngineChoice(engine, decoder=decoder, fallback=fallback)
        engine_info, engine = choice.describe(), choice.portable().name
        options = JobOptions(
            decoder=decoder,
            fallback=choice.portable().fallback,
            kinds=Kinds.load(kind, kinds or self.settings.kind_files),
            keep_copies=request.folder == UPLOADED,
        )
        options.keep_card_numbers = bool(self.settings.card_keys and Vault(self.settings.card_keys))
        if out is not None:
            options.out = _checked_out(os.fspath(out), request.places)
            options.formats = sorted(parse_formats(formats or "json") | {"manifest"})
        elif formats:
            raise UsageError("a job's --format needs --out")
        self._check_workers()

        def record(lister: Lister, listed: Iterator[Source]) -> bool:
            lister.record(islice(listed, listed_here))
            return next(listed, None) is None

        if key is None or not jobs.with_key(self._database, key):
            with listing() as (request, listed):
                if (first := next(listed, None)) is None:
                    raise UsageError("there are no files to read")
                exports = out is not None or options.keep_copies
                job = NewJob(
                    engine,
                    engine_info,
                    request.stored(),
                    key,
                    reference,
                    priority,
                    options.model_dump(mode="json"),
                    exports,
                    out is not None,
                    document_events,
                )
                if lease := jobs.create_job(self._database, job, self.settings.lease_seconds):
                    on_recorded(lease.job_id)
                    self._list(lease, lambda lister: record(lister, chain([first], listed)))
                    return lease.job_id
        # It was submitted before, perhaps only a moment ago.
        if (earlier := jobs.with_key(self._database, key or "")) is None:
            raise ServiceError("the job with that key is being purged")
        if request.manifest:
            with listing() as (request, _):
                pass
        same_options = (engine, options) == (earlier.engine, JobOptions.model_validate(earlier.options))
        if not (same_options and request.names_the_same_as(Request.restored(earlier.request))):
            raise KeyInUseError(f"the key {key!r} belongs to job {earlier.id}, which has other sources or options")
        on_recorded(earlier.id)
        if not (earlier.listed or earlier.cancelled or listed_here):
            lease = jobs.reopen(self._database, earlier.id, self.settings.lease_seconds)
            if request.folder == UPLOADED:  # only this call has the content
                with listing() as (_, listed):
                    self._list(lease, lambda lister: record(lister, listed))
            else:
                self._list(lease, lambda lister: lister.resume(at_submitter=True))
        return str(earlier.id)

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

    def processes(self, asked: int | None) -> int:
        """How many to read with here. Refuses a device that is not there."""
        choice = EngineChoice(device=self.settings.device, runtime=self.settings.runtime)
        choice.describe()
        return asked or choice.most_processes(usable_cores())

    def _request(
        self, sources: Sequence[Place | Upload], manifest: Place | None, upload: bool
    ) -> tuple[Request, Callable[[], Listing]]:
        uploaded = _sources_of([each for each in sources if isinstance(each, Upload)])
        places = [os.fspath(each) for each in sources if not isinstance(each, Upload)]
        if bool(uploaded) + bool(places) + (manifest is not None) != 1:
            raise UsageError("give either sources, uploads or a manifest")
        if uploaded:
            request = Request(UPLOADED, [source.address for source in uploaded], upload=True)
            return request, lambda: nullcontext((request, iter(uploaded)))
        listed_in = None if manifest is None else os.fspath(manifest)
        request = Request(str(Path.cwd()), places, listed_in, upload=upload and bool(self.settings.broker_url))
        return request, request.listing

    def _list(self, lease: Lease, work: Callable[[Lister], object]) -> None:
        list_here(self._database, self._storage, lease, self.settings.lease_seconds, work)
        self.has_new_work.set()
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
            self.processes(None)


def _sources_of(uploads: Sequence[Upload]) -> list[Source]:
    sources: dict[str, Source] = {}
    for given, content in uploads:
        label = (
            printable(PureWindowsPath(given).name).encode()[-LONGEST_NAME_BYTES:].decode(errors="ignore") or "upload"
        )
        name = (
            contained(label) if contained(label).casefold() not in sources else f"{len(sources) + 1}/{contained(label)}"
        )
        sources[name.casefold()] = Source(
            f"{UPLOADED}{hashlib.sha256(content).hexdigest()}/{name}", label, name, content=content
        )
    return list(sources.values())


def _checked_out(out: str, sources: Iterable[str]) -> str:
    whole = absolute(out, Path())
    if any(f"{whole}/".startswith(absolute(source, Path()) + "/") for source in sources):
        raise UsageError("a job's --out must lie outside its sources, or it would read its own exports")
    Outlet(out, frozenset()).check()
    return whole
