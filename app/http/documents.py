"""A job's documents, their results in every format, and their pages."""

import io
import shutil
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from tempfile import mkdtemp
from typing import Annotated, Any
from zipfile import ZIP_DEFLATED, ZipFile

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import FileResponse
from PIL import Image
from pydantic import BaseModel
from starlette.background import BackgroundTask

from scanmill.db import jobs, results
from scanmill.db.database import AnyRow
from scanmill.http.services import After, DocumentId, Limit, PageNumber, Services, Shared
from scanmill.pipeline.errors import NotFoundError, UsageError
from scanmill.pipeline.exports import FORMATS, parse_formats
from scanmill.pipeline.exports.tables import Tables
from scanmill.pipeline.results import Document, Error, Page
from scanmill.workers.fetching import Fetcher
from scanmill.workers.outlets import Outlet

PAGES_PER_ANSWER = 500  # unless one document has more
LONGEST_SIDE = 2400
JPEG: dict[int | str, dict[str, Any]] = {200: {"content": {"image/jpeg": {}}}}
Format = Annotated[
    str, Query(alias="format", description=f"Any of {', '.join(FORMATS)}, with commas.", examples=["alto"])
]

router = APIRouter()


class DocumentInfo(BaseModel):
    id: int
    job: str
    source: str
    status: str
    pages: int
    error: Error | None

    @classmethod
    def of(cls, row: AnyRow) -> "DocumentInfo":
        return cls(
            id=row.id, job=row.job_id, source=row.label, status=row.status, pages=row.page_count, error=row.error
        )


class Documents(BaseModel):
    documents: list[DocumentInfo]
    next: int | None


class Results(BaseModel):
    documents: list[Document]
    next: int | None


@router.get("/jobs/{job}/documents")
def documents(job: str, shared: Shared, after: After = 0, limit: Limit = 100) -> Documents:
    rows = results.documents_after(shared.database, jobs.find(shared.database, job).id, after, limit + 1)
    return Documents(
        documents=[*map(DocumentInfo.of, rows[:limit])], next=rows[limit - 1].id if len(rows) > limit else None
    )


@router.get("/jobs/{job}/results", response_model=Results, responses={200: {"content": {"application/zip": {}}}})
def job_results(
    job: str, request: Request, shared: Shared, formats: Format = "json", after: After = 0, limit: Limit = 20
) -> Any:
    """JSON, or a ZIP of other formats with `next` in its Link header.

    It stops before a document that is pending, so following `next` until there is none misses nothing.
    """
    is_listing = shared.client.status(job).status == "listing"
    rows = results.documents_after(shared.database, job, after, limit + 1)
    taken: list[AnyRow] = []
    for row in rows[:limit]:
        if row.status == "pending" or sum(each.page_count for each in taken) >= PAGES_PER_ANSWER:
            break
        taken.append(row)
    following = (taken[-1].id if taken else after) if is_listing or len(taken) < len(rows) else None
    finished = [row for row in taken if row.status != "skipped"]
    if parse_formats(formats) == {"json"}:
        stored = (results.stored(shared.database, job, row.id) for row in finished)
        return Results(documents=[each.document.with_pages(each.pages) for each in stored], next=following)
    link = (
        {}
        if following is None
        else {"link": f'<?{request.url.include_query_params(after=following).query}>; rel="next"'}
    )
    return _exported(shared, finished, formats, f"{job}-{after}.zip", link)


@router.get("/documents/{document}")
def document_info(document: DocumentId, shared: Shared) -> DocumentInfo:
    return DocumentInfo.of(results.document_row(shared.database, document))


@router.get("/documents/{document}/export", response_class=FileResponse)
def export(document: DocumentId, shared: Shared, formats: Format = "json") -> Response:
    """The file or, if there are several, a ZIP of them."""
    if (row := results.document_row(shared.database, document)).status in ("pending", "skipped"):
        raise NotFoundError(f"document {document} is {row.status}")
    return _exported(shared, [row], formats)


@router.get("/documents/{document}/pages/{number}")
def page(document: DocumentId, number: PageNumber, shared: Shared) -> Page:
    return results.one_page(shared.database, results.document_row(shared.database, document).id, number)[0]


@router.get("/documents/{document}/pages/{number}/image", response_class=Response, responses=JPEG)
def image(document: DocumentId, number: PageNumber, shared: Shared) -> Response:
    """With card data blacked out."""
    return Response(as_jpeg(shared.desk.picture(document, number)), media_type="image/jpeg")


def as_jpeg(picture: Image.Image) -> bytes:
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    picture.info = {}
    picture.save(file := io.BytesIO(), "JPEG", quality=85)
    return file.getvalue()


def _exported(
    shared: Services,
    rows: Sequence[AnyRow],
    formats: str,
    archive: str | None = None,
    headers: dict[str, str] | None = None,
) -> Response:
    folder = Path(mkdtemp(prefix="scanmill-"))
    try:
        outlet = Outlet(str(folder / "files"), parse_formats(formats))
        with closing(Tables()) as tables, closing(Fetcher(storage=shared.client.steps.storage)) as fetcher:
            summaries = [outlet.write(*results.stored(shared.database, row.job_id, row.id), fetcher) for row in rows]
            for summary in summaries:
                tables.add(summary)
            outlet.write_tables(tables)
        errors = [summary.not_written.message for summary in summaries if summary.not_written]
        files = sorted(path for path in folder.rglob("*") if path.is_file())
        if not archive and (errors or not files):
            raise UsageError(errors[0] if errors else "the document has nothing to give in that format")
        if archive or len(files) > 1:
            with ZipFile(path := folder / (archive or "export.zip"), "w", ZIP_DEFLATED) as bundle:
                for file in files:
                    bundle.write(file, file.relative_to(folder / "files"))
                if errors:
                    bundle.writestr("not-written.txt", "\n".join(errors))
            files = [path]
        return FileResponse(
            files[0], filename=files[0].name, headers=headers, background=BackgroundTask(shutil.rmtree, folder)
        )
    except BaseException:
        shutil.rmtree(folder)
        raise
