"""Finds a page's lines by looking at it at the scales that its print needs.

A search is a generator that yields the images it wants segmented and is sent their cells, so that each page is
searched in plain sequence while the runtime still batches across pages.
"""

from collections.abc import Generator, Sequence
from itertools import islice, product
from typing import NamedTuple, TypeVar

import cv2
import numpy as np

from scanmill.pipeline.geometry import Pixels, Track, main_heading, quarter_turns
from scanmill.pipeline.imaging import paint_over, scaled, turned_level
from scanmill.pipeline.neural.runtime import TILE, Cells, Runtime, round_up
from scanmill.pipeline.neural.tracks import CELL, tracks_of

Result = TypeVar("Result")
Search = Generator[list[Pixels], list[Cells], Result]

SURVEY_PIXELS, MOST_PIXELS = 1.1e6, 200e6
MOST_SURVEY_SCALE, MOST_SCALE = 2, 3
# Line heights in the detector's input: the smallest that it finds reliably, what to aim for, and the tallest.
SMALL_LINE, GOOD_LINE, TALL_LINE = 11, 15, 80
LEVEL_ENOUGH = np.cos(np.radians(28))
COARSER = 4
TILE_OVERLAP = 64
BLANK_RANGE = 8
PROBE_SIDE, PROBES, BLOCK = 256, 3, 16
COARSE_SURVEY = 0.4
FEW_LINES = 3


class NeuralDetector:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    def detect(self, pages: Sequence[Pixels]) -> list[list[Track]]:
        searches = [_search(page) for page in pages]
        wanted = {index: next(search) for index, search in enumerate(searches)}
        found: dict[int, list[Track]] = {}
        while wanted:
            cells = iter(self._runtime.segment([image for images in wanted.values() for image in images]))
            for index, images in list(wanted.items()):
                try:
                    wanted[index] = searches[index].send(list(islice(cells, len(images))))
                except StopIteration as end:
                    found[index] = end.value
                    del wanted[index]
        return [found[index] for index in range(len(pages))]


def _search(page: Pixels) -> Search[list[Track]]:
    scale = min((SURVEY_PIXELS / page.size) ** 0.5, MOST_SURVEY_SCALE)
    survey = scaled(page, scale)
    tracks = yield from _look(survey, scale)
    heading = main_heading(tracks)
    if heading.real > LEVEL_ENOUGH:
        return (yield from _refine(page, survey, scale, tracks))
    # The network knows upright pages best.
    square = 1j ** quarter_turns(heading)
    heading = square if (heading / square).real > LEVEL_ENOUGH else heading
    page, origin = turned_level(page, heading)
    survey = scaled(page, scale)
    tracks = yield from _refine(page, survey, scale, (yield from _look(survey, scale)))
    return [track.moved(heading, origin) for track in tracks]


def _refine(page: Pixels, survey: Pixels, scale: float, tracks: list[Track]) -> Search[list[Track]]:
    """Add what was too small or too large for the survey."""
    missed: list[Track] = []
    if scale < 0.5 or len(tracks) < FEW_LINES:
        missed = yield from _probe(page, survey, scale, tracks)
    small = _small_height(missed if len(missed) >= FEW_LINES else tracks)
    tall: list[Track] = []
    if small * scale < SMALL_LINE or len(missed) >= FEW_LINES:
        finest = min(max(GOOD_LINE / small, 1.3 * scale), MOST_SCALE, (MOST_PIXELS / page.size) ** 0.5)
        tall = [track for track in tracks if track.height * finest > TALL_LINE]
        tracks = yield from _look(scaled(page, finest), finest)
    else:
        tracks = tracks + missed
    while min(survey.shape) >= 24 * COARSER:
        survey, scale = scaled(survey, 1 / COARSER), scale / COARSER
        large = yield from _look(survey, scale)
        tall += [track for track in large if track.height * scale * COARSER > TALL_LINE]
    return tracks + [track for track in tall if not _is_a_block(track, tracks)]


def _is_a_block(tall: Track, tracks: list[Track]) -> bool:
    """Whether what looks like large print from afar is many lines of small print."""
    lines = [t for t in tracks if t.score > 0.85 and t.length > 2 * t.height and t.height < tall.height / 2]
    inside = [track.length * track.height for track in lines if _is_within(track, tall, reach=0.5)]
    return len(inside) >= FEW_LINES and sum(inside) > 0.2 * tall.length * tall.height


