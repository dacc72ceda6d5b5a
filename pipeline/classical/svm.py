"""A support vector machine for each character against the rest, with a Gaussian kernel over shared landmarks."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from scanmill.pipeline.geometry import Floats

BUNDLED = Path(__file__).with_name("glyphs.npz")
GAMMA = 2.0
NOT_A_GLYPH = 0  # the class of fragments, and of letters that touch


@dataclass
class GlyphSvm:
    symbols: list[str]  # by class; a ligature's has two letters
    landmarks: Floats
    weights: Floats  # a row for each landmark, and last the bias

    @classmethod
    def load(cls, path: Path = BUNDLED) -> Self:
        with np.load(path) as stored:
            return cls(stored["symbols"].tolist(), stored["landmarks"].astype(np.float32), stored["weights"])

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez_compressed(
                file, symbols=self.symbols, landmarks=self.landmarks.astype(np.float16), weights=self.weights
            )

    def margins(self, features: Floats) -> Floats:
        return np.asarray(kernel(features, self.landmarks) @ self.weights[:-1] + self.weights[-1])


def kernel(features: Floats, landmarks: Floats) -> Floats:
    squares = np.einsum("ij,ij->i", features, features)[:, None] + np.einsum("ij,ij->i", landmarks, landmarks)
    return np.asarray(np.exp(GAMMA * (2 * features @ landmarks.T - squares)))
