"""Finds a page's lines by looking at it at the scales that its print needs.

A search is a generator that yields the images it wants segmented and is sent their cells, so that each page is
searched in plain sequence while the runtime still batches across pages.
"""

from collections.abc import Generator, Sequence
from itertools import islice, product
from typing import NamedTuple, TypeVar

import cv2
import numpy as np

from scanmill.pipeline.engine import Effort
from scanmill.pipeline.geometry import GOOD_SCORE, Floats, Pixels, Track, main_heading, quarter_turns
from scanmill.pipeline.grids import lines_across
from scanmill.pipeline.gutters import parted
from scanmill.pipeline.imaging import paint_over, scaled, turned_level
from scanmill.pipeline.joining import joined
from scanmill.pipeline.line_ends import carried_on
from scanmill.pipeline.lone_marks import lone_marks
from scanmill.pipeline.neural.runtime import QUICK_SCALE, TILE, Cells, Runtime, round_up
from scanmill.pipeline.neural.texture import BLOCK, PLAIN_EDGE, edges_of, inked_area, is_mostly_paper, stronger_than
from scanmill.pipeline.neural.tracks import CELL, tracks_of

Result = TypeVar("Result")
Search = Generator[list[tuple[Pixels, Effort]], list[Cells], Result]

SURVEY_PIXELS, MOST_PIXELS = 1.1e6, 200e6
MOST_SURVEY_SCALE, MOST_SCALE = 2, 3
# Line heights in the detector's input: the smallest that it finds reliably, what to aim for, and the tallest.
SMALL_LINE, GOOD_LINE, TALL_LINE = 11, 13, 80
LEVEL_ENOUGH = np.cos(np.radians(28))
FINER, COARSER = 1.2, 4
TILE_OVERLAP = 64
BLANK_RANGE = 8
PROBE_SIDE, PROBES = 256, 3
SAMPLES, SAMPLE_WIDTH, SAMPLE_HEIGHT, SAMPLED_PIXELS = 3, 256, 128, 0.5e6
SAMPLED_LINES = 5  # with fewer, it is a card or a sparse page, on which each line counts
FULL_OF_PRINT = 240  # line heights of it, end to end; a sheet of a few cards has less
SURE_PAGE = 0.875  # the mean score of its lines
AMPLE_LINE, COARSEST = 17, 0.7  # larger print is shrunk towards this height, but to no less than this of the survey
COARSE_SURVEY = 0.4
FEW_LINES = 3
FAINTEST_SPOT = 3


class NeuralDetector:
    colour = False

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    def detect(self, pages: Sequence[Pixels]) -> list[list[Track]]:
        searches = [
            _search(page, "quick" if self._runtime.has_quick_detector and is_mostly_paper(page) else "full")
            for page in pages
        ]
        wanted = {index: next(search) for index, search in enumerate(searches)}
        found: dict[int, list[Track]] = {}
        while wanted:
            asked = [pair for pairs in wanted.values() for pair in pairs]
            cells = iter(self._runtime.segment([image for image, _ in asked], [effort for _, effort in asked]))
            for index, images in list(wanted.items()):
                try:
                    wanted[index] = searches[index].send(list(islice(cells, len(images))))
                except StopIteration as end:
                    found[index] = end.value
                    del wanted[index]
        return [found[index] for index in range(len(pages))]


class _Survey(NamedTuple):
    """The page at about a megapixel."""

    image: Pixels
    scale: float
    texture: Pixels
    density: Pixels  # of the texture, by block
    inked: Floats
    effort: Effort  # that the page deserves

    @classmethod
    def of(cls, page: Pixels, scale: float, effort: Effort) -> "_Survey":
        edges = edges_of(image := scaled(page, scale))
        texture = stronger_than(edges, PLAIN_EDGE)
        return cls(image, scale, texture, scaled(texture, 1 / BLOCK), inked_area(edges), effort)


