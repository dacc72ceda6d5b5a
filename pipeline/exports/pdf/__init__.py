"""Searchable PDF: the scan under an invisible text layer."""

from typing import BinaryIO

from scanmill.pipeline.exports.pdf.from_images import FromImages
from scanmill.pipeline.exports.pdf.from_pdf import FromPdf
from scanmill.pipeline.loading import Pages
from scanmill.pipeline.loading.images import ImagePages
from scanmill.pipeline.loading.pdf import PdfPages
from scanmill.pipeline.results import Document


def searchable_pdf(file: BinaryIO, scans: Pages, document: Document) -> FromImages | FromPdf:
    """Add each page to it in turn, and save it."""
    if isinstance(scans, PdfPages):
        return FromPdf(file, scans)
    assert isinstance(scans, ImagePages)
    return FromImages(file, scans, document)
