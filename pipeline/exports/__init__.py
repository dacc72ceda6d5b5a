"""Writes results to a folder, a page at a time, so that a long document takes no more memory than a short one."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO
from uuid import uuid4

from scanmill.pipeline.errors import UsageError
from scanmill.pipeline.exports.streams import STREAMS, ScreenStream
from scanmill.pipeline.results import Document, Error, Page

FORMATS = (*STREAMS, "overlay")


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

    def write(self, name: str, document: Document, pages: Iterable[Page]) -> Document:
        """Write every format but the overlay, which needs the page's image."""
        with ExitStack() as stack:
            files = {
                format_name: stack.enter_context(_replacing(self.folder / (name + stream.suffix)))
                for format_name, stream in STREAMS.items()
                if format_name in self.formats
            }
            return write_streams(files, document, pages)


def write_streams(
    files: dict[str, TextIO], document: Document, pages: Iterable[Page], on_screen: bool = False
) -> Document:
    """Write each format to its file, and return the document, still without pages, with its final status."""
    kinds = STREAMS | ({"text": ScreenStream} if on_screen else {})
    streams = [kinds[format_name](file, document) for format_name, file in files.items()]
    errors: list[Error] = []
    count = 0
    for count, page in enumerate(pages, 1):
        errors += [page.error] if page.error else []
        for stream in streams:
            stream.add(page, is_first=count == 1)
    document = document.concluded(count, errors)
    for stream in streams:
        stream.finish(document)
    return document


@contextmanager
def _replacing(path: Path) -> Iterator[TextIO]:
    """An interrupted run must not leave half a file under the final name."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid4().hex}.partial")
    try:
        with partial.open("w", encoding="utf-8", newline="\n") as file:
            yield file
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
