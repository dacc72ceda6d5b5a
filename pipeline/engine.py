"""An engine is a detector and a recogniser."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from scanmill.pipeline.geometry import Floats, Pixels, Track
from scanmill.pipeline.lattice import Lattice
from scanmill.pipeline.results import EngineInfo

RuntimeName = Literal["openvino", "torch"]
DecoderName = Literal["greedy", "beam"]


@dataclass
class Reading:
    """One strip's text, with each character's confidence and the strip column that it was read at."""

    text: str
    confidences: Floats
    columns: Floats
    lattice: Lattice | None = None  # along the strip's columns

    @property
    def confidence(self) -> float:
        return float(self.confidences.sum()) / len(self.text) if self.text else 0


class Detector(Protocol):
    def detect(self, pages: Sequence[Pixels]) -> list[list[Track]]: ...


class Recognizer(Protocol):
    height: int

    def recognize(self, strips: Sequence[Pixels]) -> list[Reading]: ...


@dataclass(frozen=True)
class Engine:
    detector: Detector
    recognizer: Recognizer


@dataclass(frozen=True)
class EngineChoice:
    """Names an engine and how to run it; small enough to send to another process."""

    name: str = "neural"
    device: str = "cpu"
    runtime: RuntimeName | None = None
    threads: int = 1
    decoder: DecoderName = "greedy"

    @property
    def on_gpu(self) -> bool:
        return self.device != "cpu"

    def describe(self) -> EngineInfo:
        """Raises UsageError if this engine cannot run here. Loads no weights."""
        from scanmill.pipeline.neural import describe

        return describe(self)

    def strip_height(self) -> int:
        """For a worker that only crops, and should not have to load the weights."""
        from scanmill.pipeline.neural.runtime import STRIP_HEIGHT

        return STRIP_HEIGHT

    def load(self) -> Engine:
        """The weights are loaded once in a process."""
        from scanmill.pipeline.neural import load

        return load(self)
