"""The networks as torch defines them: fp16 in batches on CUDA, float32 on a CPU."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch
from torch import Tensor, nn

from scanmill.pipeline.engine import Effort
from scanmill.pipeline.errors import ServiceError, UsageError
from scanmill.pipeline.geometry import Pixels
from scanmill.pipeline.neural.networks import folded, load_network, standardized_batch
from scanmill.pipeline.neural.runtime import (
    CERTAIN,
    FIRST_RIVAL,
    RIVALS,
    STRIP_STRIDE,
    TEXT_BIAS,
    WIDTH_STEPS,
    Cells,
    Steps,
    detector_input,
    moments,
    padded_width,
    round_up,
)

Shape = tuple[int, int, int]
Result = TypeVar("Result")
PROCESS_BYTES = 3 << 30  # of a GPU's memory that one process is allowed for, with its CUDA context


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

    def for_strip(self, strip: Pixels) -> Shape:
        height, width = strip.shape
        padded = padded_width(width, self.width_steps)
        return max(self.strip_columns // padded, 1), height, padded


ONE_BY_ONE = Batching(side_step=32, image_pixels=0, width_steps=WIDTH_STEPS, strip_columns=0)
FIXED_SHAPES = Batching(
    side_step=256, image_pixels=3 << 20, width_steps=((1024, 1024), (256, 256), (0, 64)), strip_columns=1 << 14
)


def check_device(device: str) -> None:
    if (torch.device(device).index or 0) >= torch.cuda.device_count():
        raise UsageError(f"device {device} was asked for, but torch finds {torch.cuda.device_count()} CUDA devices")


def room_for_processes(device: str) -> int:
    return max(int(torch.cuda.get_device_properties(device).total_memory // PROCESS_BYTES), 1)


class TorchRuntime:
    """Only bytes go to the device, and only text cells and steps that are not blank come back."""

    mixes_strips = has_quick_detector = has_quick_recognizer = False

    def __init__(self, folder: Path, device: str, threads: int, batching: Batching | None = None) -> None:
        torch.set_num_threads(threads)
        self._device, self._dtype = device, torch.float32 if device == "cpu" else torch.float16
        self._batching = batching or (ONE_BY_ONE if device == "cpu" else FIXED_SHAPES)
        self._shrinking = 1  # batches are this many times smaller since the device ran out of memory
        try:
            self._detector, self._recognizer = (self._prepared(folder, name) for name in ("detector", "recognizer"))
        except torch.OutOfMemoryError:
            raise ServiceError("the GPU is out of memory") from None

    @torch.inference_mode()
    def segment(self, images: Sequence[Pixels], efforts: Sequence[Effort]) -> list[Cells]:
        return self._in_batches(images, self._batching.for_image, self._segment)

    @torch.inference_mode()
    def classify(self, strips: Sequence[Pixels], effort: Effort) -> list[Steps]:
        return self._in_batches(strips, self._batching.for_strip, self._classify)

    def _prepared(self, folder: Path, name: str) -> nn.Module:
        network = folded(load_network(folder, name)).to(self._device, self._dtype)
        return network.to(memory_format=torch.channels_last)  # type: ignore[call-overload, no-any-return]

    def _in_batches(
        self,
        inputs: Sequence[Pixels],
        shape_of: Callable[[Pixels], Shape],
        run: Callable[[list[Pixels], Shape], Iterator[Result]],
    ) -> list[Result]:
        waiting: dict[Shape, list[int]] = defaultdict(list)
        for index, item in enumerate(inputs):
            waiting[shape_of(item)].append(index)
        results: dict[int, Result] = {}
        for (most, height, width), indices in waiting.items():
            while batch := indices[: (count := max(most // self._shrinking, 1))]:
                try:
                    results.update(zip(batch, run([inputs[at] for at in batch], (count, height, width)), strict=True))
                    del indices[:count]
                    continue
                except torch.OutOfMemoryError:
                    pass  # the exception holds the batch's tensors until it is left behind
                torch.cuda.empty_cache()
                if count == 1:  # shapes are bounded, so the fault is another program's and not the page's
                    raise ServiceError("the GPU is out of memory")
                self._shrinking *= 2
        return [results[index] for index in range(len(inputs))]

    def _staging(self, count: int, shape: Shape) -> Tensor:
        return torch.empty((count, 1, *shape[1:]), dtype=torch.uint8, pin_memory=self._device != "cpu")

    def _filled(self, inputs: Tensor, shape: Shape) -> Tensor:
        batch = inputs.new_zeros((shape[0], 1, *shape[1:]), dtype=self._dtype)
        batch[: len(inputs)] = inputs
        return batch.contiguous(memory_format=torch.channels_last)

    def _segment(self, images: list[Pixels], shape: Shape) -> Iterator[Cells]:
        staged = self._staging(len(images), shape)
        for [slot], image in zip(staged.numpy(), images, strict=True):
            height, width = image.shape
            slot[:height, :width] = image
            slot[:height, width:] = image[:, -1:]
            slot[height:] = slot[height - 1]
        pixels = staged.to(self._device, non_blocking=True).to(self._dtype)
        maps = self._detector(self._filled(detector_input(pixels), shape))[: len(images)]
        maps[:, 2] -= maps[:, :2].amax(1)
        slots, rows, columns = (maps[:, 2] > -TEXT_BIAS).nonzero(as_tuple=True)
        for part in _by_slot(slots, len(images), rows, columns, maps[slots, 2:, rows, columns].float()):
            yield Cells(part[0], part[1], part[2].T)

    def _classify(self, strips: list[Pixels], shape: Shape) -> Iterator[Steps]:
        staged = self._staging(len(strips), shape)
        for [slot], strip in zip(staged.numpy(), strips, strict=True):
            slot[:, : strip.shape[1]] = strip
        about = torch.tensor([(*moments(strip), strip.shape[1]) for strip in strips]).to(self._device)
        inputs = standardized_batch(staged.to(self._device, non_blocking=True), about[:, :2], widths := about[:, 2])
        logits = self._recognizer(self._filled(inputs, shape))[: len(strips)]
        top, best = logits.max(2)
        inside = torch.arange(best.shape[1], device=self._device) * STRIP_STRIDE < widths[:, None]
        logits -= top[..., None]
        probabilities = 1 / logits.exp().sum(2, dtype=torch.float32)
        slots, positions = (((best > 0) | (probabilities < CERTAIN)) & inside).nonzero(as_tuple=True)
        kept = logits[slots, positions]
        rival_logits, rivals = kept[:, FIRST_RIVAL:].topk(RIVALS)
        surest = probabilities[slots, positions]
        table = torch.cat([kept[:, :FIRST_RIVAL], rival_logits], 1).float().exp() * surest[:, None]
        for part in _by_slot(
            slots, len(strips), positions, best[slots, positions], surest, table, rivals + FIRST_RIVAL
        ):
            yield Steps(*part)


def _by_slot(slots: Tensor, count: int, *fields: Tensor) -> Iterator[list[Pixels]]:
    """Download each field once, and share its rows out among the batch's inputs."""
    arrays = [field.contiguous().cpu().numpy() for field in fields]
    for start, end in pairwise(np.searchsorted(slots.cpu().numpy(), np.arange(count + 1)).tolist()):
        yield [array[start:end] for array in arrays]
