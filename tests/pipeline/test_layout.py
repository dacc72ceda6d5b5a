import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from scanmill.pipeline.geometry import Track
from scanmill.pipeline.layout import blocks_in_order
from scanmill.pipeline.text_line import TextLine
from tests.support import SAMPLES, paper, read_page, texts, write


def line(name, x, y, width, height=20, start="word"):
    quads = Track(np.array([x, x + width]) + 1j * y, height).quads(np.array([[0.0, width]]))
    return TextLine([f"{start}{'word' * 4}-{name}"], [1.0], quads[0], quads)


def column(name, x, y, rows, width=380):
    return [line(f"{name}{row}", x, y + 28 * row, width) for row in range(rows)]


def table(x, y, rows):
    cells = [(0, 150), (450, 40), (700, 80)]
    return [line(f"cell{row}.{left}", x + left, y + 30 * row, width) for row in range(rows) for left, width in cells]


LAYOUTS = {
    "columns": [column("a", 0, 0, 9), column("b", 410, 0, 6), column("c", 820, 0, 9)],
    "columns out of step": [column("a", 0, 0, 9), column("b", 410, 13, 9)],
    "headlines": [
        [line("first", 0, 0, 790, 50)],
        column("a", 0, 60, 6),
        column("b", 410, 60, 6),
        [line("second", 0, 260, 790, 50)],
        column("c", 0, 320, 5),
        column("d", 410, 320, 3),
    ],
    "running head and folio": [
        [line("head", 0, 0, 150), line("date", 700, 0, 90)],
        column("a", 0, 70, 8),
        column("b", 410, 70, 8),
        [line("folio", 0, 350, 30)],
    ],
    "interlocking articles": [
        [line("top", 0, 0, 790, 50)],
        column("a", 0, 60, 12),
        column("b", 410, 60, 4),
        [line("inset", 410, 250, 790, 50)],
        column("c", 410, 310, 3),
        column("d", 820, 310, 3),
    ],
    "labels and values": [[line(f"{row}{x}", x, 30 * row, 300, start="Word") for row in range(5) for x in (0, 400)]],
    "table": [table(0, 0, 6)],
    "table under columns": [column("a", 0, 0, 6), column("b", 410, 0, 6), table(0, 180, 4)],
    "price list": [[cell for row in range(7) for cell in (line(row, 0, 30 * row, 400), line(row, 600, 30 * row, 60))]],
}


@pytest.mark.parametrize("name", LAYOUTS)
@given(degrees=st.floats(-180, 180), shuffler=st.randoms(use_true_random=False))
def test_order_and_blocks_survive_any_turn(name, degrees, shuffler):
    turn = np.exp(1j * np.radians(degrees))
    blocks = [[TextLine(x.words, [1.0], x.quad * turn, x.word_quads * turn) for x in block] for block in LAYOUTS[name]]
    lines = [each for block in blocks for each in block]
    found = blocks_in_order(shuffler.sample(lines, len(lines)), turn)
    assert [list(map(id, block)) for block in found] == [list(map(id, block)) for block in blocks]


@given(st.integers(0, 10_000))
def test_every_line_comes_out_once(seed):
    chance = random.Random(seed)
    lines = [line(i, *(chance.uniform(5, top) for top in (900, 900, 400, 60))) for i in range(chance.randrange(60))]
    for each in lines:
        turn = chance.choice([1, 1, 1, 1j, -1, np.exp(0.6j)])
        each.quad, each.word_quads = each.quad * turn, each.word_quads * turn
    assert sorted(id(each) for block in blocks_in_order(lines, 1) for each in block) == sorted(map(id, lines))


def test_a_skewed_page_with_a_headline_columns_and_a_table():
    headline, left, right, rows = read_page(SAMPLES / "page.png").text.split("\n\n")
    assert headline == "A New Home for the Harbour Ledgers"
    assert left.startswith("The harbour") and left.endswith("light\ndues.")
    assert right.startswith("Scanning began") and right.endswith("the end of the year.")
    assert rows == "Series\tVolumes\tPages\nLight dues\t48\t19,200\nCrew lists\t112\t40,320"


@pytest.mark.parametrize("pitch", [1.3, 1.6, 2.2])
def test_vertical_chinese_runs_downwards_from_the_right(pitch):
    columns = [
        "香港特別行政區政府通知書",
        "申請人必須於三十天之前",
        "合計金額港幣一萬二千八百",
        "如有查詢請致電服務中心",
    ]
    image = paper(700, 700)
    for index, text in enumerate(columns):
        write(image, 550 - index * 40 * pitch, 80, list(text), 40, leading=1.04)
    page = read_page(image)
    assert (texts(page), page.rotation) == (columns, 0)


def test_a_chinese_page_on_its_side_is_not_taken_for_vertical_text():
    page = read_page(Image.open(SAMPLES / "chinese-form.png").rotate(-90, expand=True))
    assert (texts(page)[:3], page.rotation) == (["檔案借閱申請表", "申請部門", "港務處檔案室"], 90)