def _search(page: Pixels, effort: Effort) -> Search[list[Track]]:
    survey = _Survey.of(page, min((SURVEY_PIXELS / page.size) ** 0.5, MOST_SURVEY_SCALE), effort)
    if (scale := (yield from _fitting_scale(page, survey))) is None:
        scale, survey = survey.scale, survey._replace(effort="full")
    tracks = yield from _look_at(page, survey, scale)
    if survey.effort == "quick" and not _is_ordinary_print(tracks):
        scale, survey = max(scale, survey.scale), survey._replace(effort="full")
        tracks = yield from _look_at(page, survey, scale)
    heading = main_heading(tracks)
    if heading.real > LEVEL_ENOUGH:
        return _mended((yield from _refine(page, survey, scale, tracks)), page, survey.effort)
    # The network knows upright pages best.
    square = 1j ** quarter_turns(heading)
    heading = square if (heading / square).real > LEVEL_ENOUGH else heading
    level, origin = turned_level(page, heading)
    survey = _Survey.of(level, survey.scale, "full")
    tracks = yield from _refine(level, survey, scale, (yield from _look_at(level, survey, scale)))
    return _mended([track.moved(heading, origin) for track in tracks], page, survey.effort)


def _is_ordinary_print(tracks: list[Track]) -> bool:
    """Whether there is plenty, and the quick detector is sure of it, as it is not of a page that is upside down."""
    lengths = [track.length / track.height for track in tracks]
    return sum(lengths) > FULL_OF_PRINT and np.average([track.score for track in tracks], weights=lengths) > SURE_PAGE


def _mended(found: list[Track], page: Pixels, effort: Effort) -> list[Track]:
    """With the network's usual mistakes put right, or offered to the recogniser to judge."""
    tracks = parted(joined(found, page), page)
    tracks = carried_on(tracks, page) if effort == "quick" else tracks
    return tracks + lines_across(tracks, page) + lone_marks(tracks, page)


