"""Mends lines that the detector broke in the middle of a run of ink."""

from collections.abc import Iterator

import numpy as np

from scanmill.pipeline.geometry import GOOD_SCORE, Pixels, Track, evenly_spaced
from scanmill.pipeline.imaging import inked_columns, strip_along

# In line heights.
TOUCHING, WIDEST_BREAK, WIDEST_BLANK, MOST_OFFSET = 0.1, 4.0, 0.75, 0.25
ONE_CHARACTER, BETWEEN_CHARACTERS = 1.5, 0.2  # between longer pieces, so wide a gap may be a gutter
SAMPLE_HEIGHT = 16


def joined(tracks: list[Track], page: Pixels) -> list[Track]:
    following: dict[int, int] = {}
    taken: set[int] = set()
    for first, second in collinear_pairs(tracks):
        if first not in following and second not in taken and _ink_between(tracks[first], tracks[second], page):
            following[first] = second
            taken.add(second)
    runs = [[index] for index in range(len(tracks)) if index not in taken]
    for run in runs:
        while run[-1] in following:
            run.append(following[run[-1]])
    return [_merged([tracks[index] for index in run]) for run in runs]


def collinear_pairs(tracks: list[Track]) -> Iterator[tuple[int, int]]:
    """Each line with the nearest that carries on where it ends."""
    if len(tracks) < 2:
        return
    starts, ends, headings = np.array([(t.spine[0], t.spine[-1], t.heading) for t in tracks]).T
    heights = np.array([track.height for track in tracks])
    for low in range(0, len(tracks), 256):  # a broadsheet has too many lines to pair all at once
        rows = slice(low, low + 256)
        unit = (headings[rows] * heights[rows])[:, None]
        gaps = (starts - ends[rows, None]) / unit
        first, second = np.nonzero((abs(gaps.imag) < MOST_OFFSET) & (gaps.real > -1) & (gaps.real < WIDEST_BREAK))
        for i, j in sorted(zip(first.tolist(), second.tolist(), strict=True), key=lambda pair: gaps[pair].real):
            a, b = tracks[low + i], tracks[j]
            parallel = (b.heading / a.heading).real > 0.99 and 0.7 < b.height / a.height < 1.4
            if parallel and ((b.centre - a.centre) / a.heading).real > max(a.length, b.length) / 2:
                yield low + i, j


def _ink_between(first: Track, second: Track, page: Pixels) -> bool:
    gap = ((second.spine[0] - first.spine[-1]) / first.heading).real / first.height
    is_a_character = any(t.length < ONE_CHARACTER * t.height and t.score > GOOD_SCORE for t in (first, second))
    if gap < (BETWEEN_CHARACTERS if is_a_character else TOUCHING):
        return True
    reach = first.heading * first.height
    bridge = Track(np.array([first.spine[-1] - reach, second.spine[0] + reach]), first.height)
    inked = inked_columns(strip_along(page, bridge, SAMPLE_HEIGHT))
    blanks = np.diff(np.flatnonzero(inked), prepend=-1, append=len(inked)) - 1
    between = inked[SAMPLE_HEIGHT:-SAMPLE_HEIGHT]
    # One thin stroke is the rule between two cells of a table.
    is_print = np.count_nonzero(between[1:] > between[:-1]) > 1 or between.sum() > 0.35 * SAMPLE_HEIGHT
    return bool(is_print and blanks.max() < WIDEST_BLANK * SAMPLE_HEIGHT)


def _merged(run: list[Track]) -> Track:
    if len(run) == 1:
        return run[0]
    lengths = [track.length for track in run]
    height, score = np.average([(track.height, track.score) for track in run], 0, lengths).tolist()
    points = np.concatenate([track.spine for track in run])
    if all(len(track.spine) == 2 for track in run):
        return Track(points[[0, -1]], height, score)
    points = points[np.argsort((points / (points[-1] - points[0])).real)]
    return Track(evenly_spaced(points, max(round(sum(lengths) / height), 2)), height, score)
