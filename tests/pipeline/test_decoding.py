from itertools import groupby

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scanmill.pipeline.lookalikes import settled
from scanmill.pipeline.neural.recognizer import decode
from scanmill.pipeline.neural.runtime import LATIN_CLASSES
from tests.pipeline.steps import ALPHABET, steps_at


@given(st.lists(st.sampled_from([0, 0, 1, 2, 66, 67, 4000])), st.sampled_from(["greedy", "beam"]))
def test_decoding_merges_repeats_and_drops_blanks(path, decoder):
    positions = np.flatnonzero(path)
    classes = np.array(path, int)[positions]
    steps = steps_at(positions, [{label: 0.9} for label in classes])
    reading = decode(steps, ALPHABET, decoder)
    assert (
        reading.text == "".join(ALPHABET[label - 1] for label, _ in groupby(path) if 0 < label <= len(ALPHABET)).strip()
    )
    assert len(reading.confidences) == len(reading.columns) == len(reading.text)
    assert (np.diff(reading.columns) > 0).all()


def settle(text, runner_up, behind):
    logits = np.full((len(text), LATIN_CLASSES), -30.0)
    for row, char, other in zip(logits, text, runner_up, strict=True):
        row[ALPHABET.index(other) + 1], row[ALPHABET.index(char) + 1] = -behind, 0
    return settled(text, np.exp(logits), ALPHABET[: LATIN_CLASSES - 1])


@pytest.mark.parametrize(
    ("seen", "meant"),
    [
        ("prinCIpal", "principal"),
        ("in I849,", "in 1849,"),
        ("18oo", "1800"),
        ("he1lo", "hello"),
        ("T0TAL", "TOTAL"),
        ("TeLEPHONE", "TELEPHONE"),
        ("aqueIla", "aquella"),
        ("Fig. 27. open and close", "FIG. 27. OPEN AND CLOSE"),
    ],
)
def test_an_irregular_word_is_settled_only_where_the_image_allows(seen, meant):
    assert settle(seen, meant, behind=1.5) == meant
    assert settle(seen, meant, behind=9) == seen


@pytest.mark.parametrize(("seen", "other"), [("Page1", "Pagel"), ("1849", "I849"), ("Oil", "011"), ("A4", "a4")])
def test_a_regular_word_is_left_alone(seen, other):
    assert settle(seen, other, behind=1.5) == seen
