"""Writes documents to an outlet or to standard output, and reports what failed."""

import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from scanmill.pipeline.errors import UsageError
from scanmill.pipeline.exports import NEED_PAGES, STREAMS, Destination, parse_formats, write_streams
from scanmill.pipeline.exports.summary import Summary
from scanmill.pipeline.exports.tables import Tables
from scanmill.pipeline.results import Document, Error, Page
from scanmill.pipeline.source import Source
from scanmill.reporting import counted, say
from scanmill.workers.fetching import Fetcher
from scanmill.workers.outlets import Outlet

WARNINGS = {
    "unreadable": "unreadable, perhaps in a script that the engine does not know",
    "low_confidence": "read with low confidence",
    "no_overlay": "its overlay could not be made",
}


class Delivery:
    def __init__(
        self,
        out: str | None,
        formats: str | None,
        fetcher: Fetcher,
        is_input: Callable[[str], bool],
        job_id: str | None = None,
    ) -> None:
        self._formats = parse_formats(formats or ("json" if out else "text"))
        self._outlet = Outlet(out, self._formats | ({"manifest"} if job_id else set()), is_input) if out else None
        self._fetcher, self._job_id, self._tables = fetcher, job_id, Tables()
        self._counts: Counter[str] = Counter()
        self._overlays_drawn = False
        if self._outlet:
            self._outlet.check()
        elif len(self._formats) > 1 or not self._formats.issubset(STREAMS):
            raise UsageError("that --format needs --out")

    def leave_overlays(self) -> Destination | None:
        """To the caller, who can draw them in parallel, if they go to a folder."""
        destination = self._outlet.local if self._outlet and "overlay" in self._formats else None
        self._overlays_drawn = destination is not None
        return destination

    def deliver(
        self, source: Source, page_count: int, document: Document, pages: Iterable[Page], heading: bool
    ) -> None:
        pages = self._noting(document, pages)
        self._counts["document"] += 1
        self._fail(document.error)
        if self._outlet:
            summary = self._outlet.write(source, page_count, document, pages, self._fetcher, self._overlays_drawn)
            self._fail(summary.not_written)
            self._tables.add(summary)
        elif page_count or self._formats.isdisjoint(NEED_PAGES):
            if heading and not self._formats.isdisjoint(NEED_PAGES):
                raise UsageError("with more than one file, that --format needs --out")
            if heading and "text" in self._formats and not document.error:
                print(f"==> {document.source} <==")
            write_streams(dict.fromkeys(self._formats, sys.stdout), document, pages, on_screen=True)

    def account_for(self, label: str, status: str) -> None:
        """An input that was skipped, or is still pending."""
        self._counts[status] += 1
        self._tables.add(Summary(source=label, status=status))

    def finish(self) -> int:
        """The exit status."""
        counts = self._counts
        if self._outlet:
            self._outlet.write_tables(self._tables, self._job_id)
        self._tables.close()
        if not (counts["document"] or counts["pending"]):
            raise UsageError("found no images or PDFs to read")
        if self._outlet or counts["skipped"]:
            parts = [f"{counted(counts['document'], 'document')}, {counted(counts['page'], 'page')}"]
            parts += [f"written to {self._outlet.place}"] if self._outlet else []
            parts += [counted(counts["error"], "error")] if counts["error"] else []
            parts += [f"skipped {counted(counts['skipped'], 'other file')}"] if counts["skipped"] else []
            say("; ".join(parts))
        return int(counts["error"] + counts["pending"] > 0)

    def _noting(self, document: Document, pages: Iterable[Page]) -> Iterator[Page]:
        for page in pages:
            yield page  # first, because drawing its overlay can add a warning
            self._counts["page"] += 1
            self._fail(page.error)
            for warning in page.warnings:
                say(f"warning: {document.source}, page {page.number}: {WARNINGS.get(warning, warning)}")
            self._counts["error"] += "no_overlay" in page.warnings

    def _fail(self, error: Error | None) -> None:
        if error:
            self._counts["error"] += 1
            say(f"error: {error.message} [{error.code}]")
