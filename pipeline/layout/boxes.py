"""Lines as upright boxes, in the frame in which they run left to right."""

from typing import NamedTuple

from scanmill.pipeline.text_line import TextLine


class Box(NamedTuple):
    """One line, or a run of prose that is not to be parted."""

    left: float
    right: float
    first: float  # the level of the first line's middle
    last: float
    height: float  # of a line
    lines: tuple[TextLine, ...]

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def is_prose(self) -> bool:
        return len(self.lines) > 1


Region = list[Box]


def box_of(line: TextLine, frame: complex) -> Box:
    corners = [corner / frame for corner in line.quad.tolist()]
    # A speck read as a dash must not close a gutter.
    words = [index for index, word in enumerate(line.words) if len(word) > 1 or word.isalnum()] or [0, -1]
    xs = [(corner / frame).real for word in (words[0], words[-1]) for corner in line.word_quads[word].tolist()]
    middle = sum(corners).imag / 4
    return Box(min(xs), max(xs), middle, middle, abs(corners[3] - corners[0]), (line,))


def width_of(region: Region) -> float:
    return max(box.right for box in region) - min(box.left for box in region)


def overlap(a: Box, b: Box) -> float:
    """Across the page; negative if there is a gap between them."""
    return min(a.right, b.right) - max(a.left, b.left)


def rows_of(region: Region) -> list[Region]:
    rows: list[Region] = []
    for box in sorted(region, key=lambda box: box.first):
        if rows and _fits(box, rows[-1]):
            rows[-1].append(box)
        else:
            rows.append([box])
    return [sorted(row, key=lambda box: box.left) for row in rows]


def _fits(box: Box, row: Region) -> bool:
    nearest = max(row, key=lambda other: overlap(box, other))
    return overlap(box, nearest) <= box.height and abs(box.first - nearest.first) < 0.3 * (box.height + nearest.height)
