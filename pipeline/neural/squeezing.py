"""Leaves a page's blank margins and bands out of what the detector is shown."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from scanmill.pipeline.geometry import Pixels
from scanmill.pipeline.neural.tracks import CELL

BLOCK = 16
FAINTEST_EDGE = 40  # Sobel's response, about three times the contrast
FEWEST_EDGES = 8  # in 255 of a block's pixels; fewer are dust, or the steps in a slanting rule


def texture_of(image: Pixels) -> Pixels:
    """255 where there are edges both ways, as there are in print but not in rules or the rim of the paper."""
    across, down = cv2.spatialGradient(image, borderType=cv2.BORDER_REPLICATE)
    both = cv2.min(cv2.convertScaleAbs(across), cv2.convertScaleAbs(down))
    return cv2.threshold(both, FAINTEST_EDGE, 255, cv2.THRESH_BINARY)[1]


@dataclass
class Bands:
    """Which of a page's even bands, down it and across it, have ink in them or beside them."""

    rows: Pixels
    columns: Pixels

    @classmethod
    def of(cls, density: Pixels) -> Self | None:
        """From the texture of each block. None if no ink shows, since it may only be faint."""
        inked = density >= FEWEST_EDGES
        if not inked.any():
            return None
        rows, columns = (np.convolve(inked.any(axis), [1, 1, 1])[1:-1] > 0 for axis in (1, 0))
        # Only the margins go from a row, since a gap within it may be a space in large print.
        return cls(rows, np.maximum.accumulate(columns) & np.maximum.accumulate(columns[::-1])[::-1])


def squeezed(image: Pixels, bands: Bands | None) -> tuple[Pixels, Pixels, Pixels]:
    """What is left of the image, and where each row and column of its cells was."""
    rows, columns = (np.arange(-(-side // CELL)) for side in image.shape)
    if bands is None:
        return image, rows, columns
    rows, columns = (
        cells[kept[cells * len(kept) // len(cells)]] for cells, kept in ((rows, bands.rows), (columns, bands.columns))
    )
    return _taken(_taken(image, rows).T, columns).T, rows, columns


def _taken(image: Pixels, cells: Pixels) -> Pixels:
    """Run by run, which is far quicker than by index."""
    runs = np.split(cells, np.flatnonzero(np.diff(cells) > 1) + 1)
    return np.concatenate([image[run[0] * CELL : (run[-1] + 1) * CELL] for run in runs])
