"""The result tree. Coordinates are pixels of the page as a viewer shows it, before any rectifying."""

from collections.abc import Collection, Iterable
from datetime import datetime
from typing import Literal, Self

from pydantic import BaseModel, Field

from scanmill.pipeline.errors import InputError

Point = tuple[float, float]
Quad = tuple[Point, Point, Point, Point]
PageStatus = Literal["done", "failed"]
DocumentStatus = Literal["done", "partial", "failed"]


class Error(BaseModel):
    code: str
    message: str

    @classmethod
    def of(cls, error: InputError, source: str, page: int | None = None) -> Self:
        place = source if page is None else f"{source}, page {page}"
        return cls(code=error.code, message=f"{place}: {error.cause}")


class Word(BaseModel):
    text: str
    confidence: float
    quad: Quad = Field(description="Clockwise from the top of the first character.")


class Line(BaseModel):
    text: str
    confidence: float
    block: int = 0
    quad: Quad = Field(description="Clockwise from the top of the first character.")
    words: list[Word]
    engine: str | None = Field(
        default=None, description="What read this line, where that is not the document's engine."
    )


class Correction(BaseModel):
    value: str | None
    by: str
    at: datetime


class RecordField(BaseModel):
    value: str | None
    status: Literal["verified", "read", "review"]
    reason: str
    confidence: float
    quad: Quad
    corrections: list[Correction] = Field(default=[], description="By clerks, oldest first. The last one counts.")

    @property
    def settled(self) -> tuple[str | None, str]:
        """Its value and status, after any correction."""
        return (self.corrections[-1].value, "corrected") if self.corrections else (self.value, self.status)


class Record(BaseModel):
    kind: str
    quad: Quad
    fields: dict[str, RecordField]


class Page(BaseModel):
    number: int
    status: PageStatus = "done"
    error: Error | None = None
    width: int = 0
    height: int = 0
    dpi: int | None = None
    rotation: Literal[0, 90, 180, 270] = Field(
        default=0, description="How far the content is turned clockwise from upright."
    )
    lines: list[Line] = Field(default=[], description="In reading order.")
    redactions: list[Quad] = Field(default=[], description="Where text was masked.")
    warnings: list[str] = []
    records: list[Record] = []

    @classmethod
    def failed(cls, number: int, error: InputError, source: str) -> Self:
        return cls(number=number, status="failed", error=Error.of(error, source, number))

    @property
    def confidence(self) -> float | None:
        """The mean over its characters."""
        count = sum(len(line.text) for line in self.lines)
        return min(round(sum(len(line.text) * line.confidence for line in self.lines) / count, 3), 1) if count else None

    @property
    def text(self) -> str:
        """The lines in order, with a tab between the cells of a row and an empty line between blocks."""
        parts = [line.text for line in self.lines[:1]]
        for before, line in zip(self.lines, self.lines[1:], strict=False):
            parts += ["\n\n" if line.block != before.block else "\t" if _follows(before, line) else "\n", line.text]
        return "".join(parts)


class EngineInfo(BaseModel):
    name: str
    version: str


class Document(BaseModel):
    schema_version: Literal[1] = 1
    source: str
    source_version: str | None = Field(default=None, description="The ETag of a source in S3.")
    sha256: str | None = None
    status: DocumentStatus = "done"
    error: Error | None = None
    engine: EngineInfo
    pages: list[Page] = []

    @property
    def text(self) -> str:
        """The pages' text, with a form feed between pages."""
        return "\n\f".join(page.text for page in self.pages)

    def with_pages(self, pages: Iterable[Page]) -> Self:
        read = list(pages)
        return self.model_copy(update={"pages": read}).concluded(len(read), [page.error for page in read if page.error])

    def concluded(self, page_count: int, page_errors: Collection[Error]) -> Self:
        """This document with the status that its pages give it. If all failed, it carries the first one's error."""
        if not page_errors:
            return self
        if len(page_errors) < page_count:
            return self.model_copy(update={"status": "partial"})
        return self.model_copy(update={"status": "failed", "error": next(iter(page_errors))})


def _follows(before: Line, line: Line) -> bool:
    """Whether `line` starts further along the row that `before` is on."""
    top_left, top_right, bottom_right, _ = (complex(*point) for point in before.quad)
    start = (complex(*line.quad[0]) + complex(*line.quad[3]) - top_right - bottom_right) / 2
    ahead = start * (top_right - top_left).conjugate() / (abs(top_right - top_left) or 1)
    height = abs(bottom_right - top_right)
    return ahead.real > -height and abs(ahead.imag) < 0.7 * height
