"""Parts lines that the detector ran from one column into the next."""

from dataclasses import replace

import numpy as np

from scanmill.pipeline.geometry import Pixels, Points, Track, evenly_spaced
from scanmill.pipeline.imaging import inked_columns, strip_along
from scanmill.pipeline.joining import SAMPLE_HEIGHT, collinear_pairs

# In line heights.
NARROWEST_GUTTER, NARROWEST_COLUMN, SHORTEST_PIECE, REACH, MOST_DRIFT = 0.6, 5, 1.5, 12, 0.5
FEWEST_WITNESSES = 3


def parted(tracks: list[Track], page: Pixels) -> list[Track]:
    """The lines above and below that did stop at a gutter show where it is."""
    long = [track for track in tracks if track.length > NARROWEST_COLUMN * track.height]
    gaps = np.array([(long[left].spine[-1] + long[right].spine[0]) / 2 for left, right in collinear_pairs(long)])
    return [piece for track in tracks for piece in _pieces(track, gaps, page)] if len(gaps) else tracks


def _pieces(track: Track, gaps: Points, page: Pixels) -> list[Track]:
    height, length = track.height, track.length
    if length < NARROWEST_COLUMN * height:
        return [track]
    places = (gaps - track.spine[0]) / (track.heading * height)
    inside = (places.real > SHORTEST_PIECE) & (places.real < length / height - SHORTEST_PIECE)
    along = np.sort(places.real[inside & (abs(places.imag) < REACH)])
    for first, last in zip(along, along[FEWEST_WITNESSES - 1 :], strict=False):
        if last - first < MOST_DRIFT and (blank := _blank_at(track, (first + last) / 2 * height, page)):
            left, right = _stretch(track, 0, blank[0]), _stretch(track, blank[1], length)
            return [left, *_pieces(right, gaps, page)]
    return [track]


def _blank_at(track: Track, distance: float, page: Pixels) -> tuple[float, float] | None:
    """Where the paper there starts and ends along the line, if it is as wide as a gutter."""
    start = distance - 2 * track.height
    inked = inked_columns(strip_along(page, _stretch(track, start, distance + 2 * track.height), SAMPLE_HEIGHT))
    middle, pixel = len(inked) // 2, 4 * track.height / len(inked)
    before, after = (int(np.argmax(np.append(side, True))) for side in (inked[:middle][::-1], inked[middle:]))
    if before + after < NARROWEST_GUTTER * SAMPLE_HEIGHT or max(before, after) > SHORTEST_PIECE * SAMPLE_HEIGHT - 2:
        return None
    return start + (middle - before) * pixel, start + (middle + after) * pixel


def _stretch(track: Track, start: float, end: float) -> Track:
    count = len(track.spine)
    return replace(track, spine=evenly_spaced(track.at(np.linspace(start, end, count)), count))
