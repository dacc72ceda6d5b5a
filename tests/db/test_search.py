import pytest
from hypothesis import given
from hypothesis import strategies as st

from scanmill import Line, Page, UsageError
from scanmill.db import outcomes, search
from scanmill.pipeline.search_terms import page_terms, query_terms, snippet
from tests.db.test_ledger import counted_job, leases

TEXTS = [
    "Le CAFÉ de la Straße\nest fer-\nmé",
    "增值税专用发\n票 INV20931号",
    "中国 and 国人, cafe",
    'it\'s <b>& "x" OR NOT',
]


def stored(database, texts):
    job = counted_job(database, len(texts), batch_pages=len(texts))

    def page(number, text):
        quads = [[(0, 30 * row), (99, 30 * row), (99, 30 * row + 20), (0, 30 * row + 20)] for row in range(9)]
        return Page(
            number=number,
            lines=[
                Line(text=line, confidence=1, quad=quad, words=[])
                for line, quad in zip(text.split("\n"), quads, strict=False)
            ],
        )

    outcomes.finish_pages(database, *leases(database), [page(*each) for each in enumerate(texts, 1)])
    return job


def test_what_is_found(database):
    stored(database, TEXTS)
    expected = {
        "cafe": [(1, "CAFÉ"), (3, "cafe")],
        "Café STRASSE": [(1, "Straße")],
        "fermé": [(1, "fer- mé")],
        "发票": [(2, "发 票")],
        "税": [(2, "税")],
        "专用发票 inv20931": [(2, "专用发 票 INV20931")],
        "中国人": [],
        "caf": [],
        '\' & <b> "x" OR:* NOT\\': [(4, "NOT")],
    }
    for query, hits in expected.items():
        assert [(hit.page, hit.match) for hit in search.search(database, query).hits] == hits, query
    with pytest.raises(UsageError):
        search.search(database, "&&")


@pytest.mark.parametrize("scanned", [3, 2000])
def test_paging_gives_each_hit_once_and_a_job_can_be_searched_alone(database, monkeypatch, scanned):
    monkeypatch.setattr(search, "SCANNED_PAGES", scanned)
    jobs = [stored(database, ["fish", "salt fish", "salt"] * 3) for _ in range(2)]
    found, offset = [], 0
    while offset is not None:
        answer = search.search(database, "fish", limit=5, offset=offset)
        found, offset = found + [(hit.job, hit.page) for hit in answer.hits], answer.next
    assert found == [(job, page) for job in jobs for page in (1, 2, 4, 5, 7, 8)]
    assert {hit.job for hit in search.search(database, "salt fish", jobs[1]).hits} == {jobs[1]}


@given(st.lists(st.text("aÉßﬁ发票中1²ǆ", min_size=1, max_size=5), min_size=1, max_size=6), st.data())
def test_every_word_of_a_page_finds_it_and_is_shown(words, data):
    text, word = ", ".join(words), data.draw(st.sampled_from(words))
    assert set(query_terms(word)) <= set(page_terms(text))
    assert "".join(snippet(text, word)) == text
