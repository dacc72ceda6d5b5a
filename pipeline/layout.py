"""Reading order and blocks, worked out in the frame in which the lines run left to right.

A region is cut at a gutter between columns, or else into bands, until neither is possible. The gaps of a table are
not gutters: its cells are short and line up in rows. In this frame vertical Chinese needs no case of its own.
"""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from scanmill.pipeline.geometry import prevailing
from scanmill.pipeline.text_line import TextLine

PARALLEL = np.cos(np.radians(30))
# In line heights.
NARROWEST_GUTTER = 0.1
NARROWEST_PROSE = 8
SECTION_GAP = 2.5


class Box(NamedTuple):
    left: float
    right: float
    middle: float
    height: float
    line: TextLine

    @property
    def top(self) -> float:
        return self.middle - self.height / 2

    @property
    def bottom(self) -> float:
        return self.middle + self.height / 2


Region = list[Box]


def _heading(lines: list[TextLine]) -> complex:
    return prevailing(np.array([line.heading for line in lines]), np.array([float(len(line.text)) for line in lines]))


def blocks_in_order(lines: list[TextLine], upright: complex) -> list[list[TextLine]]:
    """Lines that run another way than most come last, unless they stand above all of those, as a title does."""
    blocks: list[list[TextLine]] = []
    top = -np.inf
    while lines:
        frame = _heading(lines)
        turns = [(line.heading / frame).real for line in lines]
        least = min(PARALLEL, max(turns))
        family = [line for line, turn in zip(lines, turns, strict=True) if turn >= least]
        lines = [line for line, turn in zip(lines, turns, strict=True) if turn < least]
        ordered = [block for leaf in _leaves([_box(line, frame) for line in family]) for block in _blocks(leaf)]
        levels = [(line.quad / upright).imag for line in family]
        top = top if blocks else min(level.min() for level in levels)
        blocks = ordered + blocks if all(level.mean() < top for level in levels) else blocks + ordered
    return blocks


def _box(line: TextLine, frame: complex) -> Box:
    corners = (line.quad / frame).tolist()
    height = abs(corners[3] - corners[0])
    # A speck read as a dash must not close a gutter.
    words = [index for index, word in enumerate(line.words) if len(word) > 1 or word.isalnum()] or [0, -1]
    xs = (line.word_quads[[words[0], words[-1]]] / frame).real
    return Box(float(xs.min()), float(xs.max()), sum(corners).imag / 4, height, line)


def _leaves(page: Region) -> Iterator[Region]:
    pending = [page]
    while pending:
        region = pending.pop()
        parts = _cut(region)
        if len(parts) == 1:
            yield region
        else:
            pending += reversed(parts)


def _cut(region: Region) -> list[Region]:
    if len(region) < 4:
        return [region]
    height = _typical_height(region)
    bands = _bands(region)
    # A running head or a page number belongs to no column.
    if len(bands) > 2:
        if _is_apart(bands[0], _gap(*bands[:2]), _gap(*bands[1:3]), height):
            return [bands[0], [box for band in bands[1:] for box in band]]
        if _is_apart(bands[-1], _gap(*bands[-2:]), _gap(*bands[-3:-1]), height):
            return [[box for band in bands[:-1] for box in band], bands[-1]]
    if len(parts := _around_tables(region, bands, height)) > 1:
        return parts
    if columns := _columns(region, _gutters(region, height)):
        return columns
    if len(sections := _sections(bands, height)) > 1:
        return sections
    return _columns(region, _crossed_gutters(region, height)) or [region]


