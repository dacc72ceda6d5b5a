"""Points are complex numbers, x + iy with y downwards, so that turning and projecting are multiplications."""

import cmath
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, Protocol, Self

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complex128]
Floats = NDArray[np.floating[Any]]
Pixels = NDArray[Any]
# Of a straight line's corners: which end each is at, and how far across it lies.
ENDS, SIDES = np.array([0, 1, 1, 0]), np.array([-0.5j, -0.5j, 0.5j, 0.5j])
BEARINGS, ROUGHLY_PARALLEL = np.exp(-1j * np.radians(np.arange(0, 360, 10)))[:, None], np.cos(np.radians(20))
GOOD_SCORE = 0.8  # of a track that the detector does not doubt


@dataclass
class Track:
    """Where a line of text runs: its centre line from the first character to the last, and its height.

    The spine's points are evenly spaced; a straight line has two.
    """

    spine: Points
    height: float
    score: float = 1.0
    layer: int = 0
    # Any but the detector's are guesses from the shape of the ink, for the recogniser to confirm.
    origin: Literal["detector", "grid", "mark"] = "detector"

    @property
    def length(self) -> float:
        return float(abs(self.spine.item(1) - self.spine.item(0))) * (len(self.spine) - 1)

    @property
    def heading(self) -> complex:
        chord = complex(self.spine.item(-1) - self.spine.item(0))
        return chord / abs(chord) if chord else 1

    @property
    def centre(self) -> complex:
        return complex(self.spine.item(0) + self.spine.item(-1)) / 2

    def moved(self, factor: complex, offset: complex = 0) -> Self:
        """Scaled and turned by `factor`, then shifted by `offset`."""
        return type(self)(self.spine * factor + offset, self.height * abs(factor), self.score, self.layer, self.origin)

    def reversed(self) -> Self:
        return replace(self, spine=self.spine[::-1])

    def at(self, distances: Floats) -> Points:
        """The points at these distances along the spine, which continues straight beyond its ends."""
        steps = distances * ((len(self.spine) - 1) / self.length)
        segment = np.minimum(np.maximum(steps, 0), len(self.spine) - 2).astype(int)
        start = self.spine[segment]
        return np.asarray(start + (self.spine[segment + 1] - start) * (steps - segment))

    def quads(self, spans: Floats) -> Points:
        """For each (start, end) distance, the four corners of the rectangle around that stretch of the line."""
        if len(self.spine) == 2:
            return np.asarray(self.spine[0] + self.heading * (spans[:, ENDS] + self.height * SIDES))
        samples = self.at(spans[:, :1] + (spans[:, 1:] - spans[:, :1]) * np.linspace(0, 1, len(self.spine)))
        chord = samples[:, -1:] - samples[:, :1]
        heading = chord / abs(chord)
        bulge = ((samples - samples[:, :1]) / heading).imag
        top = 1j * (bulge.min(1, keepdims=True) - self.height / 2)
        bottom = 1j * (bulge.max(1, keepdims=True) + self.height / 2)
        return np.asarray(samples[:, :1] + heading * np.hstack([top, abs(chord) + top, abs(chord) + bottom, bottom]))

    def outline(self) -> Points:
        """The polygon that hugs the line, clockwise from the top of its first character."""
        if len(self.spine) == 2:
            return np.asarray(self.spine[ENDS] + self.heading * self.height * SIDES)
        down = self.downwards(self.spine) * (self.height / 2)
        return np.concatenate([self.spine - down, (self.spine + down)[::-1]])

    @staticmethod
    def downwards(points: Points) -> Points:
        """Unit vectors from the top of the characters to their foot, at each of these points along a line."""
        tangents = np.gradient(points) if len(points) > 2 else (points[1:] - points[:1]).repeat(2)
        return np.asarray(1j * tangents / abs(tangents))


def track_in(rectangle: tuple[Sequence[float], Sequence[float], float], upright: float) -> Track:
    """The line that fills an OpenCV rotated rectangle. It runs down one that is `upright` times as tall as wide."""
    centre, (along, across), degrees = rectangle
    turns = round(degrees / 90)
    heading = complex(np.exp(1j * np.radians(degrees - 90 * turns)))
    along, across = (across, along) if turns % 2 else (along, across)
    if across > upright * along:
        heading, along, across = heading * 1j, across, along
    return Track(complex(*centre) + heading * np.array([-along, along]) / 2, across)


def evenly_spaced(points: Points, count: int) -> Points:
    travelled = np.concatenate([[0], np.cumsum(abs(np.diff(points)))])
    return np.asarray(np.interp(np.linspace(0, travelled[-1], count), travelled, points))


def as_xy(points: Points) -> Floats:
    return np.array(points, complex, order="C")[..., None].view(float)


def project(matrix: NDArray[Any], points: Points) -> Points:
    """Apply a 3x3 perspective transform."""
    x, y, w = (row[0] * points.real + row[1] * points.imag + row[2] for row in matrix)
    return np.asarray((x + 1j * y) / w)


def enclosing(points: Points, heading: complex) -> Points:
    """The least rectangle around them that runs this way, clockwise from its top left."""
    level = points / heading
    left, right, top, bottom = level.real.min(), level.real.max(), level.imag.min(), level.imag.max()
    return np.asarray((np.array([left, right, right, left]) + 1j * np.array([top, top, bottom, bottom])) * heading)


def quarter_turns(heading: complex) -> int:
    """How many quarter turns clockwise lie between left-to-right and this heading."""
    return round(cmath.phase(heading) / (np.pi / 2)) % 4


class HasHeight(Protocol):
    @property
    def height(self) -> float: ...


def typical_height(lines: Sequence[HasHeight]) -> float:
    return sorted(line.height for line in lines)[len(lines) // 2]


def main_heading(tracks: list[Track]) -> complex:
    return prevailing(np.array([track.heading for track in tracks]), np.array([track.length for track in tracks]))


def prevailing(headings: Points, weights: Floats) -> complex:
    """The mean heading of the weightiest family of roughly parallel lines."""
    if not len(headings):
        return 1
    near = (headings * BEARINGS).real > ROUGHLY_PARALLEL
    total = complex((headings * weights)[near[(near @ weights).argmax()]].sum())
    return total / abs(total) if total else 1
