import re
import unicodedata

import pytest

from scanmill.cli.training import _samples
from scanmill.pipeline.engine import EngineChoice
from scanmill.training.labelled import LabelError, labelled_lines
from tests.servers import wait_until
from tests.support import PROSE, ROOT, labelled, paper, run, write

TEXTS = ['Café "Nord", 12', "Page 7"]


def usable(*places):
    found = list(labelled_lines(places))
    assert [line for line in found if isinstance(line, LabelError)] == []
    return found


def as_read(lines):
    return [reading.text for reading in EngineChoice().load().recognizer.recognize([line.strip for line in lines])]


@pytest.fixture
def crops(tmp_path):
    (tmp_path / "crops").mkdir()
    for name, text in zip("ab", TEXTS, strict=True):
        labelled(text).save(tmp_path / f"crops/{name}.png")
    return tmp_path


PLAIN = f"crops/a.png\t{TEXTS[0]}\ncrops/b.png\t{TEXTS[1]}\n"


@pytest.mark.parametrize(
    "content",
    [
        PLAIN.encode(),
        PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
        PLAIN.replace("\n", "\r").replace("/", "\\").encode("utf-16"),
        unicodedata.normalize("NFD", PLAIN).replace("Page 7", " Page\xa07 \t\t").encode(),
        f"Box 4\n\nimage\ttext\n{PLAIN}\t\n".encode(),
        'crops/a.png\t"Café ""Nord"", 12"\ncrops/b.png\tPage 7'.encode(),
        f"{TEXTS[0]}\tcrops/a.png\nPage 7\tcrops/b.png".encode(),
    ],
    ids=["plain", "windows", "excel", "untidy", "headed", "quoted", "swapped"],
)
def test_a_list_reads_the_same_however_it_was_saved(crops, content):
    (crops / "labels.tsv").write_bytes(content)
    lines = usable(crops, crops / "labels.tsv")
    assert [line.text for line in lines] == TEXTS and as_read(lines)[1] == TEXTS[1]


def test_a_line_in_quotation_marks_keeps_them(crops):
    (crops / "labels.tsv").write_text('crops/a.png\t"Who goes there?"\ncrops/b.png\t"A friend\n')
    assert [line.text for line in usable(crops)] == ['"Who goes there?"', '"A friend']


def test_a_bad_line_names_its_cause_and_loses_no_other(crops):
    (crops / "crops/a.gt.txt").write_bytes("Café".encode("cp1252"))
    (crops / "crops/b.gt.txt").write_bytes(b"\xef\xbb\xbfPage 7\r\n")
    (crops / "crops/c.gt.txt").write_text("No image")
    (crops / "crops/cut.png").write_bytes((crops / "crops/a.png").read_bytes()[:200])
    (crops / "more.tsv").write_text("crops/gone.png\tx\ncrops/cut.png\tx\ncrops/a.png x\ncrops/a.png\tfine\n")
    (crops / "page.xml").write_text("<alto><Layout>")
    found = [str(line) if isinstance(line, LabelError) else line.text for line in labelled_lines([crops])]
    causes = [
        "UTF-8",
        "^Page 7$",
        "no image",
        "line 1.*gone",
        "line 2.*damaged",
        "line 3.*a tab",
        "^fine$",
        "not valid",
    ]
    assert [bool(re.search(cause, text)) for cause, text in zip(causes, found, strict=True)] == [True] * 8


@pytest.mark.parametrize("kind", ["alto", "page"])
def test_layout_files_give_each_line_upright_even_from_a_smaller_image(tmp_path, kind):
    image = write(paper(), 60, 60, PROSE).rotate(3, fillcolor="white", resample=2)
    image.save(tmp_path / "scan.png")
    assert run("read", tmp_path / "scan.png", "--out", tmp_path / kind, "--format", kind).returncode == 0
    image.resize((675, 300)).save(tmp_path / "scan.png")
    lines = usable(tmp_path)
    assert [line.text for line in lines] == as_read(lines) == PROSE


def test_a_clerks_corrections_become_lines_but_never_a_cards(serve):
    api = serve(kinds=str(ROOT / "examples"))
    paths = [ROOT / "examples/accident-report.png", ROOT / "samples/test-card.png"]
    job = api.post("/v1/uploads", files=[("files", (path.name, path.read_bytes())) for path in paths]).json()["id"]
    wait_until(lambda: api.get(f"/v1/jobs/{job}").json()["ended_at"])
    for row, name in ((1, "case_number"), (1, "accident_date"), (2, "holder")):
        place = f"/v1/documents/{row}/pages/1/records/0/fields/{name}"
        api.post(f"{place}/corrections", json={"value": "KH-204811"}).raise_for_status()
    samples, failed = _samples(None, [job])
    assert ([sample.text for sample in samples], as_read(samples), failed) == (["KH-204811"], ["KH-204817"], False)
