"""A line of text with its place, whether it was recognised or born digital."""

import re
from dataclasses import dataclass

from scanmill.pipeline.geometry import Points

HAN = re.compile("[\u4e00-\u9fff]")


@dataclass
class TextLine:
    words: list[str]
    confidences: list[float]
    quad: Points
    word_quads: Points
    engine: str | None = None
    vertical: bool = False  # upright characters, read downwards

    @property
    def text(self) -> str:
        return " ".join(self.words)

    @property
    def confidence(self) -> float:
        total = sum(len(word) * confidence for word, confidence in zip(self.words, self.confidences, strict=True))
        return total / sum(map(len, self.words))

    @property
    def heading(self) -> complex:
        top = complex(self.quad[1] - self.quad[0])
        return top / abs(top) if top else 1
