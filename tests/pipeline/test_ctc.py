import math
from collections import Counter
from itertools import groupby, product

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from scanmill.pipeline.ctc import beam_search, log_probability

SYMBOLS = ["", "a", "b"]


def lattices(longest):
    weights = st.lists(st.integers(1, 30), min_size=3, max_size=3)
    step = weights.map(lambda row: {symbol: weight / sum(row) for symbol, weight in zip(SYMBOLS, row, strict=True)})
    return st.lists(step | st.just({"": 0.9}), min_size=1, max_size=longest)


def enumerated(steps):
    totals = Counter()
    for path in product(SYMBOLS, repeat=len(steps)):
        text = "".join(symbol for symbol, _ in groupby(path))
        totals[text] += math.prod(step.get(symbol, 0) for step, symbol in zip(steps, path, strict=True))
    return +totals


def by_torch(steps, text):
    logs = torch.tensor([[[step.get(symbol, 0) for symbol in SYMBOLS]] for step in steps], dtype=torch.float64).log()
    target = torch.tensor([[SYMBOLS.index(char) for char in text]], dtype=torch.long)
    return -torch.nn.functional.ctc_loss(logs, target, [len(steps)], [len(text)], reduction="sum").item()


@given(lattices(5), st.text("ab", max_size=6))
def test_the_forward_algorithm_sums_every_alignment(steps, text):
    assert math.exp(log_probability(steps, text)) == pytest.approx(enumerated(steps)[text])


@given(lattices(40), st.text("ab", max_size=20))
def test_the_forward_algorithm_agrees_with_torch(steps, text):
    assert log_probability(steps, text) == pytest.approx(by_torch(steps, text))


@given(lattices(5))
def test_a_wide_beam_gives_every_text_its_probability_best_first(steps):
    found = beam_search(steps, 100)
    assert {text: math.exp(log) for text, log, _ in found} == pytest.approx(dict(enumerated(steps)), abs=1e-9)
    assert found[0].log_probability == pytest.approx(by_torch(steps, found[0].text))
    assert found == sorted(found, key=lambda each: -each.log_probability)
    assert all(len(places) == len(text) and (np.diff(places) > 0).all() for text, _, places in found)


@given(lattices(30))
def test_a_narrow_beam_never_overstates(steps):
    assert all(log <= by_torch(steps, text) + 1e-9 for text, log, _ in beam_search(steps, 3))


@given(lattices(5))
def test_a_pattern_keeps_exactly_the_texts_that_fit_it(steps):
    found = beam_search(steps, 100, lambda text: None if "ba" in text else len(text))
    expected = {text: total for text, total in enumerated(steps).items() if "ba" not in text}
    assert {text: math.exp(log) for text, log, _ in found} == pytest.approx(expected, abs=1e-9)


def test_the_beam_finds_what_greedy_decoding_misses_and_long_lines_do_not_underflow():
    assert beam_search([{"": 0.6, "a": 0.4}] * 2, 2)[0].text == "a"
    steps = [{"a": 0.01}, {"": 0.01}] * 400
    assert beam_search(steps, 2)[0].text == "a" * 400
    assert log_probability(steps, "a" * 400) == pytest.approx(800 * math.log(0.01))
