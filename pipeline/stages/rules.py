"""Stage 5: reading order, records and masking, and the way back to the page's own pixels."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Literal

import numpy as np

from scanmill.pipeline.fields import survey
from scanmill.pipeline.fields.kinds import Kinds
from scanmill.pipeline.fields.verdicts import Found
from scanmill.pipeline.geometry import Points, as_xy, enclosing, prevailing, project, quarter_turns
from scanmill.pipeline.layout import blocks_in_order
from scanmill.pipeline.masking import Mask
from scanmill.pipeline.results import Line, Page, Quad, Record, RecordField
from scanmill.pipeline.stages.sheet import Sheet
from scanmill.pipeline.text_line import TextLine

ROTATIONS: tuple[Literal[0, 90, 180, 270], ...] = (0, 90, 180, 270)


def rules(sheets: Sequence[Sheet], kinds: Kinds | None = None, reveal_card_numbers: bool = False) -> list[Page]:
    """Leaves the sheets as they are."""
    return [_page(sheet, kinds or Kinds(), reveal_card_numbers) for sheet in sheets]


def _page(sheet: Sheet, kinds: Kinds, reveal_card_numbers: bool) -> Page:
    headings = np.array([line.heading * (-1j if line.vertical else 1) for line in sheet.lines])
    upright = prevailing(headings, np.array([float(len(line.text)) for line in sheet.lines]))
    blocks = blocks_in_order(sheet.lines, upright)
    lines = [line for block in blocks for line in block]
    found = survey(lines, kinds)
    mask = Mask(lines, found, reveal_card_numbers)
    hidden = mask.quads(lines)
    records = [_record(sheet, document, mask) for document in found.wanted]
    corners = [part for line in lines for part in (line.quad[None], line.word_quads)]
    quads = iter(_on_page(sheet, np.concatenate(corners)) if lines else [])
    return Page(
        number=sheet.number,
        width=sheet.width,
        height=sheet.height,
        dpi=sheet.dpi,
        rotation=ROTATIONS[quarter_turns(upright)],
        lines=[_line(line, mask.words(line), number, quads) for number, block in enumerate(blocks) for line in block],
        redactions=_on_page(sheet, np.array(hidden)) if hidden else [],
        warnings=sheet.warnings,
        records=sorted(records, key=lambda record: min(y for _, y in record.quad)),
    )


def _line(line: TextLine, texts: list[str], block: int, quads: Iterator[Quad]) -> Line:
    quad, *word_quads = islice(quads, len(texts) + 1)
    words = [
        {"text": text, "confidence": round(confidence, 3), "quad": word_quad}
        for text, confidence, word_quad in zip(texts, line.confidences, word_quads, strict=True)
    ]
    fields = {"text": " ".join(texts), "confidence": round(line.confidence, 3), "quad": quad, "words": words}
    return Line.model_validate(fields | {"block": block, "engine": line.engine})


def _record(sheet: Sheet, document: Found, mask: Mask) -> Record:
    """A field that was not found has the record's quad, and a record with no field found has the page's."""

    def quad_of(corners: Points, otherwise: Quad) -> Quad:
        return _on_page(sheet, enclosing(corners, document.heading)[None])[0] if len(corners) else otherwise

    corners = {name: finding.passage.corners() for name, finding in document.fields.items()}
    page = (0, 0), (sheet.width, 0), (sheet.width, sheet.height), (0, sheet.height)
    whole = quad_of(np.concatenate(list(corners.values())), page)
    fields = {
        name: RecordField(
            value=finding.value,
            status=finding.status,
            reason=finding.reason,
            confidence=round(finding.confidence, 3),
            quad=quad_of(corners[name], whole),
        )
        for name in document.fields
        if (finding := mask.field(document, name))
    }
    return Record(kind=document.kind, quad=whole, fields=fields)


def _on_page(sheet: Sheet, quads: Points) -> list[Quad]:
    corners = as_xy(project(sheet.to_page, quads))
    on_page: list[Quad] = np.minimum(np.maximum(corners, 0), (sheet.width, sheet.height)).round(1).tolist()
    return on_page
