from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from scanmill.pipeline.engine import EngineChoice
from scanmill.pipeline.neural.model import Model
from scanmill.pipeline.neural.runtime import BUNDLED_CLASSES, standardized
from scanmill.training import batches, losses
from scanmill.training.assets import Assets
from scanmill.training.characters import ALPHABET, KNOWN
from scanmill.training.evaluation import detection_score, line_score
from scanmill.training.synthetic import Generator
from scanmill.training.synthetic.dice import Dice
from scanmill.training.synthetic.lines import Sample, fits_steps
from scanmill.training.synthetic.mix import Mix
from scanmill.training.synthetic.pages import BORDER, TEXT, labels
from scanmill.training.synthetic.styles import Style
from scanmill.training.synthetic.typesetting import BASELINE, Typesetter


@pytest.fixture(scope="module")
def generator(assets):
    return Generator(Assets.load(assets), Mix())


def test_the_alphabet_is_the_bundled_models():
    assert Model.named("neural").alphabet == ALPHABET and len(ALPHABET) + 1 == BUNDLED_CLASSES


@given(seed=st.integers(0), widest=st.sampled_from(list(batches.WIDTHS)))
def test_any_seed_gives_lines_that_can_be_learnt(generator, seed, widest):
    generator.dice.seed(seed)
    for strip, text in generator.lines.samples(12, widest):
        assert (strip.dtype, len(strip)) == (np.uint8, 32) and strip.shape[1] <= widest
        assert KNOWN.issuperset(text) and text == text.strip() and fits_steps(text, strip.shape[1])


@given(seed=st.integers(0))
def test_any_seed_gives_a_labelled_page(generator, seed):
    generator.dice.seed(seed)
    image, planes = generator.pages.sample()
    assert (image.shape, planes.shape) == ((512, 512), (3, 256, 256))
    assert np.isfinite(planes).all() and set(np.unique(planes[0])) <= {0, 1, 2}


def test_a_batch_follows_from_its_seed_alone(generator):
    for make in (
        lambda seed: batches.synthetic_lines(generator, 0.02, ALPHABET, seed),
        lambda seed: batches.synthetic_pages(generator, 0.05, seed),
    ):
        first, other, again = make("1"), make("2"), make("1")
        assert all(map(torch.equal, first, again)) and not torch.equal(first[0], other[0])


def test_the_bundled_networks_agree_with_the_labels(generator):
    generator.dice.seed(0)
    engine = EngineChoice().load()
    assert line_score(engine.recognizer, generator.lines.samples(150, 448)).errors < 15
    assert min(detection_score(engine.detector, [generator.pages.sample() for _ in range(12)])) > 70


def test_text_is_the_core_of_a_box_and_the_border_the_rest():
    classes, log_height, angle = labels([np.array([(140, 100), (140, 300), (100, 300), (100, 100)], float)])
    rows, columns = np.nonzero(classes == TEXT)
    assert np.array([columns.min(), columns.max(), rows.min(), rows.max()]) * 2 == pytest.approx(
        [110, 128, 110, 288], abs=2
    )
    assert classes[100, 52] == BORDER and classes[100, 48] == 0
    assert (np.exp(log_height[100, 60]), angle[100, 60]) == pytest.approx((40, np.pi / 2))


def test_small_capitals_are_labelled_as_capitals_and_old_style_figures_hang(assets):
    typesetter = Typesetter(Assets.load(assets), Mix(), Dice(0))
    plain = Style("latin", [typesetter.styles.latin_face()])
    assert typesetter.line(replace(plain, small_capitals=True), 900, "Chapter é").text == "CHAPTER É"
    lining, old = (typesetter.line(replace(plain, old_style_figures=old), 900, "1947") for old in (False, True))
    assert (old.text, lining.bottom) == ("1947", pytest.approx(BASELINE, abs=1)) and old.bottom > BASELINE + 5


@given(st.lists(st.text("ab中", max_size=7), min_size=1, max_size=4), st.integers(0, 9))
def test_the_loss_is_ctcs_and_its_input_the_pipelines(texts, seed):
    chance = np.random.default_rng(seed)
    strips = [chance.integers(0, 256, (32, chance.integers(56, 81)), np.uint8) for _ in texts]
    batch = batches.line_batch([*map(Sample, strips, texts)], 80, "xab中")
    for row, strip in zip(batch.inputs("cpu").numpy(), strips, strict=True):
        assert np.allclose(row[0], np.pad(standardized(strip), ((0, 0), (0, 80 - strip.shape[1]))), atol=1e-5)
    logits = torch.from_numpy(chance.normal(0, 2, (len(texts), 20, 9)).astype(np.float32))
    targets = torch.tensor(["-xab中".index(char) for char in "".join(texts)], dtype=torch.long)
    steps = (batch.widths + 3) // 4
    usual = torch.nn.functional.ctc_loss(
        logits.log_softmax(2).transpose(0, 1), targets, steps, batch.lengths, reduction="sum"
    )
    assert float(losses.ctc_loss(logits, batch.classes, batch)) == pytest.approx(
        float(usual) / max(len(targets), 1), 1e-4
    )
