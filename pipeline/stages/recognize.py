"""Stage 4: strips to lines of words."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from scanmill.pipeline.engine import Fallback, Recognizer
from scanmill.pipeline.fallback import fall_back
from scanmill.pipeline.geometry import Floats, Pixels
from scanmill.pipeline.imaging import as_grey, inked_columns
from scanmill.pipeline.plausibility import plausible
from scanmill.pipeline.second_looks import Candidate, look_in_negative, read_grouped, stand_up, turn_over
from scanmill.pipeline.stages.crop import margin_of
from scanmill.pipeline.stages.sheet import Sheet
from scanmill.pipeline.text_line import TextLine

BAR_OF_A_T = 0.16  # of a strip's height


def recognize(sheets: Sequence[Sheet], recognizer: Recognizer, fallback: Fallback | None = None) -> None:
    readings = read_grouped([sheet.strips for sheet in sheets], recognizer)
    found = [[*map(Candidate, sheet.tracks, sheet.strips, read)] for sheet, read in zip(sheets, readings, strict=True)]
    for sheet, lines in zip(sheets, found, strict=True):
        for line, strip in zip(lines, sheet.fallback_strips, strict=False):
            line.fallback_strip = strip
    pages = [lines for sheet, lines in zip(sheets, found, strict=True) if not sheet.single_line]
    turn_over(pages, recognizer)
    stand_up(pages, recognizer)
    if fallback:
        fall_back(found, fallback)
    for sheet, lines in zip(sheets, found, strict=True):
        if not sheet.single_line:
            lines[:], sheet.warnings = plausible(lines)
    look_in_negative(pages, recognizer)
    for sheet, lines in zip(sheets, found, strict=True):
        for line in lines:
            form = fallback.recognizer.form if fallback and line.engine else recognizer.form
            sheet.lines += [_text_line(line, margin_of(sheet, form).real)] if line.reading.text else []
        sheet.tracks, sheet.strips, sheet.fallback_strips = [], [], []


def _text_line(line: Candidate, margin: float) -> TextLine:
    track, strip, reading = line.track, as_grey(line.strip), line.reading
    words = list(re.finditer(r"\S+", reading.text))
    spans = _word_spans(words, reading.columns.tolist(), inked_columns(strip, BAR_OF_A_T))
    width = strip.shape[1]
    before = margin * track.height
    scale = (track.length + 2 * before) / width
    spans = spans * scale - before
    quads = track.quads(spans)
    confidences = reading.confidences.tolist()
    means = [sum(confidences[word.start() : word.end()]) / len(word[0]) for word in words]
    text_line = TextLine([word[0] for word in words], means, quads[0], quads[1:], line.engine, line.vertical)
    start = float(spans[0, 0]) + before
    columns = reading.columns
    if len(reading.text) != len(text_line.text):  # it had two spaces running
        columns = np.concatenate([columns[word.start() : word.end() + 1] for word in words])
    text_line.offsets = columns * scale - start
    text_line.lattices = [lattice.moved(scale, -start) for lattice in (reading.lattice, *line.other_looks) if lattice]
    return text_line


def _word_spans(words: list[re.Match[str]], columns: list[float], inked: Pixels) -> Floats:
    """The strip columns that the line covers, and each word. Characters are placed only roughly, so the ink decides."""
    bounded = np.concatenate([[True], inked, [True]])
    edges = (bounded[1:] != bounded[:-1]).nonzero()[0].tolist()
    starts, ends = edges[::2], edges[1::2]  # of the blank stretches
    borders = [min(ends[0], columns[0]) - 1 if starts[:1] == [0] else 0]
    for word, following in pairwise(words):
        low, high = columns[word.end() - 1], columns[following.start()]
        blanks = [(starts[i], ends[i]) for i in range(bisect_right(ends, low), bisect_left(starts, high))]
        start, end = max(blanks, key=lambda blank: blank[1] - blank[0], default=((low + high) / 2,) * 2)
        borders += [max(start, low), min(end, high)]
    borders.append(max(starts[-1], columns[-1]) + 1 if ends[-1:] == [len(inked)] else len(inked))
    spans = [(start, max(end, start + 2)) for start, end in zip(borders[::2], borders[1::2], strict=True)]
    return np.array([(spans[0][0], spans[-1][1]), *spans], float)
