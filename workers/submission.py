"""Takes a request into the ledger. Listing holds a lease like any other work, so another process can take it up."""

import json
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, replace
from functools import partial
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Self

from scanmill.db import batches, intake, jobs
from scanmill.db.batches import Lease
from scanmill.db.database import Database
from scanmill.pipeline.errors import InputError, ServiceError, UsageError
from scanmill.pipeline.loading.scan import check_bytes
from scanmill.pipeline.results import Error
from scanmill.pipeline.source import UPLOADED, Inventory, Source
from scanmill.workers import s3, uploads, watchdog
from scanmill.workers.fetching import is_document, open_file
from scanmill.workers.leases import persistently, renewing
from scanmill.workers.listing import absolute, list_sources
from scanmill.workers.manifests import open_manifest
from scanmill.workers.storage import Storage

SOURCES_PER_COMMIT, UPLOADS_PER_COMMIT = 1024, 128
UPLOAD_THREADS = 4


@dataclass(frozen=True)
class Request:
    folder: str  # that relative paths start from, or UPLOADED where the places are the addresses of uploads
    places: Sequence[str] = ()
    manifest: str | None = None
    manifest_sha256: str | None = None
    upload: bool = False  # whether workers get copies of the local files

    @property
    def needs_submitter(self) -> bool:
        return self.upload and not all(place.startswith(s3.SCHEME) for place in [*self.places, self.manifest] if place)

    def names_the_same_as(self, other: Self) -> bool:
        return self._identity() == other._identity()

    @contextmanager
    def listing(self, after: str = "") -> Iterator[tuple[Self, Iterator[Source]]]:
        """Its sources, and itself bound to what the manifest now says."""
        if self.manifest is None:
            yield self, list_sources(self.places, Path(self.folder), after)
            return
        with open_manifest(self.manifest, Path(self.folder)) as manifest:
            if self.manifest_sha256 not in (None, manifest.sha256):
                raise UsageError(f"{self.manifest} has changed since the job was submitted")
            yield replace(self, manifest_sha256=manifest.sha256), manifest.sources()

    def stored(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def restored(cls, stored: str | None) -> Self:
        """A job from the ledger's first revision has none."""
        return cls(**json.loads(stored)) if stored else cls("")

    def _identity(self) -> object:
        if self.folder == UPLOADED:
            return set(self.places)
        named = [self.manifest] if self.manifest else self.places
        return {absolute(place, Path(self.folder)) for place in named}, self.manifest_sha256


class Lister:
    """Records sources while it holds the lease on a job's listing."""

    def __init__(self, database: Database, storage: Storage, lease: Lease) -> None:
        self._database, self._storage, self._lease = database, storage, lease
        self._job = jobs.find(database, lease.job_id)
        self.request = Request.restored(self._job.request)

    def record(self, sources: Iterator[Source]) -> None:
        size = UPLOADS_PER_COMMIT if self.request.needs_submitter else SOURCES_PER_COMMIT
        while chunk := list(islice(sources, size)):
            watchdog.progress()
            new = persistently(partial(intake.unrecorded, self._database, self._job.id, chunk))
            intake.add_documents(self._database, self._lease, self._prepared(new))

    def resume(self, at_submitter: bool) -> None:
        if self._job.listed:
            return
        if self.request.folder == UPLOADED:
            raise UsageError(f"the upload of job {self._job.id} was interrupted: send it again, or cancel the job")
        if not self._job.request:
            raise UsageError(f"job {self._job.id} has no record of its sources: cancel it, and submit them again")
        if self.request.needs_submitter and not at_submitter:
            raise UsageError(f"the submitter stopped uploading; run `scanmill retry {self._job.id}` there")
        with self.request.listing(intake.last_address(self._database, self._job.id) or "") as (_, sources):
            self.record(sources)

    def retry_failures(self) -> int:
        """Returns how many documents were put back."""
        count = 0
        for failed in intake.failed_documents(self._database, self._job.id, UPLOADS_PER_COMMIT):
            prepared = self._prepared([replace(member.source, version=None) for member in failed])
            members = [
                replace(m, source=source) for m, (source, known) in zip(failed, prepared, strict=True) if not known
            ]
            intake.put_back(self._database, self._lease, members)
            count += len(members)
        return count

    def finish(self) -> None:
        intake.finish_listing(self._database, self._lease)

    def _prepared(self, sources: list[Source]) -> list[tuple[Source, Inventory | None]]:
        if not self.request.needs_submitter:
            return [(source, None) for source in sources]
        with ThreadPoolExecutor(UPLOAD_THREADS) as threads:
            return list(threads.map(self._uploaded, sources))

    def _uploaded(self, source: Source) -> tuple[Source, Inventory | None]:
        if source.address.startswith(s3.SCHEME):
            return source, None
        if source.content is not None:
            return replace(
                source, upload_key=uploads.upload(self._storage, self._job.id, BytesIO(source.content))
            ), None
        try:
            if source.optional and not is_document(source):
                return source, Inventory()
            file, version = open_file(source)
            with file:
                check_bytes(file.seek(0, 2))
                file.seek(0)
                key = uploads.upload(self._storage, self._job.id, file)
            open_file(replace(source, version=version))[0].close()  # a scanner may still have been writing it
            return replace(source, version=version, upload_key=key), None
        except (InputError, OSError) as error:
            fault = error if isinstance(error, InputError) else InputError("not_readable", str(error.strerror))
            return source, Inventory(error=Error.of(fault, source.label))


def list_here(
    database: Database, storage: Storage, lease: Lease, seconds: float, work: Callable[[Lister], object]
) -> None:
    """For the submitter. If it is stopped, or `work` returns False, the listing goes to the workers at once."""
    finished = False
    try:
        with renewing(database, lease, seconds), suppress(intake.TakenOverError):
            if work(lister := Lister(database, storage, lease)) is not False:
                lister.finish()
                finished = True
    finally:
        if not finished:
            with suppress(ServiceError):
                batches.postpone(database, lease, 0, None)
