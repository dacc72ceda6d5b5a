"""What every file format decodes to, and the limits on it."""

from dataclasses import dataclass, field
from typing import Protocol

from PIL import Image

from scanmill.pipeline.errors import InputError
from scanmill.pipeline.text_line import TextLine

MAX_BYTES = 8 << 30
MAX_PAGES = 50_000
MAX_PIXELS = 600_000_000  # A0 at 600 dpi is 558 million


@dataclass
class Scan:
    """One page, in mode L or RGB, as a viewer shows it."""

    image: Image.Image
    dpi: int | None = None
    # Born-digital text. It is left out of the image, so that it is not read twice.
    typeset: list[TextLine] = field(default_factory=list)


class Pages(Protocol):
    """An open file. Pages are numbered from 1 and decoded one at a time."""

    count: int

    def scan(self, number: int) -> Scan: ...

    def picture(self, number: int) -> Image.Image:
        """The whole page, born-digital text included."""

    def close(self) -> None: ...


def check_bytes(size: int) -> None:
    if size == 0:
        raise InputError("empty", "the file is empty")
    if size > MAX_BYTES:
        raise InputError("too_large", f"{size:,} bytes is over the limit of {MAX_BYTES:,}")


def check_pages(count: int) -> None:
    if count > MAX_PAGES:
        raise InputError("too_large", f"it has more than the limit of {MAX_PAGES:,} pages")


def check_pixels(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise InputError("too_large", f"{width:,} x {height:,} pixels is over the limit of {MAX_PIXELS:,}")
