"""The manifest and the table of records, as CSV that a spreadsheet shows as it was read."""

import csv
import json
import re
from collections.abc import Iterable, Iterator
from tempfile import TemporaryFile
from typing import TextIO

from scanmill.pipeline.exports.markup import printable
from scanmill.pipeline.exports.summary import Summary

BYTE_ORDER_MARK = "\ufeff"  # without it, Excel takes the file for its legacy code page
FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
# What a spreadsheet would round, shorten or take for a date. ISO dates and short whole numbers come to no harm.
NUMBER_LIKE = re.compile(r"(?!\d{4}-\d\d-\d\d$|[1-9]\d{0,10}$)[\d(.][\d ().,:/%eE+-]*")
RECORD_COLUMNS = ("source", "page", "kind", "review")
MANIFEST_COLUMNS = (
    "source",
    "sha256",
    "status",
    "pages",
    "failed_pages",
    "mean_confidence",
    "worst_page",
    "worst_page_confidence",
    "warnings",
    "error",
    "outputs",
)
OUTPUTS_SHOWN = 12


def cell(text: str) -> str:
    text = printable(text)
    return f"'{text}" if FORMULA.match(text) else f"\t{text}" if NUMBER_LIKE.fullmatch(text) else text


class Tables:
    """Takes any number of documents in the same memory."""

    def __init__(self) -> None:
        self._spool = TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115 - closed with this object
        self._columns = dict.fromkeys(RECORD_COLUMNS)

    def add(self, summary: Summary) -> None:
        self._columns.update((name, None) for record in summary.records for name in record)
        self._spool.write(json.dumps(summary.model_dump()) + "\n")

    def write_records(self, file: TextIO) -> None:
        rows = (
            [cell(record.get(name, "")) for name in self._columns]
            for each in self._summaries()
            for record in each.records
        )
        _write(file, self._columns, rows)

    def write_manifest(self, file: TextIO) -> None:
        _write(file, MANIFEST_COLUMNS, map(_manifest_row, self._summaries()))

    def close(self) -> None:
        self._spool.close()

    def _summaries(self) -> Iterator[Summary]:
        self._spool.seek(0)
        return map(Summary.model_validate_json, self._spool)


def _manifest_row(each: Summary) -> list[object]:
    outputs = each.outputs
    if len(outputs) > OUTPUTS_SHOWN:  # a cell holds only so much, and those of the pages between follow a pattern
        outputs = [*outputs[: OUTPUTS_SHOWN - 2], "...", *outputs[-2:]]
    mean = round(each.confidence_sum / each.characters, 3) if each.characters else None
    errors = "; ".join(f"{error.code}: {error.message}" for error in (each.error, each.not_written) if error)
    figures = each.pages, each.failed_pages, mean, each.worst_page, each.worst_confidence
    return [
        cell(each.source),
        cell(each.sha256 or ""),
        each.status,
        *figures,
        *map(cell, ["; ".join(each.warnings), errors, " | ".join(outputs)]),
    ]


def _write(file: TextIO, columns: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    file.write(BYTE_ORDER_MARK)
    # Quoted, so that where a locale splits at semicolons, no text can start a cell of its own.
    writer = csv.writer(file, quoting=csv.QUOTE_ALL)
    writer.writerow(columns)
    writer.writerows(rows)
