"""Trains a network for a time or a number of steps, and carries on from its checkpoint after an interruption."""

import logging
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader, Dataset

from scanmill.pipeline.errors import UsageError
from scanmill.training.batches import Batches
from scanmill.training.losses import has_bfloat16
from scanmill.training.optimizers import optimizers_of

WARM_UP_STEPS, WARM_UP_SHARE = 150, 0.1  # whichever ends first
DECAY_SHARE, FINAL_RATE = 0.8, 0.005
LARGEST_GRADIENT = 2
CHECKPOINT_SECONDS = 30

logger = logging.getLogger(__name__)
Loss = Callable[[Any, Any, str], Tensor]  # of a network on a batch, on a device


@dataclass(frozen=True)
class Run:
    minutes: float
    steps: int | None = None  # in place of minutes, for a run that repeats exactly
    rate: float = 1  # times the usual
    batch: float = 1  # likewise
    seed: int = 0
    device: str = "cpu"
    cores: int = 1
    compiled: bool = False

    def progress(self, step: int, seconds: float) -> float:
        return step / self.steps if self.steps else seconds / (60 * self.minutes)


def train(network: nn.Module, loss_of: Loss, batches: Batches, run: Run, checkpoint: Path) -> None:
    """Layers that are in evaluation mode stay so."""
    on_gpu = run.device != "cpu"
    torch.set_num_threads(1 if on_gpu else run.cores)
    torch.backends.cudnn.benchmark = True
    cv2.setNumThreads(0)
    network.to(run.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimizers = optimizers_of(network, torch.bfloat16 if has_bfloat16(run.device) else torch.float32)
    parts: list[Any] = [network, *optimizers]
    step, seconds = _resumed(parts, checkpoint, run.device)
    if run.compiled:  # an LSTM does not compile
        getattr(network, "convolutions", network).compile(dynamic=False)
    stream = _stream(batches, run, step, workers=max(run.cores - 2, 1) if on_gpu else 0)
    started, saved, losses, samples = time.perf_counter() - seconds, seconds, [], 0
    while (progress := run.progress(step, seconds)) < 1:
        batch, step = next(stream), step + 1
        loss = loss_of(network, batch, run.device)
        loss.backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(network.parameters(), LARGEST_GRADIENT)
        warmth = max(step / WARM_UP_STEPS, progress / WARM_UP_SHARE)
        for optimizer, highest in optimizers.items():
            for group in optimizer.param_groups:
                group["lr"] = highest * run.rate * min(warmth, 1, (1 - progress) / DECAY_SHARE + FINAL_RATE)
            optimizer.step()
        network.zero_grad()
        losses.append(loss.detach())
        seconds, samples = time.perf_counter() - started, samples + len(batch[0])
        if seconds - saved > CHECKPOINT_SECONDS or run.progress(step, seconds) >= 1:
            if not (mean := torch.stack(losses).mean()).isfinite():
                raise UsageError("training diverged; run it again with a lower --rate")
            done = 100 * min(run.progress(step, seconds), 1)
            logger.info("%3.0f%%  step %d  loss %.4f  %.0f samples/s", done, step, mean, samples / (seconds - saved))
            unfinished = checkpoint.with_suffix(".part")
            torch.save((step, seconds, [part.state_dict() for part in parts]), unfinished)
            unfinished.replace(checkpoint)
            saved, losses, samples = seconds, [], 0
    network.to("cpu", memory_format=torch.contiguous_format).eval()  # type: ignore[call-overload]


def _resumed(parts: list[Any], checkpoint: Path, device: str) -> tuple[int, float]:
    if not checkpoint.exists():
        return 0, 0
    step, seconds, states = torch.load(checkpoint, device, weights_only=True)
    try:
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    except (RuntimeError, ValueError):
        raise UsageError(f"{checkpoint} is from a run on another model or alphabet; delete it to start again") from None
    logger.info("resuming from step %d", step)
    return step, seconds


@dataclass
class _Numbered(Dataset[Any]):
    batches: Batches
    seed: int

    def __getitem__(self, step: int) -> Any:
        return self.batches(f"{self.seed} {step}")


def _stream(batches: Batches, run: Run, first: int, workers: int) -> Iterator[Any]:
    """Forked workers share the glyphs. A timed run cannot repeat anyway, so it takes batches as they come."""
    options: dict[str, Any] = {"multiprocessing_context": "fork", "prefetch_factor": 3, "in_order": bool(run.steps)}
    loader = DataLoader(
        _Numbered(batches, run.seed),
        batch_size=None,
        sampler=range(first, sys.maxsize),
        num_workers=workers,
        pin_memory=run.device != "cpu",
        **options if workers else {},
    )
    return iter(loader)
