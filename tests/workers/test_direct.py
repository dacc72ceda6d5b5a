import os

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
