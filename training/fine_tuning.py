"""Trains a recogniser further on a user's own lines."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import torch
from torch import nn

from scanmill.pipeline.errors import UsageError
from scanmill.pipeline.exports.overlay import FONT
from scanmill.pipeline.legibility import COMMON_WORDS
from scanmill.pipeline.neural.networks import RecognizerNetwork
from scanmill.pipeline.neural.runtime import LATIN_CLASSES
from scanmill.training import losses
from scanmill.training.assets import Assets, Wording
from scanmill.training.assets.faces import FontFile, packed_face
from scanmill.training.augmenting import Augmenter
from scanmill.training.batches import LineBatch, synthetic_lines
from scanmill.training.characters import KNOWN, SIMPLIFIED, TRADITIONAL
from scanmill.training.evaluation import LineScore, line_score
from scanmill.training.folders import Draft, head_size, recognizer_of
from scanmill.training.loop import Run, train
from scanmill.training.synthetic import Generator
from scanmill.training.synthetic.dice import Dice
from scanmill.training.synthetic.lines import Sample
from scanmill.training.synthetic.mix import Mix
from scanmill.training.synthetic.scanner import Scanner

RATE, BATCH = 0.2, 0.02  # of what training from nothing uses
REHEARSAL = 0.2  # the share of batches that are synthetic, so that it does not forget what the lines do not show
FEWEST_LINES = 4
MOST_CALIBRATION_LINES = 300

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Outcome:
    before: LineScore | None  # on the lines that were held back
    after: LineScore | None
    new_characters: str


def split(samples: Sequence[Sample], hold_back: float, seed: int) -> tuple[list[Sample], list[Sample]]:
    """Those to train on, and those to score. A line that was given twice counts once, so that it cannot be in both."""
    shuffled = list({sample.strip.tobytes(): sample for sample in samples}.values())
    Random(seed).shuffle(shuffled)
    held = max(round(hold_back * len(shuffled)), hold_back > 0)
    if len(shuffled) - held < FEWEST_LINES:
        raise UsageError(f"found {len(shuffled)} labelled lines, and {FEWEST_LINES} must be left to train on")
    return shuffled[held:], shuffled[:held]


def fine_tune(samples: Sequence[Sample], draft: Draft, run: Run, hold_back: float, assets: Path | None) -> Outcome:
    taught, held = split(samples, hold_back, run.seed)
    before = line_score(recognizer_of(draft.base), held) if held else None
    logger.info("training on %d lines%s", len(taught), f"; before, on those held back: {before}" if held else "")
    torch.manual_seed(run.seed)
    new = "".join(sorted({char for sample in taught for char in sample.text}.difference(draft.alphabet)))
    network = _grown(draft.recognizer(), len(draft.alphabet), len(new))
    draft.alphabet += new
    dice, size = Dice(0), run.batch * BATCH
    augmenter = Augmenter(taught, draft.alphabet, size, Scanner([], dice), dice)
    generator = Generator(Assets.load(assets) if assets else _bundled_assets(taught), Mix())

    def batches(seed: str) -> LineBatch:
        is_rehearsal = Dice(f"rehearsal {seed}").chance(REHEARSAL)
        return synthetic_lines(generator, size, draft.alphabet, seed) if is_rehearsal else augmenter.batch(seed)

    for module in network.train().modules():
        if isinstance(module, nn.BatchNorm2d):  # a few lines of one kind would give it the wrong statistics
            module.eval()
    train(network, losses.recognizer_loss, batches, replace(run, rate=run.rate * RATE), draft.checkpoint("fine-tuning"))
    own = [sample.strip for sample in taught[:MOST_CALIBRATION_LINES]]
    generator.dice.seed("calibration")
    draft.finish("recognizer", network, own + [s.strip for s in generator.lines.samples(len(own) // 4 + 1, 448)])
    return Outcome(before, line_score(recognizer_of(str(draft.out.resolve())), held) if held else None, new)


@torch.no_grad()
def _grown(network: RecognizerNetwork, known: int, new: int) -> RecognizerNetwork:
    """Each new character starts as an average letter."""
    old, network.head = network.head, nn.Linear(network.head.in_features, head_size(known + new))
    for values, olds in zip(network.head.parameters(), old.parameters(), strict=True):
        values[:] = olds[-1]
        values[: len(olds)] = olds[: len(values)]
        letters, added = olds[1:LATIN_CLASSES], values[known + 1 : known + 1 + new]
        added[:] = letters.mean(0) + letters.std(0) * torch.randn_like(added)
    return network


def _bundled_assets(samples: Sequence[Sample]) -> Assets:
    """The one font that comes with scanmill is enough to keep the alphabet in mind."""
    own = {word for sample in samples for word in sample.text.lower().split() if KNOWN.issuperset(word)}
    words = {"en": sorted(COMMON_WORDS | own), "zh": list(SIMPLIFIED), "zh_hant": list(TRADITIONAL)}
    records = {"latin": words["en"], "zh": words["zh"], "zh_hant": words["zh_hant"]}
    wording = Wording(
        {name: dict.fromkeys(own, 1.0) for name, own in words.items()}, records, dict.fromkeys(records, "")
    )
    return Assets([*filter(None, [packed_face(FontFile(FONT, "cjk"))])], wording, [])
