import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from scanmill.pipeline.classical.cutting import divided, pieces_of, united
from scanmill.pipeline.classical.detector import page_heading
from scanmill.pipeline.classical.regions import suppressed
from scanmill.pipeline.engine import EngineChoice
from tests.support import PROSE, SAMPLES, paper, read_page, run, word_f1, write


@pytest.mark.parametrize("degrees", [0, 4, -11, 90, 180])
def test_it_reads_print_at_any_angle(degrees):
    image = write(paper(), 60, 60, PROSE).rotate(-degrees, Image.Resampling.BICUBIC, True, fillcolor="white")
    page = read_page(image, engine="classical")
    assert word_f1(" ".join(PROSE), page.text) > 85
    assert (len(page.lines), page.rotation) == (len(PROSE), degrees // 45 * 45 * (degrees > 45))


def test_the_same_rules_and_exports_follow_it(tmp_path):
    write(paper(), 60, 60, [*PROSE[:2], "Paid by Visa 4532 0151 1283 0366 today"]).save(tmp_path / "bill.png")
    result = run(
        "read", tmp_path / "bill.png", "--engine", "classical", "--out", tmp_path, "--format", "text,json,alto"
    )
    assert result.returncode == 0, result.stderr
    assert "4532 01** **** 0366" in (tmp_path / "bill.png.txt").read_text()
    assert '"name":"classical"' in (tmp_path / "bill.png.json").read_text()


@pytest.mark.parametrize("size", [(1, 1), (2, 900), (900, 3), (600, 400)])
def test_a_blank_or_noisy_image_gives_no_text(size):
    noise = np.random.default_rng(0).integers(0, 256, size[::-1], np.uint8)
    assert read_page(paper(*size), engine="classical").lines == []
    assert len(read_page(noise, engine="classical").text) < 10


def test_blots_that_resemble_no_glyph_fail_no_page():
    blots = Image.fromarray(np.random.default_rng(1).integers(0, 256, (30, 45), np.uint8)).resize((450, 300), 3)
    assert read_page(blots, engine="classical").status == "done"
    [reading] = EngineChoice("classical").load().recognizer.recognize([np.asarray(blots)[:48]])
    assert reading.text == " ".join(reading.text.split()) != ""


def test_it_loads_no_network():
    script = "import scanmill, sys; scanmill.read(sys.argv[1], engine='classical'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script, SAMPLES / "specimen-id.png"], text=True).split()
    assert "scanmill.pipeline.classical" in loaded and not {"openvino", "torch"} & set(loaded)


@given(st.floats(-1.5, 1.5))
def test_the_heading_is_that_of_the_lines(angle):
    chance = np.random.default_rng(0)
    centres = (chance.uniform(0, 900, (12, 50)) + 40j * np.arange(12)[:, None]).ravel() * np.exp(1j * angle)
    assert abs((page_heading(centres + 1500 + 1500j, 14) / np.exp(1j * angle)).imag) < 0.01


def test_nested_boxes_are_suppressed_but_not_by_a_frame():
    letters = [(x, 20, 10, 14) for x in range(20, 200, 12)]
    nested = [(x + 1, y + 1, 8, 12) for x, y, *_ in letters]
    kept = suppressed(np.array([*nested, (0, 0, 230, 90), *letters]), (100, 240)).tolist()
    assert [*map(tuple, kept)] == [(0, 0, 230, 90), *letters]


def test_dots_stay_with_their_stems_and_touching_letters_are_cut():
    strip = np.array(write(paper(200, 48), 8, 0, "nii n", 36).convert("L"))
    pieces, capital = pieces_of(strip)
    assert len(pieces) == 4
    whole = united(pieces[:2])
    whole.ink[int(whole.baseline) - 2] = 1
    parts = divided(whole, capital)
    assert any(pieces[0].right - 1 <= part.left <= pieces[1].left for part in parts)
    assert sum(part.ink.sum() for part in parts) == whole.ink.sum()
