"""Carries on lines that the quick detector ended in the middle of a word, as it may in faint print or a row of ones."""

from dataclasses import replace

import numpy as np

from scanmill.pipeline.geometry import Pixels, Points, Track
from scanmill.pipeline.imaging import free_of, inked_columns, strip_along
from scanmill.pipeline.joining import SAMPLE_HEIGHT

# In line heights.
PROBE = (np.linspace(0.15, 0.7, 8) + 1j * np.array([[-0.15], [0], [0.15]])).ravel()
LONGEST, SHORTEST, WIDEST_BLANK, INSIDE = 12, 0.35, 0.55, 2
LEAST_CONTRAST = 0.5  # of the line's own


def carried_on(tracks: list[Track], page: Pixels) -> list[Track]:
    if not tracks:
        return tracks
    free, scale = free_of(tracks, page, growth=0.6)
    ends = np.array([(track.spine[0], track.spine[-1]) for track in tracks])[..., None]
    outwards = np.outer([track.heading * track.height for track in tracks], [-1, 1])[..., None]
    beyond, within = (np.ptp(_at(page, ends + side * outwards * PROBE), 2) for side in (1, -1))
    is_open = (beyond > LEAST_CONTRAST * within) & _at(free, (ends + outwards) * scale)[..., 0].astype(bool)
    carried = list(tracks)
    for index, is_last in np.argwhere(is_open).tolist():
        if len((track := carried[index]).spine) == 2:
            longer = _to_the_end_of_its_ink(track if is_last else track.reversed(), page, free, scale)
            carried[index] = longer if is_last else longer.reversed()
    return carried


def _at(image: Pixels, points: Points) -> Pixels:
    rows, columns = points.imag.clip(0, len(image) - 1), points.real.clip(0, image.shape[1] - 1)
    return np.asarray(image[rows.astype(int), columns.astype(int)])


def _to_the_end_of_its_ink(track: Track, page: Pixels, free: Pixels, scale: float) -> Track:
    end, unit = track.spine[-1], track.heading * track.height
    sample = Track(end + unit * np.array([-INSIDE, LONGEST]), track.height)
    inked = inked_columns(strip_along(page, sample, SAMPLE_HEIGHT), top=0)[INSIDE * SAMPLE_HEIGHT :]
    # Ink that runs on and on is a rule or a picture, and one thin stroke is the side of a table's cell.
    gap = inked.tobytes().find(bytes(round(WIDEST_BLANK * SAMPLE_HEIGHT)))
    if gap < 0 or inked[:gap].sum() < SHORTEST * SAMPLE_HEIGHT:
        return track
    path = end + unit * np.linspace(1, max(gap / SAMPLE_HEIGHT, 1), 2 * LONGEST)
    is_free = _at(free, path * scale).all()
    return replace(track, spine=np.array([track.spine[0], end + unit * gap / SAMPLE_HEIGHT])) if is_free else track
