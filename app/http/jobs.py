"""Submitting, following and managing jobs, and reading one document at once."""

from contextlib import closing
from typing import Annotated

from fastapi import APIRouter, File, Form, HTTPException, Query, UploadFile

from scanmill.db.search import Hits
from scanmill.db.status import JobStatus
from scanmill.http.services import Limit, Shared
from scanmill.pipeline.engine import EngineChoice
from scanmill.pipeline.exports.markup import printable
from scanmill.pipeline.fields.kinds import Kinds
from scanmill.pipeline.results import Document, Error
from scanmill.pipeline.source import Inventory, Source, document_of
from scanmill.workers import watchdog
from scanmill.workers.direct import PROCESS_DIED, Options, read_sources
from scanmill.workers.lanes import CrashError
from scanmill.workers.remote import JobRequest, JobSettings, submit_addresses, submit_uploads
from scanmill.workers.submitter import Upload

MOST_PAGES_AT_ONCE, SECONDS_AT_ONCE = 10, 60

router = APIRouter()


class UploadRequest(JobSettings):
    files: list[UploadFile]


@router.post("/jobs", status_code=202)
def submit(request: JobRequest, shared: Shared) -> JobStatus:
    """Submit objects or prefixes in S3."""
    return shared.client.status(submit_addresses(shared.client, request))


@router.post("/uploads", status_code=202)
def upload(request: Annotated[UploadRequest, Form(media_type="multipart/form-data")], shared: Shared) -> JobStatus:
    """Submit files."""
    uploads = [Upload(file.filename or "", file.file.read()) for file in request.files]
    return shared.client.status(submit_uploads(shared.client, uploads, request))


@router.get("/jobs")
def latest_jobs(shared: Shared, limit: Limit = 20) -> list[JobStatus]:
    return shared.client.jobs(limit)


@router.get("/jobs/{job}")
def status(job: str, shared: Shared) -> JobStatus:
    return shared.client.status(job)


@router.post("/jobs/{job}/cancel")
def cancel(job: str, shared: Shared) -> JobStatus:
    return shared.client.cancel(job)


@router.post("/jobs/{job}/retry")
def retry(job: str, shared: Shared) -> JobStatus:
    shared.client.retry(job)
    return shared.client.status(job)


@router.get("/search")
def search(
    q: Annotated[str, Query(max_length=500)],
    shared: Shared,
    job: str | None = None,
    limit: Limit = 20,
    offset: Annotated[int, Query(ge=0, le=10_000)] = 0,
) -> Hits:
    """The pages that have all the words of `q`."""
    return shared.client.search(q, job, limit=limit, offset=offset)


@router.post("/read")
def read(file: Annotated[UploadFile, File()], shared: Shared, kind: Annotated[str | None, Form()] = None) -> Document:
    """Read one small document now, and store nothing."""
    settings = shared.client.settings
    source = Source("", printable(file.filename or "upload"), "", content=file.file.read())
    options = Options(
        EngineChoice("neural", settings.device, settings.runtime), kinds=Kinds.load(kind, settings.kind_files)
    )
    try:
        document = shared.lanes.submit(_read, source, options).result()
    except CrashError:
        return document_of(source, Inventory(error=Error.of(PROCESS_DIED, source.label)), options.engine.describe())
    if document is None:
        raise HTTPException(413, f"it has more than {MOST_PAGES_AT_ONCE} pages: submit it as a job")
    return document


def _read(source: Source, options: Options) -> Document | None:
    with watchdog.watching(SECONDS_AT_ONCE), closing(read_sources([source], options, 1)) as results:
        _, inventory, pages = next(results)
        if inventory.page_count > MOST_PAGES_AT_ONCE:
            return None
        return document_of(source, inventory, options.engine.describe()).with_pages(pages)
