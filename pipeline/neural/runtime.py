"""What a runtime does for the two networks. It returns only what decoding needs, which is little."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, Self

import cv2
import numpy as np
from numpy.typing import NDArray

from scanmill.pipeline.engine import Effort
from scanmill.pipeline.geometry import Floats, Pixels

MID_GREY, GREY_SPREAD = 127.5, 64
TILE = 1792  # no side of a detector input is longer, which bounds its memory
# What its sides are padded to. Compiling kernels for a new shape takes as long as segmenting a page.
SIDES = (64, 128, 256, 384, 480, 576, 704, 800, 896, 1088, 1280, 1536, TILE)
QUICK_SCALE = 0.75  # the quick detector finds on a page this much smaller what the full one does
STRIP_HEIGHT, STRIP_STRIDE = 32, 4
STRIP_MARGIN = 8  # the least padding after a strip
# Above each width, the multiple that strips are padded to. Every width in use costs 4 MB of compiled kernels.
WIDTH_STEPS = ((2048, 512), (768, 128), (256, 64), (0, 32))
LATIN_CLASSES = 256  # the blank, ASCII and the accented letters come first in every alphabet
LEADING_CLASSES = 320  # with the signs, and the first few Chinese characters
BUNDLED_CLASSES = 9155
RIVALS = 3
FIRST_RIVAL = LEADING_CLASSES - RIVALS
CERTAIN, SURE = 0.9999, 0.99
TEXT_BIAS = 0.3  # faint lines stay in one piece if text wins close calls


class Cells(NamedTuple):
    """The detector's text cells, each 2 pixels square."""

    rows: NDArray[np.intp]
    columns: NDArray[np.intp]
    # Per cell: the logit by which text won, log(line height / 20 px), and the direction's cosine and sine.
    values: Floats


class Steps(NamedTuple):
    """The recogniser's steps that are not certainly blank."""

    positions: NDArray[np.intp]
    classes: NDArray[np.intp]
    probabilities: Floats
    # Each step's probabilities: of the leading classes, in which the last RIVALS give way to the best of all the rest.
    table: Floats
    rivals: NDArray[np.intp]  # the classes of those last columns

    @classmethod
    def of(cls, positions: NDArray[np.intp], table: Floats, rivals: NDArray[np.intp]) -> Self:
        rows, columns = np.arange(len(table)), table.argmax(1)
        return cls(positions, classes_at(rows, columns, rivals), table[rows, columns], table, rivals)

    def choices(self, row: int, floor: float) -> list[tuple[int, float]]:
        """A step's classes that have more than this share of the best one's probability, with their shares."""
        shares = self.table[row] / self.probabilities[row]
        return [
            (column if column < FIRST_RIVAL else self.rivals.item(row, column - FIRST_RIVAL), shares.item(column))
            for column in (shares > floor).nonzero()[0].tolist()
        ]


class Runtime(Protocol):
    # Whether a strip's result depends on the strips that come with it. An image's never does.
    mixes_strips: bool
    has_quick_detector: bool
    has_quick_recognizer: bool

    def segment(self, images: Sequence[Pixels], efforts: Sequence[Effort]) -> list[Cells]: ...

    def classify(self, strips: Sequence[Pixels], effort: Effort) -> list[Steps]: ...


def classes_at(rows: NDArray[np.intp], columns: NDArray[np.intp], rivals: NDArray[np.intp]) -> NDArray[np.intp]:
    """At these places in a table of steps."""
    classes, among_rivals = columns.copy(), (columns >= FIRST_RIVAL).nonzero()[0]
    if len(among_rivals):
        classes[among_rivals] = rivals[rows[among_rivals], columns[among_rivals] - FIRST_RIVAL]
    return classes


def detector_input(pixels: Any) -> Any:
    """For float arrays and tensors alike."""
    return (pixels - MID_GREY) / GREY_SPREAD


def moments(strip: Pixels) -> tuple[float, float]:
    """A recogniser's input is the strip less the first and over the second, and then padded with zeros."""
    mean, spread = cv2.meanStdDev(strip)
    return mean.item(), spread.item() + 4


def standardized(strip: Pixels) -> Floats:
    mean, spread = moments(strip)
    return np.asarray((strip - np.float32(mean)) * np.float32(1 / spread))


def step_count(strip: Floats) -> int:
    return -(-int(strip.shape[1]) // STRIP_STRIDE)


def padded_width(width: int, steps: tuple[tuple[int, int], ...] = WIDTH_STEPS) -> int:
    """From the strip's own width alone, because the LSTM reads the padding."""
    return round_up(width, next(step for above, step in steps if width > above)) + STRIP_MARGIN


def padded_side(side: int) -> int:
    return next((size for size in SIDES if size >= side), round_up(side, 32))


def divided(numbers: Pixels, divisor: int) -> tuple[Pixels, Pixels]:
    """Several times faster than divmod."""
    quotients = numbers // divisor
    return quotients, numbers - quotients * divisor


def round_up(value: int, multiple: int) -> int:
    return value + -value % multiple
