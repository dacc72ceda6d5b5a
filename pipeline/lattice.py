"""All that a recogniser thought possible along a line, for decoding it again under a pattern."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from scanmill.pipeline.ctc import BLANK, Step
from scanmill.pipeline.geometry import Floats, Pixels

FAINTEST = 1e-6  # less likely classes are left out


@dataclass
class Lattice:
    """Sparse: an entry for each class that is possible at a step. Steps that are certainly blank have none."""

    positions: Pixels  # each entry's step, in order
    code_points: Pixels  # 0 for the blank
    probabilities: Floats
    origin: float  # where along the line step 0 is
    stride: float

    @classmethod
    def of_certain(cls, text: str, offsets: Floats) -> Self:
        """For text that was not recognised. Blanks part its characters."""
        stride = 0.01
        positions = np.maximum.accumulate(offsets // stride).astype(int) + 2 * np.arange(len(text))
        return cls(positions, np.array([*map(ord, text)]), np.ones(len(text)), 0, stride)

    def moved(self, factor: float, offset: float = 0) -> Self:
        origin, stride = self.origin * factor + offset, self.stride * factor
        return type(self)(self.positions, self.code_points, self.probabilities, origin, stride)

    def steps(self, low: float = -np.inf, high: float = np.inf) -> list[tuple[float, Step]]:
        """Those in this stretch of the line, each with its place. One blank stands for any run of certain ones."""
        start, end = np.searchsorted(self.origin + self.stride * self.positions, [low, high])
        entries = (values[start:end].tolist() for values in (self.positions, self.code_points, self.probabilities))
        steps: list[tuple[float, Step]] = []
        step: dict[str, float] = {}
        last = None
        for position, code_point, probability in zip(*entries, strict=True):
            if position != last:
                if last is not None and position > last + 1:
                    steps.append((self.origin + self.stride * (last + 1), {BLANK: 1.0}))
                steps.append((self.origin + self.stride * position, step := {}))
                last = position
            step[chr(code_point) if code_point else BLANK] = probability
        return steps
