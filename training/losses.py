"""What each network is trained to lower."""

import math
from contextlib import AbstractContextManager
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from scanmill.pipeline.neural.networks import RecognizerNetwork
from scanmill.pipeline.neural.runtime import LEADING_CLASSES, QUICK_SCALE, STRIP_STRIDE, detector_input
from scanmill.pipeline.neural.tracks import UNIT_HEIGHT
from scanmill.training.batches import LineBatch, PageBatch
from scanmill.training.synthetic.pages import TEXT

CLASS_WEIGHT = 2
DIRECTION_WEIGHT = 1.5  # with less, it does not learn which way a sideways line reads
DICE_SMOOTHING = 50  # cells
IMITATED_CLASS_WEIGHT, USUAL_TEXT_SHARE = 1.2, 0.1
LABEL_WEIGHT, FEATURE_WEIGHT = 0.5, 2  # beside matching the teacher's probabilities


def has_bfloat16(device: str) -> bool:
    """On a CPU without its instructions it would be slower than float32."""
    return device != "cpu" or bool(torch.cpu._is_avx512_bf16_supported())


def half_precision(device: str) -> AbstractContextManager[Any]:
    return torch.autocast(torch.device(device).type, torch.bfloat16, enabled=has_bfloat16(device))


def detector_loss(network: nn.Module, batch: PageBatch, device: str) -> Tensor:
    images, planes = (part.to(device, non_blocking=True).float() for part in batch)
    turns = (1, 3, 1, 3, 2)[int(batch.images[0, 0, -1].sum()) % 5]  # each page is also seen turned, mostly sideways
    turned = planes.rot90(turns, (2, 3))
    turned[:, 2] -= turns * math.pi / 2
    images, planes = torch.cat([images, images.rot90(turns, (2, 3))]), torch.cat([planes, turned])
    with half_precision(device):
        maps = network(detector_input(images).contiguous(memory_format=torch.channels_last))
    maps = maps.float().contiguous()
    classes, log_height, angle = planes[:, 0].long(), planes[:, 1], planes[:, 2]
    core, text = (classes == TEXT) & (log_height > 0), maps[:, :3].softmax(1)[:, TEXT]
    shared, either = (text * core).sum((1, 2)), text.sum((1, 2)) + core.sum((1, 2))
    dice = 1 - ((2 * shared + DICE_SMOOTHING) / (either + DICE_SMOOTHING)).mean()
    astray = (maps[:, 4] - angle.cos()).square() + (maps[:, 5] - angle.sin()).square()
    errors = (maps[:, 3] + math.log(UNIT_HEIGHT) - log_height).abs() + DIRECTION_WEIGHT * astray
    weights = core * (UNIT_HEIGHT / log_height.exp()).clamp(0.3, 2)  # small print counts as much as headlines
    geometry = (errors * weights).sum() / (weights.sum() + 1)
    total: Tensor = CLASS_WEIGHT * functional.cross_entropy(maps[:, :3], classes) + dice + geometry
    return total


def detector_imitation_loss(teacher: nn.Module, student: nn.Module, batch: PageBatch, device: str) -> Tensor:
    """The student sees a smaller page, and learns to find on it what the teacher finds on the larger."""
    inputs = batch.inputs(device)
    shrunk = partial(functional.interpolate, scale_factor=QUICK_SCALE, mode="bilinear")
    with half_precision(device), torch.no_grad():
        wanted = teacher(inputs)
    wanted, inputs = shrunk(wanted.float()).contiguous(), shrunk(inputs)
    wanted[:, 3] += math.log(QUICK_SCALE)
    with half_precision(device):
        given = student(inputs).float().contiguous()
    weights = wanted[:, :3].softmax(1)[:, TEXT] * (QUICK_SCALE / wanted[:, 3].exp()).clamp(0.3, 2)
    errors = (given[:, 3] - wanted[:, 3]).abs() + (given[:, 4:] - wanted[:, 4:]).square().sum(1)
    # Lines are cut where text wins, so that choice counts again.
    divergence = _divergence(wanted[:, :3], given[:, :3]) + _divergence(_text_or_not(wanted), _text_or_not(given))
    total: Tensor = (IMITATED_CLASS_WEIGHT * divergence + (errors * weights).sum()) / weights.numel()
    return total / USUAL_TEXT_SHARE


def _text_or_not(maps: Tensor) -> Tensor:
    return torch.stack([maps[:, TEXT], torch.maximum(maps[:, 0], maps[:, 1])], 1)


def recognizer_loss(network: nn.Module, batch: LineBatch, device: str) -> Tensor:
    with half_precision(device):
        logits = network(batch.inputs(device))
    return ctc_loss(logits, batch.classes.to(device, non_blocking=True), batch)


def ctc_loss(logits: Tensor, classes: Tensor, batch: LineBatch) -> Tensor:
    """Per character. It equals the usual CTC loss, but keeps no float32 copy of the whole alphabet's logits."""
    device = str(logits.device)
    own, gained = _own_classes(logits, classes)
    steps, labels = -(-batch.widths // STRIP_STRIDE), batch.labels.to(device, non_blocking=True)
    loss = functional.ctc_loss(own.transpose(0, 1), labels, steps, batch.lengths, reduction="sum", zero_infinity=True)
    total: Tensor = loss + (gained * batch.inside(device)).sum()
    return total / max(int(batch.lengths.sum()), 1)


@torch.compile(dynamic=True, disable=not torch.cuda.is_available())
def _own_classes(logits: Tensor, classes: Tensor) -> tuple[Tensor, Tensor]:
    """Log-probabilities among each line's own classes, and for each step what leaving out the others gained."""
    own = logits.gather(2, classes[:, None].expand(-1, logits.shape[1], -1)).float()
    return own.log_softmax(2), logits.float().logsumexp(2) - own.logsumexp(2)


def imitation_loss(teacher: RecognizerNetwork, student: RecognizerNetwork, batch: LineBatch, device: str) -> Tensor:
    """The student has the teacher's head, and learns to give it the same features.

    The whole head would cost more than the student does, so it is used only where a Chinese character is read.
    """
    inputs, inside, head = batch.inputs(device), batch.inside(device), student.head
    some = torch.unique(torch.cat([torch.arange(LEADING_CLASSES), batch.classes.flatten()])).to(device)
    with half_precision(device):
        with torch.no_grad():
            wanted = teacher.features(inputs)
        given = student.features(inputs)
        taught, said = (functional.linear(features, head.weight[some], head.bias[some]) for features in (wanted, given))
        chinese = (taught.argmax(2) >= LEADING_CLASSES) & inside
        fully_taught, fully_said = head(wanted[chinese]), head(given[chinese])
    others = inside & ~chinese
    divergence = _divergence(taught[others], said[others]) + _divergence(fully_taught, fully_said)
    distance = ((given.float() - wanted) / student.mix[1].weight.detach().norm()).square().sum(2)  # type: ignore[operator]
    is_character = taught.argmax(2) > 0
    imitation: Tensor = divergence + FEATURE_WEIGHT * (distance * inside * (0.15 + is_character)).sum()
    labelled = ctc_loss(said, torch.searchsorted(some, batch.classes.to(device)), batch)
    return imitation / max(int(batch.lengths.sum()), 1) + LABEL_WEIGHT * labelled


def _divergence(taught: Tensor, said: Tensor) -> Tensor:
    return functional.kl_div(
        said.float().log_softmax(1), taught.float().log_softmax(1), reduction="sum", log_target=True
    )
