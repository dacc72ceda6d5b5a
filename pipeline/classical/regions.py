"""Finds what may be characters, as maximally stable extremal regions."""

import cv2
import numpy as np

from scanmill.pipeline.geometry import Pixels

DELTA, SMALLEST_AREA = 8, 8
LARGEST_SHARE = 0.01  # of the page
MOST_OVERLAP = 0.6  # of a box, with larger ones
LONGEST, SPARSEST = 15, 0.1  # aspect ratio, and the share of its box that a character fills
FRAME = 5  # a region this many times the usual size may be a frame around print, and suppresses nothing


def character_boxes(page: Pixels) -> Pixels:
    """Rows of left, top, width and height, for print that is darker than its paper."""
    if min(page.shape) < 3:
        return np.zeros((0, 4), int)
    mser = cv2.MSER.create(DELTA, SMALLEST_AREA, max(int(LARGEST_SHARE * page.size), 4000), min_diversity=0)
    mser.setPass2Only(True)
    regions, found = mser.detectRegions(255 - cv2.GaussianBlur(page, (3, 3), 0.5))
    boxes, areas = np.array(found, int).reshape(-1, 4), np.array([len(region) for region in regions])
    sizes = boxes[:, 2:]
    likely = (sizes.max(1) < LONGEST * sizes.min(1)) & (areas > SPARSEST * sizes.prod(1))
    return suppressed(boxes[likely], page.shape)


def suppressed(boxes: Pixels, shape: tuple[int, ...]) -> Pixels:
    """Non-maximum suppression. MSER finds each character at many thresholds, and the largest box stands for them."""
    claimed, kept = np.zeros(shape, np.uint8), []
    typical = np.median(boxes[:, 2:].min(1)) if len(boxes) else 0
    for left, top, width, height in boxes[np.argsort(-boxes[:, 2:].prod(1), kind="stable")].tolist():
        area = claimed[top : top + height, left : left + width]
        if cv2.countNonZero(area) <= MOST_OVERLAP * area.size:
            kept.append((left, top, width, height))
            area[:] = min(width, height) < FRAME * typical
    return np.array(kept, int).reshape(-1, 4)
