"""Stage 5: reading order and masking, and the way back to the page's own pixels."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from scanmill.pipeline.geometry import Points, as_xy, prevailing, project, quarter_turns
from scanmill.pipeline.layout import blocks_in_order
from scanmill.pipeline.masking import mask_card_data
from scanmill.pipeline.results import Line, Page, Quad
from scanmill.pipeline.stages.sheet import Sheet
from scanmill.pipeline.text_line import TextLine

ROTATIONS: tuple[Literal[0, 90, 180, 270], ...] = (0, 90, 180, 270)


def rules(sheets: Sequence[Sheet], reveal_card_numbers: bool = False) -> list[Page]:
    return [_page(sheet, reveal_card_numbers) for sheet in sheets]


def _page(sheet: Sheet, reveal_card_numbers: bool) -> Page:
    headings = np.array([line.heading * (-1j if line.vertical else 1) for line in sheet.lines])
    upright = prevailing(headings, np.array([float(len(line.text)) for line in sheet.lines]))
    blocks = blocks_in_order(sheet.lines, upright)
    hidden = mask_card_data([line for block in blocks for line in block], reveal_card_numbers)
    return Page(
        number=sheet.number,
        width=sheet.width,
        height=sheet.height,
        dpi=sheet.dpi,
        rotation=ROTATIONS[quarter_turns(upright)],
        lines=[_line(sheet, line, number) for number, block in enumerate(blocks) for line in block],
        redactions=_on_page(sheet, np.array(hidden)) if hidden else [],
        warnings=sheet.warnings,
    )


def _line(sheet: Sheet, line: TextLine, block: int) -> Line:
    quad, *word_quads = _on_page(sheet, np.vstack([line.quad, line.word_quads]))
    words = [
        {"text": text, "confidence": round(confidence, 3), "quad": word_quad}
        for text, confidence, word_quad in zip(line.words, line.confidences, word_quads, strict=True)
    ]
    fields = {"text": line.text, "confidence": round(line.confidence, 3), "quad": quad, "words": words}
    return Line.model_validate(fields | {"block": block, "engine": line.engine})


def _on_page(sheet: Sheet, quads: Points) -> list[Quad]:
    corners = as_xy(project(sheet.to_page, quads))
    on_page: list[Quad] = np.minimum(np.maximum(corners, 0), (sheet.width, sheet.height)).round(1).tolist()
    return on_page