def _small_height(tracks: list[Track]) -> float:
    return sorted(track.height for track in tracks)[len(tracks) * 3 // 10] if tracks else np.inf


def _probe(page: Pixels, survey: Pixels, scale: float, tracks: list[Track]) -> Search[list[Track]]:
    """Look closely at a few places, and return the lines there that the survey has nothing like."""
    closer = max(min(2.5 * scale, MOST_SCALE), min(6 * scale, 1))
    side = round(PROBE_SIDE / closer)
    found = []
    for spot in _inky_spots(survey, scale, tracks, apart=side * scale):
        left, top = (max(round(middle - side / 2), 0) for middle in (spot.real, spot.imag))
        if (window := page[top : top + side, left : left + side]).size:
            seen = yield from _look(scaled(window, closer), closer)
            found += [track.moved(1, complex(left, top)) for track in seen if track.score > 0.8]
    return [track for track in found if not any(t.height < 2.5 * track.height and _is_within(track, t) for t in tracks)]


def _inky_spots(survey: Pixels, scale: float, tracks: list[Track], apart: float) -> list[complex]:
    """Where most ink lies that no line explains, and where most lies at all: a column of figures passes for a line."""
    # Print has edges both ways; rules and the rim of the paper do not.
    across, down = (cv2.convertScaleAbs(cv2.Sobel(survey, cv2.CV_16S, dx, 1 - dx)) for dx in (1, 0))
    texture = cv2.threshold(cv2.min(across, down), 40, 255, cv2.THRESH_BINARY)[1]
    everywhere = scaled(texture, 1 / BLOCK)
    for track in tracks:
        paint_over(texture, track, scale, growth=1.8)
    unexplained, reach = scaled(texture, 1 / BLOCK), max(round(apart / BLOCK), 1)
    spots = []
    for density in [unexplained] * PROBES + [everywhere] * (scale < COARSE_SURVEY):
        _, most, _, (column, row) = cv2.minMaxLoc(density)
        if most >= 3:
            spots.append(complex(column + 0.5, row + 0.5) * BLOCK / scale)
            density[max(row - reach, 0) : row + reach + 1, max(column - reach, 0) : column + reach + 1] = 0
    return spots


def _is_within(track: Track, other: Track, reach: float = 1) -> bool:
    """Whether its middle is within `reach` line heights of the other's centre line."""
    offset = (track.centre - other.centre) / other.heading
    return abs(offset.real) < other.length / 2 + reach * other.height and abs(offset.imag) < reach * other.height


def _look(image: Pixels, scale: float) -> Search[list[Track]]:
    """The lines in an image of the page at `scale`, in the page's pixels."""
    spans = list(product(*map(_spans, image.shape)))
    spans = [(rows, columns) for rows, columns in spans if not _is_blank(image[rows.pixels, columns.pixels])]
    segmented = yield [image[rows.pixels, columns.pixels] for rows, columns in spans]
    parts = []
    for cells, (rows, columns) in zip(segmented, spans, strict=True):
        ys, xs = cells.rows + rows.pixels.start // CELL, cells.columns + columns.pixels.start // CELL
        own = (rows.first <= ys) & (ys <= rows.last) & (columns.first <= xs) & (xs <= columns.last)
        parts.append((ys[own], xs[own], cells.values[:, own]))
    if not parts:
        return []
    return [track.moved(1 / scale) for track in tracks_of(Cells(*map(np.hstack, zip(*parts, strict=True))))]


def _is_blank(tile: Pixels) -> bool:
    darkest, lightest, *_ = cv2.minMaxLoc(tile)
    return lightest - darkest <= BLANK_RANGE


class _Span(NamedTuple):
    """One side of a tile: its pixels, which overlap the next tile's, and the cells that it alone answers for."""

    pixels: slice
    first: int
    last: int


def _spans(length: int) -> list[_Span]:
    count = 1 if length <= TILE else -(-length // (TILE - 2 * TILE_OVERLAP))
    step = round_up(-(-length // count), 32)
    ends = [(start, min(start + step, length)) for start in range(0, length, step)]
    return [_Span(slice(max(a - TILE_OVERLAP, 0), b + TILE_OVERLAP), a // CELL, (b - 1) // CELL) for a, b in ends]
