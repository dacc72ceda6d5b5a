"""Where pixels fall on a PDF page, and drawing a scan on one."""

from collections.abc import Sequence

from pikepdf import Dictionary, Matrix, Name, Page, Pdf, Rectangle

from scanmill.pipeline.exports.pdf.images import ORIENTATIONS, Tile

# By /Rotate: the EXIF orientation that undoes it.
UNTURNED = {90: 8, 180: 3, 270: 6}


def from_unit_square(page: Page) -> Matrix:
    """From the square that a viewer shows, with y upwards, to the page's own space."""
    media, crop = Rectangle(page.mediabox), Rectangle(page.cropbox)
    left, bottom = max(media.llx, crop.llx), max(media.lly, crop.lly)
    width, height = min(media.urx, crop.urx) - left, min(media.ury, crop.ury) - bottom
    turn = ORIENTATIONS.get(UNTURNED.get(int(page.obj.get(Name.Rotate, 0)) % 360, 1), Matrix())
    return turn @ Matrix(width, 0, 0, height, left, bottom)


def from_pixels(page: Page, width: int, height: int) -> Matrix:
    return Matrix(1 / width, 0, 0, -1 / height, 0, 1) @ from_unit_square(page)


def draw(pdf: Pdf, page: Page, tiles: Sequence[Tile]) -> None:
    """In place of all that the page had."""
    square = from_unit_square(page)
    page.obj.Resources = Dictionary(
        XObject=Dictionary({f"/Scan{index}": tile.image for index, tile in enumerate(tiles)})
    )
    commands = (b"q %s cm /Scan%d Do Q\n" % ((tile.place @ square).encode(), index) for index, tile in enumerate(tiles))
    page.obj.Contents = pdf.make_stream(b"".join(commands))
