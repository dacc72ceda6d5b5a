"""Strips to text: normalise, run the CRNN, decode greedily, then settle look-alike characters."""

from collections.abc import Sequence

import cv2
import numpy as np

from scanmill.pipeline.engine import Reading
from scanmill.pipeline.geometry import Floats, Pixels
from scanmill.pipeline.neural.lookalikes import settled
from scanmill.pipeline.neural.runtime import LATIN_CLASSES, STRIP_HEIGHT, STRIP_STRIDE, Runtime, Steps


class NeuralRecognizer:
    height = STRIP_HEIGHT

    def __init__(self, runtime: Runtime, alphabet: str) -> None:
        self._runtime, self._alphabet = runtime, alphabet

    def recognize(self, strips: Sequence[Pixels]) -> list[Reading]:
        return [decode(steps, self._alphabet) for steps in self._runtime.classify([*map(standardized, strips)])]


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
