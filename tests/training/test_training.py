"""Every network, trained at toy size and then read with."""

import json
import re
from functools import partial

import numpy as np
import pytest
import torch

from scanmill.pipeline.classical.recognizer import ClassicalRecognizer
from scanmill.pipeline.classical.svm import GlyphSvm
from scanmill.pipeline.neural.model import BUNDLED
from scanmill.pipeline.neural.networks import QUICK, DetectorNetwork, RecognizerNetwork
from scanmill.training import batches, loop, losses
from scanmill.training.assets import Assets
from scanmill.training.characters import ALPHABET
from scanmill.training.synthetic import Generator
from scanmill.training.synthetic.mix import Mix
from tests.support import PROSE, paper, read_page, run, texts, word_f1, write


def train(*arguments):
    result = run("train", *arguments)
    assert result.returncode == 0, result.stderr
    return result


def test_each_network_is_trained_in_turn_into_one_folder_that_reads(assets, tmp_path):
    out, versions = tmp_path / "mine", set()
    networks = ("detector", "recognizer", "quick-detector", "quick-recognizer")
    for done, name in enumerate(networks, 1):
        train("network", name, "--assets", assets, "--out", out, "--steps", 8, "--rate", 0.02, "--batch", 0.3)
        assert (out / f"{name}.bin").read_bytes() != (BUNDLED / f"{name}.bin").read_bytes()
        # A quick network goes when the one that it imitated is trained.
        assert [(out / f"{quick}.xml").exists() for quick in networks[2:]] == [done > 2, done in (1, 4)]
        versions.add(json.loads((out / "model.json").read_bytes())["version"])
    assert len(versions) == 4 and len(list(out.iterdir())) == 13
    # On OpenVINO the quick recogniser reads first, and it has had only eight steps since it was pruned.
    for runtime, least in (("openvino", 65), ("torch", 95)):
        page = read_page(write(paper(), 60, 60, PROSE), engine=str(out), runtime=runtime)
        assert word_f1(" ".join(PROSE), page.text) > least
    figures = re.findall(r"([\d.]+)%", train("evaluate", out, "--assets", assets).stdout)
    assert float(figures[1]) < 25 and float(figures[2]) > 65
    again = run("train", "network", "detector", "--assets", assets, "--out", out, "--from", "neural")
    assert again.returncode == 2 and "already holds a model" in again.stderr


@pytest.mark.parametrize("name", ["detector", "recognizer"])
def test_from_scratch_the_loss_falls_and_an_interrupted_run_ends_the_same(assets, tmp_path, monkeypatch, name):
    monkeypatch.setattr(loop, "CHECKPOINT_SECONDS", 0)
    generator, settings = Generator(Assets.load(assets), Mix()), loop.Run(0, steps=10, cores=1)
    make, loss, source = {
        "detector": (DetectorNetwork, losses.detector_loss, partial(batches.synthetic_pages, generator, 0.01)),
        "recognizer": (
            partial(RecognizerNetwork, 9216, QUICK._replace(memory=16)),
            losses.recognizer_loss,
            partial(batches.synthetic_lines, generator, 0.006, ALPHABET),
        ),
    }[name]

    def fresh():
        torch.manual_seed(0)
        return make()

    def interrupted(seed):
        if seed.endswith(" 6"):
            raise KeyboardInterrupt
        return source(seed)

    loop.train(whole := fresh(), loss, source, settings, tmp_path / "a")
    with pytest.raises(KeyboardInterrupt):
        loop.train(fresh(), loss, interrupted, settings, tmp_path / "b")
    loop.train(resumed := make(), loss, source, settings, tmp_path / "b")
    assert all(map(torch.equal, whole.state_dict().values(), resumed.state_dict().values()))
    assert loss(whole.train(), source("other"), "cpu") < 0.9 * loss(fresh(), source("other"), "cpu")


def test_the_svm_learns_its_glyphs(assets, tmp_path):
    train("classical", "--assets", assets, "--out", tmp_path / "glyphs.npz", "--size", 0.05)
    strip = np.asarray(write(paper(460, 48), 8, 0, "the crew waited there", 36).convert("L"))
    [reading] = ClassicalRecognizer(GlyphSvm.load(tmp_path / "glyphs.npz")).recognize([strip])
    assert reading.text == "the crew waited there"


def test_fine_tuning_teaches_new_characters_and_keeps_the_old(tmp_path):
    chance = np.random.default_rng(0)
    for index in range(48):
        text = " ".join("".join(chance.choice(list("ЖЩЮ47"), 3)) for _ in range(2))
        write(paper(190, 44), 8, 4, text).save(tmp_path / f"{index}.png")
        (tmp_path / f"{index}.gt.txt").write_text(text, "utf-8")
    said = train("fine-tune", tmp_path, "--out", out := tmp_path / "model", "--steps", 150, "--batch", 0.5).stdout
    before, after = map(float, re.findall(r"([\d.]+)% character errors", said))
    assert "new characters: ЖЩЮ" in said and before > 40 and after < 5
    assert json.loads((out / "model.json").read_bytes())["alphabet"] == ALPHABET + "ЖЩЮ"
    for runtime in ("openvino", "torch"):
        page = read_page(write(paper(), 60, 60, [PROSE[0], "ЮЖ7 4ЩЮ"]), engine=str(out), runtime=runtime)
        assert texts(page) == [PROSE[0], "ЮЖ7 4ЩЮ"]
    assert "new characters" in run("train", "network", "quick-recognizer", "--assets", tmp_path, "--out", out).stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["fine-tune", ".", "--out", "model"], "no labelled lines"),
        (["network", "detector", "--assets", ".", "--out", "model"], "scanmill train assets"),
        (["network", "quick-recognizer", "--assets", ".", "--out", BUNDLED], "not to be overwritten"),
        (["network", "detector", "--assets", ".", "--out", "model", "--device", "cuda:99"], "CUDA devices"),
        (["assets", ".", "--out", "assets"], "no fonts"),
    ],
)
def test_a_wrong_start_is_refused_at_once(tmp_path, arguments, cause):
    result = run("train", *arguments, cwd=tmp_path)
    assert result.returncode == 2 and cause in result.stderr
