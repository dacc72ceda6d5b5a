"""From the detector's text cells to the centre lines of lines of text."""

import cv2
import numpy as np
from numpy.polynomial.polynomial import polyvander

from scanmill.pipeline.geometry import Pixels, Points, Track, evenly_spaced, prevailing
from scanmill.pipeline.neural.runtime import TEXT_BIAS, Cells

CELL = 2  # pixels
UNIT_HEIGHT = 20
SHRINK = 0.25  # text cells cover a line's box less this share of its height on every side
# These four are in line heights.
SMALLEST_AREA = 0.035
SHORTEST_WITH_AXIS = 2.2
BENT, TANGLED = 0.07, 0.27  # scatter about a straight line, and about the best curve
STRICTER, STRICTEST = 1.5, 5.0  # logits


def tracks_of(cells: Cells) -> list[Track]:
    """In the pixels of the detector's input."""
    return _tracks(cells, -TEXT_BIAS, None)


def _tracks(cells: Cells, floor: float, page: complex | None) -> list[Track]:
    if not len(cells.rows):
        return []
    owner = _components(cells)
    order = np.argsort(owner, kind="stable")
    cells, area = Cells(cells.rows[order], cells.columns[order], cells.values.take(order, 1)), np.bincount(owner)
    bounds = np.concatenate([[0], np.cumsum(area)])

    def mean(values: Pixels) -> Pixels:
        return np.asarray(np.add.reduceat(values, bounds[:-1], -1) / area)

    lead, (log_height, cosine, sine) = cells.values[0], mean(cells.values[1:])
    score, height = mean(1 / (1 + np.exp(-lead))), UNIT_HEIGHT * np.exp(log_height)
    points = np.empty(len(order), np.complex64)
    points.real, points.imag = cells.columns * CELL, cells.rows * CELL
    # From each line's first cell, which keeps the sums exact enough.
    firsts = points[bounds[:-1]]
    points -= firsts.repeat(area)
    middle = mean(points)
    points -= middle.astype(np.complex64).repeat(area)
    centre = firsts + middle + CELL * (0.5 + 0.5j)
    axis = np.exp(0.5j * np.angle(mean(points * points)))
    long = np.sqrt(12 * mean(points.real**2 + points.imag**2)) > SHORTEST_WITH_AXIS * height
    heading, page = _headings(cosine + 1j * sine, axis, long, area, page)

    points *= heading.conj().astype(np.complex64).repeat(area)  # now x runs along each line and y across it
    start, end = (extreme.reduceat(points.real, bounds[:-1]) for extreme in (np.minimum, np.maximum))
    thickness = area * CELL**2 / (end - start + CELL)
    scatter = mean(points.imag**2)
    bent = long & ((scatter - thickness**2 / 12 > (BENT * height) ** 2) | (scatter > (TANGLED * height) ** 2))

    beyond = CELL / 2 + SHRINK * height
    spines = np.stack([start - beyond, end + beyond], 1) * heading[:, None] + centre[:, None]
    tracks = []
    tangled = np.zeros(len(area), bool)
    for index in np.flatnonzero(area * CELL**2 > SMALLEST_AREA * height**2).tolist():
        spine = spines[index]
        if bent[index]:
            curve, residue = _curve(points[bounds[index] : bounds[index + 1]].astype(complex), height[index])
            if residue < TANGLED * height[index]:
                spine = _lengthened(curve, beyond[index]) * heading[index] + centre[index]
            elif floor < STRICTEST:
                tangled[index] = True
                continue
        tracks.append(Track(spine, height.item(index), score.item(index)))
    if not tangled.any():
        return tracks
    # Lines that touch come apart where the detector is least sure.
    surer = tangled.repeat(area) & (lead > floor + STRICTER)
    return tracks + _tracks(
        Cells(cells.rows[surer], cells.columns[surer], cells.values[:, surer]), floor + STRICTER, page
    )


def _components(cells: Cells) -> np.ndarray:
    mask = np.zeros((cells.rows.max() + 1, cells.columns.max() + 1), np.uint8)
    places = cells.rows * mask.shape[1] + cells.columns
    mask.ravel()[places] = 1
    count, labels = cv2.connectedComponents(mask, connectivity=4)
    return np.asarray(labels.take(places) - 1, np.min_scalar_type(count))  # small integers sort faster


def _headings(
    said: Points, axis: Points, long: np.ndarray, area: np.ndarray, page: complex | None
) -> tuple[Points, complex]:
    """The network gives a direction roughly, and a long line's shape gives its axis exactly.

    A line follows the page unless the network is sure that it does not.
    """
    sureness = abs(said) + 1e-9
    heading = np.where((said / axis).real < 0, -axis, axis)
    if page is None:
        page = prevailing(heading[long], (sureness * area)[long])
    heading = np.where(((heading / page).real < -0.7) & (sureness < 0.85), -heading, heading)
    astray = (sureness > 0.9) & ((said / page).real < 0.8) & long.any()
    return np.where(long, heading, np.where(astray, said / sureness, page)), page


def _curve(points: Points, height: float) -> tuple[Points, float]:
    """The smooth curve through a line's cells, and their scatter about it."""
    start, end = points.real.min(), points.real.max()
    lengths = (end - start) / height
    degree = 1 if lengths < 4 else 2 if lengths < 8 else 4
    xs = np.linspace(start, end, max(round(2 * lengths), 2))
    at_cells, at_xs = (polyvander((2 * x - start - end) / (end - start), degree) for x in (points.real, xs))
    fit = np.linalg.lstsq(at_cells.T @ at_cells, at_cells.T @ points.imag)[0]
    return xs + 1j * (at_xs @ fit), float(np.std(points.imag - at_cells @ fit))


def _lengthened(spine: Points, by: float) -> Points:
    if len(spine) == 2:
        return np.asarray(spine + np.array([-by, by]))
    first, last = spine[0] - spine[1], spine[-1] - spine[-2]
    ends = [spine[0] + by * first / abs(first)], spine, [spine[-1] + by * last / abs(last)]
    return evenly_spaced(np.concatenate(ends), len(spine))
