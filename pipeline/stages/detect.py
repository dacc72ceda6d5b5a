"""Stage 2: where the lines are."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from scanmill.pipeline.engine import Detector
from scanmill.pipeline.geometry import Pixels, Track
from scanmill.pipeline.stages.sheet import Sheet

FAINTEST_INK = 12


def detect(sheets: Sequence[Sheet], detector: Detector) -> None:
    def pages(sheet: Sheet) -> list[Pixels]:
        return [] if sheet.single_line else [sheet.in_colour] if detector.colour else sheet.layers

    found = iter(detector.detect([page for sheet in sheets for page in pages(sheet)]))
    for sheet in sheets:
        if sheet.single_line:
            sheet.tracks = [only_line(sheet.layers[0])]
        for layer in range(len(pages(sheet))):
            sheet.tracks += [replace(track, layer=layer) if layer else track for track in next(found)]


def only_line(image: Pixels) -> Track:
    """The image less its blank margins, in which the recogniser would imagine punctuation."""
    left, top, width, height = cv2.boundingRect((abs(image - np.median(image)) > FAINTEST_INK).view(np.uint8))
    if not width:
        height, width = image.shape
    along, across = 0.3 * height, 0.2 * height
    low, high = max(top - across, 0), min(top + height + across, len(image))
    ends = np.array([max(left - along, 0), min(left + width + along, image.shape[1])])
    return Track(ends + 0.5j * (low + high), high - low)
