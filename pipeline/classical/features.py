"""Describes a glyph by its histograms of oriented gradients, and by where it stands on its line."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from scanmill.pipeline.geometry import Floats, Pixels

SIDE, BORDER, CELLS, DIRECTIONS = 24, 2, 6, 8
PLACE_WEIGHTS = np.array([1.2, 1.2, 0.6], np.float32)  # beside the histograms, which have unit length
_CENTRES = (np.arange(CELLS)[:, None] + 0.5) * SIDE / CELLS - 0.5
POOLING = np.exp(-0.5 * ((np.arange(SIDE) - _CENTRES) / (0.5 * SIDE / CELLS)) ** 2).astype(np.float32)


class Glyph(NamedTuple):
    ink: Pixels  # 0 or 1, cut close
    top: float  # above the baseline, in heights of a capital
    bottom: float
    width: float


def features(glyphs: Sequence[Glyph]) -> Floats:
    squares = np.zeros((len(glyphs), SIDE, SIDE), np.float32)
    for square, glyph in zip(squares, glyphs, strict=True):
        # Narrow glyphs are widened only part of the way, or l and - would both become a square.
        height, width = (
            max(round((SIDE - 2 * BORDER) * (side / max(glyph.ink.shape)) ** 0.5), 1) for side in glyph.ink.shape
        )
        top, left = (SIDE - height) // 2, (SIDE - width) // 2
        square[top : top + height, left : left + width] = cv2.resize(glyph.ink * 255, (width, height))
    stacked = cv2.GaussianBlur(squares.reshape(-1, SIDE), (3, 3), 0.8)
    strength, angle = cv2.cartToPolar(cv2.Sobel(stacked, -1, 1, 0), cv2.Sobel(stacked, -1, 0, 1))
    bins = angle.ravel() * np.float32(DIRECTIONS / (2 * np.pi))
    lower, pixels = bins.astype(np.intp), np.arange(bins.size)
    votes = np.zeros((DIRECTIONS, bins.size), np.float32)
    votes[(lower + 1) % DIRECTIONS, pixels] = upper_share = strength.ravel() * (bins - lower.astype(np.float32))
    votes[lower % DIRECTIONS, pixels] = strength.ravel() - upper_share
    rows = (votes.reshape(-1, SIDE) @ POOLING.T).reshape(DIRECTIONS, len(glyphs), SIDE, CELLS)
    histograms = np.sqrt(abs(POOLING @ rows)).swapaxes(0, 1).reshape(len(glyphs), -1)
    histograms /= np.linalg.norm(histograms, axis=1, keepdims=True) + 1e-6
    return np.hstack([histograms, np.array([glyph[1:] for glyph in glyphs], np.float32) * PLACE_WEIGHTS])
