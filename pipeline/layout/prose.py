"""Finds runs of prose: lines whose text flows on downwards, unlike the cells in a column of a table."""

from bisect import bisect_left
from collections import Counter
from itertools import pairwise

from scanmill.pipeline.geometry import typical_height
from scanmill.pipeline.layout.boxes import Box, Region, overlap
from scanmill.pipeline.text_line import HAN

# In line heights.
NARROWEST_PROSE = 6.5
LONGEST_STEP = 3.4
LABEL_REACH = 3
LONG_RUN = 10  # lines; a run this long is a column even if every line starts with a capital


def with_prose_joined(lines: Region) -> Region:
    lines = sorted(lines, key=lambda box: box.first)
    levels = [box.first for box in lines]

    def near(box: Box, low: float, high: float) -> range:
        return range(*(bisect_left(levels, box.first + reach * box.height) for reach in (low, high)))

    cells = [_cells_beside(box, [lines[i] for i in near(box, -0.3, 0.3)]) for box in lines]
    below = [_next_row(box, lines, near(box, 0.5, LONGEST_STEP)) for box in lines]
    above = Counter(index for row in below for index in row)
    following = {
        index: row[0]
        for index, row in enumerate(below)
        if len(row) == 1 and above[row[0]] == 1 and _may_follow(lines[index], lines[row[0]], cells[row[0]])
    }
    region: Region = []
    for start in sorted(set(range(len(lines))) - set(following.values())):
        stack = [start]
        while stack[-1] in following:
            stack.append(following[stack[-1]])
        for run in _evenly_spaced(stack, lines):
            boxes = [lines[index] for index in run]
            with_cells = sum(bool(cells[index]) for index in run) / len(run)
            region += [_joined(boxes)] if _flows(boxes, with_cells) else boxes
    return region


def _cells_beside(box: Box, level_with_it: Region) -> Region:
    """Its nearest neighbour on each side, if that is too short to be prose."""
    left = max((b for b in level_with_it if b.right < box.left), key=lambda b: b.right, default=None)
    right = min((b for b in level_with_it if b.left > box.right), key=lambda b: b.left, default=None)
    return [b for b in (left, right) if b and b.width < NARROWEST_PROSE * b.height]


def _next_row(box: Box, lines: Region, candidates: range) -> list[int]:
    under = [index for index in candidates if overlap(box, lines[index]) > min(box.height, lines[index].width / 2)]
    return [index for index in under if lines[index].first < lines[under[0]].first + 0.6 * lines[index].height]


def _may_follow(line: Box, following: Box, its_cells: Region) -> bool:
    is_numbered = any(
        0 < following.left - c.right < LABEL_REACH * c.height and c.width < 2.5 * c.height for c in its_cells
    )
    starts_table = bool(its_cells) and following.width < 0.6 * line.width
    spans_more = following.width > 1.6 * line.width and following.left < line.left - 5 * line.height
    return 0.6 < following.height / line.height < 1.6 and not (is_numbered or spans_more or starts_table)


def _evenly_spaced(stack: list[int], lines: Region) -> list[list[int]]:
    steps = [lines[b].first - lines[a].first for a, b in pairwise(stack)]
    runs = [stack[:1]]
    longest = 1.45 * sorted(steps)[len(steps) // 3] if steps else 0
    for step, index in zip(steps, stack[1:], strict=True):
        if step > longest:
            runs.append([])
        runs[-1].append(index)
    return runs


def _flows(run: Region, with_cells: float) -> bool:
    """`with_cells` is the share of its lines that have a table's cell beside them."""
    if len(run) < 2 or with_cells > 0.6:
        return False
    height, width = typical_height(run), sorted(box.width for box in run)[len(run) * 4 // 5]
    texts = [box.lines[0].text for box in run]
    if width < NARROWEST_PROSE * height or sum(map(str.isalpha, "".join(texts))) < 0.5 * sum(map(len, texts)):
        return False
    full = [index for index, box in enumerate(run[:-1]) if box.width > 0.7 * width]
    margin = max(box.right for box in run) - 1.2 * height
    carried_on = sum(
        texts[i + 1][0].islower() or (run[i].right > margin and bool(HAN.search(texts[i])) and width > 9 * height)
        for i in full
    )
    return carried_on >= 0.3 * (len(run) - 1) or (len(full) >= LONG_RUN and with_cells < 0.2)


def _joined(run: Region) -> Box:
    # One line in ten may stick out, as where it ran into a picture.
    stray = len(run) // 10
    left, right = sorted(box.left for box in run)[stray], sorted(box.right for box in run)[-1 - stray]
    return Box(left, right, run[0].first, run[-1].last, typical_height(run), tuple(box.lines[0] for box in run))
