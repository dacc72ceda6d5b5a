"""The traditional pipeline, with no neural weights: MSER regions, cut characters, HOG features and an SVM."""

from dataclasses import replace

from scanmill.pipeline.classical.detector import ClassicalDetector
from scanmill.pipeline.classical.recognizer import FORM, ClassicalRecognizer
from scanmill.pipeline.classical.svm import GlyphSvm
from scanmill.pipeline.engine import Engine, EngineChoice
from scanmill.pipeline.results import EngineInfo

__all__ = ["FORM", "describe", "load"]

VERSION = "1"


def describe(choice: EngineChoice) -> EngineInfo:
    replace(choice, name="neural", fallback=None).describe()  # a device that is not there is an error all the same
    return EngineInfo(name="classical", version=VERSION)


def load(choice: EngineChoice) -> Engine:
    return Engine(ClassicalDetector(), ClassicalRecognizer(GlyphSvm.load()))
