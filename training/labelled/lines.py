"""A labelled line, cut as the pipeline would cut it."""

import unicodedata
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import numpy as np
import webencodings

from scanmill.pipeline.errors import InputError, ScanmillError
from scanmill.pipeline.geometry import Pixels, Track
from scanmill.pipeline.imaging import strip_along
from scanmill.pipeline.loading import open_pages
from scanmill.pipeline.neural.recognizer import FORM
from scanmill.pipeline.stages.detect import only_line

INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff"))


class LabelError(ScanmillError):
    """One labelled line, or one file of them, cannot be used."""


class LabelledLine(NamedTuple):
    place: str  # for messages
    strip: Pixels
    text: str


Lines = Iterator[LabelledLine | LabelError]


def labelled(place: str, image: Pixels, text: str, track: Track | None = None, margin: complex = 0) -> Lines:
    """Without a track, the image is one line."""
    text = " ".join(unicodedata.normalize("NFC", text.translate(INVISIBLE)).split())
    if not text:
        raise LabelError("it has no text")
    if odd := [char for char in text if unicodedata.category(char) == "Cc"]:
        raise LabelError(f"its text has the control character U+{ord(odd[0]):04X}")
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        raise LabelError("right-to-left scripts are not supported")
    yield LabelledLine(place, strip_along(image, track or only_line(image), FORM.height, margin), text)


def reporting(place: str, lines: Lines) -> Lines:
    try:
        yield from lines
    except (LabelError, OSError) as error:
        yield LabelError(f"{place}: {getattr(error, 'strerror', error)}")


def grey_image(path: Path, number: int | None = None) -> Pixels:
    try:
        with path.open("rb") as file, closing(open_pages(file)) as pages:
            if pages.count != 1 and not (number and 1 <= number <= pages.count):
                raise LabelError(f"{path} has {pages.count} pages, and nothing says which is meant")
            return np.asarray(pages.picture(min(number or 1, pages.count)).convert("L"))
    except (InputError, OSError, ValueError) as error:
        raise LabelError(f"{path}: {getattr(error, 'strerror', error)}") from None


def text_of(path: Path) -> str:
    try:
        return str(webencodings.decode(path.read_bytes(), "utf-8", "strict")[0])
    except UnicodeError:
        raise LabelError("it is not Unicode text: save it as UTF-8") from None
