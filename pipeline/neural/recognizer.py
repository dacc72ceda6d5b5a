"""Strips to text: normalise, run the CRNN, decode, then settle look-alike characters."""

from collections.abc import Sequence
from functools import cache

import cv2
import numpy as np

from scanmill.pipeline.ctc import beam_search, greedy_peaks
from scanmill.pipeline.engine import DecoderName, Effort, Reading, StripForm
from scanmill.pipeline.geometry import Floats, Pixels
from scanmill.pipeline.lattice import FAINTEST, Lattice
from scanmill.pipeline.lookalikes import settled
from scanmill.pipeline.neural.cascade import CARDS_COLUMNS
from scanmill.pipeline.neural.runtime import (
    LATIN_CLASSES,
    LEADING_CLASSES,
    STRIP_HEIGHT,
    STRIP_STRIDE,
    SURE,
    Runtime,
    Steps,
    classes_at,
    divided,
)
from scanmill.pipeline.neural.spelling import respelled, with_likelier_characters

FORM = StripForm(STRIP_HEIGHT)
STROKE_PITCH = 9.5  # the fewest columns per stroke
NARROWEST, NARROWEST_IN_BULK = 0.92, 0.8
BEAM_WIDTH, BEAM_FLOOR = 4, 0.01


class NeuralRecognizer:
    form = FORM

    def __init__(self, runtime: Runtime, alphabet: str, decoder: DecoderName = "greedy") -> None:
        self._runtime, self._alphabet, self._decoder = runtime, alphabet, decoder
        self.mixes_strips, self.has_short_cuts = runtime.mixes_strips, runtime.has_quick_recognizer

    def recognize(self, strips: Sequence[Pixels], effort: Effort = "usual") -> list[Reading]:
        is_hurried = (
            self.has_short_cuts and effort != "full" and sum(strip.shape[1] for strip in strips) > CARDS_COLUMNS
        )
        inputs = [narrowed(strip, NARROWEST_IN_BULK if is_hurried else NARROWEST) for strip in strips]
        readings = [decode(steps, self._alphabet, self._decoder) for steps in self._runtime.classify(inputs, effort)]
        for reading, strip, seen in zip(readings, strips, inputs, strict=True):
            reading.columns *= (stretch := strip.shape[1] / seen.shape[1])
            reading.lattice = reading.lattice and reading.lattice.moved(stretch)
        return readings


def narrowed(strip: Pixels, narrowest: float) -> Pixels:
    """Time goes with width, so a strip whose strokes have room is squeezed."""
    height, width = strip.shape
    ink = cv2.threshold(strip[height * 3 // 8 : height * 5 // 8], 0, 1, cv2.THRESH_OTSU)[1]
    strokes = np.count_nonzero(ink[:, 1:] > ink[:, :-1]) / len(ink)
    narrow = round(max(STROKE_PITCH * strokes, narrowest * width))
    return strip if narrow >= width else cv2.resize(strip, (narrow, height))


def decode(steps: Steps, alphabet: str, decoder: DecoderName = "greedy") -> Reading:
    lattice = _lattice(steps, alphabet)
    if decoder == "beam" and (steps.probabilities < SURE).any():
        text, chosen, confidences = _searched(steps, lattice)
    else:
        classes = (steps.classes * (steps.classes <= len(alphabet))).tolist()  # the head has spare ones
        chosen = greedy_peaks(steps.positions.tolist(), classes, steps.probabilities.tolist())
        text, confidences = "".join([alphabet[classes[index] - 1] for index in chosen]), steps.probabilities[chosen]
    inner = slice(len(text) - len(text.lstrip()), len(text.rstrip()))
    text, chosen, confidences = text.strip(), chosen[inner], confidences[inner]
    text = settled(text, steps.table[chosen], alphabet[: LATIN_CLASSES - 1])
    if not text.isascii():
        text = with_likelier_characters(text, chosen, steps, alphabet)
    spelt, places = respelled(text, chosen, steps, alphabet)
    if spelt != text:
        text, chosen, confidences = spelt, places, steps.probabilities[places]
    return Reading(text, confidences, (steps.positions[chosen] + 0.5) * STRIP_STRIDE, lattice)


def _searched(steps: Steps, lattice: Lattice) -> tuple[str, list[int], Floats]:
    """The likeliest text over all its alignments, with each character's surest step and its probability there."""
    placed = lattice.steps()
    likely = [{char: p for char, p in step.items() if p > BEAM_FLOOR} or step for _, step in placed]
    text, _, starts = beam_search(likely, BEAM_WIDTH)[0]
    peaks = [
        max(range(start, min(end, start + 3)), key=lambda index, char=char: likely[index].get(char, 0))  # type: ignore[misc]
        for char, start, end in zip(text, starts, [*starts[1:], len(likely)], strict=False)
    ]
    chosen = np.searchsorted(steps.positions, [placed[peak][0] // STRIP_STRIDE for peak in peaks]).tolist()
    return text, chosen, np.array([likely[peak][char] for char, peak in zip(text, peaks, strict=True)])


def _lattice(steps: Steps, alphabet: str) -> Lattice:
    found = (steps.table > FAINTEST).ravel().nonzero()[0]
    rows, columns = divided(found, LEADING_CLASSES)
    classes = classes_at(rows, columns, steps.rivals)
    code_points, probabilities = _code_points(alphabet).take(classes, mode="clip"), steps.table.take(found)
    return Lattice(
        steps.positions.astype(np.int16).take(rows), code_points, probabilities, STRIP_STRIDE / 2, STRIP_STRIDE
    )


@cache
def _code_points(alphabet: str) -> Pixels:
    """By class, and last a space for the head's spare classes."""
    return np.array([0, *map(ord, alphabet + " ")], np.int32)
