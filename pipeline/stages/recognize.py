"""Stage 4: strips to lines of words."""

import re
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from scanmill.pipeline.engine import Recognizer
from scanmill.pipeline.imaging import inked_columns
from scanmill.pipeline.plausibility import plausible
from scanmill.pipeline.second_looks import Candidate, read_grouped, stand_up, turn_over
from scanmill.pipeline.stages.crop import margin_of
from scanmill.pipeline.stages.sheet import Sheet
from scanmill.pipeline.text_line import TextLine


def recognize(sheets: Sequence[Sheet], recognizer: Recognizer) -> None:
    readings = read_grouped([sheet.strips for sheet in sheets], recognizer)
    found = [[*map(Candidate, sheet.tracks, sheet.strips, read)] for sheet, read in zip(sheets, readings, strict=True)]
    pages = [lines for sheet, lines in zip(sheets, found, strict=True) if not sheet.single_line]
    turn_over(pages, recognizer)
    stand_up(pages, recognizer)
    for sheet, lines in zip(sheets, found, strict=True):
        if not sheet.single_line:
            lines, sheet.warnings = plausible(lines)
        sheet.lines += [_text_line(line, margin_of(sheet).real) for line in lines if line.reading.text]
        sheet.tracks, sheet.strips = [], []


def _text_line(line: Candidate, margin: float) -> TextLine:
    track, strip, reading = line.track, line.strip, line.reading
    words = list(re.finditer(r"\S+", reading.text))
    columns, width = reading.columns.tolist(), strip.shape[1]
    borders = np.array([0, *((columns[a.end() - 1] + columns[b.start()]) / 2 for a, b in pairwise(words)), width])
    # A word runs from the space before it to the space after it, less the blank paper at both ends.
    spans = np.stack([borders[:-1], borders[1:]], 1)
    if len(inked := np.flatnonzero(inked_columns(strip))):
        bounds = np.searchsorted(inked, borders)
        has_ink = bounds[1:] > bounds[:-1]
        spans[has_ink] = np.stack([inked[bounds[:-1][has_ink]] - 1, inked[bounds[1:][has_ink] - 1] + 2], 1)
    before = margin * track.height
    spans = spans * ((track.length + 2 * before) / width) - before
    quads = track.quads(np.vstack([[spans[0, 0], spans[-1, 1]], spans]))
    confidences = reading.confidences.tolist()
    means = [sum(confidences[word.start() : word.end()]) / len(word[0]) for word in words]
    return TextLine([word[0] for word in words], means, quads[0], quads[1:], vertical=line.vertical)
