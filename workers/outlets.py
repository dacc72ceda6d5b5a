"""Where exports go: a folder or an S3 prefix. `read`, `results` and a job's workers all write through this."""

import mimetypes
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO, TextIO, cast

from scanmill.pipeline.errors import InputError, UsageError
from scanmill.pipeline.exports import Destination, replacing
from scanmill.pipeline.exports.summary import Summary
from scanmill.pipeline.exports.tables import Tables
from scanmill.pipeline.loading import Pages
from scanmill.pipeline.results import Document, Error, Page
from scanmill.pipeline.source import Source
from scanmill.workers import s3, watchdog
from scanmill.workers.fetching import Fetcher, resolved
from scanmill.workers.overlays import draw_overlay


class Outlet:
    """`is_input` says whether an address is one of the sources, which are never written over."""

    def __init__(self, place: str, formats: frozenset[str], is_input: Callable[[str], bool] = lambda _: False) -> None:
        if "://" in place and not place.startswith(s3.SCHEME):
            raise UsageError("--out must be a folder or an s3:// address")
        self.place, self.formats, self._is_input = place, formats, is_input
        self.local = None if place.startswith(s3.SCHEME) else Destination(Path(place), formats)

    def check(self) -> None:
        """Before any work is done for it."""
        with self._writing():
            if self.local:
                self.local.folder.mkdir(parents=True, exist_ok=True)
            else:
                with s3.client() as client:
                    client.put_object(**self._object(".scanmill-probe"), Body=b"")
                self.delete([".scanmill-probe"])

    def write(
        self,
        source: Source,
        page_count: int,
        document: Document,
        pages: Iterable[Page],
        fetcher: Fetcher,
        overlays_drawn: bool = False,
    ) -> Summary:
        def original() -> tuple[BinaryIO, Pages]:
            target, beside = self._address(f"{source.name}.pdf"), replace(source, address=f"{source.address}.pdf")
            # A job knows its inputs by the paths that they were given as, links and all.
            if self._is_input(target) or (resolved(beside) == target and self._is_input(beside.address)):
                raise InputError("not_readable", "it would replace another of the inputs")
            return fetcher.file_and_pages(source)

        def paced(destination: Destination) -> Iterator[Page]:
            for page in pages:
                if "overlay" in self.formats and not overlays_drawn:
                    draw_overlay(source, page, page_count, destination, fetcher)
                watchdog.progress()
                yield page

        with self._staging() as destination:
            summary = destination.write(source.name, document, page_count, paced(destination), original)
            try:
                self._upload(destination, summary.outputs)
            except InputError as error:
                summary.outputs = []
                summary.not_written = Error(code="not_written", message=f"{source.label}: {self.place}: {error}")
        return summary

    def write_tables(self, tables: Tables, job_id: str | None = None) -> None:
        """A job's carry its id, so that several jobs can share a place."""
        writers = {"csv": tables.write_records, "manifest": tables.write_manifest}
        with self._writing(), self._staging() as destination:
            for format_name, name in self.table_names(job_id).items():
                with replacing(destination.folder / name) as file:
                    writers[format_name](cast(TextIO, file))
                self._upload(destination, [name])

    def table_names(self, job_id: str | None) -> dict[str, str]:
        stems = {"csv": "records", "manifest": "manifest"}
        return {
            name: f"{stem}-{job_id}.csv" if job_id else f"{stem}.csv"
            for name, stem in stems.items()
            if name in self.formats
        }

    def delete(self, names: Iterable[str]) -> None:
        with self._writing():
            for name in names:
                if self.local:
                    (self.local.folder / name).unlink(missing_ok=True)
                else:
                    with s3.client() as client:
                        client.delete_object(**self._object(name))

    def _address(self, name: str) -> str:
        return (self.local.folder / name).resolve().as_uri() if self.local else f"{self.place.rstrip('/')}/{name}"

    def _object(self, name: str) -> dict[str, str]:
        return dict(zip(("Bucket", "Key"), s3.split(self._address(name)), strict=True))

    @contextmanager
    def _staging(self) -> Iterator[Destination]:
        if self.local:
            yield self.local
        else:
            with TemporaryDirectory(prefix="scanmill-") as folder:
                yield Destination(Path(folder), self.formats)

    def _upload(self, destination: Destination, names: Iterable[str]) -> None:
        for name in () if self.local else names:
            kind = {"ContentType": mimetypes.guess_type(name)[0] or "application/octet-stream"}
            s3.upload(destination.folder / name, kind | self._object(name))
            watchdog.progress()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except (InputError, OSError) as error:
            raise UsageError(f"cannot write to {self.place}: {getattr(error, 'strerror', error)}") from None
