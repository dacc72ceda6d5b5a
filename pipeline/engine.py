"""An engine is a detector and a recogniser."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from typing import Literal, NamedTuple, Protocol, Self, cast, get_args

from scanmill.pipeline import paddle_names
from scanmill.pipeline.errors import UsageError
from scanmill.pipeline.geometry import Floats, Pixels, Track
from scanmill.pipeline.lattice import Lattice
from scanmill.pipeline.results import EngineInfo

BUILT_IN = ("neural", "classical")
RuntimeName = Literal["openvino", "torch"]
DecoderName = Literal["greedy", "beam"]
Effort = Literal["quick", "usual", "full"]  # every short cut, those that cost little accuracy, or none


@dataclass
class Reading:
    """One strip's text, with each character's confidence and the strip column that it was read at."""

    text: str
    confidences: Floats
    columns: Floats
    lattice: Lattice | None = None  # along the strip's columns

    @cached_property
    def confidence(self) -> float:
        return float(self.confidences.sum()) / len(self.text) if self.text else 0


@dataclass(frozen=True)
class StripForm:
    """How a recogniser wants its lines cut."""

    height: int
    colour: bool = False  # RGB, where the page is in colour
    margin: complex = 0.25 + 0.15j  # in line heights: along the line, and across it


class Detector(Protocol):
    colour: bool

    def detect(self, pages: Sequence[Pixels]) -> list[list[Track]]: ...


class Recognizer(Protocol):
    form: StripForm
    mixes_strips: bool  # so that a reading depends a little on the strips that come with it
    has_short_cuts: bool  # without which every effort is the same

    def recognize(self, strips: Sequence[Pixels], effort: Effort = "usual") -> list[Reading]: ...


class Fallback(NamedTuple):
    name: str
    recognizer: Recognizer


@dataclass(frozen=True)
class Engine:
    detector: Detector
    recognizer: Recognizer
    fallback: Fallback | None = None

    @property
    def forms(self) -> list[StripForm]:
        return [self.recognizer.form, *([self.fallback.recognizer.form] if self.fallback else [])]

    @property
    def wants_colour(self) -> bool:
        return any(form.colour for form in self.forms)


class Family(Protocol):
    """The package that runs one kind of engine."""

    FORM: StripForm

    def describe(self, choice: "EngineChoice") -> EngineInfo: ...

    def load(self, choice: "EngineChoice") -> Engine: ...


@dataclass(frozen=True)
class EngineChoice:
    """Names an engine and how to run it; small enough to send to another process."""

    name: str = "neural"
    device: str = "cpu"
    runtime: RuntimeName | None = None
    threads: int = 1
    decoder: DecoderName = "greedy"
    fallback: str | None = None

    @property
    def on_gpu(self) -> bool:
        return self.device != "cpu"

    @property
    def forms(self) -> list[StripForm]:
        """The engine's and any fallback's, for a worker that does not recognise and need not have the weights."""
        return [_family(name).FORM for name in (self.name, self.fallback) if name is not None]

    @property
    def wants_colour(self) -> bool:
        return any(form.colour for form in self.forms)

    def describe(self) -> EngineInfo:
        """Raises UsageError if this engine cannot run here. Loads no weights."""
        if not re.fullmatch(r"cpu|cuda(:\d+)?", self.device):
            raise UsageError(f"unknown device {self.device!r}: use cpu, cuda or cuda:N")
        if self.decoder not in get_args(DecoderName):
            raise UsageError(f"unknown decoder {self.decoder!r}: use greedy or beam")
        if self.fallback is not None:
            replace(self, name=self.fallback, fallback=None).describe()
        return _family(self.name).describe(self)

    def load(self) -> Engine:
        """The weights are loaded once in a process."""
        return _loaded(self)

    def most_processes(self, cores: int) -> int:
        """The work around the networks takes longer than a GPU does, so every core's process shares it, if they fit."""
        if not self.on_gpu:
            return cores
        from scanmill.pipeline.neural.torch_runtime import room_for_processes

        return min(cores, room_for_processes(self.device))

    def portable(self) -> Self:
        """With names that mean the same on any machine and in any folder."""
        return replace(self, name=_portable(self.name), fallback=self.fallback and _portable(self.fallback))


@cache
def _loaded(choice: EngineChoice) -> Engine:
    choice.describe()
    engine = _family(choice.name).load(choice)
    if choice.fallback is None:
        return engine
    other = replace(choice, name=choice.fallback, fallback=None)
    return replace(engine, fallback=Fallback(other.describe().name, other.load().recognizer))


def _family(name: str) -> Family:
    package = "classical" if name == "classical" else "paddle" if paddle_names.is_paddle(name) else "neural"
    return cast(Family, import_module(f"scanmill.pipeline.{package}"))


def _portable(name: str) -> str:
    if name in BUILT_IN:
        return name
    return paddle_names.portable(name) if paddle_names.is_paddle(name) else str(Path(name).resolve())
