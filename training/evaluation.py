"""Scores a model as users run it: in int8, through the pipeline's own stages."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from rapidfuzz.distance import Levenshtein

from scanmill.pipeline.engine import Detector, Recognizer
from scanmill.pipeline.geometry import as_xy
from scanmill.pipeline.neural.tracks import CELL
from scanmill.training.synthetic.lines import Sample
from scanmill.training.synthetic.pages import TEXT, PageSample

SMALLEST_LINE = 6  # cells; anything less is a sliver at the sample's edge


class LineScore(NamedTuple):
    """White space is ignored."""

    lines: int
    exact: float  # per cent
    errors: float  # per cent of the characters

    def __str__(self) -> str:
        return f"{self.exact:.1f}% of {self.lines:,} lines exact, {self.errors:.1f}% character errors"


def line_score(recognizer: Recognizer, samples: Sequence[Sample]) -> LineScore:
    readings = recognizer.recognize([sample.strip for sample in samples])
    truths = ["".join(sample.text.split()) for sample in samples]
    errors = [Levenshtein.distance(truth, "".join(r.text.split())) for truth, r in zip(truths, readings, strict=True)]
    return LineScore(
        len(errors), 100 * errors.count(0) / len(errors), 100 * sum(errors) / max(sum(map(len, truths)), 1)
    )


def detection_score(detector: Detector, samples: Sequence[PageSample]) -> tuple[float, float]:
    """Per cent of the true lines that a found one covers, and of the found ones that are mostly on true ones."""
    found, right = [], []
    for sample, tracks in zip(samples, detector.detect([sample.image for sample in samples]), strict=True):
        classes, covered = sample.planes[0], np.zeros(sample.planes[0].shape, np.uint8)
        for track in tracks:
            area = cv2.fillPoly(np.zeros_like(covered), [as_xy(track.outline() / CELL).astype(np.int32)], 1)
            right.append(np.count_nonzero(classes[area > 0]) > area.sum() / 2)
            covered |= area
        lines = cv2.connectedComponents((classes == TEXT).view(np.uint8), connectivity=4)[1].ravel()
        sizes, hits = np.bincount(lines)[1:], np.bincount(lines, covered.ravel())[1:]
        found += (hits > 0.8 * sizes)[sizes >= SMALLEST_LINE].tolist()
    return 100 * sum(found) / max(len(found), 1), 100 * sum(right) / max(len(right), 1)
