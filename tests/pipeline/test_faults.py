"""Pages that a plain detect-and-recognise reader gets wrong."""

import json
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image, ImageChops, ImageDraw

from tests.support import PROSE, font, paper, read_page, texts, word_f1, write

FAULTS = Path(__file__).with_name("faults")
EXPECTED = json.loads((FAULTS / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", sorted(set(EXPECTED) - {"cyrillic.png"}))
def test_reads_exactly(name):
    page = read_page(FAULTS / name, reveal_card_numbers=True)
    assert texts(page) == EXPECTED[name].split("\n")
    assert (page.rotation, page.warnings) == (0, [])


def test_cyrillic_is_flagged_and_not_returned_as_text():
    page = read_page(FAULTS / "cyrillic.png")
    assert (page.lines, page.warnings) == ([], ["unreadable"])


@pytest.mark.parametrize(
    "lines",
    [
        [
            "すべての人間は、生まれながらにして",
            "自由であり、かつ、尊厳と権利とについて",
            "平等である。ありがとうございます",
        ]
        * 2,
        ["Ολοι οι ανθρωποι γεννιουνται ελευθεροι", "και ισοι στην αξιοπρεπεια και τα δικαιωματα"] * 2,
    ],
)
def test_other_scripts_are_flagged(lines):
    page = read_page(write(paper(), 40, 40, lines))
    assert (page.lines, page.warnings) == ([], ["unreadable"])


@pytest.mark.parametrize("digit", "0123456789")
def test_a_digit_alone_on_a_page(digit):
    assert texts(read_page(write(paper(2480, 3508), 1200, 3200, digit, 44))) == [digit]


def test_small_print_on_a_40_megapixel_sheet_under_a_headline():
    sheet = write(paper(5400, 7400), 300, 100, "The Morning Chronicle", 240)
    for x, y in [(200, 700), (2600, 3600), (4700, 7000)]:
        write(sheet, x, y, PROSE * 2, 20)
    truth = " ".join(["The Morning Chronicle", *PROSE * 6])
    assert word_f1(truth, read_page(sheet.convert("L")).text) > 98


def test_columns_of_small_figures_on_a_large_sheet():
    figures = [f"{value:.2f}" for value in np.random.default_rng(0).uniform(1, 9999, 480)]
    sheet = paper(5000, 7000)
    for column in range(6):
        write(sheet, 100 + column * 160, 100, figures[column::6], 24, leading=1.75)
    assert texts(read_page(sheet.convert("L"))) == figures


def test_huge_letters_beside_ordinary_print():
    page = write(write(paper(1240, 1754), 100, 50, "SALE", 380), 100, 800, PROSE)
    assert texts(read_page(page)) == ["SALE", *PROSE]


@pytest.mark.parametrize("bend", [1, -1])
@pytest.mark.parametrize("text", ["Registered Office of the County Clerk", "香港特別行政區政府稅務局"])
def test_text_on_a_right_angled_arc(text, bend):
    face, page = font(44), paper(1200, 900)
    length, travelled = face.getlength(text), 0
    radius = length / (np.pi / 2)
    for char in text:
        angle = (travelled + face.getlength(char) / 2 - length / 2) / radius
        travelled += face.getlength(char)
        glyph = Image.new("L", (100, 100))
        ImageDraw.Draw(glyph).text((50, 50), char, 255, face, "mm")
        place = round(550 + radius * np.sin(angle)), round(400 + bend * radius * (1 - np.cos(angle)))
        page.paste("black", place, glyph.rotate(-bend * np.degrees(angle), Image.Resampling.BICUBIC))
    assert word_f1(text, read_page(page).text) >= 90


def test_red_print_is_kept_on_a_page_whose_stamp_is_lifted():
    page = write(write(paper(1000, 600), 40, 40, PROSE), 40, 500, "No. 48213", 40, "#d02020")
    stamp = write(paper(1000, 600), 230, 90, "PAID", 90, "#e03030")
    ImageDraw.Draw(stamp).ellipse((190, 10, 470, 290), outline="#e03030", width=7)
    assert texts(read_page(ImageChops.multiply(page, stamp))) == [*PROSE, "No. 48213"]


def test_a_banner_as_bright_as_its_lettering_beside_black_print():
    page = write(paper(900, 500), 40, 220, PROSE)
    ImageDraw.Draw(page).rectangle((0, 0, 900, 150), (0, 130, 0))
    assert texts(read_page(write(page, 40, 40, "Final notice", 50, (255, 0, 0)))) == ["Final notice", *PROSE]


def test_print_under_a_highlighter():
    page = paper()
    ImageDraw.Draw(page).rectangle((30, 80, 700, 120), "yellow")
    assert texts(read_page(write(page, 40, 40, PROSE))) == PROSE


@pytest.mark.parametrize("dot", [1, 4])
def test_a_dithered_picture_adds_no_words(dot):
    blobs = np.random.default_rng(dot).integers(0, 256, (12, 20), np.uint8)
    picture = Image.fromarray(cv2.resize(blobs, (800 // dot, 480 // dot), interpolation=cv2.INTER_CUBIC)).convert("1")
    page = write(paper(900, 900), 40, 40, PROSE)
    page.paste(picture.resize((800, 480), Image.Resampling.NEAREST), (50, 350))
    assert texts(read_page(page)) == PROSE


@pytest.mark.parametrize("degrees", [90, 270])
@pytest.mark.parametrize("number", ["87086073", "92327794", "91315069"])
def test_a_number_stamped_along_the_edge_is_read_its_own_way_up(number, degrees):
    page = write(paper(1000, 1300), 80, 100, PROSE * 4, 24)
    page.paste(write(paper(200, 50), 20, 5, number, 30).rotate(degrees, expand=True), (900, 950))
    assert number in texts(read_page(page))
