"""Manifests: one address a line, or a table as spreadsheets save it. Any length takes the same memory."""

import csv
import hashlib
import os
import posixpath
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from tempfile import TemporaryFile
from typing import NamedTuple, TextIO

import webencodings

from scanmill.pipeline.errors import InputError, UsageError
from scanmill.pipeline.source import Source
from scanmill.workers import s3
from scanmill.workers.listing import DOCUMENT_NAME, absolute, contained, sources_at

HEADING = re.compile(r"(s3|file)?[ _-]?(source|address|path|file|file[ _-]?name|ur[il])s?", re.IGNORECASE)
TABLE_SUFFIXES = (".csv", ".tsv")
OPENING_LINES = 200  # in which a table must show its shape
LONGEST_LINE = 100_000


class Table(NamedTuple):
    delimiter: str | None  # None for a plain list, in which a comma is part of a name
    column: int
    first_row: int


class Manifest:
    """Checked from end to end when it is opened, so that a fault in it is found before any job is recorded."""

    def __init__(self, place: str, base: Path, text: TextIO) -> None:
        self._place, self._base, self._text = place, base, text
        self._in_s3 = place.startswith(s3.SCHEME)
        self._table = self._find_table()
        digest, common = hashlib.sha256(), None
        for address in self._addresses():
            digest.update(address.encode(errors="surrogateescape") + b"\n")
            folder = posixpath.dirname(self._rooted(address))
            common = folder if common in (None, folder) else posixpath.commonpath([common or "/", folder])
        if common is None:
            raise UsageError(f"{place} names no files")
        self._shared = len(common.rstrip("/")) + 1  # of every address, and so left out of the outputs' names
        self.sha256 = digest.hexdigest()

    def sources(self) -> Iterator[Source]:
        for address in self._addresses():
            name = self._rooted(address)[self._shared :]
            if not address.startswith(s3.SCHEME) or address.endswith("/"):
                try:
                    yield from sources_at(address, name, self._base)
                    continue
                except UsageError:
                    pass  # a prefix with nothing under it fails alone, as a missing object does
            yield Source(address, address, name)

    def _rooted(self, address: str) -> str:
        """As a path, in which a key's empty and dotted parts are escaped."""
        whole = absolute(address, self._base)
        return f"/s3/{contained(whole.removeprefix(s3.SCHEME))}" if whole.startswith(s3.SCHEME) else whole

    def _addresses(self) -> Iterator[str]:
        """With a relative one joined to the manifest's folder."""
        for line, cell in self._cells():
            if "\0" in cell or "\n" in cell:
                raise self._fault(line, "an address cannot hold a line break or a NUL")
            if cell[: len(s3.SCHEME)].lower() == s3.SCHEME:
                yield s3.SCHEME + cell[len(s3.SCHEME) :]
            elif "://" in cell or (self._in_s3 and cell.startswith("/")):
                raise self._fault(line, f"{cell[:100]!r} is not an s3:// address{'' if self._in_s3 else ' or a path'}")
            elif not self._in_s3 and os.fsdecode(cell.encode(sys.getfilesystemencoding(), "replace")) != cell:
                raise self._fault(line, "this locale cannot spell that file name: use a UTF-8 one")
            else:
                yield (
                    f"{self._place.rpartition('/')[0]}/{cell}" if self._in_s3 else str(Path(self._place).parent / cell)
                )

    def _cells(self) -> Iterator[tuple[int, str]]:
        if self._table.delimiter is None:
            for line, text in islice(enumerate(self._lines(), 1), self._table.first_row, None):
                cell = text.strip()
                cell = cell[1:-1] if cell[:1] == cell[-1:] == '"' else cell
                if cell and not (cell.startswith("#") and not self._exists(cell)):
                    yield line, cell
            return
        rows = csv.reader(self._lines(), delimiter=self._table.delimiter, skipinitialspace=True)
        try:
            for row in islice(rows, self._table.first_row, None):
                if cell := "".join(row[self._table.column : self._table.column + 1]).strip():
                    yield rows.line_num, cell
                elif any(map(str.strip, row)):
                    raise self._fault(rows.line_num, f"column {self._table.column + 1} has no address")
        except csv.Error as error:
            raise self._fault(rows.line_num, str(error)) from None

    def _lines(self) -> Iterator[str]:
        self._text.seek(0)
        for number, line in enumerate(iter(partial(self._text.readline, LONGEST_LINE), ""), 1):
            if len(line) == LONGEST_LINE:
                raise self._fault(number, f"it is over the limit of {LONGEST_LINE:,} characters")
            yield line

    def _find_table(self) -> Table:
        opening = list(islice(self._lines(), OPENING_LINES))
        is_table = self._place.lower().endswith(TABLE_SUFFIXES) or any("\t" in line.strip() for line in opening)
        parsed = {mark: list(csv.reader(opening, delimiter=mark, skipinitialspace=True)) for mark in ",;\t|"}
        # The delimiter is the one that parts the most rows.
        delimiter = max(parsed, key=lambda mark: sum(len(row) > 1 for row in parsed[mark]))
        rows = [[cell.strip() for cell in row] for row in parsed[delimiter]]
        first = next((index for index, row in enumerate(rows) if any(map(self._is_address, row))), len(rows))
        filled = {column for row in rows[first:] for column, cell in enumerate(row) if self._is_address(cell)}
        for index, row in enumerate(rows[:first]):
            headed = {column: cell.lower() for column, cell in enumerate(row) if HEADING.fullmatch(cell)}
            fitting = [column for column in headed if column in filled or not filled]
            if len(chosen := [column for column in fitting if headed[column] == "source"] or fitting) == 1:
                return Table(delimiter if len(row) > 1 else None, chosen[0], index + 1)
        if not is_table or not any(map(any, rows)):
            return Table(None, 0, 0)
        if len(filled) != 1:
            raise UsageError(f"{self._place}: cannot tell which column holds the addresses; head it `source`")
        return Table(delimiter, filled.pop(), first)

    def _is_address(self, cell: str) -> bool:
        return (
            cell.startswith(s3.SCHEME) or bool(DOCUMENT_NAME.fullmatch(PurePosixPath(cell).name)) or self._exists(cell)
        )

    def _exists(self, cell: str) -> bool:
        return bool(cell.strip("./")) and not self._in_s3 and os.path.lexists((self._base / self._place).parent / cell)

    def _fault(self, line: int, cause: str) -> UsageError:
        return UsageError(f"{self._place}, line {line}: {cause}")


@contextmanager
def open_manifest(place: str, base: Path) -> Iterator[Manifest]:
    with TemporaryFile("w+", encoding="utf-8", newline="") as text:
        try:
            with ExitStack() as stack:
                if place.startswith(s3.SCHEME):
                    bucket, key = s3.split(place)
                    body = stack.enter_context(s3.client()).get_object(Bucket=bucket, Key=key)["Body"]
                else:
                    body = (base / place).open("rb")
                chunks = iter(partial(stack.enter_context(closing(body)).read, 1 << 20), b"")
                text.writelines(webencodings.iter_decode(chunks, "utf-8", "strict")[0])
        except UnicodeError:
            raise UsageError(f"{place} is not Unicode text: save it as CSV UTF-8") from None
        except (InputError, OSError) as error:
            raise UsageError(f"{place}: {getattr(error, 'strerror', error)}") from None
        yield Manifest(place, base, text)
