"""The detector often overlooks a character that stands alone, such as a page number or a quantity."""

import cv2
import numpy as np

from scanmill.pipeline.geometry import Pixels, Track, main_heading, quarter_turns, typical_height
from scanmill.pipeline.imaging import paint_over, scaled

WORKING_PIXELS = 2.5e6
CONTRAST = 60
MOST_MARKS = 12  # more than this is dirt or artwork


def lone_marks(tracks: list[Track], page: Pixels) -> list[Track]:
    """A line to try around each blot that no line explains, has the size of a character and has paper all round it."""
    scale = 0.5 ** np.ceil(max(np.log(page.size / WORKING_PIXELS) / np.log(4), 0))
    small = scaled(page, scale)
    paper = float(np.median(small[::16, ::16]))
    ink = cv2.threshold(small, paper - CONTRAST, 1, cv2.THRESH_BINARY_INV)[1]
    unexplained = paint_over(ink.copy(), tracks, scale, growth=1.2)
    usual = typical_height(tracks) * scale if tracks else 0
    shortest, tallest = (0.5 * usual, 1.5 * usual) if tracks else (max(small.shape) / 200, max(small.shape))
    heading = 1j ** quarter_turns(main_heading(tracks))
    marks = []
    for contour in cv2.findContours(unexplained, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        x, y, width, height = cv2.boundingRect(contour)
        along, across = (width, height) if heading.real else (height, width)
        if not (max(shortest, 6) <= across <= tallest and 0.15 * across < along < 0.95 * across):
            continue
        reach = max(across // 2, 3)
        own = np.count_nonzero(ink[y : y + height, x : x + width])
        around = ink[max(y - reach, 0) : y + height + reach, max(x - reach, 0) : x + width + reach]
        if min(x, y) >= reach and np.count_nonzero(around) == own and own < 0.8 * width * height:
            centre = complex(x + width / 2, y + height / 2)
            marks.append(
                Track((centre + heading * np.array([-along, along]) / 2) / scale, across / scale, origin="mark")
            )
    return marks if len(marks) <= MOST_MARKS else []
