"""Turns, skew and perspective: the text survives, and the quads lie on the page as it was given."""

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw

from scanmill.pipeline.perspective import find_outline, straightened
from tests.support import PROSE, paper, read_page, texts, write

WIDTH, HEIGHT = 900, 400
CORNERS = np.float32([[0, 0], [WIDTH, 0], [WIDTH, HEIGHT], [0, HEIGHT]])
PHOTOGRAPHED = np.float32([[420, 330], [1020, 400], [1230, 800], [180, 720]])
PAGE = write(paper(WIDTH, HEIGHT), 60, 70, PROSE).convert("L")


def word_quads(page):
    return np.float32([word.quad for line in page.lines for word in line.words])


def warped(corners, desk):
    matrix = cv2.getPerspectiveTransform(CORNERS, corners)
    return cv2.warpPerspective(np.asarray(PAGE), matrix, (1400, 1200), borderValue=desk), matrix


def assert_reads_like_the_flat_page(picture, matrix):
    page = read_page(picture)
    assert texts(page) == PROSE
    assert (page.width, page.height) == (1400, 1200)
    on_flat_page = cv2.perspectiveTransform(word_quads(page), np.linalg.inv(matrix))
    assert abs(on_flat_page - word_quads(read_page(PAGE))).max() < 9
    return page


def test_word_quads_hug_their_ink():
    page = paper()
    for x, word in [(50, "Total"), (135, "amount"), (255, "912.50")]:
        write(page, x, 100, word)
    [line] = read_page(page).lines
    for word, (left, right) in zip(line.words, [(40, 130), (130, 250), (250, 400)], strict=True):
        ys, xs = np.nonzero(np.asarray(page.convert("L"))[:, left:right] < 128)
        assert np.array(word.quad)[[0, 1], 0] == pytest.approx([left + xs.min(), left + xs.max()], abs=4)
        assert np.array(word.quad)[[0, 3], 1] == pytest.approx([ys.min(), ys.max()], abs=6)


@pytest.mark.parametrize(("degrees", "rotation"), [(7, 0), (-30, 0), (90, 90), (125, 90), (180, 180), (270, 270)])
def test_turned(degrees, rotation):
    points = (CORNERS @ [1, 1j] - complex(WIDTH, HEIGHT) / 2) * np.exp(1j * np.radians(degrees)) + (700 + 600j)
    page = assert_reads_like_the_flat_page(*warped(np.float32(np.c_[points.real, points.imag]), 255))
    assert page.rotation == rotation


def test_photographed():
    picture, matrix = warped(PHOTOGRAPHED, 70)
    assert abs(find_outline(picture) - PHOTOGRAPHED @ [1, 1j]).max() < 16  # it is found at a quarter of the size
    assert_reads_like_the_flat_page(picture, matrix)


def test_text_beside_a_photographed_sheet_is_kept():
    picture = Image.fromarray(warped(PHOTOGRAPHED, 110)[0])
    assert "Box 17" in texts(read_page(write(picture, 560, 850, "Box 17", 44)))


def test_a_drawn_frame_is_not_taken_for_the_edge_of_the_paper():
    page = paper(1400, 1200).convert("L")
    ImageDraw.Draw(page).polygon(PHOTOGRAPHED.ravel().tolist(), outline=0, width=10)
    [layer], to_page = straightened([np.asarray(page)])
    assert layer.shape == (1200, 1400) and (to_page == np.eye(3)).all()
