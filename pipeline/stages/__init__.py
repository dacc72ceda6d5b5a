"""The five stages, written once and called by every executor."""

from collections.abc import Sequence

from scanmill.pipeline.engine import Engine
from scanmill.pipeline.fields.kinds import Kinds
from scanmill.pipeline.results import Page
from scanmill.pipeline.stages.crop import crop
from scanmill.pipeline.stages.detect import detect
from scanmill.pipeline.stages.recognize import recognize
from scanmill.pipeline.stages.rectify import rectify
from scanmill.pipeline.stages.rules import rules
from scanmill.pipeline.stages.sheet import Sheet

__all__ = ["Sheet", "crop", "detect", "read_sheets", "recognize", "rectify", "rules"]


def read_sheets(
    sheets: Sequence[Sheet], engine: Engine, kinds: Kinds | None = None, reveal_card_numbers: bool = False
) -> list[Page]:
    """Every stage after rectify."""
    detect(sheets, engine.detector)
    crop(sheets, engine.forms)
    recognize(sheets, engine.recognizer, engine.fallback)
    return rules(sheets, kinds, reveal_card_numbers)
