"""Trains each network on synthetic data, into a model folder."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import torch
from torch import Tensor, nn

from scanmill.pipeline.errors import UsageError
from scanmill.pipeline.geometry import Pixels
from scanmill.pipeline.imaging import scaled
from scanmill.pipeline.neural.networks import DetectorNetwork, RecognizerNetwork, folded
from scanmill.pipeline.neural.runtime import QUICK_SCALE
from scanmill.training import batches, losses
from scanmill.training.assets import Assets
from scanmill.training.batches import Batches
from scanmill.training.characters import ALPHABET
from scanmill.training.folders import Draft, head_size
from scanmill.training.loop import Run, train
from scanmill.training.pruning import pruned_detector, pruned_recognizer
from scanmill.training.synthetic import Generator
from scanmill.training.synthetic.mix import ORDINARY_PAGES, ORDINARY_PRINT, Mix

BLANK_PRIOR = 8  # logits: nearly every step is blank
QUICK_RATE = 0.3  # of the usual, since it does not start from nothing
PRUNING_BATCHES, PRUNING_BATCH, PRUNING_PAGES = 12, 0.05, 48
CALIBRATION_PAGES, CALIBRATION_LINES, CALIBRATION_WIDTH = 100, 300, 448


def train_detector(assets: Path, draft: Draft, run: Run, from_scratch: bool) -> None:
    generator = _generator(assets, Mix(), draft, run)
    network = DetectorNetwork() if from_scratch else draft.network("detector")
    source = partial(batches.synthetic_pages, generator, run.batch)
    train(network.train(), losses.detector_loss, source, run, draft.checkpoint("detector"))
    draft.finish("detector", network, _calibration_pages(generator, run))


def train_recognizer(assets: Path, draft: Draft, run: Run, from_scratch: bool) -> None:
    generator = _generator(assets, Mix(), draft, run)
    network = draft.recognizer()
    if from_scratch:
        network = RecognizerNetwork(head_size(len(draft.alphabet)))
        network.head.bias.data[0] = BLANK_PRIOR
    source = partial(batches.synthetic_lines, generator, run.batch, draft.alphabet)
    train(network.train(), losses.recognizer_loss, source, run, draft.checkpoint("recognizer"))
    draft.finish("recognizer", network, _calibration_strips(generator, run))


def train_quick_detector(assets: Path, draft: Draft, run: Run, from_scratch: bool) -> None:
    generator, full = _generator(assets, ORDINARY_PAGES, draft, run), draft.network("detector")
    pages = partial(batches.synthetic_pages, generator)
    quick: nn.Module
    if from_scratch or not draft.has("quick-detector"):
        quick = pruned_detector(full, [pages(0, f"p{at}").inputs("cpu") for at in range(_fewer(PRUNING_PAGES, run))])
    else:
        quick = draft.network("quick-detector")
    source = partial(pages, run.batch)
    _imitate(full, quick, losses.detector_imitation_loss, source, run, draft.checkpoint("quick-detector"))
    draft.finish("quick-detector", quick, [scaled(page, QUICK_SCALE) for page in _calibration_pages(generator, run)])


def train_quick_recognizer(assets: Path, draft: Draft, run: Run, from_scratch: bool) -> None:
    if len(draft.alphabet) > len(ALPHABET):
        raise UsageError("a quick recogniser learns from synthetic text, and would misread this model's new characters")
    generator = _generator(assets, ORDINARY_PRINT, draft, run)
    full, lines = draft.recognizer(), partial(batches.narrowed_lines, generator)
    quick: nn.Module
    if from_scratch or not draft.has("quick-recognizer"):
        seeds = (f"p{at}" for at in range(_fewer(PRUNING_BATCHES, run)))
        quick = pruned_recognizer(full, [lines(PRUNING_BATCH, draft.alphabet, seed).inputs("cpu") for seed in seeds])
    else:
        quick = draft.network("quick-recognizer")
    quick.get_submodule("head").requires_grad_(False)
    source = partial(lines, run.batch, draft.alphabet)
    _imitate(full, quick, losses.imitation_loss, source, run, draft.checkpoint("quick-recognizer"))
    draft.finish("quick-recognizer", quick, _calibration_strips(generator, run))


BY_NETWORK = {
    "detector": train_detector,
    "recognizer": train_recognizer,
    "quick-detector": train_quick_detector,
    "quick-recognizer": train_quick_recognizer,
}


def _imitate(
    full: nn.Module, quick: nn.Module, loss: Callable[..., Tensor], source: Batches, run: Run, checkpoint: Path
) -> None:
    teacher = folded(full).to(run.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    train(quick.train(), partial(loss, teacher), source, replace(run, rate=run.rate * QUICK_RATE), checkpoint)


def _generator(assets: Path, mix: Mix, draft: Draft, run: Run) -> Generator:
    if not draft.alphabet.startswith(ALPHABET):
        raise UsageError("the model's alphabet does not begin with the bundled one, which synthetic text is written in")
    torch.manual_seed(run.seed)
    torch.set_num_threads(run.cores)
    return Generator(Assets.load(assets), mix)


def _calibration_pages(generator: Generator, run: Run) -> list[Pixels]:
    generator.dice.seed("calibration")
    return [generator.pages.sample().image for _ in range(_fewer(CALIBRATION_PAGES, run))]


def _calibration_strips(generator: Generator, run: Run) -> list[Pixels]:
    generator.dice.seed("calibration")
    return [sample.strip for sample in generator.lines.samples(_fewer(CALIBRATION_LINES, run), CALIBRATION_WIDTH)]


def _fewer(count: int, run: Run) -> int:
    """A trial of a few steps should not spend minutes on preparation."""
    return max(count * min(run.steps or 100, 100) // 100, 1)
