import os

from hypothesis import given
from hypothesis import strategies as st

import scanmill
from scanmill.workers import direct
from scanmill.workers.lanes import Lanes
from tests.support import multipage


def test_an_item_that_kills_its_process_fails_alone():
    def double(items):
        return [os._exit(1) if item == 3 else 2 * item for item in items]

    with Lanes(2) as lanes:
        results = direct._isolating(lanes, double, iter([[0, 1], [2, 3, 4], [5]]), lambda item: "died")
        assert list(results) == [0, 2, 4, "died", 8, 10]


def test_lanes_work_only_a_little_ahead_of_their_reader():
    items = iter(range(10_000))
    with Lanes(1) as lanes:
        next(lanes.in_order(abs, items))
    assert next(items) < 20


def test_an_exception_in_a_stage_fails_its_page_alone(monkeypatch):
    def read_sheets(sheets, *options, real=direct.read_sheets):
        if sheets[0].number == 1:
            raise ValueError("4111 1111 1111 1111")
        return real(sheets, *options)

    monkeypatch.setattr(direct, "read_sheets", read_sheets)
    first, second = scanmill.read(multipage("TIFF", ["Page one", "Page two"])).pages
    assert (first.error.message, second.text) == ("<bytes>, page 1: reading it raised ValueError", "Page two")


@given(st.integers(0, 300), st.integers(1, 6), st.sampled_from([1, 4, 8]))
def test_trips_carry_everything_in_order_and_are_short_at_both_ends(count, lanes, fewest):
    trips = list(direct._trips(iter(range(count)), lanes, fewest))
    assert [item for trip in trips for item in trip] == list(range(count))
    assert all(0 < len(trip) <= direct.MOST_TOGETHER for trip in trips)
    assert all(len(trip) <= fewest for trip in trips[:lanes] + trips[-lanes:])
