"""Gives a quick network a start that saves most of its training.

Layer by layer, it keeps the full one's most telling channels, and fits each by least squares to what is left before it.
"""

from collections.abc import Callable, Sequence
from copy import deepcopy
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from scanmill.pipeline.neural.networks import (
    QUICK,
    QUICK_DETECTOR,
    DetectorNetwork,
    RecognizerNetwork,
    Residual,
    folded,
)

RIDGE = 1e-4


class _Maps(NamedTuple):
    """What the full network and the quick one make of each batch, and which of the full one's channels were kept."""

    theirs: list[Tensor]
    ours: list[Tensor]
    kept: list[int]


@torch.no_grad()
def pruned_detector(full: nn.Module, inputs: Sequence[Tensor]) -> DetectorNetwork:
    teacher: Any = folded(deepcopy(full))
    student: Any = DetectorNetwork(QUICK_DETECTOR).eval()
    levels = [last := _Maps(list(inputs), list(inputs), [])]
    for blocks, slims in zip(teacher.stages, student.stages, strict=True):
        levels.append(last := _pruned_blocks(blocks, slims, last))
    for place, level in enumerate(levels[-2:0:-1]):
        narrow, slim = teacher.narrow[place], student.narrow[place]
        _fit(slim, last.ours, [values[:, level.kept] for values in _each(narrow[0], last.theirs)])
        theirs, ours = (
            [x + functional.interpolate(layer(coarse), scale_factor=2.0) for x, coarse in zip(*maps, strict=True)]
            for layer, maps in ((narrow, (level.theirs, last.theirs)), (slim, (level.ours, last.ours)))
        )
        last = _pruned_blocks([teacher.merge[place]], [student.merge[place]], _Maps(theirs, ours, level.kept))
    cells = [_rows(functional.pixel_unshuffle(teacher.head(x), 2)) for x in last.theirs]
    weights, bias, _ = _least_squares(map(_rows, last.ours), cells)
    student.head.load_state_dict(
        {"weight": weights.T.reshape_as(student.head.weight), "bias": bias.view(-1, 4).mean(1)}
    )
    assert isinstance(student, DetectorNetwork)
    return student


@torch.no_grad()
def pruned_recognizer(full: RecognizerNetwork, inputs: Sequence[Tensor]) -> RecognizerNetwork:
    teacher: Any = folded(deepcopy(full))
    student: Any = RecognizerNetwork(full.head.out_features, QUICK).eval()
    theirs, ours, _ = _pruned_blocks(teacher.convolutions, student.convolutions, _Maps(list(inputs), list(inputs), []))
    columns = [values.squeeze(2).mT for values in theirs]
    mixed = [teacher.mix[0](torch.cat([x, teacher.lstm(x)[0]], -1)).flatten(0, 1) for x in columns]
    weights, bias, _ = _least_squares([values.squeeze(2).mT.flatten(0, 1) for values in ours], mixed)
    student.mix[0].load_state_dict({"weight": weights, "bias": bias})
    student.mix[1].load_state_dict(full.mix[1].state_dict())
    student.head.load_state_dict(full.head.state_dict())
    assert isinstance(student, RecognizerNetwork)
    return student


def _pruned_blocks(blocks: Any, slims: Any, inputs: _Maps) -> _Maps:
    theirs, ours, kept = inputs
    for place, (block, slim) in enumerate(zip(blocks, slims, strict=True)):
        if isinstance(block, Residual):
            inner = _each(block.body.get_submodule("0.0"), theirs)
            chosen = _most_telling(_each(functional.relu, inner), slim.body[0][0].out_channels)
            _fit(slim.body[0], ours, [values[:, chosen] for values in inner])
            sums = [x + block.body[1](values.relu()) for x, values in zip(theirs, inner, strict=True)]
            _fit(slim.body[1], _each(slim.body[0], ours), [s[:, kept] - x for s, x in zip(sums, ours, strict=True)])
        else:
            sums = _each(block[0], theirs)
            stream = [values.relu() for values in sums]
            for later in blocks[place + 1 :]:  # residual blocks share their channels with this one
                if not isinstance(later, Residual):
                    break
                stream += _each(later, stream[-len(sums) :])
            kept = _most_telling(stream, slim[0].out_channels)
            _fit(slim, ours, [values[:, kept] for values in sums])
        theirs, ours = _each(functional.relu, sums), _each(slim, ours)
    return _Maps(theirs, ours, kept)


def _each(layer: Callable[[Tensor], Tensor], batches: list[Tensor]) -> list[Tensor]:
    return [layer(batch) for batch in batches]


def _rows(maps: Tensor) -> Tensor:
    return maps.movedim(1, -1).flatten(0, -2)


def _most_telling(batches: list[Tensor], count: int) -> list[int]:
    """Each in turn is the channel that best predicts what those before it leave unexplained."""
    covariance, chosen = torch.stack([_rows(batch).T.cov() for batch in batches]).double().mean(0), list[int]()
    floor = RIDGE * covariance.diagonal().mean()
    for _ in range(count):
        gains = covariance.square().sum(0) / (covariance.diagonal() + floor)
        gains[chosen] = -1
        chosen.append(best := int(gains.argmax()))
        covariance = covariance - covariance[best].outer(covariance[best]) / (covariance[best, best] + floor)
    return chosen


def _fit(block: Any, inputs: list[Tensor], targets: list[Tensor]) -> None:
    """Kernels get unit length, as the optimiser's rates assume, and the batch norm takes up their scale."""
    convolution, norm = block[0], block[1]
    patches = (
        functional.unfold(x, convolution.kernel_size, 1, convolution.padding, convolution.stride) for x in inputs
    )
    weights, bias, mean = _least_squares(map(_rows, patches), [_rows(target) for target in targets])
    lengths = weights.norm(dim=1) + 1e-8
    convolution.weight.copy_((weights / lengths[:, None]).view_as(convolution.weight))
    norm.running_mean.copy_((mean - bias) / lengths)
    norm.running_var.copy_(torch.stack([_rows(convolution(x)).var(0) for x in inputs]).mean(0))
    norm.weight.copy_(lengths * (norm.running_var + norm.eps).sqrt())
    norm.bias.copy_(mean)


def _least_squares(inputs: Any, targets: list[Tensor]) -> tuple[Tensor, Tensor, Tensor]:
    """The weights, the bias and the targets' mean."""
    gram, moments = torch.zeros(()).double(), torch.zeros(()).double()
    for rows, target in zip(inputs, targets, strict=True):
        extended = functional.pad(rows, (0, 1), value=1)
        gram, moments = gram + (extended.T @ extended).double(), moments + (extended.T @ target).double()
    damping = RIDGE * gram.diagonal()[:-1].mean() * torch.eye(len(gram))
    damping[-1, -1] = 0
    solution = torch.linalg.solve(gram + damping, moments).float()
    return solution[:-1].T, solution[-1], (moments[-1] / gram[-1, -1]).float()
