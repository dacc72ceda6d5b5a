import io
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import scanmill
from scanmill.pipeline.loading import open_pages
from tests.support import encoded, labelled, multipage, paper, pdf, read_page, texts, write

SCAN = write(paper(1250, 625), 100, 250, "Scanned words", 60)  # 225 dpi
DRAW_SCAN = "q 400 0 0 200 0 0 cm /I Do Q "


def typeset(text, y=150, settings=""):
    return f"q BT {settings} /F 14 Tf 40 {y} Td ({text}) Tj ET Q "


def test_a_scan_is_rendered_pixel_for_pixel():
    scan = open_pages(io.BytesIO(pdf(DRAW_SCAN, SCAN))).scan(1)
    assert scan.dpi == 225
    assert np.array_equal(scan.image, SCAN.convert("L"))


@pytest.mark.parametrize(
    ("entries", "rotation"),
    [("", 0), ("/Rotate 90", 90), ("/Rotate 180", 180), ("/Rotate 270 /CropBox [20 60 300 190]", 270)],
)
def test_born_digital_text_is_taken_as_it_is_with_its_boxes(entries, rotation):
    data = pdf(typeset("Il1 O0 naïve þorn"), page_entries=entries)
    page = read_page(data)
    [line] = page.lines
    assert (line.text, line.confidence, line.engine, page.rotation) == ("Il1 O0 naïve þorn", 1, "pdf", rotation)
    ys, xs = np.nonzero(np.asarray(open_pages(io.BytesIO(data)).picture(1).convert("L")) < 128)
    assert [*np.min(line.quad, 0), *np.max(line.quad, 0)] == pytest.approx(
        [xs.min(), ys.min(), xs.max(), ys.max()], abs=14
    )
    assert len(line.words) == 4


@pytest.mark.parametrize(
    "content",
    [
        DRAW_SCAN + typeset("Old OCR", 100, "3 Tr"),
        typeset("Old OCR", 100) + DRAW_SCAN,
        DRAW_SCAN + typeset("Old OCR", 20, "1 g"),
    ],
    ids=["invisible", "under the scan", "white on white"],
)
def test_an_old_ocr_layer_is_not_trusted(content):
    assert texts(read_page(pdf(content, SCAN))) == ["Scanned words"]


def test_a_typeset_stamp_on_a_scan_gives_both_once():
    page = read_page(pdf(DRAW_SCAN + typeset("ABC-000123", 20), SCAN))
    assert [(line.text, line.engine) for line in page.lines] == [("Scanned words", None), ("ABC-000123", "pdf")]


def test_text_under_a_black_bar_stays_hidden():
    assert texts(read_page(pdf(typeset("Public") + typeset("Secret", 100) + "30 90 200 30 re f"))) == ["Public"]


def test_born_digital_card_numbers_are_masked():
    assert read_page(pdf(typeset("Paid with 5555 5555 5555 4444"))).text == "Paid with 5555 55** **** 4444"


def test_punctuation_on_its_own_is_kept():
    assert read_page(pdf(typeset("one . two _ three , four ' five"))).text == "one . two _ three , four ' five"


def test_a_truncated_pdf_fails():
    data = pdf(DRAW_SCAN, SCAN)
    assert {scanmill.read(data[:length]).error.code for length in (20, len(data) // 2, len(data) - 30)} == {"damaged"}


def test_a_page_whose_scan_is_corrupt_fails_alone_and_is_not_blank():
    data = bytearray(multipage("PDF", ["Page one", "Page two"]))
    start = data.index(b"\xff\xd8\xff")
    data[start : start + 400] = bytes(400)
    document = scanmill.read(bytes(data))
    assert [page.error.code if page.error else page.text for page in document.pages] == ["damaged", "Page two"]


def test_threads_may_read_at_once():
    names = [f"Volume {number}" for number in range(20, 28)]
    with ThreadPoolExecutor(4) as pool:
        assert [d.text for d in pool.map(scanmill.read, [encoded(labelled(name), "PDF") for name in names])] == names
