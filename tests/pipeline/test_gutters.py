"""Lines stay within their columns."""

import numpy as np
import pytest

from scanmill.pipeline.geometry import Track
from scanmill.pipeline.gutters import parted
from tests.support import PROSE, font, paper, read_page, texts, write

SIZE, GUTTER = 24, 700


def two_columns(lines, gutter):
    """Both flush with the gutter. Also each line's two tracks."""
    page, rows = paper(1400, 1000), []
    for row, text in enumerate(lines):
        y, width = 60 + row * 30, font(SIZE).getlength(text)
        starts = GUTTER - gutter / 2 - width, GUTTER + gutter / 2
        for x in starts:
            write(page, x, y, text, SIZE)
        rows.append([Track(np.array([x, x + width]) + (y + 15) * 1j, SIZE) for x in starts])
    return page, rows


def test_a_line_is_parted_at_a_gutter_unless_its_print_crosses_it():
    page, rows = two_columns(PROSE, 30)
    write(page, 450, 210, PROSE[2], SIZE)
    across = Track(np.array([450, 450 + font(SIZE).getlength(PROSE[2])]) + 225j, SIZE)
    bridged = Track(np.array([rows[0][0].spine[0], rows[0][1].spine[1]]), SIZE)
    others = [across, *(track for row in rows[1:] for track in row)]
    left, right, *rest = parted([bridged, *others], np.asarray(page.convert("L")))
    assert [*left.spine, *right.spine] == pytest.approx([*rows[0][0].spine, *rows[0][1].spine], abs=7)
    assert list(map(id, rest)) == list(map(id, others))


@pytest.mark.parametrize("gutter", [26, 34, 48])
def test_a_full_page_of_close_columns_is_read_one_after_the_other(gutter):
    assert texts(read_page(two_columns(PROSE * 5, gutter)[0])) == PROSE * 10