def _around_tables(region: Region, bands: list[Region], height: float) -> list[Region]:
    """A table as wide as the region parts what is above it from what is below, even if a gutter runs through it."""

    def is_table_row(band: Region) -> bool:
        short = sum(box.right - box.left < NARROWEST_PROSE * height for box in band)
        return short >= max(len(band) - 1, 2) and len(_rows(band)) == 1

    parts: list[Region] = [[]]
    for tabular, group in groupby(bands, is_table_row):
        rows = list(group)
        run = [box for row in rows for box in row]
        if tabular and len(rows) > 1 and _width(run) > 0.7 * _width(region) and not _runs_on(run, region):
            parts += [run, []]
        else:
            parts[-1] += run
    return [part for part in parts if part]


def _runs_on(run: Region, region: Region) -> bool:
    """Whether the long lines among these rows belong to a column of text that passes beside the table."""
    longest = max(run, key=lambda box: box.right - box.left)
    slack = 2 * longest.height
    column = [box for box in region if longest.left - slack < box.left and box.right < longest.right + slack]
    full = sum(box.right - box.left > longest.right - longest.left - slack for box in run)
    return len(column) > len(_rows(run)) and full >= 0.7 * len(_rows(run)) and _is_prose(column)


def _width(region: Region) -> float:
    return max(box.right for box in region) - min(box.left for box in region)


