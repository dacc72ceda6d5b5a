import hashlib
import json
import os
import shutil
import subprocess
import sys
import unicodedata

import numpy as np
import pytest
from PIL import Image

import scanmill
from scanmill.pipeline.neural.model import model_folder
from tests.support import SAMPLES, encoded, labelled, multipage, paper, run, write


def test_the_samples_as_the_readme_shows_them():
    result = run("read", SAMPLES, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert (result.returncode, result.stderr) == (0, "")
    for text in (
        "申請部門\t港務處檔案室",
        "ERIKSSON<<ANNA<MARIA<<<<<<<<<<",
        "4111 11** **** 1111",
        "Crew lists\t112\t40,320",
    ):
        assert text in result.stdout


def test_a_folder_as_people_have_it(tmp_path):
    good, scans = encoded(labelled("Minute book")), tmp_path / "scans"
    (scans / "卷一").mkdir(parents=True)
    readable = ["UPPER.PNG", "really-a-png.jpg", "no extension", "卷一/第1頁.png", os.fsdecode(b"caf\xe9.png")]
    bad = {"empty.png": b"", "cut.png": good[:500], "notes.pdf": b"not a document"}
    for name, content in (dict.fromkeys(readable, good) | bad | {"Thumbs.db": b"x", "._UPPER.PNG": b"\0\5"}).items():
        (scans / name).write_bytes(content)
    os.mkfifo(scans / "pipe")

    result = run("read", scans, "--out", tmp_path / "out", "--format", "json,text")
    assert result.returncode == 1 and "Traceback" not in result.stderr and "skipped 3 other files" in result.stderr
    documents = {
        str(path.relative_to(tmp_path / "out")): scanmill.Document.model_validate_json(path.read_bytes())
        for path in (tmp_path / "out").rglob("*.json")
    }
    assert {name: document.error.code if document.error else document.text for name, document in documents.items()} == {
        **{f"{name}.json": "Minute book" for name in [*readable[:-1], r"caf\xe9.png"]},
        **{"empty.png.json": "empty", "cut.png.json": "damaged", "notes.pdf.json": "unsupported_format"},
    }
    assert all(str(scans / name) in result.stderr for name in bad)
    assert documents["UPPER.PNG.json"].sha256 == hashlib.sha256(good).hexdigest()
    assert (tmp_path / "out/卷一/第1頁.png.txt").read_text("utf-8") == "Minute book\n"


def test_an_output_that_cannot_be_written_loses_no_other(tmp_path):
    (tmp_path / "a.tif").write_bytes(multipage("TIFF", ["Page one", "Page two"]))
    (tmp_path / f"{'b' * 250}.png").write_bytes(encoded(labelled("Long name")))
    (tmp_path / "c.png").write_bytes(encoded(labelled("Minute book")))
    result = run("read", tmp_path, "--out", tmp_path / "out", "--format", "text,json")
    assert result.returncode == 1 and "[not_written]" in result.stderr
    assert {path.name: path.read_text() for path in (tmp_path / "out").glob("*.txt")} == {
        "a.tif.txt": "Page one\n\fPage two\n",
        "c.png.txt": "Minute book\n",
    }


def test_the_overlay_blacks_out_what_was_masked_and_shows_what_was_read(tmp_path):
    assert run("read", SAMPLES / "test-card.png", "--out", tmp_path, "--format", "overlay").returncode == 0
    overlay = np.asarray(Image.open(tmp_path / "test-card.png.overlay.png"))
    assert overlay[335:385, 295:680, 0].max() < 40  # nothing is left of the white middle digits
    assert "EXAMPLE BANK" in scanmill.read(overlay[:, overlay.shape[1] // 2 :]).text


def test_card_numbers_are_revealed_only_on_request():
    [page] = json.loads(run("read", SAMPLES / "test-card.png", "--format", "json", "--reveal-card-numbers").stdout)[
        "pages"
    ]
    assert (page["lines"][1]["text"], page["redactions"]) == ("4111 1111 1111 1111", [])


@pytest.mark.parametrize("size", [(260, 40), (900, 200)])
def test_each_image_as_one_line_whatever_its_margins(size, tmp_path):
    write(paper(*size), 8, 3, "Invoice 48213").save(tmp_path / "line.png")
    assert run("read", "--line", tmp_path / "line.png").stdout == "Invoice 48213\n"


def test_a_model_folder_is_an_engine(tmp_path):
    shutil.copytree(model_folder("neural"), tmp_path / "own")
    manifest = tmp_path / "own/model.json"
    model = json.loads(manifest.read_text("utf-8"))
    alphabet = unicodedata.normalize("NFD", model["alphabet"].replace("M", "Ж"))
    manifest.write_text(json.dumps(model | {"name": "own", "alphabet": alphabet}), "utf-8-sig")
    document = scanmill.read(encoded(labelled("Minute book 第三卷")), engine=str(tmp_path / "own"))
    assert (document.engine.name, document.text) == ("own", "Жinute book 第三卷")


@pytest.mark.parametrize(
    ("options", "named"),
    [
        (["--format", "docx"], "docx"),
        (["--format", "overlay"], "--out"),
        (["--engine", "nowhere"], "nowhere"),
        (["--device", "tpu"], "tpu"),
        (["--jobs", "0"], "--jobs"),
        (["--out", SAMPLES / "page.png"], "cannot write"),
    ],
)
def test_wrong_usage_exits_with_2(options, named):
    result = run("read", SAMPLES, *options)
    assert (result.returncode, result.stdout) == (2, "")
    assert named in result.stderr and "Traceback" not in result.stderr


def test_paths_bytes_and_arrays_read_alike():
    path = SAMPLES / "specimen-id.png"
    pages = [
        scanmill.read(source).pages for source in (path, str(path), path.read_bytes(), np.asarray(Image.open(path)))
    ]
    assert pages[0][0].lines and all(each == pages[0] for each in pages)


@pytest.mark.parametrize("source", [SAMPLES, np.zeros((4, 4, 7), np.uint8), np.zeros(9, np.uint8), 5])
def test_what_is_not_one_document_raises(source):
    with pytest.raises(scanmill.UsageError):
        scanmill.read(source)


@pytest.mark.parametrize("shape", [(1, 1), (3, 40_000), (40_000, 3), (300, 300)])
def test_odd_blank_images_have_no_lines(shape):
    [page] = scanmill.read(np.full(shape, 255, np.uint8)).pages
    assert (page.status, page.lines) == ("done", [])


def test_a_script_without_a_main_guard_reads_a_long_pdf_on_several_processes(tmp_path):
    expected = [f"Page {number}" for number in range(20, 40)]
    (tmp_path / "book.pdf").write_bytes(multipage("PDF", expected))
    (tmp_path / "script.py").write_text(
        "import scanmill\nprint('start')\nprint(scanmill.read('book.pdf', jobs=2).text)"
    )
    printed = subprocess.check_output([sys.executable, "script.py"], cwd=tmp_path, text=True)
    assert printed == "start\n" + "\n\f".join(expected) + "\n"
