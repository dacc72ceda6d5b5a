"""The networks as torch defines them: fp16 in batches on CUDA, float32 on a CPU."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.utils import fuse_conv_bn_eval

from scanmill.pipeline.errors import ServiceError, UsageError
from scanmill.pipeline.geometry import Floats, Pixels
from scanmill.pipeline.neural.networks import Convolution, DetectorNetwork, RecognizerNetwork
from scanmill.pipeline.neural.runtime import (
    CERTAIN,
    LATIN_CLASSES,
    RIVALS,
    STRIP_STRIDE,
    TEXT_BIAS,
    WIDTH_STEPS,
    Cells,
    Steps,
    detector_input,
    padded_width,
    round_up,
)

Shape = tuple[int, int, int]
Result = TypeVar("Result")


@dataclass(frozen=True)
class Batching:
    """An input's batch shape follows from its own size alone.

    Kernels are chosen by shape and round differently, so a short batch is filled up rather than run as it is.
    """

    side_step: int
    image_pixels: int
    width_steps: tuple[tuple[int, int], ...]
    strip_columns: int

    def for_image(self, image: Pixels) -> Shape:
        height, width = (round_up(side, self.side_step) for side in image.shape)
        return max(self.image_pixels // (height * width), 1), height, width

    def for_strip(self, strip: Floats) -> Shape:
        height, width = strip.shape
        padded = padded_width(width, self.width_steps)
        return max(self.strip_columns // padded, 1), height, padded


ONE_BY_ONE = Batching(side_step=32, image_pixels=0, width_steps=WIDTH_STEPS, strip_columns=0)
FIXED_SHAPES = Batching(
    side_step=640, image_pixels=8 << 20, width_steps=((1024, 1024), (128, 256), (0, 64)), strip_columns=1 << 15
)


def check_device(device: str) -> None:
    if (torch.device(device).index or 0) >= torch.cuda.device_count():
        raise UsageError(f"device {device} was asked for, but torch finds {torch.cuda.device_count()} CUDA devices")


class TorchRuntime:
    def __init__(self, folder: Path, device: str, threads: int, batching: Batching | None = None) -> None:
        torch.set_num_threads(threads)
        self._device, self._dtype = device, torch.float32 if device == "cpu" else torch.float16
        self._batching = batching or (ONE_BY_ONE if device == "cpu" else FIXED_SHAPES)
        self._detector = self._prepared(DetectorNetwork(), load_file(folder / "detector.safetensors"))
        weights = load_file(folder / "recognizer.safetensors")
        self._recognizer = self._prepared(RecognizerNetwork(len(weights["head.bias"])), weights)

    def segment(self, images: Sequence[Pixels]) -> list[Cells]:
        return _in_batches(images, self._batching.for_image, self._segment)

    def classify(self, strips: Sequence[Floats]) -> list[Steps]:
        return _in_batches(strips, self._batching.for_strip, self._classify)

    def _prepared(self, network: nn.Module, weights: dict[str, Tensor]) -> nn.Module:
        network.load_state_dict(weights)
        for block in network.eval().modules():
            if isinstance(block, Convolution):
                convolution, norm = block[0], block[1]
                assert isinstance(convolution, nn.Conv2d) and isinstance(norm, nn.BatchNorm2d)
                block[0], block[1] = fuse_conv_bn_eval(convolution, norm), nn.Identity()
        return network.to(self._device, self._dtype).requires_grad_(False)

    def _upload(self, batch: Pixels) -> Tensor:
        return torch.from_numpy(batch).to(self._device).to(self._dtype)[:, None].to(memory_format=torch.channels_last)

    def _segment(self, images: list[Pixels], shape: Shape) -> Iterator[Cells]:
        batch = np.zeros(shape, np.uint8)
        for slot, image in zip(batch, images, strict=False):
            slot[:] = np.pad(image, [(0, a - b) for a, b in zip(slot.shape, image.shape, strict=True)], "edge")
        maps = self._detector(detector_input(self._upload(batch)))[: len(images)]
        maps[:, 2] -= maps[:, :2].amax(1)
        slots, rows, columns = (maps[:, 2] > -TEXT_BIAS).nonzero(as_tuple=True)
        for part in _by_slot(slots, len(images), rows, columns, maps[slots, 2:, rows, columns].float()):
            yield Cells(part[0], part[1], part[2].T)

    def _classify(self, strips: list[Floats], shape: Shape) -> Iterator[Steps]:
        batch = np.zeros(shape, np.float32)
        for slot, strip in zip(batch, strips, strict=False):
            slot[:, : strip.shape[1]] = strip
        logits = self._recognizer(self._upload(batch))[: len(strips)]
        top, best = logits.max(2)
        widths = torch.tensor([[strip.shape[1]] for strip in strips], device=self._device)
        inside = torch.arange(best.shape[1], device=self._device) * STRIP_STRIDE < widths
        probabilities = 1 / (logits - top[..., None]).exp_().sum(2, dtype=torch.float32)
        slots, positions = (((best > 0) | (probabilities < CERTAIN)) & inside).nonzero(as_tuple=True)
        kept = logits[slots, positions].float() - top[slots, positions, None]
        rival_logits, rivals = kept[:, LATIN_CLASSES:].topk(RIVALS)
        fields = positions, best[slots, positions], probabilities[slots, positions], kept[:, :LATIN_CLASSES]
        for part in _by_slot(slots, len(strips), *fields, rivals + LATIN_CLASSES, rival_logits):
            yield Steps(*part)


def _in_batches(
    inputs: Sequence[Pixels],
    shape_of: Callable[[Pixels], Shape],
    run: Callable[[list[Pixels], Shape], Iterator[Result]],
) -> list[Result]:
    members: dict[Shape, list[int]] = defaultdict(list)
    for index, item in enumerate(inputs):
        members[shape_of(item)].append(index)
    results: dict[int, Result] = {}
    for shape, indices in members.items():
        for start in range(0, len(indices), shape[0]):
            batch = indices[start : start + shape[0]]
            try:
                results.update(zip(batch, run([inputs[index] for index in batch], shape), strict=True))
            except torch.OutOfMemoryError:
                # Shapes are bounded, so the fault is another program's and not the page's.
                torch.cuda.empty_cache()
                raise ServiceError("the GPU is out of memory") from None
    return [results[index] for index in range(len(inputs))]


def _by_slot(slots: Tensor, count: int, *fields: Tensor) -> Iterator[tuple[Pixels, ...]]:
    """Download each field once, and share its rows out among the batch's inputs."""
    bounds = np.searchsorted(slots.cpu().numpy(), np.arange(1, count))
    return zip(*(np.split(field.contiguous().cpu().numpy(), bounds) for field in fields), strict=True)
