"""Vertical Chinese. Its strips hold characters lying on their side, which read better once stood up."""

import cv2
import numpy as np

from scanmill.pipeline.engine import Reading
from scanmill.pipeline.geometry import Pixels
from scanmill.pipeline.text_line import HAN


def is_chinese(reading: Reading) -> bool:
    return len(HAN.findall(reading.text)) >= max(0.6 * len(reading.text), 2)


def stood_up(strip: Pixels, reading: Reading) -> Pixels:
    """The strip with each character turned a quarter clockwise where it stands."""
    height, width = strip.shape
    paper = int(np.median(strip))
    ink = abs(strip[height // 8 : -(height // 8)].astype(np.float32) - paper).mean(0)
    borders = _grid(ink, float(np.clip(np.median(np.diff(reading.columns)), 0.7 * height, 3 * height)))
    padded = cv2.copyMakeBorder(strip, 0, 0, 4 * height, 4 * height, cv2.BORDER_CONSTANT, value=(paper,))
    result = np.full_like(padded, paper)
    for start, end in zip(borders + 4 * height, borders[1:] + 4 * height, strict=False):
        side = min(end - start, height)
        left, top = (start + end - side) // 2, (height - side) // 2
        result[top : top + side, left : left + side] = np.rot90(padded[top : top + side, left : left + side], -1)
    return result[:, 4 * height : 4 * height + width]


def _grid(ink: Pixels, rough_pitch: float) -> Pixels:
    """The evenly spaced borders that cut through the least ink. Chinese is set on a grid."""
    pitches = np.linspace(0.85 * rough_pitch, 1.15 * rough_pitch, 121)[:, None, None]
    phases = np.linspace(-1, 0, 24, endpoint=False)[:, None]
    borders = ((np.arange(len(ink) / pitches.min() + 2) + phases) * pitches).round().astype(int)
    inside = (borders >= 0) & (borders < len(ink))
    smooth = np.convolve(ink, [0.25, 0.5, 0.25], "same")
    cost = (smooth[borders.clip(0, len(ink) - 1)] * inside).sum(2) / np.maximum(inside.sum(2), 1)
    best = borders[np.unravel_index(cost.argmin(), cost.shape)]
    return np.asarray(best[: np.searchsorted(best, len(ink)) + 1])
