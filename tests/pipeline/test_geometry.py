import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scanmill.pipeline.geometry import Track, as_xy, evenly_spaced
from scanmill.pipeline.imaging import strip_along
from scanmill.pipeline.neural.detector import _spans
from scanmill.pipeline.neural.runtime import TILE


@st.composite
def arcs(draw):
    sweep, start = draw(st.floats(0.1, 2)) * draw(st.sampled_from([1, -1])), draw(st.floats(0, 6.3))
    points = 250 + 250j + 200 * np.exp(1j * (start + np.linspace(0, sweep, 200)))
    return Track(evenly_spaced(points, draw(st.sampled_from([2, 24]))), draw(st.floats(10, 40)))


@given(arcs())
def test_a_quad_runs_clockwise_from_the_start_and_holds_its_line(track):
    [quad] = track.quads(np.array([[0, track.length]]))
    polygon = as_xy(quad).astype(np.float32)
    assert cv2.contourArea(polygon, oriented=True) >= 0.99 * abs(track.spine[-1] - track.spine[0]) * track.height
    assert (quad[1] - quad[0]) / abs(quad[1] - quad[0]) == pytest.approx(track.heading, abs=0.01)
    assert all(cv2.pointPolygonTest(polygon, (p.real, p.imag), True) > -0.1 for p in track.spine)


@given(arcs())
def test_a_strip_has_the_centre_line_in_its_middle_and_the_first_character_on_its_left(track):
    page = np.zeros((500, 500), np.uint8)
    cv2.polylines(page, [((as_xy(track.spine) - 0.5) * 16).round().astype(np.int32)], False, 120, 2, cv2.LINE_AA, 4)
    top_left = track.outline()[0]
    cv2.circle(page, (round(top_left.real), round(top_left.imag)), 3, 255, -1)
    strip = strip_along(page, track, 32).astype(float)
    rows, columns = np.nonzero(strip > 150)
    assert len(rows) and rows.max() < 16 and columns.max() < 16
    far = strip[:, strip.shape[1] * 3 // 4 :]
    assert abs(np.arange(32) @ far / far.sum(0) - 15.5).max() < 2


def test_a_line_on_a_page_wider_than_16_bits():
    page = np.zeros((200, 40_000), np.uint8)
    page[90:110, 39_000:39_400] = 255
    for spine in (np.linspace(39_000, 39_400, 2), np.linspace(39_000, 39_400, 9)):
        assert strip_along(page, Track(spine + 100j, 20), 32).mean() > 240


@given(st.integers(1, 30_000))
def test_tiles_answer_for_every_cell_once(length):
    spans = _spans(length)
    assert [cell for span in spans for cell in range(span.first, span.last + 1)] == list(range(-(-length // 2)))
    assert all(len(range(length)[span.pixels]) <= TILE and span.pixels.start % 32 == 0 for span in spans)
