"""Samples to tensors. A batch follows from the run's seed and its own number, so a run repeats and resumes exactly."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from scanmill.pipeline.neural.networks import standardized_batch
from scanmill.pipeline.neural.runtime import STRIP_HEIGHT, STRIP_MARGIN, STRIP_STRIDE, detector_input, moments
from scanmill.training.synthetic import Generator
from scanmill.training.synthetic.lines import Sample, fits_steps
from scanmill.training.synthetic.scanner import resize

# At --batch 1, which suits a large GPU.
BATCH_COLUMNS, BATCH_PAGES = 172_032, 24
WIDTHS = {128: 3, 256: 6, 448: 7, 768: 3}  # how often a batch is of each
TURNS = (1, 3, 1, 3, 2, *[0] * 18)  # quarter turns, of which a page is given one
NARROWED_WIDTHS, NARROWING = {128: 3, 256: 7}, 1.4


class LineBatch(NamedTuple):
    strips: Tensor  # uint8, which is quick to send
    moments: Tensor
    widths: Tensor
    classes: Tensor  # each line's own: the blank, and then its characters'
    labels: Tensor  # each character's first place among those
    lengths: Tensor

    def inputs(self, device: str) -> Tensor:
        return standardized_batch(*(part.to(device, non_blocking=True) for part in self[:3]))

    def inside(self, device: str) -> Tensor:
        """Which steps are not padding."""
        columns = torch.arange(0, self.strips.shape[-1], STRIP_STRIDE)
        return (columns < self.widths[:, None]).to(device, non_blocking=True)


class PageBatch(NamedTuple):
    images: Tensor
    planes: Tensor

    def inputs(self, device: str) -> Tensor:
        """Without labels, so some can be turned on the spot."""
        pages = [page.rot90(TURNS[int(page[0, -1].sum()) % len(TURNS)], (1, 2)) for page in self.images]
        values: Tensor = detector_input(torch.stack(pages).to(device, non_blocking=True).float())
        return values.contiguous(memory_format=torch.channels_last)


Batches = Callable[[str], LineBatch | PageBatch]  # given a seed


def line_batch(samples: Sequence[Sample], width: int, alphabet: str) -> LineBatch:
    strips = np.zeros((len(samples), 1, STRIP_HEIGHT, width), np.uint8)
    classes, labels = np.zeros((2, len(samples), width // STRIP_STRIDE + 1), np.int64)
    class_of = _classes(alphabet)
    for row, (strip, text) in enumerate(samples):
        strips[row, 0, :, : strip.shape[1]] = strip
        classes[row, 1 : len(text) + 1] = [class_of[char] for char in text]
        labels[row, : len(text)] = [text.index(char) + 1 for char in text]
    return LineBatch(
        torch.from_numpy(strips),
        torch.tensor([moments(sample.strip) for sample in samples]),
        torch.tensor([sample.strip.shape[1] for sample in samples]),
        torch.from_numpy(classes),
        torch.from_numpy(labels),
        torch.tensor([len(sample.text) for sample in samples]),
    )


def synthetic_lines(generator: Generator, size: float, alphabet: str, seed: str) -> LineBatch:
    generator.dice.seed(seed)
    width = generator.dice.pick(WIDTHS)
    return line_batch(generator.lines.samples(_line_count(size, width), width), width, alphabet)


def narrowed_lines(generator: Generator, size: float, alphabet: str, seed: str) -> LineBatch:
    """Squeezed, as strips are for reading, which also leaves the batch with hardly any padding."""
    generator.dice.seed(seed)
    width = generator.dice.pick(NARROWED_WIDTHS)
    widest, samples = width - STRIP_MARGIN // 2, list[Sample]()
    while missing := _line_count(size, width) - len(samples):
        drawn = generator.lines.samples(missing, round(NARROWING * width) if width > 128 else width)
        squeezed = (Sample(resize(strip, min(strip.shape[1], widest), STRIP_HEIGHT), text) for strip, text in drawn)
        samples += [sample for sample in squeezed if fits_steps(sample.text, sample.strip.shape[1])]
    return line_batch(samples, width, alphabet)


def synthetic_pages(generator: Generator, size: float, seed: str) -> PageBatch:
    generator.dice.seed(seed)
    images, planes = zip(*(generator.pages.sample() for _ in range(max(int(BATCH_PAGES * size), 1))), strict=True)
    return PageBatch(torch.from_numpy(np.stack(images))[:, None], torch.from_numpy(np.stack(planes)))


def _line_count(size: float, width: int) -> int:
    return max(int(BATCH_COLUMNS * size) // width, 1)


@cache
def _classes(alphabet: str) -> dict[str, int]:
    return {char: index for index, char in enumerate(alphabet, 1)}
