"""Lines from the fields that clerks corrected or accepted in the review queue."""

from collections.abc import Callable
from functools import cache
from itertools import accumulate

import cv2
import numpy as np
from PIL import Image

from scanmill.pipeline.errors import InputError
from scanmill.pipeline.geometry import Pixels, Track
from scanmill.pipeline.neural.recognizer import FORM
from scanmill.pipeline.results import Line, Page, Quad
from scanmill.training.labelled.lines import LabelError, Lines, labelled


def corrected_lines(source: str, page: Page, picture: Callable[[], Image.Image]) -> Lines:
    """Only a value that stands in a line as it was read can be put right there.

    A date that was rewritten in ISO form cannot. Nothing is taken from a card, or from a line that was masked.
    """

    @cache
    def image() -> Pixels:
        try:
            return np.asarray(picture().convert("L").resize((page.width, page.height)))
        except InputError as error:
            raise LabelError(str(error)) from None

    clear = [line for line in page.lines if not any(_overlap(line.quad, masked) for masked in page.redactions)]
    for record in page.records:
        for name, field in record.fields.items():
            if field.corrections and field.value and (right := field.settled[0]) and record.kind != "bank_card":
                lines = [
                    line for line in clear if line.text.count(field.value) == 1 and _overlap(line.quad, field.quad)
                ]
                if len(lines) == 1:
                    track, text = _words_with(lines[0], field.value)
                    place = f"{source}, page {page.number}, {name}"
                    yield from labelled(place, image(), text.replace(field.value, right), track, FORM.margin)


def _words_with(line: Line, value: str) -> tuple[Track, str]:
    start, ends = line.text.index(value), accumulate(len(word.text) + 1 for word in line.words)
    words = [w for w, end in zip(line.words, ends, strict=True) if start + 1 < end <= start + len(value) + len(w.text)]
    first, last = (np.array(word.quad) @ [1, 1j] for word in (words[0], words[-1]))
    track = Track(np.array([first[0] + first[3], last[1] + last[2]]) / 2, float(abs(first[3] - first[0])))
    return track, " ".join(word.text for word in words)


def _overlap(first: Quad, second: Quad) -> bool:
    one, other = np.array(first, np.float32), np.array(second, np.float32)
    return bool(cv2.intersectConvexConvex(one, other)[0] > 0.3 * min(cv2.contourArea(one), cv2.contourArea(other)))
