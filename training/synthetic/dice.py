"""The one source of chance, so that a seed fixes every sample."""

import math
from collections.abc import Mapping
from random import Random
from typing import TypeVar

import numpy as np

Option = TypeVar("Option")
Range = tuple[float, float]


class Dice(Random):
    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def pick(self, weights: Mapping[Option, float]) -> Option:
        """As `choices` would, in a third of the time."""
        left = self.random() * sum(weights.values())
        for option, weight in weights.items():
            if (left := left - weight) < 0:
                return option
        return option

    def within(self, *ranges: Range) -> float:
        """Uniformly in one of these, each as likely as the others."""
        return self.uniform(*self.choice(ranges))

    def log_uniform(self, low: float, high: float) -> float:
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def arrays(self) -> np.random.Generator:
        return np.random.default_rng(self.getrandbits(64))
