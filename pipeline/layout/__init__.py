"""Reading order and blocks, worked out in the frame in which the lines run left to right.

Lines of prose are joined into runs first, and the page is then cut around those. What is left, such as a table or a
form, is read row by row. In this frame vertical Chinese needs no case of its own.
"""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from scanmill.pipeline.geometry import prevailing, typical_height
from scanmill.pipeline.layout.boxes import Region, box_of, rows_of
from scanmill.pipeline.layout.cutting import regions_in_order
from scanmill.pipeline.layout.prose import with_prose_joined
from scanmill.pipeline.text_line import TextLine

PARALLEL = np.cos(np.radians(30))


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
        regions = regions_in_order(with_prose_joined([box_of(line, frame) for line in family]))
        ordered = [block for region in regions for block in _blocks(region)]
        levels = (np.array([line.quad for line in family]) / upright).imag
        top = top if blocks else levels.min()
        blocks = ordered + blocks if (levels.mean(1) < top).all() else blocks + ordered
    return blocks


def _blocks(region: Region) -> Iterator[list[TextLine]]:
    """A block ends with a run of prose, at more than the usual space, or where the size of the print changes."""
    rows = rows_of(region)
    steps = [min(b.first for b in below) - min(a.last for a in above) for above, below in pairwise(rows)]
    height = typical_height(region)
    usual = min(sorted(steps)[len(steps) // 3], 2.5 * height) if len(steps) > 2 else 1.6 * height
    block = list(rows[0])
    for step, (above, below) in zip(steps, pairwise(rows), strict=True):
        small, large = sorted(map(typical_height, (above, below)))
        longest = 4 * large if min(len(above), len(below)) > 1 else max(usual, large) + 0.7 * height
        if step > longest or large > 1.6 * small or above[-1].is_prose or below[0].is_prose:
            yield [line for box in block for line in box.lines]
            block = []
        block += below
    yield [line for box in block for line in box.lines]