def _fitting_scale(page: Pixels, survey: _Survey) -> Search[float | None]:
    """Measure the print in a few of the busiest places, so that most pages need be searched only once.

    None if there is too little of it.
    """
    if survey.image.size < SAMPLED_PIXELS:
        return None
    density = cv2.blur(survey.density, (SAMPLE_WIDTH // BLOCK, SAMPLE_HEIGHT // BLOCK))
    samples = []
    for spot in _densest(density, SAMPLES, reach=SAMPLE_HEIGHT // BLOCK + 2):
        samples.append(
            cv2.getRectSubPix(survey.image, (SAMPLE_WIDTH, SAMPLE_HEIGHT), (int(spot.real) - 0.5, int(spot.imag) - 0.5))
        )
    unshrunk = 1 / QUICK_SCALE if survey.effort == "quick" else 1  # or the smallest print would not show
    seen = (yield from _look(np.vstack(samples), unshrunk, survey.effort)) if samples else []
    if len(lines := [track.moved(1 / survey.scale) for track in seen if track.score > GOOD_SCORE]) < SAMPLED_LINES:
        return None
    small = _small_height(lines)
    if small * survey.scale < SMALL_LINE + 1:
        return _finer(page, survey.scale, small)
    return min(max(AMPLE_LINE / small, COARSEST * survey.scale), survey.scale)


def _finer(page: Pixels, scale: float, small: float) -> float:
    return float(min(max(GOOD_LINE / small, FINER * scale), MOST_SCALE, (MOST_PIXELS / page.size) ** 0.5))


def _refine(page: Pixels, survey: _Survey, scale: float, tracks: list[Track]) -> Search[list[Track]]:
    """Add what was too small or too large at that scale."""
    missed: list[Track] = []
    if scale < 0.5 or len(tracks) < FEW_LINES:
        missed = yield from _probe(page, survey, tracks)
    small = _small_height(missed if len(missed) >= FEW_LINES else tracks)
    tall: list[Track] = []
    if (small * scale < SMALL_LINE or len(missed) >= FEW_LINES) and (finer := _finer(page, scale, small)) > 1.1 * scale:
        tall = [track for track in tracks if track.height * finer > TALL_LINE]
        tracks = yield from _look_at(page, survey, finer)
    else:
        tracks = tracks + missed
    image, coarse = survey.image, survey.scale
    while min(image.shape) >= 24 * COARSER:
        image, coarse = scaled(image, 1 / COARSER), coarse / COARSER
        large = [track.moved(1 / coarse) for track in (yield from _look(image, 1, survey.effort))]
        tall += [track for track in large if track.height * scale > TALL_LINE]
        scale = coarse
        if survey.effort == "quick":  # a page full of print has no room for letters that are larger still
            break
    return tracks + [track for track in tall if not _is_a_block(track, tracks)]


def _is_a_block(tall: Track, tracks: list[Track]) -> bool:
    """Whether what looks like large print from afar is many lines of small print."""
    lines = [t for t in tracks if t.score > 0.85 and t.length > 2 * t.height and t.height < tall.height / 2]
    inside = [track.length * track.height for track in lines if _is_within(track, tall, reach=0.5)]
    return len(inside) >= FEW_LINES and sum(inside) > 0.2 * tall.length * tall.height


def _small_height(tracks: list[Track]) -> float:
    return sorted(track.height for track in tracks)[len(tracks) * 3 // 10] if tracks else np.inf


def _probe(page: Pixels, survey: _Survey, tracks: list[Track]) -> Search[list[Track]]:
    """Look closely at a few places, and return the lines there that the survey has nothing like."""
    closer = max(min(2.5 * survey.scale, MOST_SCALE), min(6 * survey.scale, 1))
    side = int(PROBE_SIDE / closer) - 1  # so that it is padded to no larger a shape
    found = []
    for spot in _inky_spots(survey, tracks, apart=side * survey.scale):
        left, top = (max(round(middle - side / 2), 0) for middle in (spot.real, spot.imag))
        if (window := page[top : top + side, left : left + side]).size:
            seen = yield from _look(window, closer, survey.effort)
            found += [track.moved(1, complex(left, top)) for track in seen if track.score > GOOD_SCORE]
    return [track for track in found if not any(t.height < 2.5 * track.height and _is_within(track, t) for t in tracks)]


def _inky_spots(survey: _Survey, tracks: list[Track], apart: float) -> list[complex]:
    """Where most ink lies that no line explains, and where most lies at all: a column of figures passes for a line."""
    unexplained, reach = paint_over(survey.texture.copy(), tracks, survey.scale, 1.8), max(round(apart / BLOCK), 1)
    spots = _densest(scaled(unexplained, 1 / BLOCK), PROBES, reach)
    if survey.scale < COARSE_SURVEY:
        spots += _densest(survey.density.copy(), 1, reach)
    return [spot / survey.scale for spot in spots]


def _densest(density: Pixels, count: int, reach: int) -> list[complex]:
    """In pixels, and more than `reach` blocks apart."""
    spots = []
    for _ in range(count):
        _, most, _, (column, row) = cv2.minMaxLoc(density)
        if most >= FAINTEST_SPOT:
            spots.append(complex(column + 0.5, row + 0.5) * BLOCK)
            density[max(row - reach, 0) : row + reach + 1, max(column - reach, 0) : column + reach + 1] = 0
    return spots


def _is_within(track: Track, other: Track, reach: float = 1) -> bool:
    """Whether its middle is within `reach` line heights of the other's centre line."""
    offset = (track.centre - other.centre) / other.heading
    return abs(offset.real) < other.length / 2 + reach * other.height and abs(offset.imag) < reach * other.height


def _look_at(page: Pixels, survey: _Survey, scale: float) -> Search[list[Track]]:
    """Without its blank margins."""
    left = top = 0
    if scale < 2 * survey.scale:  # print that is much too small for the survey leaves no trace in it
        (top, left), (bottom, right) = (survey.inked * page.shape).round().astype(int).tolist()
        page = page[top:bottom, left:right]
    tracks = yield from _look(page, scale, survey.effort)
    return [track.moved(1, complex(left, top)) for track in tracks]


def _look(image: Pixels, scale: float, effort: Effort) -> Search[list[Track]]:
    """The lines that show at that scale, in the image's own pixels."""
    image = scaled(image, scale := scale * (QUICK_SCALE if effort == "quick" else 1))
    spans = list(product(*map(_spans, image.shape)))
    spans = [(rows, columns) for rows, columns in spans if not _is_blank(image[rows.pixels, columns.pixels])]
    segmented = yield [(image[rows.pixels, columns.pixels], effort) for rows, columns in spans]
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
