"""Opens a file by its content, whatever its name, and decodes one page at a time."""

import os
from typing import BinaryIO

from scanmill.pipeline.loading.images import ImagePages, is_image
from scanmill.pipeline.loading.scan import Pages, Scan, check_bytes

__all__ = ["HEAD_BYTES", "Pages", "Scan", "has_known_signature", "open_pages"]

HEAD_BYTES = 1024  # viewers accept a PDF header anywhere in this much


def has_known_signature(head: bytes) -> bool:
    return is_image(head) or b"%PDF-" in head


def open_pages(file: BinaryIO, password: str | None = None) -> Pages:
    """Raises InputError if the file cannot be read at all. The caller keeps `file` open, and closes it."""
    check_bytes(file.seek(0, os.SEEK_END))
    file.seek(0)
    head = file.read(HEAD_BYTES)
    file.seek(0)
    if is_image(head) or b"%PDF-" not in head:
        return ImagePages(file, head)
    from scanmill.pipeline.loading.pdf import PdfPages

    return PdfPages(file, password)
