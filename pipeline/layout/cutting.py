"""Cuts a page into regions in reading order: at gutters where it can, and otherwise into bands."""

from bisect import bisect
from collections.abc import Iterator
from itertools import groupby

import numpy as np

from scanmill.pipeline.geometry import typical_height
from scanmill.pipeline.layout.boxes import Box, Region, overlap, rows_of, width_of

# In line heights.
NARROWEST_GUTTER = 0.1
HEAD_GAP = 2.2


def regions_in_order(page: Region) -> Iterator[Region]:
    """Each is read row by row."""
    pending = [page]
    while pending:
        region = pending.pop()
        parts = _cut(region) if any(box.is_prose for box in region) else [region]
        if len(parts) == 1:
            yield region
        else:
            pending += reversed(parts)


def _cut(region: Region) -> list[Region]:
    height, bands = typical_height(region), _bands(region)
    for parts in (_without_head_or_foot(bands, height), _around_tables(region, bands), _columns(region, height)):
        if len(parts) > 1:
            return parts
    if len(sections := _sections(bands, height)) > 1:
        return sections
    return bands if len(bands) > 1 else _first_and_rest(region)


def _bands(region: Region) -> list[Region]:
    """Split wherever a level line can pass between the boxes."""
    bands: list[Region] = []
    reach = -np.inf
    for box in sorted(region, key=lambda box: box.first - 0.3 * box.height):
        if box.first - 0.3 * box.height > reach:
            bands.append([])
        bands[-1].append(box)
        reach = max(reach, box.last + 0.3 * box.height)
    return bands


def _is_one_row(band: Region) -> bool:
    return not any(box.is_prose for box in band) and len(rows_of(band)) == 1


def _without_head_or_foot(bands: list[Region], height: float) -> list[Region]:
    """A running head or a page number belongs to no column."""

    def is_apart(band: Region, above: Region, below: Region) -> bool:
        gap = min(box.first for box in below) - max(box.last for box in above)
        return len(band) <= 3 and gap > HEAD_GAP * height and _is_one_row(band)

    if len(bands) > 1 and is_apart(bands[0], *bands[:2]):
        return [bands[0], [box for band in bands[1:] for box in band]]
    if len(bands) > 1 and is_apart(bands[-1], *bands[-2:]) and not _is_one_row(bands[-2]):
        return [[box for band in bands[:-1] for box in band], bands[-1]]
    return []


def _around_tables(region: Region, bands: list[Region]) -> list[Region]:
    """A table as wide as the region parts what is above it from what is below, even if a gutter runs through it."""
    parts: list[Region] = [[]]
    for is_tabular, group in groupby(bands, lambda band: len(band) > 2 and _is_one_row(band)):
        rows = list(group)
        run = [box for row in rows for box in row]
        is_wide = is_tabular and len(rows) > 1 and width_of(run) > 0.7 * width_of(region)
        if is_wide:
            parts += [run, []]
        else:
            parts[-1] += run
    return [part for part in parts if part]


def _spans(region: Region, height: float) -> Region:
    """The stretches between gutters, each as one box."""
    spans: Region = []
    for box in sorted(region, key=lambda box: box.left):
        if spans and box.left - spans[-1].right <= NARROWEST_GUTTER * height:
            spans[-1] = spans[-1]._replace(right=max(spans[-1].right, box.right))
        else:
            spans.append(box)
    return spans


def _columns(region: Region, height: float) -> list[Region]:
    """Cut at every gutter but those between loose lines, and those that part a label or a price from its text."""
    starts = [span.left for span in _spans(region, height)]
    strips: list[Region] = [[] for _ in starts]
    for box in region:
        strips[bisect(starts, box.left) - 1].append(box)
    prose = [any(box.is_prose for box in strip) for strip in strips]
    columns = [strips[0]]
    for index in range(1, len(strips)):
        before, after = ([box for strip in side for box in strip] for side in (strips[:index], strips[index:]))
        if prose[index - 1] and prose[index]:
            columns.append([])
        elif prose[index - 1] or prose[index]:
            loose, others = (strips[index], before) if prose[index - 1] else (strips[index - 1], after)
            if not _is_anchored(loose, others):
                columns.append([])
        columns[-1] += strips[index]
    return columns


def _is_anchored(loose: Region, others: Region) -> bool:
    """Whether most of these lines are level with the start or end of something else, or are mere figures."""
    anchors = np.array([(box.first, box.last) for box in others]).ravel()
    level = sum(abs(anchors - box.first).min() < 0.5 * box.height for box in loose)
    figures = sum(box.width < 4 * box.height and any(map(str.isdigit, box.lines[0].text)) for box in loose)
    return max(level, figures) >= 0.6 * len(loose)


def _sections(bands: list[Region], height: float) -> list[Region]:
    """Consecutive bands that share a gutter stay together, so that a spanning headline parts sets of columns."""
    sections = [list(bands[0])]
    spans = _spans(bands[0], height)
    for band in bands[1:]:
        own, together = _spans(band, height), _spans(spans + band, height)
        if len(together) >= min(max(len(spans), len(own)), 2):
            sections[-1] += band
            spans = together
        else:
            sections.append(list(band))
            spans = own
    return sections


def _first_and_rest(region: Region) -> list[Region]:
    """Where articles interlock so that no straight cut parts them, take off the box that nothing precedes."""

    def precedes(a: Box, b: Box) -> bool:
        if overlap(a, b) > a.height:
            return a.first < b.first
        return a.left < b.left and a.first - a.height / 2 < b.last and b.first - a.height / 2 < a.last

    by_left = sorted(region, key=lambda box: box.left)
    first = next((box for box in by_left if not any(precedes(other, box) for other in region)), by_left[0])
    return [[first], [box for box in region if box is not first]] if len(region) > 1 else [region]
