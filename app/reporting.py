"""What the commands that deliver documents write and say."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Never, TextIO

from tqdm import tqdm

from scanmill.pipeline.errors import UsageError
from scanmill.pipeline.exports import Destination, parse_formats, write_streams
from scanmill.pipeline.results import Document, Page

WARNINGS = {
    "unreadable": "unreadable, perhaps in a script that the engine does not know",
    "low_confidence": "read with low confidence",
    "no_overlay": "its overlay could not be made",
}


def progress_bar(total: int) -> "tqdm[Never]":
    """Shown on a terminal, once the run has proved to be a long one."""
    return tqdm(total=total, unit="page", delay=2, leave=False, disable=None)


def say(message: str, file: TextIO | None = None) -> None:
    # File names are the user's, and must not reach the terminal as escape sequences.
    tqdm.write("".join(char if char.isprintable() else ascii(char)[1:-1] for char in message), file or sys.stderr)


class Delivery:
    """Writes documents to a folder or to standard output, and reports what failed."""

    def __init__(self, out: Path | None, formats: str | None) -> None:
        self._formats = parse_formats(formats or ("json" if out else "text"))
        self._destination = Destination(out, self._formats) if out else None
        self._counts: Counter[str] = Counter()
        if out:
            try:
                out.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise UsageError(f"cannot write to {out}: {error.strerror}") from None
        elif len(self._formats) > 1 or "overlay" in self._formats:
            raise UsageError("that --format needs --out DIR")

    @property
    def overlays(self) -> Destination | None:
        return self._destination if "overlay" in self._formats else None

    def deliver(self, name: str, document: Document, pages: Iterable[Page], heading: bool) -> None:
        pages = self._noting(document, pages)
        self._counts["document"] += 1
        if document.error:
            self._fail(document.error.code, document.error.message)
        if self._destination:
            try:
                self._destination.write(name, document, pages)
            except OSError as error:
                self._fail("not_written", f"{document.source}: {error.strerror}")
                for _ in pages:  # the next document's pages come after these
                    pass
            return
        if heading and "text" in self._formats and not document.error:
            print(f"==> {document.source} <==")
        write_streams(dict.fromkeys(self._formats, sys.stdout), document, pages, on_screen=True)

    def finish(self, skipped: int) -> int:
        """The exit status."""
        if not self._counts["document"]:
            raise UsageError("found no images or PDFs to read")
        if self._destination or skipped:
            parts = [f"{counted(self._counts['document'], 'document')}, {counted(self._counts['page'], 'page')}"]
            parts += [f"written to {self._destination.folder}"] if self._destination else []
            parts += [counted(self._counts["error"], "error")] if self._counts["error"] else []
            parts += [f"skipped {counted(skipped, 'other file')}"] if skipped else []
            say("; ".join(parts))
        return int(self._counts["error"] > 0)

    def _noting(self, document: Document, pages: Iterable[Page]) -> Iterator[Page]:
        for page in pages:
            self._counts["page"] += 1
            if page.error:
                self._fail(page.error.code, page.error.message)
            for warning in page.warnings:
                say(f"warning: {document.source}, page {page.number}: {WARNINGS.get(warning, warning)}")
            self._counts["error"] += "no_overlay" in page.warnings
            yield page

    def _fail(self, code: str, message: str) -> None:
        self._counts["error"] += 1
        say(f"error: {message} [{code}]")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
