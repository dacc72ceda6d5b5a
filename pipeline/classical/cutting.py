"""Cuts a line into pieces: connected components, and wide ones again where their vertical projection is least."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from scanmill.pipeline.classical.features import Glyph
from scanmill.pipeline.geometry import Pixels

SPECK = 5  # pixels
NEIGHBOURS = 7  # either side, whose feet give the baseline
# In heights of a capital.
THINNEST_PART, THICKEST_JOIN, RULE_LENGTH = 0.16, 0.3, 5


@dataclass(eq=False)
class Piece:
    ink: Pixels  # the whole height of the strip
    left: int
    baseline: float

    @property
    def right(self) -> int:
        return self.left + int(self.ink.shape[1])

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2

    def glyph(self, capital: float) -> Glyph:
        left, top, width, height = cv2.boundingRect(self.ink)
        above = self.baseline - top
        ink = self.ink[top : top + height, left : left + width]
        return Glyph(ink, above / capital, (above - height) / capital, width / capital)


def pieces_of(strip: Pixels) -> tuple[list[Piece], float]:
    """From left to right, and the height of the line's capitals."""
    ink = cv2.threshold(strip, 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)[1]
    _, labels, stats, _ = cv2.connectedComponentsWithStats(ink)
    left, top, width, height, area = stats.T
    rows, bottom = len(strip), top + height
    is_neighbours = ((top == 0) & (bottom < 0.45 * rows)) | ((bottom == rows) & (top > 0.6 * rows))
    is_rule = (width > RULE_LENGTH * rows / 2) & (height < rows / 4)
    wanted = np.flatnonzero((area >= SPECK) & ~is_neighbours & ~is_rule)
    wanted = sorted(wanted[wanted > 0], key=lambda label: left[label])  # type: ignore[assignment]
    if not len(wanted):
        return [], 0
    letters = [label for label in wanted if height[label] > 0.5 * np.percentile(height[wanted], 80)]
    feet = np.pad(bottom[letters], NEIGHBOURS, "reflect")
    levels = np.sort(np.lib.stride_tricks.sliding_window_view(feet, 2 * NEIGHBOURS + 1))[:, NEIGHBOURS - 1]
    capital = max(float(np.percentile(levels - top[letters], 92)), 4)
    pieces: list[Piece] = []
    for label, baseline in zip(wanted, np.interp(left[wanted], left[letters], levels).tolist(), strict=True):
        own = labels[:, left[label] : left[label] + width[label]] == label
        piece = Piece(own.view(np.uint8), int(left[label]), baseline)
        if pieces and _are_stacked(pieces[-1], piece):
            piece = united([pieces.pop(), piece])
        pieces.append(piece)
    return pieces, capital


def _are_stacked(first: Piece, second: Piece) -> bool:
    """Like a dot and its stem, and unlike a full stop under the arm of a T."""
    shared = min(first.right, second.right) - second.left
    if shared < 0.5 * min(first.ink.shape[1], second.ink.shape[1]):
        return False
    return (
        shared >= 0.9 * second.ink.shape[1] > 0.5 * first.ink.shape[1]
        or not (first.ink.any(1) & second.ink.any(1)).any()
    )


def united(pieces: Sequence[Piece]) -> Piece:
    left = min(piece.left for piece in pieces)
    ink = np.zeros((len(pieces[0].ink), max(piece.right for piece in pieces) - left), np.uint8)
    for piece in pieces:
        ink[:, piece.left - left : piece.right - left] |= piece.ink
    return Piece(ink, left, pieces[0].baseline)


def divided(piece: Piece, capital: float) -> list[Piece]:
    projection, thinnest = np.convolve(piece.ink.sum(0), [0.25, 0.5, 0.25], "same"), max(THINNEST_PART * capital, 2)
    cuts = [0, piece.ink.shape[1]]
    for column in np.argsort(projection, kind="stable").tolist():
        is_least = projection[column] <= projection[max(column - 1, 0) : column + 2].min()
        if is_least and projection[column] < THICKEST_JOIN * capital and min(abs(column - c) for c in cuts) >= thinnest:
            cuts.append(column)
    parts = (Piece(piece.ink[:, a:b], piece.left + a, piece.baseline) for a, b in pairwise(sorted(cuts)))
    return [part for part in parts if part.ink.any()]
