"""What a recogniser gives, made to order."""

import numpy as np

from scanmill.pipeline.neural.model import Model
from scanmill.pipeline.neural.openvino_runtime import tabulated
from scanmill.pipeline.neural.runtime import Steps

ALPHABET = Model.named("neural").alphabet


def steps_at(positions, steps):
    """Each step maps classes to their probabilities."""
    probabilities = np.full((len(steps), len(ALPHABET) + 1), 1e-12)
    for row, step in zip(probabilities, steps, strict=True):
        row[list(step)] = list(step.values())
    return Steps.of(positions, *tabulated(probabilities))
