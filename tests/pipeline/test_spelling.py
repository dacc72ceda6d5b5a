"""The word list breaks the recogniser's ties, and changes nothing that it is sure of."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scanmill.pipeline.neural.doubts import doubtful_spans
from scanmill.pipeline.neural.recognizer import decode
from scanmill.pipeline.neural.vocabulary import rarity
from tests.pipeline.steps import ALPHABET, steps_at
from tests.support import paper, read_page, texts, write

PITCH = 4


def steps_of(*parts):
    """Text that is certain, or one step's probabilities, in which the blank is the empty string."""
    steps = [step for part in parts for step in ([{char: 1} for char in part] if isinstance(part, str) else [part])]
    by_class = [{ALPHABET.index(char) + 1 if char else 0: share for char, share in step.items()} for step in steps]
    return steps_at(np.arange(len(steps)) * PITCH, by_class)


@pytest.mark.parametrize("decoder", ["greedy", "beam"])
@pytest.mark.parametrize(
    ("parts", "text"),
    [
        (["to th", {"c": 0.7, "e": 0.3}, " offic", {"c": 0.6, "e": 0.4}, "."], "to the office."),
        (["INV", {"D": 0.6, "O": 0.4}, {"L": 0.6, "I": 0.4}, "CE 12"], "INVOICE 12"),
        (["OF", {"": 0.7, " ": 0.3}, "EVENT"], "OF EVENT"),
        (["ADJUS", {" ": 0.7, "": 0.3}, "TMENTS"], "ADJUSTMENTS"),
        (["commu", {"": 0.8, "n": 0.2}, "ication"], "communication"),
        (["Item", {"n": 0.6, "": 0.4}], "Item"),
        (["进展", {"项": 0.5, "顺": 0.3}, "利"], "进展顺利"),
        # What is plainly printed, what neither choice makes a word of, codes, figures and accents all stay.
        (["th", {"c": 0.999, "e": 0.001}], "thc"),
        (["Qwir", {"k": 0.6, "h": 0.4}, "zle"], "Qwirkzle"),
        (["C", {"V": 0.55, "U": 0.45}, {"C": 0.55, "T": 0.45}, " 123"], "CVC 123"),
        (["12th", {"c": 0.6, "e": 0.4}], "12thc"),
        (["4111", {" ": 0.6, "": 0.4}, "111", {"7": 0.6, "1": 0.4}], "4111 1117"),
        (["C", {"á": 0.6, "a": 0.4}, "rlos"], "Cárlos"),
        (["☑", {"雨": 0.6, "兩": 0.4}, "天"], "☑雨天"),
        (["进展", {"项": 0.99, "顺": 0.001}, "利"], "进展项利"),
    ],
)
def test_the_commoner_of_two_likely_spellings_wins(parts, text, decoder):
    assert decode(steps_of(*parts), ALPHABET, decoder).text == text


def test_a_word_that_was_settled_is_no_surer_for_it():
    assert decode(steps_of("th", {"c": 0.7, "e": 0.3}), ALPHABET).confidences.min() <= 0.7


CHOICES = st.lists(st.sampled_from([*"thea n1.", "中", "国", ""]), min_size=1, max_size=3, unique=True)


@given(st.lists(CHOICES, max_size=12))
def test_every_character_keeps_a_confidence_and_a_place_and_was_thought_possible(choices):
    reading = decode(steps_of("a", *(dict(zip(each, (0.5, 0.3, 0.2), strict=False)) for each in choices)), ALPHABET)
    assert len(reading.text) == len(reading.confidences) == len(reading.columns)
    assert (np.diff(reading.columns) > 0).all()
    for char, column in zip(reading.text, reading.columns, strict=True):
        assert char in [["a"], *choices][int(column / 4 / PITCH)]


def test_printed_misspellings_and_names_are_read_as_they_stand():
    lines = ["Plcase recieve teh enclosed invoicc", "from Mr Jonhson of Lorilard Streat"]
    assert texts(read_page(write(paper(), 60, 60, lines))) == lines


@pytest.mark.parametrize(
    ("parts", "is_read_again"),
    [
        (["the offi", {"c": 0.7, "e": 0.3}, "e"], False),
        (["the offi", {"e": 0.7, "c": 0.3}, "e"], True),
        (["the office", {".": 0.7, ",": 0.3}], False),
        (["the office", {".": 0.7, "1": 0.3}], True),
        (["the ", {"o": 0.7, "O": 0.3}, "ffice"], True),
        (["copy", {"": 0.98, " ": 0.02}, "ofthefile"], True),
        (["copy in", {"": 0.7, " ": 0.3}, "form"], True),
        (["total 12", {".": 0.7, ",": 0.3}, "50"], True),
        (["total ", {"-": 0.7, "": 0.3}, " 12"], True),
        (["total ", {"": 0.7, "-": 0.3}, " 12"], True),
        ([{"": 0.7, "☑": 0.3}, "approved"], True),
        (["total ", {"": 0.7, "1": 0.3}, " x"], True),
        (["total ", {"*": 0.7, "·": 0.3}, " x"], False),
        (["el g", {"e": 0.7, "é": 0.3}, "nero"], True),
        (["the 10", {"0": 0.7, "8": 0.3}, "0"], True),
        (["the 12.", {"0": 0.7, "O": 0.3}, "5"], False),
        (["the AB", {"0": 0.7, "O": 0.3}, "12"], True),
        (["the ", {"1": 0.7, "I": 0.3}, " 12"], True),
        (["at 12", {":": 0.7, "：": 0.3}, "30"], False),
        (["工作进展", {"顺": 0.3, "项": 0.2}, "利"], False),
        (["工作进展", {"项": 0.3, "顺": 0.2}, "利"], True),
        (["工作进展", {"": 0.6, "顺": 0.4}, "利"], True),
    ],
)
def test_the_quick_recogniser_is_trusted_more_within_a_listed_word(parts, is_read_again):
    steps = steps_of(*parts)
    assert bool(doubtful_spans(steps, PITCH * len(steps.positions))) == is_read_again


def test_the_list_has_each_language_whatever_the_case():
    assert all(map(rarity, ["Straße", "ÉTÉ", "circunstancia", "perché", "dziękuję", "顺利", "國家"]))
    assert rarity("the") < rarity("invoice") and rarity("qwirkzle") is None
