"""Accuracy on real, labelled scans. The corpus is third-party, so a clone without ../shared skips these."""

import json
import math
import runpy

import pikepdf
import pytest
from lxml import etree
from PIL import Image

import scanmill
from tests import exports
from tests.support import run

BEST_F1 = {
    "forms": 93.92,
    "receipts": 94.24,
    "books": 99.4,
    "typescripts": 93.98,
    "european": 97.1,
    "chinese": 94.64,
    "magazines": 98.93,  # one page, on which two words are 0.3
}
ALLOWANCE = 0.3  # which has to cover the differences between processors' int8 kernels too
MOST_CER = {"books": 0.8, "magazines": 8}


@pytest.fixture(scope="module")
def scores(shared, tmp_path_factory):
    score, known = runpy.run_path(str(shared / "score.py"))["score"], {}

    def of(name, runtime="openvino", degrees=0):
        if (name, runtime, degrees) not in known:
            labelled = images = shared / "corpus/pages" / name
            if degrees:
                images = tmp_path_factory.mktemp("turned")
                for path in [*labelled.glob("*.jpg"), *labelled.glob("*.tif")]:
                    turned = (
                        Image.open(path).convert("L").rotate(degrees, Image.Resampling.BICUBIC, True, fillcolor=255)
                    )
                    turned.save(images / f"{path.stem}.png", compress_level=1)
            out = tmp_path_factory.mktemp("readings")
            assert run("read", images, "--out", out, "--runtime", runtime).returncode == 0
            assert not any('"kind"' in path.read_text("utf-8") for path in out.iterdir()), "a page gave a record"
            known[name, runtime, degrees] = score(labelled, out)
        return known[name, runtime, degrees]

    return of


@pytest.mark.parametrize("name", BEST_F1)
def test_word_f1(scores, name):
    assert scores(name)["f1"] >= BEST_F1[name] - ALLOWANCE


@pytest.mark.parametrize("name", MOST_CER)
def test_reading_order(scores, name):
    assert scores(name)["cer"] <= MOST_CER[name]


@pytest.mark.parametrize("degrees", [90, 180, 270, 7])
@pytest.mark.parametrize("name", ["receipts", "books"])
def test_turning_costs_at_most_a_point(scores, name, degrees):
    assert scores(name, degrees=degrees)["f1"] >= scores(name)["f1"] - 1


@pytest.mark.parametrize("name", BEST_F1)
def test_the_runtimes_agree(scores, name):
    """torch has neither int8 nor the quick networks, so it may do better, but not worse."""
    assert -ALLOWANCE <= scores(name, "torch")["f1"] - scores(name)["f1"] <= 1


@pytest.mark.parametrize(
    ("name", "engine", "measure", "least"),
    [
        ("pages/books", "classical", "f1", 75),
        ("lines/curved", "paddle", "exact", 85),
        ("pages/chinese", "paddle", "f1", 95.1),
    ],
)
def test_the_other_engines(shared, paddle, tmp_path, name, engine, measure, least):
    folder, line = shared / "corpus" / name, ["--line"] * name.startswith("lines")
    options = ["--engine", paddle if engine == "paddle" else engine, "--reveal-card-numbers", *line]
    assert run("read", folder, "--out", tmp_path, *options).returncode == 0
    assert runpy.run_path(str(shared / "score.py"))["score"](folder, tmp_path)[measure] >= least


def test_awkward_files(shared):
    folder = shared / "corpus/files"
    for name, expected in json.loads((folder / "expected.json").read_text("utf-8")).items():
        if password := expected.get("password"):
            assert {scanmill.read(folder / name, password=wrong).error.code for wrong in (None, "x")} == {"encrypted"}
        document = scanmill.read(folder / name, password=password)
        text = " ".join(document.text.split())
        assert (document.status, len(document.pages)) == ("done", expected["pages"]), name
        assert [words for words in expected["contains"] if words not in text] == [], name
        assert bool(text) == bool(expected["contains"]), name


@pytest.mark.parametrize(("kind", "least"), [("mrz", 97), ("bank_card", 92), ("cn_id", 92), ("hk_id", 92)])
def test_fields(shared, tmp_path, kind, least):
    folder = shared / "corpus/fields" / kind
    assert run("read", folder, "--out", tmp_path, "--reveal-card-numbers").returncode == 0
    scores = runpy.run_path(str(shared / "score.py"))["score"](folder, tmp_path)
    assert scores["exact"] >= least and scores["verified_wrong"] == 0


def test_exports(shared, tmp_path):
    files = [path for path in (shared / "corpus/files").iterdir() if path.suffix not in (".json", ".md")]
    files += [
        min(p for p in folder.iterdir() if p.suffix not in (".json", ".md"))
        for folder in (shared / "corpus/pages").iterdir()
    ]
    result = run("read", *files, "--password", "test", "--out", tmp_path, "--format", "pdf,alto,page,json")
    assert result.returncode == 0, result.stderr
    for name, pattern in [("alto-4-4.xsd", "*.alto.xml"), ("pagecontent-2019-07-15.xsd", "*.page.xml")]:
        valid = exports.schema(shared, name)
        assert sum(valid.assertValid(etree.parse(path)) is None for path in tmp_path.glob(pattern)) >= len(files)
    assert exports.not_pdfa([tmp_path / f"{path.name}.pdf" for path in files if path.suffix != ".pdf"]) == {}
    problems = []
    for path in files:
        pages = scanmill.Document.model_validate_json((tmp_path / f"{path.name}.json").read_bytes()).pages
        output = tmp_path / f"{path.name}.pdf"
        is_compact = path.suffix in (".pdf", ".jpg") or "g4" in path.name or "books" in path.parts
        if is_compact and output.stat().st_size > 1.1 * path.stat().st_size + 20_000 * len(pages):
            problems.append((path.name, "too large"))
        if "password" in path.name:
            pikepdf.open(output, password="test").save(output := tmp_path / "decrypted.pdf")
        for page in pages:
            # poppler cannot put slanted text together.
            level = [
                line
                for line in page.lines
                if min(abs(a - b) for a, b in zip(*line.quad[:2], strict=True)) < 0.05 * math.dist(*line.quad[:2])
            ]
            line = max(level, key=lambda line: line.confidence**9 * len(line.text), default=None)
            if line and (found := exports.is_found_in_its_line(output, page, line)) != [True, True]:
                problems.append((path.name, page.number, line.text, found))
    assert problems == []
