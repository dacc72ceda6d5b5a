"""Stretches of a page's text that remember where each character is, and the rows that lines make up."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple, Self

import numpy as np

from scanmill.pipeline.ctc import Step
from scanmill.pipeline.geometry import Floats, Points
from scanmill.pipeline.lattice import Lattice
from scanmill.pipeline.text_line import TextLine

PARALLEL = np.cos(np.radians(15))
Place = tuple[TextLine, float]  # a line, and a distance along it


class Glyph(NamedTuple):
    char: str
    line: TextLine
    at: float  # the distance along its line
    # Its share of the line, up to halfway to its neighbours. The space between two lines has none.
    low: float
    high: float


@dataclass(frozen=True)
class Passage:
    glyphs: tuple[Glyph, ...] = ()

    @classmethod
    def of(cls, lines: Iterable[TextLine]) -> Self:
        """With a space between lines."""
        glyphs: list[Glyph] = []
        for line in lines:
            glyphs += [Glyph(" ", line, -np.inf, -np.inf, -np.inf)] * bool(glyphs)
            glyphs += _glyphs(line.text, line, offsets_of(line).tolist(), -np.inf, np.inf)
        return cls(tuple(glyphs))

    @cached_property
    def text(self) -> str:
        return "".join(glyph.char for glyph in self.glyphs)

    def __len__(self) -> int:
        return len(self.glyphs)

    def __getitem__(self, span: slice) -> Self:
        return type(self)(self.glyphs[span])

    def __add__(self, other: Self) -> Self:
        return type(self)(self.glyphs + other.glyphs)

    def find(self, pattern: str | re.Pattern[str], group: int | str = 0) -> Self | None:
        return next(self.find_all(pattern, group), None)

    def find_all(self, pattern: str | re.Pattern[str], group: int | str = 0) -> Iterator[Self]:
        return (self[slice(*match.span(group))] for match in re.finditer(pattern, self.text) if match[group])

    def stripped(self, chars: str = " ") -> Self:
        return self[len(self) - len(self.text.lstrip(chars)) : len(self.text.rstrip(chars))]

    def stretches(self) -> list[tuple[TextLine, float, float]]:
        parts = (list(part) for _, part in groupby(self.glyphs, lambda glyph: glyph.line))
        return [(part[0].line, part[0].low, part[-1].high) for part in parts if part[0].low < part[-1].high]

    @property
    def lines(self) -> list[TextLine]:
        return [line for line, _, _ in self.stretches()]

    def looks(self) -> Iterator[list[tuple[Place, Step]]]:
        """For each look that the recogniser took at it, the steps and their places."""
        stretches = self.stretches()
        for look in range(max((len(line.lattices) for line, _, _ in stretches), default=0) or 1):
            steps: list[tuple[Place, Step]] = []
            for line, low, high in stretches:
                lattices = line.lattices or [Lattice.of_certain(line.text, offsets_of(line))]
                steps += [((line, -np.inf), {" ": 1.0})] * bool(steps)
                steps += [((line, at), step) for at, step in lattices[look % len(lattices)].steps(low, high)]
            yield steps

    def reread(self, text: str, places: Sequence[Place]) -> Self:
        """The same stretch of the page, holding this text instead."""
        bounds = {line: (low, high) for line, low, high in self.stretches()}
        glyphs: list[Glyph] = []
        for line, placed in groupby(zip(text, places, strict=True), lambda pair: pair[1][0]):
            chars, offsets = zip(*((char, place[1]) for char, place in placed), strict=True)
            glyphs += _glyphs(chars, line, offsets, *bounds[line])
        return type(self)(tuple(glyphs))

    def printed(self) -> Iterator[tuple[TextLine, int]]:
        """The characters of the lines' own text that lie here."""
        for line, low, high in self.stretches():
            offsets = offsets_of(line)
            yield from ((line, index) for index in np.flatnonzero((offsets >= low) & (offsets < high)).tolist())

    def corners(self) -> Points:
        quads = [np.zeros(0, complex)]
        for line, low, high in self.stretches():
            length = abs(line.quad[1] - line.quad[0]) or 1
            shares = np.clip([low, high], 0, length) / length
            quads += [start + (end - start) * shares for start, end in (line.quad[:2], line.quad[:1:-1])]
        return np.concatenate(quads)

    @property
    def confidence(self) -> float:
        """The least, among the words that it touches."""
        words = {(line, line.text.count(" ", 0, index)) for line, index in self.printed()}
        return min((line.confidences[word] for line, word in words), default=0)


