"""PDF files, through pdfium."""

import math
import os
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from threading import RLock
from typing import BinaryIO

import numpy as np
import pypdfium2 as pdfium
from PIL import Image
from pypdfium2 import raw

from scanmill.pipeline.errors import InputError
from scanmill.pipeline.loading.pdf_text import is_invisible, printed_characters, visible_lines
from scanmill.pipeline.loading.scan import Scan, check_pages, check_pixels

POINTS_PER_INCH = 72
DRAWN_DPI = 200  # for pages that are not scans
INSET_DPI = 400  # the most that a picture on such a page can ask for
DRAWN_PIXELS = 100e6
# pdfium keeps every stream that it has parsed until the document is closed.
PAGES_PER_OPENING = 8
TAIL_BYTES = 4096

_pdfium_lock = RLock()  # pdfium is not thread-safe, even across documents


class PdfPages:
    def __init__(self, file: BinaryIO, password: str | None) -> None:
        self._file, self.password = file, password
        with _pdfium_lock:
            self._open()
            self.count = len(self._pdf)
            rebuilt = not raw.FPDF_DocumentHasValidCrossReferenceTable(self._pdf)
        check_pages(self.count)
        # pdfium pieces together what is left of a truncated file, and would draw the rest as blank pages.
        file.seek(max(file.seek(0, os.SEEK_END) - TAIL_BYTES, 0))
        if rebuilt and b"%%EOF" not in file.read():
            self.close()
            raise InputError("damaged", "the PDF is truncated")

    def scan(self, number: int) -> Scan:
        with self._page(number) as page:
            dpi, size = _rendering(page)
            with closing(page.get_textpage()) as text:
                characters, text_objects = printed_characters(text)
            whole = self._render(page, size)
            if not characters:
                if whole.convert("L").getextrema() == (255, 255):
                    for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]):
                        image.get_bitmap()  # raises if the page is blank because its scan cannot be decoded
                return Scan(whole, dpi)
            for text_object in text_objects:
                raw.FPDFPageObj_SetIsActive(text_object, False)
            rest = self._render(page, size)
            ink = np.asarray(whole.convert("L")) != np.asarray(rest.convert("L"))
            return Scan(rest, dpi, visible_lines(characters, page, ink))

    def picture(self, number: int) -> Image.Image:
        with self._page(number) as page:
            return self._render(page, _rendering(page)[1])

    def all_text(self, number: int) -> str:
        """Visible or not."""
        with self._page(number) as page, closing(page.get_textpage()) as text:
            return str(text.get_text_range()).replace("\r", "")

    def close(self) -> None:
        with _pdfium_lock:
            self._pdf.close()

    def _open(self) -> None:
        try:
            self._pdf = pdfium.PdfDocument(self._file, self.password)
        except pdfium.PdfiumError as error:
            if error.err_code not in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
                raise InputError("damaged", "the PDF is truncated or damaged") from None
            cause = "the password is wrong" if self.password else "needs a password"
            raise InputError("encrypted", f"the PDF is encrypted and {cause}") from None
        self._pdf.init_forms()  # or what was typed into a form is not drawn
        self._pages_opened = 0

    @contextmanager
    def _page(self, number: int) -> Iterator[pdfium.PdfPage]:
        with _pdfium_lock:
            if self._pages_opened == PAGES_PER_OPENING:
                self._pdf.close()
                self._open()
            self._pages_opened += 1
            try:
                with closing(self._pdf[number - 1]) as page:
                    yield page
            except pdfium.PdfiumError:
                raise InputError("damaged", "the page or its image is damaged") from None

    def _render(self, page: pdfium.PdfPage, size: tuple[int, int]) -> Image.Image:
        # Not page.render: it rounds the size up, and a scan resampled by one pixel is blurred throughout.
        grey = all(_is_grey_scan(item) for item in page.get_objects() if item.type != raw.FPDF_PAGEOBJ_FORM)
        grey = grey and not raw.FPDFPage_GetAnnotCount(page)
        layout = raw.FPDFBitmap_Gray if grey else raw.FPDFBitmap_BGR
        bitmap = pdfium.PdfBitmap.new_native(*size, layout)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, raw.FPDF_ANNOT)
        if self._pdf.formenv:
            raw.FPDF_FFLDraw(self._pdf.formenv, bitmap, page, 0, 0, *size, 0, raw.FPDF_ANNOT)
        image: Image.Image = bitmap.to_pil()
        return image


def _is_grey_scan(item: pdfium.PdfObject) -> bool:
    if not isinstance(item, pdfium.PdfImage):
        return bool(item.type == raw.FPDF_PAGEOBJ_TEXT and is_invisible(item))
    return bool(item.get_metadata().colorspace in (raw.FPDF_COLORSPACE_DEVICEGRAY, raw.FPDF_COLORSPACE_CALGRAY))


def _rendering(page: pdfium.PdfPage) -> tuple[int, tuple[int, int]]:
    """The resolution and size to render at: a scan's own, or enough for the small print of a drawn page."""
    width, height = (side / POINTS_PER_INCH for side in page.get_size())
    coverage: Counter[int] = Counter()  # by resolution, because a scan may come in strips or layers
    exact: dict[int, float] = {}
    drawn = False
    for item in page.get_objects():
        drawn = drawn or item.type == raw.FPDF_PAGEOBJ_PATH
        if isinstance(item, pdfium.PdfImage) and all(inches := _placed_size(item)):
            dpi = max(pixels / side for pixels, side in zip(item.get_px_size(), inches, strict=True))
            exact[round(dpi)] = dpi
            coverage[round(dpi)] += round(1000 * math.prod(inches) / (width * height))
    dpi = max((exact[key] for key, per_mille in coverage.items() if per_mille >= 50), default=0)
    if coverage[round(dpi)] < 500 or dpi < 1:
        dpi, drawn = min(dpi, INSET_DPI), True
    if drawn:
        dpi = max(dpi, min(DRAWN_DPI, math.sqrt(DRAWN_PIXELS / (width * height))))
    size = max(round(width * dpi), 1), max(round(height * dpi), 1)
    check_pixels(*size)
    return round(dpi), size


def _placed_size(image: pdfium.PdfImage) -> tuple[float, float]:
    """An image's width and height on the page, in inches."""
    matrix, form = image.get_matrix(), image.container
    while form is not None:
        matrix, form = matrix.multiply(form.get_matrix()), form.container
    return math.hypot(matrix.a, matrix.b) / POINTS_PER_INCH, math.hypot(matrix.c, matrix.d) / POINTS_PER_INCH
