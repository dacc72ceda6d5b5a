"""PDF/A-2b from an image file."""

from datetime import UTC, datetime
from functools import cache
from pathlib import PurePosixPath
from typing import BinaryIO

from pikepdf import Dictionary, Name, Pdf
from PIL import ImageCms

from scanmill.pipeline.exports.markup import escaped, software_version
from scanmill.pipeline.exports.pdf.images import encoded_tiles, is_lossy, kept_tiles
from scanmill.pipeline.exports.pdf.pages import draw, from_pixels
from scanmill.pipeline.exports.pdf.text_layer import TextLayer
from scanmill.pipeline.exports.redaction import black_out
from scanmill.pipeline.loading.images import ImagePages
from scanmill.pipeline.results import Document, Page

ASSUMED_DPI = 300
SHORTEST_SIDE, LONGEST_SIDE = 3, 14_400  # in points, by PDF/A
A4 = (595, 842)
XMP = """\
<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:pdfaid="http://www.aiim.org/pdfa/ns/id/" xmlns:xmp="http://ns.adobe.com/xap/1.0/"
 xmlns:dc="http://purl.org/dc/elements/1.1/">
<pdfaid:part>2</pdfaid:part><pdfaid:conformance>B</pdfaid:conformance>
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
<xmp:CreatorTool>{tool}</xmp:CreatorTool><xmp:CreateDate>{now}</xmp:CreateDate>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="w"?>"""


class FromImages:
    def __init__(self, file: BinaryIO, scans: ImagePages, document: Document) -> None:
        self._file, self._scans, self._pdf = file, scans, Pdf.new()
        self._layer = TextLayer(self._pdf)
        xmp = XMP.format(
            title=escaped(PurePosixPath(document.source).name),
            tool=escaped(f"scanmill {software_version()}, model {document.engine.name} {document.engine.version}"),
            now=datetime.now(UTC).isoformat(timespec="seconds"),
        )
        self._pdf.Root.Metadata = self._pdf.make_stream(xmp.encode(), Type=Name.Metadata, Subtype=Name.XML)
        intent = Dictionary(Type=Name.OutputIntent, S=Name.GTS_PDFA1, OutputConditionIdentifier="sRGB")
        intent.DestOutputProfile = self._pdf.make_stream(_srgb(), N=3)
        self._pdf.Root.OutputIntents = [intent]

    def add(self, page: Page) -> None:
        if page.error:
            self._pdf.add_blank_page(page_size=A4)
            return
        scale = min(72 / (page.dpi or ASSUMED_DPI), (LONGEST_SIDE - 1) / max(page.width, page.height))
        sheet = self._pdf.add_blank_page()
        sheet.MediaBox = [0, 0, *(max(round(side * scale, 2), SHORTEST_SIDE) for side in (page.width, page.height))]
        frame = self._scans.frame(page.number)
        tiles = [] if page.redactions else kept_tiles(self._pdf, self._file, frame)
        if not tiles:
            lossy, tables = is_lossy(frame), getattr(frame, "quantization", None)
            tiles = encoded_tiles(self._pdf, black_out(self._scans.picture(page.number), page), lossy, tables)
        draw(self._pdf, sheet, tiles)
        self._layer.add(sheet, page.lines, from_pixels(sheet, page.width, page.height))

    def save(self, file: BinaryIO) -> None:
        self._layer.finish()
        self._pdf.save(file, min_version="1.7", fix_metadata_version=False)


@cache
def _srgb() -> bytes:
    return ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
