"""A document to read, and what a first look at it tells."""

from dataclasses import dataclass, field

from scanmill.pipeline.results import Document, EngineInfo, Error

UPLOADED = "upload:"  # the scheme of content that was handed over, and has no other address


@dataclass(frozen=True)
class Source:
    address: str  # a file: URI, an s3:// address or an upload: one
    label: str  # as the user would write it
    name: str  # the relative path that its outputs are named after
    version: str | None = None  # an S3 ETag, or a file's size and modification time
    # Found in a folder under a name that is not an image's or a PDF's: read only if its content is.
    optional: bool = False
    content: bytes | None = field(default=None, repr=False, compare=False)
    upload_key: bytes | None = field(default=None, repr=False)  # of the copy that workers read in its place


@dataclass(frozen=True)
class Inventory:
    page_count: int = 0
    sha256: str | None = None
    error: Error | None = None
    version: str | None = None  # of what was opened

    @property
    def skipped(self) -> bool:
        return not self.page_count and self.error is None


def document_of(source: Source, inventory: Inventory, engine: EngineInfo) -> Document:
    """Without its pages."""
    return Document(
        source=source.label,
        source_version=source.version if source.address.startswith("s3:") else None,
        sha256=inventory.sha256,
        status="failed" if inventory.error else "done",
        error=inventory.error,
        engine=engine,
    )
