"""Trains each network on synthetic data, into a model folder."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import torch

from scanmill.pipeline.errors import UsageError
from scanmill.pipeline.geometry import Pixels
from scanmill.pipeline.neural.networks import DetectorNetwork, RecognizerNetwork, folded
from scanmill.training import batches, losses
from scanmill.training.assets import Assets
from scanmill.training.characters import ALPHABET
from scanmill.training.folders import Draft, head_size
from scanmill.training.loop import Run, train
from scanmill.training.pruning import pruned
from scanmill.training.synthetic import Generator
from scanmill.training.synthetic.mix import ORDINARY_PRINT, Mix

BLANK_PRIOR = 8  # logits: nearly every step is blank
QUICK_RATE = 0.3  # of the usual, since it does not start from nothing
PRUNING_BATCHES, PRUNING_BATCH = 12, 0.05
CALIBRATION_PAGES, CALIBRATION_LINES, CALIBRATION_WIDTH = 100, 300, 448


def train_detector(assets: Path, draft: Draft, run: Run, from_scratch: bool) -> None:
    generator = _generator(assets, Mix(), draft, run)
    network = DetectorNetwork() if from_scratch else draft.network("detector")
    source = partial(batches.synthetic_pages, generator, run.batch)
    train(network.train(), losses.detector_loss, source, run, draft.checkpoint("detector"))
    generator.dice.seed("calibration")
    draft.finish("detector", network, [generator.pages.sample().image for _ in range(_fewer(CALIBRATION_PAGES, run))])


def train_recognizer(assets: Path, draft: Draft, run: Run, from_scratch: bool) -> None:
    generator = _generator(assets, Mix(), draft, run)
    network = draft.recognizer()
    if from_scratch:
        network = RecognizerNetwork(head_size(len(draft.alphabet)))
        network.head.bias.data[0] = BLANK_PRIOR
    source = partial(batches.synthetic_lines, generator, run.batch, draft.alphabet)
    train(network.train(), losses.recognizer_loss, source, run, draft.checkpoint("recognizer"))
    draft.finish("recognizer", network, _calibration_strips(generator, run))


def train_quick(assets: Path, draft: Draft, run: Run) -> None:
    if len(draft.alphabet) > len(ALPHABET):
        raise UsageError("a quick recogniser learns from synthetic text, and would misread this model's new characters")
    generator = _generator(assets, ORDINARY_PRINT, draft, run)
    full, lines = draft.recognizer(), partial(batches.narrowed_lines, generator)
    count = _fewer(PRUNING_BATCHES, run)
    quick = pruned(full, [lines(PRUNING_BATCH, draft.alphabet, f"p{index}").inputs("cpu") for index in range(count)])
    quick.head.requires_grad_(False)
    teacher = folded(full).to(run.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    loss, source = partial(losses.imitation_loss, teacher), partial(lines, run.batch, draft.alphabet)
    train(quick.train(), loss, source, replace(run, rate=run.rate * QUICK_RATE), draft.checkpoint("quick"))
    draft.finish("quick", quick, _calibration_strips(generator, run))


def _generator(assets: Path, mix: Mix, draft: Draft, run: Run) -> Generator:
    if not draft.alphabet.startswith(ALPHABET):
        raise UsageError("the model's alphabet does not begin with the bundled one, which synthetic text is written in")
    torch.manual_seed(run.seed)
    torch.set_num_threads(run.cores)
    return Generator(Assets.load(assets), mix)


def _calibration_strips(generator: Generator, run: Run) -> list[Pixels]:
    generator.dice.seed("calibration")
    return [sample.strip for sample in generator.lines.samples(_fewer(CALIBRATION_LINES, run), CALIBRATION_WIDTH)]


def _fewer(count: int, run: Run) -> int:
    """A trial of a few steps should not spend minutes on preparation."""
    return max(count * min(run.steps or 100, 100) // 100, 1)
