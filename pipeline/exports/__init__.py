"""Writes results to a folder, a page at a time, so that a long document takes no more memory than a short one."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, BinaryIO, TextIO
from uuid import uuid4

from scanmill.pipeline.errors import InputError, ServiceError, UsageError
from scanmill.pipeline.exports.alto import AltoStream
from scanmill.pipeline.exports.hocr import HocrStream
from scanmill.pipeline.exports.page_xml import page_xml
from scanmill.pipeline.exports.streams import JsonStream, ScreenStream, Stream, TextStream
from scanmill.pipeline.exports.summary import Summary
from scanmill.pipeline.loading import Pages
from scanmill.pipeline.results import Document, Error, Page

STREAMS: dict[str, type[Stream]] = {"text": TextStream, "json": JsonStream, "alto": AltoStream, "hocr": HocrStream}
FORMATS = (*STREAMS, "page", "pdf", "overlay", "csv", "manifest")
NEED_PAGES = {"alto", "hocr"}

Original = Callable[[], tuple[BinaryIO, Pages]]  # opens the document's source


def parse_formats(names: str) -> frozenset[str]:
    formats = frozenset(name.strip().lower() for name in names.split(",") if name.strip())
    if not formats or not formats.issubset(FORMATS):
        raise UsageError(f"unknown format in {names!r}: choose from {', '.join(FORMATS)}")
    return formats


@dataclass(frozen=True)
class Destination:
    folder: Path
    formats: frozenset[str]

    def overlay_path(self, name: str, number: int, page_count: int) -> Path:
        return self.folder / (f"{name}.overlay.png" if page_count == 1 else f"{name}.overlay-{number:04}.png")

    def write(
        self, name: str, document: Document, page_count: int, pages: Iterable[Page], original: Original
    ) -> Summary:
        """Every format of one document but the overlay. The summary says what could not be written."""
        summary = Summary.of(document)
        pages = _summarised(pages, summary)
        with _noting_failure(summary, "its outputs"), ExitStack() as stack:
            files = {}
            for format_name, stream in STREAMS.items():
                if format_name in self.formats and (page_count or format_name not in NEED_PAGES):
                    files[format_name] = stack.enter_context(self._output(name + stream.suffix, summary))
            passing = pages
            if "page" in self.formats:
                passing = self._with_page_files(name, document, page_count, passing, summary)
            if "pdf" in self.formats and page_count:
                passing = self._with_pdf(f"{name}.pdf", document, passing, original, summary)
            write_streams(files, document, passing)
        for _ in pages:  # if writing stopped early, they are still accounted for
            pass
        if summary.failed_pages:
            summary.status = "partial" if summary.failed_pages < summary.pages else "failed"
        if "overlay" in self.formats:
            overlays = (self.overlay_path(name, index + 1, page_count) for index in range(page_count))
            summary.outputs += [path.relative_to(self.folder).as_posix() for path in overlays if path.exists()]
        summary.outputs.sort(key=lambda output: (output.endswith((".page.xml", ".png")), output))
        return summary

    def _with_page_files(
        self, name: str, document: Document, page_count: int, pages: Iterator[Page], summary: Summary
    ) -> Iterator[Page]:
        for page in pages:
            if not page.error:
                number = "" if page_count == 1 else f".{page.number:04}"
                with self._output(f"{name}{number}.page.xml", summary) as file:
                    file.write(page_xml(document, page))
            yield page

    def _with_pdf(
        self, name: str, document: Document, pages: Iterator[Page], original: Original, summary: Summary
    ) -> Iterator[Page]:
        """A PDF that cannot be made costs no other format."""
        from scanmill.pipeline.exports.pdf import searchable_pdf

        pdf = None
        with _noting_failure(summary, "its PDF", Exception):
            pdf = searchable_pdf(*original(), document)
        for page in pages:
            if pdf and not summary.not_written:
                with _noting_failure(summary, f"page {page.number} of its PDF", Exception):
                    pdf.add(page)
            yield page
        if pdf and not summary.not_written and summary.failed_pages < summary.pages:
            with _noting_failure(summary, "its PDF", Exception), self._output(name, summary, binary=True) as file:
                pdf.save(file)

    @contextmanager
    def _output(self, name: str, summary: Summary, binary: bool = False) -> Iterator[Any]:
        with replacing(self.folder / name, binary) as file:
            yield file
        summary.outputs.append(name)


def write_streams(files: dict[str, TextIO], document: Document, pages: Iterable[Page], on_screen: bool = False) -> None:
    kinds = STREAMS | ({"text": ScreenStream} if on_screen else {})
    streams = [kinds[format_name](file, document) for format_name, file in files.items()]
    errors: list[Error] = []
    count = 0
    for count, page in enumerate(pages, 1):
        errors += [page.error] if page.error else []
        for stream in streams:
            stream.add(page, is_first=count == 1)
    for stream in streams:
        stream.finish(document.concluded(count, errors))


@contextmanager
def replacing(path: Path, binary: bool = False) -> Iterator[IO[Any]]:
    """An interrupted run must not leave half a file under the final name."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid4().hex}.partial")
    try:
        with partial.open("wb") if binary else partial.open("w", encoding="utf-8", newline="\n") as file:
            yield file
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _summarised(pages: Iterable[Page], summary: Summary) -> Iterator[Page]:
    for page in pages:
        summary.add(page)
        yield page


@contextmanager
def _noting_failure(summary: Summary, what: str, caught: type[Exception] = OSError) -> Iterator[None]:
    try:
        yield
    except ServiceError:
        raise
    except caught as error:
        # Of any other, the type alone, because a message may quote the document.
        cause = error.strerror if isinstance(error, OSError) else str(error) if isinstance(error, InputError) else None
        message = f"{summary.source}: {what} could not be written: {cause or type(error).__name__}"
        summary.not_written = Error(code="not_written", message=message)
