"""What the XML formats and the PDF share: safe text, whole-pixel boxes, blocks and provenance."""

import html
import re
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.metadata import version
from itertools import groupby
from math import ceil
from typing import NamedTuple

from scanmill.pipeline.results import Line, Page, Quad

FORBIDDEN = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
CONTROL_PICTURES = 0x2400


class Bounds(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


@cache
def software_version() -> str:
    return version("scanmill")


def printable(text: str) -> str:
    """XML cannot hold a control character even as a reference, so Unicode's picture of it stands in."""
    return FORBIDDEN.sub(lambda match: chr(CONTROL_PICTURES + ord(match[0])) if match[0] < " " else "\ufffd", text)


def escaped(text: str) -> str:
    return text if text.isalnum() else html.escape(printable(text))


def bounds(*quads: Quad) -> Bounds:
    xs, ys = zip(*(point for quad in quads for point in quad), strict=True)
    return Bounds(int(min(xs)), int(min(ys)), ceil(max(xs)), ceil(max(ys)))


def points(corners: Iterable[tuple[float, float]], within: str = ",") -> str:
    return " ".join([f"{round(x)}{within}{round(y)}" for x, y in corners])


def blocks(page: Page) -> Iterator[list[Line]]:
    """In reading order."""
    return (list(lines) for _, lines in groupby(page.lines, lambda line: line.block))
