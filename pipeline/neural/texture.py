"""Where a page has print, judged without a network."""

import cv2
import numpy as np

from scanmill.pipeline.geometry import Floats, Pixels
from scanmill.pipeline.imaging import grey_quantile, scaled

BLOCK = 16
MARGIN = 2  # blocks
# Sobel's response, about three times the contrast: the least that draws a closer look, and the least that may be print.
PLAIN_EDGE, FAINTEST_EDGE = 40, 14
PAPER_RANGE, PAPER_SHARE = 20, 0.6
FEWEST_EDGES = 5  # in 255 of a block's pixels; fewer are dust, or the steps in a slanting rule


def edges_of(image: Pixels) -> Pixels:
    """How strong the edges are both ways, as they are in print but not in rules or the rim of the paper."""
    across, down = cv2.spatialGradient(image, borderType=cv2.BORDER_REPLICATE)
    return cv2.min(cv2.convertScaleAbs(across), cv2.convertScaleAbs(down))


def stronger_than(edges: Pixels, least: int) -> Pixels:
    return cv2.threshold(edges, least, 255, cv2.THRESH_BINARY)[1]


def inked_area(edges: Pixels) -> Floats:
    """Its top, left, bottom and right, as shares of the page. All of the page if no ink shows, which may only be small.

    Blank bands inside it must stay: faint print that is moved up to dark print passes for show-through.
    """
    inked = scaled(stronger_than(edges, FAINTEST_EDGE), 1 / BLOCK) >= FEWEST_EDGES
    left, top, width, height = cv2.boundingRect(inked.view(np.uint8))
    corners = np.array([(top - MARGIN, left - MARGIN), (top + height + MARGIN, left + width + MARGIN)]) / inked.shape
    return np.asarray(corners.clip(0, 1) if width else [(0, 0), (1, 1)], float)


def is_mostly_paper(page: Pixels) -> bool:
    """Unlike a photograph, or the artwork of a card or a passport."""
    samples = page[:: max(len(page) // 64, 1), :: max(page.shape[1] // 64, 1)]
    return bool(np.mean(abs(samples - float(grey_quantile(samples, 0.75))) < PAPER_RANGE) > PAPER_SHARE)
