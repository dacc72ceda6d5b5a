"""What the manifest and the table of records say of one document. It is small, whatever the document's length."""

from pydantic import BaseModel

from scanmill.pipeline.results import Document, Error, Page


class Summary(BaseModel):
    source: str
    status: str
    sha256: str | None = None
    pages: int = 0
    failed_pages: int = 0
    characters: int = 0
    confidence_sum: float = 0  # over its characters
    worst_page: int | None = None
    worst_confidence: float | None = None
    warnings: list[str] = []
    error: Error | None = None  # the first
    not_written: Error | None = None
    outputs: list[str] = []
    records: list[dict[str, str]] = []

    @classmethod
    def of(cls, document: Document) -> "Summary":
        return cls(source=document.source, status=document.status, sha256=document.sha256, error=document.error)

    def add(self, page: Page) -> None:
        characters = sum(len(line.text) for line in page.lines)
        confidence = 0 if page.error or "unreadable" in page.warnings else page.confidence
        self.pages += 1
        self.failed_pages += bool(page.error)
        self.characters += characters
        self.confidence_sum += characters * (page.confidence or 0)
        self.error = self.error or page.error
        self.warnings = sorted({*self.warnings, *page.warnings})
        if confidence is not None and (self.worst_confidence is None or confidence < self.worst_confidence):
            self.worst_page, self.worst_confidence = page.number, confidence
        for record in page.records:
            doubts = [
                f"{name}: {field.reason}" for name, field in record.fields.items() if field.settled[1] == "review"
            ]
            row = {"source": self.source, "page": str(page.number), "kind": record.kind, "review": "; ".join(doubts)}
            for name, field in record.fields.items():
                column = f"{record.kind}.{name}" if name in row else name
                value, status = field.settled
                row |= {column: value or "", f"{column}.status": status}
            self.records.append(row)