def _typical_height(region: Region) -> float:
    return sorted(box.height for box in region)[len(region) // 2]


def _bands(region: Region) -> list[Region]:
    """Split wherever a horizontal line can pass between the middles of the lines."""
    bands: list[Region] = []
    reach = -np.inf
    for box in sorted(region, key=lambda box: box.middle - 0.3 * box.height):
        if box.middle - 0.3 * box.height > reach:
            bands.append([])
        bands[-1].append(box)
        reach = max(reach, box.middle + 0.3 * box.height)
    return bands


def _gap(above: Region, below: Region) -> float:
    return min(box.top for box in below) - max(box.bottom for box in above)


def _is_apart(band: Region, gap: float, next_gap: float, height: float) -> bool:
    is_spaced_like_the_next = len(band) > 1 and gap < 1.4 * next_gap
    return len(band) <= 3 and gap > 1.2 * height and not is_spaced_like_the_next and len(_rows(band)) == 1


def _gutters(region: Region, height: float) -> list[float]:
    """The middles of the vertical strips that no line enters."""
    return [(left.right + right.left) / 2 for left, right in pairwise(_spans(region, height))]


def _crossed_gutters(region: Region, height: float) -> list[float]:
    """The best gutter that a few lines cross, for articles that interlock so that no straight cut parts them."""
    lefts, rights = np.sort([box.left for box in region]), np.sort([box.right for box in region])
    xs = lefts - NARROWEST_GUTTER * height
    before, after = np.searchsorted(rights, xs), len(region) - np.searchsorted(lefts, xs)
    crossing = (len(region) - before - after + 1) / np.maximum(np.minimum(before, after), 1)
    return [float(xs[crossing.argmin()])] if crossing.min() < 0.2 else []


def _columns(region: Region, gutters: list[float]) -> list[Region]:
    """The region cut at those gutters that part columns of text rather than of a table, or nothing."""
    strips: list[Region] = [[] for _ in range(len(gutters) + 1)]
    for box, index in zip(region, np.searchsorted(gutters, [(b.left + b.right) / 2 for b in region]), strict=True):
        strips[index].append(box)
    columns = [strips[0]]
    prose = [_is_prose(strip) for strip in strips]
    has_prose = prose[0]
    for index, strip in enumerate(strips[1:], 1):
        # Numbers or bullets in the margin go with the text after them.
        leads_prose = prose[index] or (
            any(prose[index + 1 : index + 2]) and _distance(strip, strips[index + 1]) < _distance(columns[-1], strip)
        )
        if (has_prose and leads_prose) or _are_unrelated(columns[-1], strip):
            columns.append([])
            has_prose = False
        columns[-1] += strip
        has_prose = has_prose or prose[index]
    return columns if len(columns) > 1 and all(columns) else []


def _distance(left: Region, right: Region) -> float:
    return min(box.left for box in right) - max(box.right for box in left)


def _is_prose(strip: Region) -> bool:
    """Whether long lines fill the strip's width and follow each other closely."""
    if len(strip) < 3:
        return False
    height = _typical_height(strip)
    width = sorted(box.right - box.left for box in strip)[len(strip) * 4 // 5]
    full = sorted((box for box in strip if box.right - box.left > 0.8 * width), key=lambda box: box.middle)
    running = sum(0.5 * a.height < b.middle - a.middle < 2.6 * a.height for a, b in pairwise(full))
    letters = sum(char.isalpha() for box in full[:20] for char in box.line.text)
    wordy = letters > 0.6 * sum(len(box.line.text) for box in full[:20])
    return width > NARROWEST_PROSE * height and running >= max(0.3 * len(strip), 2) and wordy


def _are_unrelated(left: Region, right: Region) -> bool:
    """Whether two neighbours, unlike the columns of a table, keep to different rows."""
    few, many = sorted((left, right), key=len)
    if len(few) < 3:
        return False
    offsets = abs(np.array([[box.middle] for box in few]) - [box.middle for box in many]).min(1)
    beside = offsets < 3 * _typical_height(few)
    return bool(
        beside.sum() >= 3
        and np.mean(offsets[beside] < 0.35 * _typical_height(few)) < 0.55
        and (_is_prose(left) or _is_prose(right))
    )


def _sections(bands: list[Region], height: float) -> list[Region]:
    """Consecutive bands that share a gutter stay together, so that a spanning headline parts sets of columns."""
    sections = [list(bands[0])]
    spans = _spans(bands[0], height)
    for above, band in pairwise(bands):
        together = _spans(spans + band, height)
        alone = len(spans) == 1 and len(_spans(band, height)) == 1
        near = _gap(above, band) < SECTION_GAP * height
        if (len(together) > 1 and (near or not alone)) or (alone and len(together) == 1):
            sections[-1] += band
            spans = together
        else:
            sections.append(list(band))
            spans = _spans(band, height)
    return sections


def _spans(region: Region, height: float) -> Region:
    """The stretches between gutters, each as one box."""
    spans: Region = []
    for box in sorted(region, key=lambda box: box.left):
        if spans and box.left - spans[-1].right <= NARROWEST_GUTTER * height:
            spans[-1] = spans[-1]._replace(right=max(spans[-1].right, box.right))
        else:
            spans.append(box)
    return spans


def _rows(region: Region) -> list[Region]:
    rows: list[Region] = []
    for box in sorted(region, key=lambda box: box.middle):
        if rows and _fits(box, rows[-1]):
            rows[-1].append(box)
        else:
            rows.append([box])
    return [sorted(row, key=lambda box: box.left) for row in rows]


def _fits(box: Box, row: Region) -> bool:
    nearest = min(row, key=lambda other: max(other.left - box.right, box.left - other.right))
    stacked = min(nearest.right, box.right) - max(nearest.left, box.left) > box.height
    return not stacked and abs(box.middle - nearest.middle) < 0.3 * (box.height + nearest.height)


def _blocks(leaf: Region) -> Iterator[list[TextLine]]:
    """A block ends at more than the usual space, or where the size of the print changes."""
    rows = _rows(leaf)
    steps = [min(b.middle for b in below) - min(a.middle for a in above) for above, below in pairwise(rows)]
    height = _typical_height(leaf)
    usual = min(sorted(steps)[len(steps) // 3], 2.5 * height) if len(steps) > 2 else 1.6 * height
    block = list(rows[0])
    for step, (above, below) in zip(steps, pairwise(rows), strict=True):
        small, large = sorted(map(_typical_height, (above, below)))
        in_table = min(len(above), len(below)) > 1
        if step > (4 * large if in_table else max(usual, large) + 0.7 * height) or large > 1.6 * small:
            yield [box.line for box in block]
            block = []
        block += below
    yield [box.line for box in block]
