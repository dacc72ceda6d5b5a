"""Blacks out masked words in a page's picture."""

from PIL import Image, ImageDraw

from scanmill.pipeline.results import Page


def black_out(picture: Image.Image, page: Page) -> Image.Image:
    """In place. The picture may be the page at another size."""
    draw = ImageDraw.Draw(picture)
    for redaction in page.redactions:
        quad = [(x * picture.width / page.width, y * picture.height / page.height) for x, y in redaction]
        # The stroke covers what a tight quad leaves of the digits.
        margin = round(abs(complex(*quad[3]) - complex(*quad[0])) / 2) + 1
        draw.polygon(quad, "black")
        draw.line([*quad, *quad[:2]], "black", margin, "curve")
    return picture
