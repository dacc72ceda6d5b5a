"""The one definition of both networks. Plain convolutions and ReLU, which int8 and fp16 kernels run near peak."""

import torch
from torch import Tensor, nn
from torch.nn import functional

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
            Convolution(width, width, kernel=kernel, padding=padding, relu=False),
        )

    def forward(self, x: Tensor) -> Tensor:
        return functional.relu(x + self.body(x), inplace=True)


class DetectorNetwork(nn.Module):
    """Backbone, feature pyramid and a transposed convolution to a dense prediction at half resolution.

    Input: grey, (pixel - 127.5) / 64, sides a multiple of 32. Output channels: the logits of background, border
    and text; log(line height / 20 px); the cosine and sine of the reading direction.
    """

    def __init__(self) -> None:
        super().__init__()
        self.stages = nn.ModuleList(
            [
                nn.Sequential(Convolution(1, 16, 2), Convolution(16, 32, 2), Residual(32)),
                nn.Sequential(Convolution(32, 64, 2), Residual(64)),
                nn.Sequential(Convolution(64, 96, 2), Residual(96), Residual(96)),
                nn.Sequential(Convolution(96, 128, 2), Residual(128), Residual(128)),
            ]
        )
        self.narrow = nn.ModuleList(Convolution(a, b, kernel=1, padding=0) for a, b in [(128, 96), (96, 64), (64, 32)])
        self.merge = nn.ModuleList(Convolution(width, width) for width in (96, 64, 32))
        self.head = nn.ConvTranspose2d(32, 6, 2, 2)

    def forward(self, x: Tensor) -> Tensor:
        levels = [x := stage(x) for stage in self.stages]
        for narrow, merge, level in zip(self.narrow, self.merge, levels[-2::-1], strict=True):
            x = merge(level + functional.interpolate(narrow(x), scale_factor=2.0))
        maps: Tensor = self.head(x)
        return maps


class RecognizerNetwork(nn.Module):
    """Convolutions, a bidirectional LSTM and CTC logits: one step per 4 columns of a strip 32 pixels high."""

    def __init__(self, classes: int) -> None:
        super().__init__()
        self.convolutions = nn.Sequential(
            Convolution(1, 32, 2),
            Convolution(32, 96, 2),
            Residual(96),
            Convolution(96, 160, (2, 1)),
            Residual(160),
            Residual(160),
            Convolution(160, 256, (2, 1)),
            Convolution(256, 320, kernel=(2, 3), padding=(0, 1)),
            Residual(320, (1, 3), (0, 1)),
            Residual(320, (1, 3), (0, 1)),
        )
        self.lstm = nn.LSTM(320, 96, bidirectional=True, batch_first=True)
        self.mix = nn.Sequential(nn.Linear(320 + 192, 192), nn.LayerNorm(192))
        self.head = nn.Linear(192, classes)

    def forward(self, x: Tensor) -> Tensor:
        columns = self.convolutions(x).squeeze(2).transpose(1, 2)
        logits: Tensor = self.head(self.mix(torch.cat([columns, self.lstm(columns)[0]], -1)))
        return logits
