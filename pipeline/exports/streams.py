"""Text and JSON. A stream holds a whole document in one text file."""

from typing import Protocol, TextIO

from scanmill.pipeline.results import Document, Page


class Stream(Protocol):
    suffix: str

    def __init__(self, file: TextIO, document: Document) -> None: ...

    def add(self, page: Page, is_first: bool) -> None: ...

    def finish(self, document: Document) -> None: ...


class TextStream:
    suffix = ".txt"

    def __init__(self, file: TextIO, document: Document) -> None:
        self._file = file

    def add(self, page: Page, is_first: bool) -> None:
        self._file.write(("" if is_first else "\f") + page.text + "\n")

    def finish(self, document: Document) -> None:
        self._file.flush()


class ScreenStream(TextStream):
    """The text, and after each page its records."""

    def add(self, page: Page, is_first: bool) -> None:
        super().add(page, is_first)
        for record in page.records:
            self._file.write(f"\n[{record.kind}]\n")
            width = max(map(len, record.fields))
            for name, field in record.fields.items():
                value, status = field.settled
                reason = f": {field.reason}" if status in ("verified", "review") else ""
                self._file.write(f"{name:{width}}  {value or '-'}  ({status}{reason})\n")


class JsonStream:
    """The status comes last, because the last page may change it."""

    suffix = ".json"

    def __init__(self, file: TextIO, document: Document) -> None:
        self._file = file
        file.write(document.model_dump_json(exclude={"pages", "status", "error"})[:-1] + ',"pages":[')

    def add(self, page: Page, is_first: bool) -> None:
        self._file.write(("" if is_first else ",") + page.model_dump_json())

    def finish(self, document: Document) -> None:
        self._file.write("]," + document.model_dump_json(include={"status", "error"})[1:] + "\n")
        self._file.flush()
