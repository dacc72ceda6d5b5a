"""The one definition of the networks. Plain convolutions and ReLU, which int8 and fp16 kernels run near peak."""

from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils import fuse_conv_bn_eval

Size = int | tuple[int, int]


class Convolution(nn.Sequential):
    def __init__(
        self, inputs: int, outputs: int, stride: Size = 1, kernel: Size = 3, padding: Size = 1, relu: bool = True
    ) -> None:
        super().__init__(nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False), nn.BatchNorm2d(outputs))
        if relu:
            self.append(nn.ReLU(inplace=True))


class Residual(nn.Module):
    def __init__(self, width: int, kernel: Size = 3, padding: Size = 1) -> None:
        super().__init__()
        self.body = nn.Sequential(
            Convolution(width, width, kernel=kernel, padding=padding),
            last := Convolution(width, width, kernel=kernel, padding=padding, relu=False),
        )
        nn.init.constant_(last.get_parameter("1.weight"), 0.3)  # so that a fresh block changes little

    def forward(self, x: Tensor) -> Tensor:
        return functional.relu(x + self.body(x), inplace=True)


# A detector's channels, from a half of its input's size to a thirty-second.
FULL_DETECTOR, QUICK_DETECTOR = (16, 32, 64, 96, 128), (16, 16, 48, 64, 64)


class DetectorNetwork(nn.Module):
    """Backbone, feature pyramid and a transposed convolution to a dense prediction at half resolution.

    Input: grey, (pixel - 127.5) / 64, sides a multiple of 32. Output channels: the logits of background, border
    and text; log(line height / 20 px); the cosine and sine of the reading direction.
    """

    def __init__(self, widths: tuple[int, ...] = FULL_DETECTOR) -> None:
        super().__init__()
        by_2, by_4, by_8, by_16, by_32 = widths
        self.stages = nn.ModuleList(
            [
                nn.Sequential(Convolution(1, by_2, 2), Convolution(by_2, by_4, 2), Residual(by_4)),
                nn.Sequential(Convolution(by_4, by_8, 2), Residual(by_8)),
                nn.Sequential(Convolution(by_8, by_16, 2), Residual(by_16), Residual(by_16)),
                nn.Sequential(Convolution(by_16, by_32, 2), Residual(by_32), Residual(by_32)),
            ]
        )
        self.narrow = nn.ModuleList(Convolution(a, b, kernel=1, padding=0) for a, b in pairwise(widths[:0:-1]))
        self.merge = nn.ModuleList(Convolution(width, width) for width in (by_16, by_8, by_4))
        self.head = nn.ConvTranspose2d(by_4, 6, 2, 2)

    def forward(self, x: Tensor) -> Tensor:
        levels = [x := stage(x) for stage in self.stages]
        for narrow, merge, level in zip(self.narrow, self.merge, levels[-2::-1], strict=True):
            x = merge(level + functional.interpolate(narrow(x), scale_factor=2.0))
        maps: Tensor = self.head(x)
        return maps


class Widths(NamedTuple):
    """A recogniser's channels, by the rows that they have."""

    at_16: int
    at_8: int
    at_4: int
    at_2: int
    at_1: int
    memory: int  # the LSTM's, each way


FULL, QUICK = Widths(32, 96, 160, 256, 320, 96), Widths(16, 48, 80, 128, 192, 0)
FEATURES = 192


class RecognizerNetwork(nn.Module):
    """Convolutions, a bidirectional LSTM and CTC logits: one step per 4 columns of a strip 32 pixels high.

    The quick one is narrower, has no LSTM, and does a quarter of the work.
    """

    def __init__(self, classes: int, widths: Widths = FULL) -> None:
        super().__init__()
        at_16, at_8, at_4, at_2, at_1, memory = widths
        self.convolutions = nn.Sequential(
            Convolution(1, at_16, 2),
            Convolution(at_16, at_8, 2),
            Residual(at_8),
            Convolution(at_8, at_4, (2, 1)),
            Residual(at_4),
            Residual(at_4),
            Convolution(at_4, at_2, (2, 1)),
            Convolution(at_2, at_1, kernel=(2, 3), padding=(0, 1)),
            Residual(at_1, (1, 3), (0, 1)),
            Residual(at_1, (1, 3), (0, 1)),
        )
        self.lstm = nn.LSTM(at_1, memory, bidirectional=True, batch_first=True) if memory else None
        self.mix = nn.Sequential(nn.Linear(at_1 + 2 * memory, FEATURES), nn.LayerNorm(FEATURES))
        self.head = nn.Linear(FEATURES, classes)

    def features(self, x: Tensor) -> Tensor:
        columns = self.convolutions(x).squeeze(2).transpose(1, 2)
        if self.lstm:
            columns = torch.cat([columns, self.lstm(columns)[0].to(columns.dtype)], -1)
        features: Tensor = self.mix(columns)
        return features

    def forward(self, x: Tensor) -> Tensor:
        logits: Tensor = self.head(self.features(x))
        return logits


def standardized_batch(strips: Tensor, moments: Tensor, widths: Tensor) -> Tensor:
    """From bytes, on their device. Whatever lies beyond a strip's width becomes zero."""
    mean, spread = moments.T[:, :, None, None, None]
    inside = torch.arange(strips.shape[-1], device=strips.device) < widths[:, None, None, None]
    values: Tensor = (strips - mean) / spread * inside
    return values.contiguous(memory_format=torch.channels_last)


def load_network(folder: Path, name: str) -> nn.Module:
    """A model folder's `detector`, `recognizer`, `quick-detector` or `quick-recognizer`."""
    weights = load_file(folder / f"{name}.safetensors")
    network: nn.Module
    if name.endswith("detector"):
        network = DetectorNetwork(FULL_DETECTOR if name == "detector" else QUICK_DETECTOR)
    else:
        network = RecognizerNetwork(len(weights["head.bias"]), FULL if name == "recognizer" else QUICK)
    network.load_state_dict(weights)
    return network.eval()


def folded(network: nn.Module) -> nn.Module:
    """With each batch norm folded into its convolution, in place. It can then be run, but not trained."""
    for block in network.eval().modules():
        if isinstance(block, Convolution):
            convolution, norm = block[0], block[1]
            assert isinstance(convolution, nn.Conv2d) and isinstance(norm, nn.BatchNorm2d)
            block[0], block[1] = fuse_conv_bn_eval(convolution, norm), nn.Identity()
    return network.requires_grad_(False)
