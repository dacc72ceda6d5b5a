"""The short cuts of the CPU runtime: packed rows, the quick networks, and the detector's smaller input."""

from itertools import chain

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scanmill.pipeline import quiet_openvino
from scanmill.pipeline.engine import EngineChoice
from scanmill.pipeline.neural import cascade, openvino_runtime
from scanmill.pipeline.neural.model import model_folder
from scanmill.pipeline.neural.packing import GAP, ROW, packed, read_rows
from scanmill.pipeline.neural.recognizer import decode
from scanmill.pipeline.neural.runtime import LEADING_CLASSES, RIVALS, STRIP_STRIDE
from tests.pipeline.steps import ALPHABET, steps_at
from tests.support import PROSE, font, paper, read_page, texts, write

PITCH = 6  # steps to a character


def painted(text):
    """A strip whose columns hold each character's class, for the readers below."""
    classes = np.zeros((len(text), PITCH, STRIP_STRIDE), np.float32)
    classes[:, PITCH // 2] = np.array([ALPHABET.index(char) + 1 for char in text])[:, None]
    return np.tile(classes.ravel(), (32, 1))


def steps_of(strip, misread=""):
    """It reads the characters in `misread` as 0 and is unsure of them."""
    positions = np.flatnonzero(strip[0, ::STRIP_STRIDE])
    classes = strip[0, ::STRIP_STRIDE][positions].astype(int)
    wrong = np.array([ALPHABET[label - 1] in misread for label in classes], bool)
    classes[wrong] = ALPHABET.index("0") + 1
    return steps_at(
        positions, [{label: 0.5 if is_wrong else 1} for label, is_wrong in zip(classes, wrong, strict=True)]
    )


def read_both(lines, misread):
    seen = []

    def full(strips):
        seen.extend(decode(steps_of(strip), ALPHABET).text for strip in strips)
        return [steps_of(strip) for strip in strips]

    read = cascade.cascaded(
        [*map(painted, lines)], [50] * len(lines), lambda strips: [steps_of(s, misread) for s in strips], full
    )
    return [decode(steps, ALPHABET).text for steps in read], seen


@given(st.lists(st.text("abcq  中文字", min_size=1, max_size=40), max_size=12))
def test_the_full_recogniser_mends_whatever_the_quick_one_doubts(lines):
    assert read_both(lines, "q字")[0] == [line.strip() for line in lines]


def test_only_doubtful_words_and_long_numbers_are_read_again():
    lines = ["all of this is clear", "and here one quiet word is not so", "the card 4111 1111 1111 1111"]
    assert read_both(lines, "q") == (lines, ["quiet", lines[2]])
    card = ["JANE DOE", "4111 1111 1111 1111"]
    assert read_both(card, "") == (card, card)


@pytest.mark.parametrize(
    ("shares", "sharpened"),
    [([0.6, 0.45], [1, 0]), ([0.3, 0.3, 0], [0.6, 0, 0]), ([0.2, 0.7, 0.1], [0, 1, 0]), ([0.9, 0.4, 0.9],) * 2],
)
def test_a_character_shared_between_steps_is_gathered_unless_it_may_be_doubled(shares, sharpened):
    table = np.zeros((len(shares), LEADING_CLASSES))
    table[:, 0], table[:, 70] = 1 - np.array(shares), shares
    cascade.sharpen(np.arange(len(shares)), table, np.zeros((len(shares), RIVALS), int))
    assert table[:, 70] == pytest.approx(sharpened) and table.sum(1) == pytest.approx(1)


@given(st.lists(st.integers(1, 120), max_size=30))
def test_each_strip_comes_back_from_its_row_as_it_went_in(lengths):
    strips = [painted(("scanmill" * 15)[index % 8 :][:length]) for index, length in enumerate(lengths)]
    rows = packed([strip.shape[1] for strip in strips])
    assert sorted(index for row in rows for index in row) == list(range(len(strips)))
    assert all(len(row) == 1 or sum(strips[index].shape[1] + GAP for index in row) <= ROW for row in rows)
    if rows:
        read = read_rows(
            [[strips[index] for index in row] for row in rows],
            (640, ROW),
            lambda filled: steps_of(np.hstack([row.columns for row in filled])),
        )
        for index, steps in zip(chain(*rows), read, strict=True):
            assert all(map(np.array_equal, steps, steps_of(strips[index])))


def test_a_line_does_not_take_its_case_from_its_neighbours_in_the_row():
    def strip(text):
        return np.asarray(write(paper(round(font(24).getlength(text)) + 8, 32), 4, 0, text, 24).convert("L"))

    recognizer, line = EngineChoice().load().recognizer, strip("oo cc ss zz xx ww")
    readings = [recognizer.recognize([strip(other), line, strip(other)], "full")[1] for other in ("THE END", "the end")]
    assert readings[0].text == readings[1].text


@pytest.mark.parametrize("paragraphs", [2, 6])
@pytest.mark.parametrize("size", [18, 30, 70])
def test_faint_print_far_from_dark_print_is_kept(size, paragraphs):
    page = write(paper(1240, 1750), 100, 100, PROSE * paragraphs, 26)
    write(page, 100, 1500, "Copy for the file", size, "#cdcdcd")
    assert texts(read_page(page))[-1] == "Copy for the file"


def test_print_far_apart_and_of_other_sizes_is_found_in_its_place():
    page = write(paper(1700, 2200), 150, 200, PROSE, 40)
    write(write(page, 1200, 2080, "Printed in Leith", 17), 150, 1300, "TILL 11", 110, "#999")
    read = read_page(page)
    assert texts(read) == [*PROSE, "TILL 11", "Printed in Leith"]
    assert read.lines[-1].quad[0] == pytest.approx((1200, 2083), abs=6)


def test_the_networks_give_the_same_values_once_their_shapes_have_copies(monkeypatch):
    page = np.asarray(write(paper(1000, 1300), 20, 0, PROSE * 8, 20).convert("L"))
    page = page - np.random.default_rng(0).integers(0, 40, page.shape, np.uint8).clip(max=page)
    strips = [*np.split(page[:1280], 40)]

    def values_after(calls):
        monkeypatch.setattr(quiet_openvino, "CALLS_BEFORE_A_COPY", calls)
        runtime = openvino_runtime.OpenVinoRuntime(model_folder("neural"), ALPHABET, 1)
        tables = [steps.table for effort in ("quick", "full") for steps in runtime.classify(strips, effort)]
        return tables + [cells.values for cells in runtime.segment([page] * 2, ["quick", "full"])]

    assert all(map(np.array_equal, values_after(0), values_after(10**6)))


def test_an_upside_down_header_is_turned_over_alone_and_a_rule_turns_nothing():
    header = write(paper(700, 60), 10, 10, "Received from Leith Harbour Office", 26).rotate(180)
    page = write(paper(1240, 1750), 100, 300, [*PROSE * 2, "- " * 30, *PROSE * 2], 26)
    page.paste(header, (100, 100))
    read = [text for text in texts(read_page(page)) if text.strip("- ")]
    assert sorted(read) == sorted([*PROSE * 4, "Received from Leith Harbour Office"])
