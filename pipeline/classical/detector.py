"""Strings characters into lines. A Hough transform gives the page's skew, and an enclosing rectangle each line's."""

from collections.abc import Sequence

import cv2
import numpy as np

from scanmill.pipeline.classical.regions import character_boxes
from scanmill.pipeline.geometry import Pixels, Points, Track, as_xy, track_in
from scanmill.pipeline.imaging import scaled

WORKING_PIXELS, MOST_SCALE = 2e6, 2
HOUGH_STEP, HOUGH_LINES, FEWEST_VOTES = np.radians(0.25), 15, 5
SMALLEST, LARGEST = 0.55, 5  # of the usual height; anything smaller is punctuation or dirt
SMALLEST_PRINT = 5  # pixels; what is usually smaller than this is grain
CORE = 0.15  # of a character's height, either side of its middle: the part that joins it to its neighbours
WIDEST_SPACE = 2.4  # character heights
CELLS_PER_HEIGHT = 8
PUNCTUATION = 0.35  # line heights, left for it at each end


class ClassicalDetector:
    colour = False

    def detect(self, pages: Sequence[Pixels]) -> list[list[Track]]:
        return [_lines(page) for page in pages]


def _lines(page: Pixels) -> list[Track]:
    scale = min((WORKING_PIXELS / page.size) ** 0.5, MOST_SCALE)
    boxes = character_boxes(scaled(page, scale))
    if not len(boxes):
        return []
    centres, sizes = boxes[:, :2] @ [1, 1j] + boxes[:, 2:] @ [0.5, 0.5j], boxes[:, 2:] @ [1, 1j]
    heading = page_heading(centres, float(np.median(boxes[:, 2:].max(1))))
    if abs(heading.imag) > abs(heading.real):
        sizes = 1j * sizes.conj()
    order = np.argsort(sizes.imag)  # the usual height, by width, so that dust has little say
    usual = sizes.imag[order][np.searchsorted(weights := np.cumsum(sizes.real[order]), weights[-1] / 2)]
    if usual < SMALLEST_PRINT * scale:
        return []
    likely = (sizes.imag > SMALLEST * usual) & (sizes.imag < LARGEST * usual)
    centres, sizes = centres[likely] / heading, sizes[likely]
    owners = _line_of_each(centres, sizes, usual)
    members = np.split(order := np.argsort(owners), np.flatnonzero(np.diff(owners[order])) + 1)
    return [_enclosed(centres[line], sizes[line]).moved(heading / scale) for line in members]


def page_heading(centres: Points, size: float) -> complex:
    """The direction in which most characters line up."""
    points = as_xy(centres).astype(np.float32)[:, None]
    reach = float(abs(centres).max()) + size
    lines = cv2.HoughLinesPointSet(points, HOUGH_LINES, FEWEST_VOTES, -reach, reach, size / 2, 0, np.pi, HOUGH_STEP)
    if lines is None or not len(lines):
        return 1
    normals = lines.reshape(-1, 3)[:, 2]
    apart = abs(np.sin(normals[:, None] - normals))
    return complex(np.exp(1j * (normals[np.minimum(apart, 0.05).sum(1).argmin()] - np.pi / 2)))


def _line_of_each(centres: Points, sizes: Points, usual: float) -> Pixels:
    """For level boxes. Each one's core is drawn out sideways, and those that touch are a line."""
    halves = (sizes.real + WIDEST_SPACE * sizes.imag.clip(usual)) / 2 + 1j * (CORE * sizes.imag).clip(0.2 * usual)
    origin = complex((centres - halves).real.min(), (centres - halves).imag.min())
    unit = max(usual / CELLS_PER_HEIGHT, 1)
    low, middle, high = (as_xy((centres + side * halves - origin) / unit).astype(int) for side in (-1, 0, 1))
    mask = np.zeros(high.max(0)[::-1] + 1, np.uint8)
    for (left, top), (right, bottom) in zip(low.tolist(), high.tolist(), strict=True):
        mask[top : bottom + 1, left : right + 1] = 1
    return np.asarray(cv2.connectedComponents(mask, connectivity=4)[1][middle[:, 1], middle[:, 0]])


def _enclosed(centres: Points, sizes: Points) -> Track:
    corners = as_xy(np.concatenate([centres + half / 2 for half in (sizes, sizes.conj(), -sizes, -sizes.conj())]))
    low, high = corners.min(0), corners.max(0)
    # A short line's least rectangle leans with its tallest letter.
    is_short = high[0] - low[0] < 8 * (high[1] - low[1])
    level = ((low + high) / 2).tolist(), (high - low).tolist(), 0
    track = track_in(level if is_short else cv2.minAreaRect(corners.astype(np.float32)), np.inf)
    track.spine += np.array([-1, 1]) * track.heading * PUNCTUATION * track.height
    return track
