"""Sets a page's strips end to end, since a call of a network costs as much as a word, and a new width twenty lines."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from scanmill.pipeline.geometry import Floats, Pixels
from scanmill.pipeline.neural.runtime import STRIP_HEIGHT, STRIP_STRIDE, Steps, round_up, step_count

ROW = 2048
GAP = 16


class Row(NamedTuple):
    columns: Floats
    inside: Pixels  # which of its steps lie on a strip


def packed(widths: Sequence[int]) -> list[list[int]]:
    """The strips of each row: the widest first, each into the first row with room for it."""
    rows: list[list[int]] = []
    rooms: list[int] = []
    for index in sorted(range(len(widths)), key=lambda index: -widths[index]):
        needed = round_up(widths[index], STRIP_STRIDE) + GAP
        # Only the latest rows are tried, or a broadsheet would take quadratic time.
        place = next((at for at in range(max(len(rows) - 64, 0), len(rows)) if rooms[at] >= needed), len(rows))
        if place == len(rows):
            rows.append([])
            rooms.append(ROW)
        rows[place].append(index)
        rooms[place] -= needed
    return rows


def read_rows(
    rows: Sequence[Sequence[Floats]], widths: Sequence[int], network: Callable[[list[Row]], Steps]
) -> list[Steps]:
    """Each is padded to one of the `widths`, if it fits. `network` numbers its steps through all the rows."""
    filled, starts, end = [], [], 0
    for strips in rows:
        row, own = _row_of(strips, widths)
        filled.append(row)
        starts += [end + start for start in own]
        end += len(row.inside)
    others: list[Pixels]
    positions, *others = network(filled)
    bounds = pairwise(positions.searchsorted([*starts, end]).tolist())
    return [
        Steps(positions[low:high] - start, *(values[low:high] for values in others))
        for start, (low, high) in zip(starts, bounds, strict=True)
    ]


def _row_of(strips: Sequence[Floats], widths: Sequence[int]) -> tuple[Row, list[int]]:
    """With the step at which each strip starts."""
    counts = [step_count(strip) for strip in strips]
    *starts, end = accumulate([count + GAP // STRIP_STRIDE for count in counts], initial=0)
    width = next((each for each in widths if each >= end * STRIP_STRIDE), round_up(end * STRIP_STRIDE, ROW // 2))
    row = Row(np.zeros((STRIP_HEIGHT, width), np.float32), np.zeros(width // STRIP_STRIDE, bool))
    for strip, start, count in zip(strips, starts, counts, strict=True):
        row.columns[:, start * STRIP_STRIDE : start * STRIP_STRIDE + strip.shape[1]] = strip
        row.inside[start : start + count] = True
    return row, starts
