"""Which readings are text, and which were invented from pictures, foreign scripts or the same ink twice."""

import re
from collections.abc import Iterator

import cv2
import numpy as np

from scanmill.pipeline.geometry import GOOD_SCORE, as_xy
from scanmill.pipeline.legibility import page_warning
from scanmill.pipeline.second_looks import Candidate
from scanmill.pipeline.vertical import is_chinese

# The confidence that a line needs: always; if it is very short; if the detector doubts it; and if it is suspect.
PLAIN, SHORT, DOUBTED, SURE = 0.6, 0.75, 0.9, 0.98
LEGIBLE_HEIGHT = 7.5  # pixels
SHOW_THROUGH = 0.2  # print this much fainter than the rest may be on another leaf
BLOTS = set("■●•·.,:|'’")
MEANINGFUL = re.compile(r"[^\W_e]|[☐☑☒$€£¥%]")  # rows of dots often come out with an e among them
ZONE = re.compile(r"(?=.*<)[A-Z\d<]{28}")
MOST_OVERLAP = 0.5


def plausible(lines: list[Candidate]) -> tuple[list[Candidate], list[str]]:
    """The lines to keep, and any warning about the page."""
    centres = np.array([line.track.centre for line in lines])
    heights = np.array([line.track.height for line in lines])
    nonsense = np.array([_is_nonsense(line) and line.track.origin == "detector" for line in lines])

    def is_in_a_picture(line: Candidate) -> bool:
        """Whether the lines of its size around it are nonsense. Larger print may well lie over artwork."""
        around = (abs(centres - line.track.centre) < 6 * line.track.height) & (heights > 0.4 * line.track.height)
        return bool(nonsense[around].sum() >= max(around.sum() / 3, 3))

    def is_suspect(line: Candidate) -> bool:
        if _contrast(line) < SHOW_THROUGH * usual_contrast:
            return True
        is_strong = _is_plainly_a_line(line) and line.reading.confidence > DOUBTED and len(set(line.reading.text)) > 5
        return not is_strong and is_in_a_picture(line)

    kept = [line for line in lines if _is_text(line)]
    usual_contrast = sorted(map(_contrast, kept))[len(kept) * 2 // 3] if kept else 0
    kept = _without_rivals([line for line in kept if line.reading.confidence > SURE or not is_suspect(line)])
    # What reads worst tells most about the script, so long lines count even if they were dropped.
    dropped = [line for line in lines if line.reading.confidence <= PLAIN and _is_plainly_a_line(line)]
    telling = kept + (dropped if len(dropped) > len(kept) else [])
    # Print that is too small to read in any script tells nothing, where there is larger.
    larger = [line for line in telling if line.track.height >= LEGIBLE_HEIGHT]
    warning = page_warning([line.reading for line in (larger if 2 * len(larger) >= len(telling) else telling)])
    if warning == "unreadable" or (not kept and (warning or len(dropped) > 2)):
        # A passport's machine-readable zone is in Latin letters, whatever the script of the rest.
        return [c for c in kept if c.reading.confidence > SURE or ZONE.search(c.reading.text)], ["unreadable"]
    return kept, [warning] if warning else []


def _contrast(line: Candidate) -> float:
    return float(cv2.meanStdDev(line.strip)[1].max())


def _is_plainly_a_line(line: Candidate) -> bool:
    return line.track.score > 0.9 and line.track.length > 4 * line.track.height


def _is_nonsense(line: Candidate) -> bool:
    text = line.reading.text
    return line.reading.confidence <= PLAIN or (not BLOTS.isdisjoint(text) and not MEANINGFUL.search(text))


def _is_text(line: Candidate) -> bool:
    text, confidence = line.reading.text, line.reading.confidence
    if line.track.origin == "mark":
        # A lone zero shares its probability with the letter O.
        return text.isascii() and text.isdigit() and confidence > (0.4 if text == "0" else DOUBTED)
    if _is_nonsense(line) or (line.track.origin == "grid" and not is_chinese(line.reading)):
        return False
    return confidence > (DOUBTED if line.track.score < GOOD_SCORE else SHORT if len(text) <= 3 else PLAIN)


def _without_rivals(lines: list[Candidate]) -> list[Candidate]:
    """Where lines claim the same ink, the one that reads more of it surely wins."""
    lines = sorted(lines, key=lambda line: (line.track.origin != "grid", -float((line.reading.confidences**4).sum())))
    outlines = [as_xy(line.track.outline()).astype(np.float32) for line in lines]
    limits = np.array([MOST_OVERLAP * line.track.length * line.track.height for line in lines])
    kept = np.ones(len(lines), bool)
    for rank, near in _near_earlier(outlines, 0.05 * limits):
        rivals = near[kept[near]]
        shared = [_common_area(outlines[rank], outlines[rival]) for rival in rivals]
        # A row across a grid's columns is half gutter, and a stamp across print is half leading.
        track = lines[rank].track
        weights = [3 if lines[i].track.origin == "grid" or lines[i].track.layer < track.layer else 1 for i in rivals]
        kept[rank] = np.dot(shared, weights) < limits[rank] and not any(shared > limits[rivals])
    return [line for line, keep in zip(lines, kept, strict=True) if keep]


def _near_earlier(outlines: list[np.ndarray], least: np.ndarray) -> Iterator[tuple[int, np.ndarray]]:
    """Each outline whose box shares more than the `least` of either with earlier ones' boxes, and those."""
    if not outlines:
        return
    corners, starts = np.concatenate(outlines), np.cumsum([0, *map(len, outlines[:-1])])
    (left, top), (right, bottom) = (extreme.reduceat(corners, starts).T for extreme in (np.minimum, np.maximum))
    for first in range(0, len(outlines), 256):  # a broadsheet has too many lines to pair all at once
        rows, earlier = np.s_[first : first + 256, None], np.s_[: first + 256]
        across = np.minimum(right[rows], right[earlier]) - np.maximum(left[rows], left[earlier])
        down = np.minimum(bottom[rows], bottom[earlier]) - np.maximum(top[rows], top[earlier])
        near = np.tril(across.clip(0) * down > np.minimum(least[rows], least[earlier]), first - 1)
        yield from ((first + row, np.flatnonzero(near[row])) for row in np.flatnonzero(near.any(1)).tolist())


def _common_area(first: np.ndarray, second: np.ndarray) -> float:
    if len(first) == len(second) == 4:
        return float(cv2.intersectConvexConvex(first, second)[0])
    low = np.minimum(first.min(0), second.min(0))
    scale = 255 / float((np.maximum(first.max(0), second.max(0)) - low).max())
    masks = [
        cv2.fillPoly(np.zeros((256, 256), np.uint8), [((p - low) * scale).round().astype(np.int32)], 1)
        for p in (first, second)
    ]
    return np.count_nonzero(np.logical_and(*masks)) / scale**2
