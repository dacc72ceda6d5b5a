"""A PDF as it was, with one text layer. A page with card data becomes a picture, so that nothing stays beneath."""

from typing import BinaryIO

import pikepdf
from pikepdf import Name, Pdf

from scanmill.pipeline.card_numbers import card_numbers
from scanmill.pipeline.exports.pdf.images import encoded_tiles
from scanmill.pipeline.exports.pdf.old_text import remove_old_text
from scanmill.pipeline.exports.pdf.pages import draw, from_pixels
from scanmill.pipeline.exports.pdf.text_layer import TextLayer
from scanmill.pipeline.exports.redaction import black_out
from scanmill.pipeline.loading.pdf import PdfPages
from scanmill.pipeline.results import Page

PAGE_GEOMETRY = {"/Type", "/Parent", "/MediaBox", "/CropBox", "/Rotate", "/UserUnit"}
FIELD_CONTENT = ("/V", "/DV", "/RV", "/AP", "/Contents", "/RC")


class FromPdf:
    def __init__(self, file: BinaryIO, scans: PdfPages) -> None:
        file.seek(0)
        self._scans, self._pdf = scans, Pdf.open(file, password=scans.password or "", inherit_page_attributes=True)
        self._layer, self._sheets = TextLayer(self._pdf), list(self._pdf.pages)
        self._any_replaced = False
        if len(self._sheets) != scans.count:
            raise ValueError("its page tree is damaged")

    def add(self, page: Page) -> None:
        sheet = self._sheets[page.number - 1]
        lines = [line for line in page.lines if line.engine != "pdf"]
        if page.error:  # it was not read, so it could not be masked
            self._clear(sheet)
            draw(self._pdf, sheet, [])
            return
        if page.redactions or (
            remove_old_text(self._pdf, sheet, len(lines) < len(page.lines)) and self._hides_a_card(page)
        ):
            lossy = any("/DCTDecode" in str(image.get(Name.Filter)) for image in sheet.get_images().values())
            self._clear(sheet)
            draw(self._pdf, sheet, encoded_tiles(self._pdf, black_out(self._scans.picture(page.number), page), lossy))
            lines = page.lines
        self._layer.add(sheet, lines, from_pixels(sheet, page.width, page.height))

    def save(self, file: BinaryIO) -> None:
        self._layer.finish()
        if self._any_replaced:
            # These can repeat a page's text, or keep its images alive.
            for holder, key in [(self._pdf.Root, "/StructTreeRoot"), (self._pdf.Root.get(Name.AcroForm), "/XFA")]:
                if holder is not None and key in holder:
                    del holder[key]
            self._pdf.remove_unreferenced_resources()
        self._pdf.save(file, fix_metadata_version=False, encryption=self._pdf.is_encrypted)

    def _hides_a_card(self, page: Page) -> bool:
        """In text that a viewer cannot see, such as under a black bar."""
        text, shown = self._scans.all_text(page.number), "".join(page.text.split())
        return any(
            "".join(text[place] for place in number) not in shown.replace("-", "") for number in card_numbers(text)
        )

    def _clear(self, sheet: pikepdf.Page) -> None:
        self._any_replaced = True
        for annotation in sheet.obj.get(Name.Annots, []):
            # A form field lives on in the document's form when its page lets go of it.
            for holder in filter(None, [annotation, annotation and annotation.get(Name.Parent)]):
                for key in set(FIELD_CONTENT) & set(holder.keys()):
                    del holder[key]
        for key in set(sheet.obj.keys()) - PAGE_GEOMETRY:
            del sheet.obj[key]
