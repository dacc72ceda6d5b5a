"""Chinese is set on a grid, so close-set columns look like rows and the detector often runs across them.

The white space tells: it is wider between lines than between the characters of a line.
"""

import cv2
import numpy as np

from scanmill.pipeline.geometry import Pixels, Points, Track, typical_height
from scanmill.pipeline.imaging import free_of, strip_along

SAMPLE_LINE = 20  # pixels to a line's height
GLIMPSE = 4  # line heights, each way
FEWEST_CHARACTERS = 4


def lines_across(tracks: list[Track], page: Pixels) -> list[Track]:
    """Lines to try as well, for each block whose white space says that it runs across the lines that were found."""
    if len(tracks) < 3:
        return []
    mask, scale = free_of(tracks, page, growth=2)
    labels = cv2.connectedComponents(1 - mask)[1]
    blocks: dict[int, list[Track]] = {}
    for track in tracks:
        x, y = track.centre.real * scale, track.centre.imag * scale
        blocks.setdefault(
            labels[min(max(int(y), 0), len(mask) - 1), min(max(int(x), 0), mask.shape[1] - 1)], []
        ).append(track)
    return [line for block in blocks.values() if len(block) >= 3 for line in _block_lines(block, page)]


def _block_lines(block: list[Track], page: Pixels) -> list[Track]:
    axis = complex(sum(track.heading**4 * track.length**2 for track in block)) ** 0.25
    axis /= abs(axis)
    size, longest = typical_height(block), max(block, key=lambda track: track.length)
    ends = np.concatenate([track.spine for track in block]) / axis
    low = complex(ends.real.min(), ends.imag.min()) - size * (0.8 + 0.8j)
    extent = complex(ends.real.max(), ends.imag.max()) + size * (0.8 + 0.8j) - low
    is_one_way = all(abs((track.heading / longest.heading).real) > 0.5 for track in block)
    if is_one_way and not _may_cross_columns(longest, block, size, page):
        return []
    area = Track((low + np.array([0, extent.real]) + 0.5j * extent.imag) * axis, extent.imag)
    ink = _ink_in(area, size, page)
    pixel = extent.imag / len(ink)
    lines = _columns(ink, size / pixel)
    if not len(lines):
        lines = 1j * _columns(ink.T, size / pixel).conj()
    tracks = [Track((line[:2] * pixel + low) * axis, abs(line[2]) * pixel, origin="grid") for line in lines]
    crossed = tracks and any(abs((t.heading / tracks[0].heading).real) < 0.5 for t in block)
    return tracks if crossed else []


def _ink_in(area: Track, size: float, page: Pixels) -> Pixels:
    rows = round(area.height * min(SAMPLE_LINE / size, 1))
    return cv2.threshold(strip_along(page, area, rows), 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)[1]


def _may_cross_columns(line: Track, block: list[Track], size: float, page: Pixels) -> bool:
    """A glimpse around one of its lines rules out nearly every block, at a fraction of the cost."""
    reach, levels = GLIMPSE * size, [((track.centre - line.centre) / line.heading).imag for track in block]
    top, foot = max(min(levels) - size / 2, -reach), min(max(levels) + size / 2, reach)
    area = Track(line.centre + line.heading * (np.array([-reach, reach]) + 0.5j * (top + foot)), foot - top)
    ink = _ink_in(area, size, page)
    lefts, rights = _runs(ink.sum(0, np.int32))
    widths = (rights - lefts) * (2 * GLIMPSE / ink.shape[1])
    return bool(np.count_nonzero((widths > 0.6) & (widths < 1.4)) >= 2)


def _columns(ink: Pixels, size: float) -> Points:
    """The top, foot and width of each column, if the ink stands in columns one square character wide."""
    none = np.zeros((0, 3), complex)
    lefts, rights = _runs(ink.sum(0, np.int32))
    widths = rights - lefts
    regular = (widths > 0.7 * size) & (widths < 1.3 * size)
    if regular.sum() < 2 or widths[regular].sum() < 0.85 * widths.sum():
        return none
    lefts, rights = lefts[regular], rights[regular]
    tops, feet = _runs(ink.sum(1, np.int32))
    gutter, leading = np.median(lefts[1:] - rights[:-1]), np.median(tops[1:] - feet[:-1]) if len(tops) > 1 else 0
    if not leading + 0.04 * size < gutter < 1.6 * size or feet[-1] - tops[0] < FEWEST_CHARACTERS * size:
        return none
    columns = []
    for left, right in zip(lefts, rights, strict=True):
        inked = np.flatnonzero(ink[:, left:right].any(1))
        middle = (left + right) / 2
        columns.append([middle + 1j * inked[0], middle + 1j * (inked[-1] + 1), right - left])
    return np.array(columns, complex)


def _runs(profile: Pixels) -> tuple[Pixels, Pixels]:
    inked = np.concatenate([[False], profile > 0.03 * profile.max(), [False]])
    changes = (inked[1:] != inked[:-1]).nonzero()[0]
    return changes[::2], changes[1::2]
