"""PaddleOCR's ONNX models, on OpenVINO. Without a detector of theirs, the bundled one finds the lines."""

from dataclasses import replace

from scanmill.pipeline.engine import Engine, EngineChoice
from scanmill.pipeline.paddle.detector import PaddleDetector
from scanmill.pipeline.paddle.models import models_named
from scanmill.pipeline.paddle.recognizer import FORM, PaddleRecognizer
from scanmill.pipeline.results import EngineInfo

__all__ = ["FORM", "describe", "load"]


def describe(choice: EngineChoice) -> EngineInfo:
    _bundled(choice).describe()
    models = [model for model in models_named(choice.name) if model]
    return EngineInfo(name="+".join(model.name for model in models), version="+".join(m.digest for m in models))


def load(choice: EngineChoice) -> Engine:
    detector, recognizer = models_named(choice.name)
    finds = PaddleDetector(detector, choice.threads) if detector else _bundled(choice).load().detector
    return Engine(finds, PaddleRecognizer(recognizer, choice.threads))


def _bundled(choice: EngineChoice) -> EngineChoice:
    return replace(choice, name="neural", fallback=None)
