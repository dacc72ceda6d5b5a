"""Which readings are text, and which were invented from pictures, foreign scripts or the same ink twice."""

import cv2
import numpy as np

from scanmill.pipeline.geometry import as_xy
from scanmill.pipeline.second_looks import Candidate
from scanmill.pipeline.vertical import is_chinese

LEAST_CONFIDENCE = 0.6
SURE_MARK = 0.8
MOST_OVERLAP = 0.5


def is_unreadable(lines: list[Candidate]) -> bool:
    return False


def plausible(lines: list[Candidate], unreadable: bool) -> list[Candidate]:
    return _without_rivals([line for line in lines if _is_text(line)])


def _is_text(line: Candidate) -> bool:
    reading = line.reading
    if line.track.origin == "mark":
        return reading.text.isascii() and reading.text.isdigit() and reading.confidence > SURE_MARK
    if line.track.origin == "grid" and not is_chinese(reading):
        return False
    return reading.confidence > LEAST_CONFIDENCE


def _without_rivals(lines: list[Candidate]) -> list[Candidate]:
    """Where lines claim the same ink, the one that reads more of it surely wins."""
    lines = sorted(lines, key=lambda line: (line.track.origin != "grid", -float((line.reading.confidences**4).sum())))
    outlines = [as_xy(line.track.outline()).astype(np.float32) for line in lines]
    low, high = np.array([o.min(0) for o in outlines]), np.array([o.max(0) for o in outlines])
    limits = np.array([MOST_OVERLAP * line.track.length * line.track.height for line in lines])
    kept = np.ones(len(lines), bool)
    for rank in range(1, len(lines)):
        at_most = (np.minimum(high[:rank], high[rank]) - np.maximum(low[:rank], low[rank])).clip(0).prod(1)
        rivals = np.flatnonzero(kept[:rank] & (at_most > 0.2 * np.minimum(limits[:rank], limits[rank])))
        shared = [_common_area(outlines[rank], outlines[rival]) for rival in rivals]
        # A row of a grid is half gutter.
        weights = [3 if lines[rival].track.origin == "grid" else 1 for rival in rivals]
        kept[rank] = np.dot(shared, weights) < limits[rank] and not any(shared > limits[rivals])
    return [line for line, keep in zip(lines, kept, strict=True) if keep]


def _common_area(first: np.ndarray, second: np.ndarray) -> float:
    if len(first) == len(second) == 4:
        return float(cv2.intersectConvexConvex(first, second)[0])
    low = np.minimum(first.min(0), second.min(0))
    scale = 255 / float((np.maximum(first.max(0), second.max(0)) - low).max())
    masks = [cv2.fillPoly(np.zeros((256, 256), np.uint8), [((p - low) * scale).round().astype(np.int32)], 1) for p in (first, second)]
    return np.count_nonzero(masks[0] & masks[1]) / scale**2
