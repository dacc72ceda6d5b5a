"""PaddleOCR's models as an engine and as a fallback, from folders and from a hub on loopback."""

import json
import shutil
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import onnx
import pytest
import yaml

import scanmill
from benchmarks.peers import DETECTOR, RECOGNIZER
from tests.support import JAPANESE, PROSE, SAMPLES, paper, read_page, run, texts, write

NAMES = "PaddlePaddle/PP-OCRv6_small_det_onnx", "PaddlePaddle/PP-OCRv6_small_rec_onnx"


@pytest.fixture(scope="module")
def published(paddle, tmp_path_factory):
    """Laid out as PaddlePaddle publishes them: the characters are in inference.yml, and not in the model."""
    root, model = tmp_path_factory.mktemp("published"), onnx.load(paddle / RECOGNIZER)
    characters = model.metadata_props.pop().value.removesuffix("\n").split("\n")
    settings = {"thresh": 0.2, "box_thresh": 0.45, "unclip_ratio": 1.4}, {"character_dict": characters}
    for name, graph, own in zip(NAMES, (onnx.load(paddle / DETECTOR), model), settings, strict=True):
        (root / name).mkdir(parents=True)
        onnx.save(graph, root / name / "inference.onnx")
        about = {"Global": {"model_name": name.partition("/")[2].removesuffix("_onnx")}, "PostProcess": own}
        (root / name / "inference.yml").write_text(yaml.safe_dump(about, allow_unicode=True), "utf-8")
    return root


@pytest.fixture
def hub(published, monkeypatch):
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            asked.append(self.path)
            repository, _, rest = self.path.strip("/").partition("/resolve/")
            path = published / repository / rest.rpartition("/")[2]
            content = path.read_bytes() if rest and path.is_file() else b""
            self.send_response(200 if content else 404)
            for name, value in {
                "X-Repo-Commit": "a" * 40,
                "ETag": f'"{len(content)}"',
                "Content-Length": len(content),
            }.items():
                self.send_header(name, value)
            self.end_headers()
            return content

        def do_GET(self):
            self.wfile.write(self.do_HEAD())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        yield asked
        server.shutdown()


def japanese():
    return write(write(paper(), 40, 40, PROSE[0]), 40, 140, JAPANESE, 36)


@pytest.mark.parametrize("layout", ["recogniser", "files", "folders", "parent"])
def test_it_reads_japanese_from_any_layout(paddle, published, layout):
    engine = {
        "recogniser": paddle / RECOGNIZER,
        "files": paddle,
        "folders": f"{published / NAMES[0]}+{published / NAMES[1]}",
        "parent": published / "PaddlePaddle",
    }[layout]
    page = read_page(japanese(), engine=str(engine))
    assert (texts(page), page.warnings) == ([PROSE[0], *JAPANESE], [])
    assert page.lines[0].words[1].quad[0] == pytest.approx((95, 43), abs=8)


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_its_detector_knows_no_direction_but_the_page_is_still_read(paddle, degrees):
    page = read_page(write(paper(), 60, 60, PROSE).rotate(-degrees, expand=True), engine=str(paddle))
    assert (texts(page), page.rotation) == (PROSE, degrees)


def test_it_sees_colour_that_grey_would_hide(paddle):
    line = write(paper(330, 50, (0, 130, 0)), 10, 5, "Harbour dues", 32, (255, 0, 0))
    assert read_page(line, engine=str(paddle), line=True).text == "Harbour dues"


def test_cards_are_masked_and_fields_found_as_with_any_engine(paddle):
    [card] = read_page(SAMPLES / "test-card.png", engine=str(paddle)).records
    assert card.fields["number"].value == read_page(SAMPLES / "test-card.png").records[0].fields["number"].value
    assert "******" in card.fields["number"].value


def test_a_fallback_rereads_only_what_the_engine_doubts(paddle):
    page = read_page(japanese(), fallback=str(paddle / RECOGNIZER))
    assert texts(page) == [PROSE[0], *JAPANESE]
    assert [line.engine for line in page.lines] == [None, "PP-OCRv6_rec_small", "PP-OCRv6_rec_small"]
    assert texts(read_page(japanese().rotate(180), fallback=str(paddle / RECOGNIZER)))[0] == PROSE[0]


def test_a_hub_name_is_downloaded_once_and_a_mistyped_folder_never(hub, tmp_path):
    japanese().save(image := tmp_path / "page.png")
    for _ in range(2):
        hub.clear()
        result = run("read", image, "--engine", "+".join(NAMES), "--format", "json")
        assert json.loads(result.stdout)["engine"]["name"] == "PP-OCRv6_small_det+PP-OCRv6_small_rec", result.stderr
        assert JAPANESE[0] in result.stdout
    mistyped = run("read", image, "--engine", "modles/mine")
    assert (hub, mistyped.returncode) == ([], 2) and "modles/mine" in mistyped.stderr
    absent = run("read", image, "--fallback", "PaddlePaddle/nothing_rec_onnx")
    assert absent.returncode == 2 and "cannot download PaddlePaddle/nothing_rec_onnx" in absent.stderr


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        (None, "no character list"),
        ("PostProcess: {character_dict: [a, b]}", "has 2 characters"),
        ("PostProcess: [", "inference.yml"),
        ("PostProcess: {character_dict: [" + "ب," * 18708 + "]}", "right-to-left"),
    ],
    ids=range(4),
)
def test_a_wrong_folder_is_refused_with_its_cause(published, tmp_path, settings, cause):
    shutil.copy(published / NAMES[1] / "inference.onnx", tmp_path)
    if settings:
        (tmp_path / "inference.yml").write_text(settings, "utf-8")
    with pytest.raises(scanmill.UsageError, match=cause):
        scanmill.read(SAMPLES / "page.png", engine=str(tmp_path))


def test_a_detector_alone_or_a_damaged_file_is_refused(paddle, tmp_path):
    (tmp_path / "inference.onnx").write_bytes((paddle / RECOGNIZER).read_bytes()[:5000])
    for engine, cause in ((paddle / DETECTOR, "0 recognisers"), (tmp_path, "damaged")):
        with pytest.raises(scanmill.UsageError, match=cause):
            scanmill.read(SAMPLES / "page.png", engine=str(engine))
