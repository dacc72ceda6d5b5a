"""Stage 3: each line, straight or curved, to a strip from the full-resolution page."""

from collections.abc import Sequence

from scanmill.pipeline.engine import StripForm
from scanmill.pipeline.geometry import Pixels
from scanmill.pipeline.imaging import strip_along
from scanmill.pipeline.stages.sheet import Sheet


def margin_of(sheet: Sheet, form: StripForm) -> complex:
    return 0 if sheet.single_line else form.margin


def crop(sheets: Sequence[Sheet], forms: Sequence[StripForm]) -> None:
    """For the recogniser and, given a second form, for its fallback."""
    for sheet in sheets:
        sheet.strips = _strips(sheet, forms[0])
        sheet.fallback_strips = _strips(sheet, forms[1]) if forms[1:] else []
        sheet.layers, sheet.colour = [], None


def _strips(sheet: Sheet, form: StripForm) -> list[Pixels]:
    layers = [sheet.in_colour, *sheet.layers[1:]] if form.colour else sheet.layers
    return [strip_along(layers[track.layer], track, form.height, margin_of(sheet, form)) for track in sheet.tracks]
