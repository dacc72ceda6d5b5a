"""Stage 3: each line, straight or curved, to a strip from the full-resolution page."""

from collections.abc import Sequence

from scanmill.pipeline.imaging import strip_along
from scanmill.pipeline.stages.sheet import Sheet

MARGIN = 0.25 + 0.15j  # in line heights: along the line, and across it


def margin_of(sheet: Sheet) -> complex:
    return 0 if sheet.single_line else MARGIN


def crop(sheets: Sequence[Sheet], height: int) -> None:
    for sheet in sheets:
        sheet.strips = [strip_along(sheet.layers[t.layer], t, height, margin_of(sheet)) for t in sheet.tracks]
        sheet.layers = []
