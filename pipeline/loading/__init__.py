"""Opens a file by its content, whatever its name, and decodes one page at a time."""

import os
from typing import BinaryIO

from scanmill.pipeline.loading.images import SIGNATURES, ImagePages
from scanmill.pipeline.loading.scan import Pages, Scan, check_bytes

__all__ = ["Pages", "Scan", "open_pages"]


def open_pages(file: BinaryIO, password: str | None = None) -> Pages:
    """Raises InputError if the file cannot be read at all. The caller keeps `file` open, and closes it."""
    check_bytes(file.seek(0, os.SEEK_END))
    file.seek(0)
    head = file.read(1024)  # viewers accept a PDF header anywhere in the first kilobyte
    file.seek(0)
    if head.startswith(SIGNATURES) or b"%PDF-" not in head:
        return ImagePages(file, head)
    from scanmill.pipeline.loading.pdf import PdfPages

    return PdfPages(file, password)
