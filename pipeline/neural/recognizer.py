"""Strips to text: normalise, run the CRNN, decode greedily, then settle look-alike characters."""

from collections.abc import Sequence

import cv2
import numpy as np

from scanmill.pipeline.engine import Reading
from scanmill.pipeline.geometry import Floats, Pixels
from scanmill.pipeline.neural.lookalikes import settled
from scanmill.pipeline.neural.runtime import (
    LATIN_CLASSES,
    STRIP_HEIGHT,
    STRIP_MARGIN,
    STRIP_STRIDE,
    Runtime,
    Steps,
    padded_width,
)

STROKE_PITCH = 8  # the fewest columns per stroke
NARROWEST = 0.85


class NeuralRecognizer:
    height = STRIP_HEIGHT

    def __init__(self, runtime: Runtime, alphabet: str) -> None:
        self._runtime, self._alphabet = runtime, alphabet

    def recognize(self, strips: Sequence[Pixels]) -> list[Reading]:
        inputs = [standardized(narrowed(strip)) for strip in strips]
        readings = [decode(steps, self._alphabet) for steps in self._runtime.classify(inputs)]
        for reading, strip, seen in zip(readings, strips, inputs, strict=True):
            reading.columns *= strip.shape[1] / seen.shape[1]
        return readings


def narrowed(strip: Pixels) -> Pixels:
    """Time goes with width, so a strip whose strokes have room is squeezed into a narrower size instead of padded."""
    height, width = strip.shape
    ink = cv2.threshold(strip[height * 3 // 8 : height * 5 // 8], 0, 1, cv2.THRESH_OTSU)[1]
    strokes = np.count_nonzero(ink[:, 1:] > ink[:, :-1]) / len(ink)
    narrow = padded_width(round(max(STROKE_PITCH * strokes, NARROWEST * width))) - STRIP_MARGIN
    return strip if narrow >= width else cv2.resize(strip, (narrow, height), interpolation=cv2.INTER_AREA)


def standardized(strip: Pixels) -> Floats:
    mean, spread = (float(value.item()) for value in cv2.meanStdDev(strip))
    return (strip.astype(np.float32) - mean) / (spread + 4)


def decode(steps: Steps, alphabet: str) -> Reading:
    """Greedy CTC. A character that lasts several steps is judged by its surest one."""
    classes, probabilities = steps.classes.tolist(), steps.probabilities.tolist()
    chosen: list[int] = []
    previous = None
    for index, (position, label) in enumerate(zip(steps.positions.tolist(), classes, strict=True)):
        if label > len(alphabet):  # the head has spare classes
            continue
        if previous != (position - 1, label):
            chosen.append(index)
        elif probabilities[index] > probabilities[chosen[-1]]:
            chosen[-1] = index
        previous = position, label
    text = "".join(alphabet[classes[index] - 1] for index in chosen)
    chosen = chosen[len(text) - len(text.lstrip()) : len(text.rstrip())]
    text = settled(text.strip(), steps.latin[chosen], alphabet[: LATIN_CLASSES - 1])
    return Reading(text, steps.probabilities[chosen], (steps.positions[chosen] + 0.5) * STRIP_STRIDE)
