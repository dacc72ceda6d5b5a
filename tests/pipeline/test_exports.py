"""ALTO, hOCR, PAGE and the tables."""

import csv
import io
import tempfile
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from lxml import etree, html

from scanmill import Document, Line, Page, Record, RecordField, Word
from scanmill.pipeline.errors import InputError
from scanmill.pipeline.exports import FORMATS, Destination
from scanmill.pipeline.exports.markup import printable
from scanmill.pipeline.exports.tables import Tables, cell
from scanmill.pipeline.loading import open_pages
from scanmill.pipeline.results import EngineInfo
from tests.exports import pdfium_text, schema
from tests.support import SAMPLES, multipage, run

QUAD = ((10, 10), (400, 10), (400, 40), (10, 40))
SCAN = multipage("TIFF", ["One", "Two"])


def written(folder, text):
    field = RecordField(value=text, status="review", reason="low confidence", confidence=0.5, quad=QUAD)
    line = Line(text=text, confidence=0.5, quad=QUAD, words=[Word(text=text, confidence=0.5, quad=QUAD)])
    pages = [
        Page(
            number=1,
            width=500,
            height=120,
            lines=[line],
            records=[Record(kind="note", quad=QUAD, fields={"name": field, "page": field})],
        ),
        Page.failed(2, InputError("damaged", text), text),
    ]
    document = Document(source=text, sha256="0" * 64, engine=EngineInfo(name=text, version="7"))
    file = io.BytesIO(SCAN)
    return Destination(folder, frozenset(FORMATS)).write("a", document, 2, pages, lambda: (file, open_pages(file)))


def table(text):
    assert text.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(text[1:], newline="")))


@given(st.text(st.characters(exclude_categories=["Cs", "Z"], exclude_characters="\x85"), min_size=1, max_size=12))
@example("<b>&amp;")
@example("=1+1")
@example("a\x00\x1b\rb")
@example("\"';)\\{x}")
@example("𠮷野家")
def test_text_stays_text_in_every_format(text):
    with tempfile.TemporaryDirectory() as name:
        summary = written(folder := Path(name), text)
        assert (summary.status, summary.not_written) == ("partial", None)
        shown = printable(text)
        assert etree.parse(folder / "a.alto.xml").find(".//{*}String").get("CONTENT") == shown
        assert {each.text for each in etree.parse(folder / "a.0001.page.xml").iterfind(".//{*}Unicode")} == {shown}
        for root in (html.parse(folder / "a.hocr"), etree.parse(folder / "a.hocr")):
            assert root.xpath("//*[@class='ocrx_word']/text()") == [shown]
        if text.isascii() or text == "𠮷野家":  # pdfium reorders and normalises some scripts
            assert pdfium_text(folder / "a.pdf") == shown
    (tables := Tables()).add(summary)
    for write in (tables.write_records, tables.write_manifest):
        write(file := io.StringIO(newline=""))
        [row] = table(file.getvalue())
        assert row["source"] in (shown, f"'{shown}", f"\t{shown}")
        assert not any(value.lstrip()[:1] in ("=", "+", "-", "@") for value in row.values())


def test_awkward_text_and_a_failed_page_are_valid(shared, tmp_path):
    written(tmp_path, "<b>&\x01")
    schema(shared, "alto-4-4.xsd").assertValid(etree.parse(tmp_path / "a.alto.xml"))
    schema(shared, "pagecontent-2019-07-15.xsd").assertValid(etree.parse(tmp_path / "a.0001.page.xml"))


@pytest.mark.parametrize("text", ["440305199506062561", "000000003", "12E45", "2029-12", "1/2"])
def test_what_a_spreadsheet_would_change_is_marked_as_text(text):
    assert cell(text) == f"\t{text}"


def test_the_command_writes_every_format_with_the_same_words_in_the_same_order(tmp_path):
    assert run("read", SAMPLES, "--out", tmp_path, "--format", ",".join(FORMATS)).returncode == 0
    [page] = Document.model_validate_json((tmp_path / "page.png.json").read_bytes()).pages
    words = [word for line in page.lines for word in line.words]
    alto, hocr, page_xml = (etree.parse(tmp_path / f"page.png.{suffix}") for suffix in ("alto.xml", "hocr", "page.xml"))
    strings = alto.findall(".//{*}String")
    assert [(each.get("CONTENT"), float(each.get("WC"))) for each in strings] == [(w.text, w.confidence) for w in words]
    assert hocr.xpath("//*[@class='ocrx_word']/text()") == [word.text for word in words]
    assert [each.text for each in page_xml.iterfind(".//{*}Word//{*}Unicode")] == [word.text for word in words]
    assert abs(int(strings[3].get("HPOS")) - words[3].quad[0][0]) < 3
    blocks = [
        alto.findall(".//{*}TextBlock"),
        page_xml.findall(".//{*}RegionRefIndexed"),
        hocr.xpath("//*[@class='ocr_carea']"),
    ]
    assert set(map(len, blocks)) == {page.lines[-1].block + 1}
    assert all(
        b"neural 2" in etree.tostring(tree) and b"scanmill" in etree.tostring(tree) for tree in (alto, hocr, page_xml)
    )

    identity, card = table((tmp_path / "records.csv").read_text("utf-8"))
    assert (identity["document_number"], identity["document_number.status"], identity["number"]) == (
        "D23145890",
        "verified",
        "",
    )
    assert card["number"] == "411111******1111"
    assert run("read", SAMPLES / "page.png", "--format", "alto").stdout == (tmp_path / "page.png.alto.xml").read_text(
        "utf-8"
    )