def offsets_of(line: TextLine) -> Floats:
    if line.offsets is not None:
        return line.offsets
    ends = ((line.word_quads[:, :2] - line.quad[0]) / line.heading).real
    spread = [
        start + (end - start) * np.minimum(np.arange(len(word) + 1) + 0.5, len(word)) / len(word)
        for word, (start, end) in zip(line.words, ends, strict=True)
    ]
    return np.concatenate(spread)[:-1]


def _glyphs(chars: Sequence[str], line: TextLine, offsets: Sequence[float], low: float, high: float) -> list[Glyph]:
    bounds = [low, *((before + after) / 2 for before, after in pairwise(offsets)), high]
    return [Glyph(char, line, at, *span) for char, at, span in zip(chars, offsets, pairwise(bounds), strict=False)]


class Box(NamedTuple):
    left: float
    right: float
    y: float  # of its middle
    height: float


class View:
    """A page as one of its lines sees it: from the middle of its left end, in its heights, and turned as it is."""

    def __init__(self, lines: Iterable[TextLine], anchor: TextLine) -> None:
        self.heading = anchor.heading
        self._origin = complex(anchor.quad[0] + anchor.quad[3]) / 2
        self._unit = self.heading * (abs(complex(anchor.quad[3] - anchor.quad[0])) or 1)
        self.boxes = {line: self._box(line.quad) for line in lines if (line.heading / self.heading).real > PARALLEL}

    def box(self, passage: Passage) -> Box:
        return self._box(passage.corners())

    def point(self, place: complex) -> complex:
        return (place - self._origin) / self._unit

    def x(self, glyph: Glyph) -> float:
        middle = complex(glyph.line.quad[0] + glyph.line.quad[3]) / 2
        return self.point(middle + glyph.line.heading * max(glyph.at, 0)).real

    def within(self, left: float, right: float, top: float, bottom: float) -> list[TextLine]:
        """The lines whose middles lie there."""
        return [
            line
            for line, box in self.boxes.items()
            if left < (box.left + box.right) / 2 < right and top < box.y < bottom
        ]

    def rows(self, lines: Iterable[TextLine], widest_gap: float = np.inf) -> list[Passage]:
        """Lines that follow one another, from the top down. The gap is in their own heights."""
        rows: list[list[TextLine]] = []
        for line in sorted(lines, key=lambda line: self.boxes[line].left):
            misfits = [self._misfit(row[-1], line, widest_gap) for row in rows]
            if misfits and min(misfits) < 0.55:
                rows[misfits.index(min(misfits))].append(line)
            else:
                rows.append([line])
        return [Passage.of(row) for row in sorted(rows, key=lambda row: self.boxes[row[0]].y)]

    def _misfit(self, before: TextLine, line: TextLine, widest_gap: float) -> float:
        first, second = self.boxes[before], self.boxes[line]
        height = max(first.height, second.height)
        if not -1 < (second.left - first.right) / height < widest_gap:
            return np.inf
        start, end = line.quad.item(0) + line.quad.item(3), before.quad.item(1) + before.quad.item(2)
        return float(abs(((start - end) / 2 / self._unit).imag) / height)

    def _box(self, corners: Points) -> Box:
        points = [*map(self.point, corners.tolist())]
        across = [point.real for point in points]
        height = min(abs(points[3] - points[0]), abs(points[2] - points[0]))
        return Box(min(across), max(across), sum(point.imag for point in points) / len(points), height or 1e-3)
