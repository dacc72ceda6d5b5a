"""A line of text with its place, whether it was recognised or born digital."""

import re
from dataclasses import dataclass, field

from scanmill.pipeline.geometry import Floats, Points
from scanmill.pipeline.lattice import Lattice

HAN = re.compile("[\u4e00-\u9fff]")


@dataclass(eq=False)
class TextLine:
    words: list[str]
    confidences: list[float]
    quad: Points
    word_quads: Points
    engine: str | None = None
    vertical: bool = False  # upright characters, read downwards
    # Of a recognised line: how far along it each character of `text` was read, and what else was possible there.
    offsets: Floats | None = None
    lattices: list[Lattice] = field(default_factory=list)  # one for each look that was taken at it

    @property
    def text(self) -> str:
        return " ".join(self.words)

    @property
    def confidence(self) -> float:
        total = sum(len(word) * confidence for word, confidence in zip(self.words, self.confidences, strict=True))
        return total / sum(map(len, self.words))

    @property
    def heading(self) -> complex:
        top = complex(self.quad.item(1) - self.quad.item(0))
        return top / abs(top) if top else 1


def digit_count(text: str) -> int:
    return sum(map(str.isdigit, text))
