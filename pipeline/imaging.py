"""Image operations that several stages share."""

from collections.abc import Sequence
from itertools import accumulate

import cv2
import numpy as np

from scanmill.pipeline.geometry import Pixels, Track, as_xy, typical_height

MOST_SAMPLES = 4  # per strip pixel, each way
MASK_LINE = 4  # pixels to a line's height
REMAP_LIMIT = 30_000  # OpenCV's warps address pixels with 16 bits


def scaled(image: Pixels, scale: float) -> Pixels:
    """Halving is quick and does not alias, so it does as much as it can."""
    while scale <= 0.5 and min(image.shape[:2]) > 1:
        image, scale = cv2.resize(image, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), scale * 2
    if scale == 1:
        return image
    return cv2.resize(image, None, fx=max(scale, 1 / image.shape[1]), fy=max(scale, 1 / image.shape[0]))


def as_grey(image: Pixels) -> Pixels:
    return image if image.ndim == 2 else cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)


def turned_level(page: Pixels, heading: complex) -> tuple[Pixels, complex]:
    """The whole page, turned so that `heading` runs left to right, and where its new top left corner was."""
    height, width = page.shape
    corners = np.array([0, width, 1j * height, width + 1j * height]) / heading
    origin = complex(corners.real.min(), corners.imag.min()) * heading
    return _sampled(
        page, origin, heading, 1j * heading, round(np.ptp(corners.real)), round(np.ptp(corners.imag))
    ), origin


def _sampled(page: Pixels, corner: complex, right: complex, down: complex, columns: int, rows: int) -> Pixels:
    """A grid of samples, each a step `right` or `down` from the last."""
    first = corner + (right + down) / 2 - (0.5 + 0.5j)  # OpenCV counts from the first pixel's centre
    matrix = np.array([[right.real, down.real, first.real], [right.imag, down.imag, first.imag]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(page, matrix, (columns, rows), flags=flags, borderMode=cv2.BORDER_REPLICATE)


def strip_along(page: Pixels, track: Track, height: int, margin: complex = 0) -> Pixels:
    """The line, straightened and `height` pixels high. `margin` is in line heights: x along it, and y across."""
    before, across = margin.real * track.height, (1 + 2 * margin.imag) * track.height
    along = track.length + 2 * before
    width = min(max(round(along * height / across), 8), REMAP_LIMIT)
    samples = max(min(int(across / height + 0.7), MOST_SAMPLES, REMAP_LIMIT // width), 1)
    columns, rows = width * samples, height * samples
    if len(track.spine) == 2:
        right, down = track.heading * along / columns, track.heading * 1j * across / rows
        strip = _sampled(page, track.centre - (right * columns + down * rows) / 2, right, down, columns, rows)
    else:
        distances = (np.arange(columns) + 0.5) * along / columns - before
        tangents = track.at(distances + track.height / 2) - track.at(distances - track.height / 2)
        offsets = ((np.arange(rows) + 0.5) / rows - 0.5)[:, None] * across
        grid = (track.at(distances) - (0.5 + 0.5j) + offsets * (1j * tangents / abs(tangents))).astype(np.complex64)
        left, top = (
            int(np.clip(v.min(), 0, side - 1)) for v, side in ((grid.real, page.shape[1]), (grid.imag, len(page)))
        )
        near = page[top : top + REMAP_LIMIT, left : left + REMAP_LIMIT]
        strip = cv2.remap(near, grid.real - left, grid.imag - top, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return strip if samples == 1 else cv2.resize(strip, (width, height), interpolation=cv2.INTER_AREA)


def grey_quantile(pixels: Pixels, share: float) -> int:
    """Of bytes, for which counting is quicker than numpy's own."""
    return int(np.bincount(pixels.ravel()).cumsum().searchsorted(share * pixels.size))


def inked_columns(strip: Pixels, top: float = 0.25) -> Pixels:
    """Which columns of a strip have ink in the middle of their height, where rules and neighbours do not reach."""
    band = strip[int(top * len(strip)) : -(len(strip) // 4)]
    contrast = cv2.absdiff(band, np.full_like(band, grey_quantile(strip[::3, ::3], 0.5))).max(0)
    return np.asarray(contrast > max(int(0.4 * int(contrast.max())), 12))


def paint_over(mask: Pixels, tracks: Sequence[Track], scale: float, growth: float) -> Pixels:
    """Zero the lines' areas in a mask of the page at `scale`, and return it."""
    if tracks:
        points = as_xy(np.concatenate([track.spine for track in tracks]) * scale).round().astype(np.int32)
        for track, end in zip(tracks, accumulate(len(track.spine) for track in tracks), strict=True):
            thickness = min(max(round(track.height * scale * growth), 1), 1000)
            cv2.polylines(mask, [points[end - len(track.spine) : end]], False, 0, thickness)
    return mask


def free_of(tracks: Sequence[Track], page: Pixels, growth: float) -> tuple[Pixels, float]:
    """A small mask of the page that is one where no line runs, and its scale."""
    scale = min(MASK_LINE / typical_height(tracks), 1)
    return paint_over(np.ones([round(side * scale) + 1 for side in page.shape], np.uint8), tracks, scale, growth), scale
