"""Reads a line as the sequence of glyphs that the SVM likes best, among the ways to cut and join its pieces."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from scanmill.pipeline.classical.cutting import Piece, divided, pieces_of, united
from scanmill.pipeline.classical.features import features
from scanmill.pipeline.classical.svm import NOT_A_GLYPH, GlyphSvm
from scanmill.pipeline.engine import Effort, Reading, StripForm
from scanmill.pipeline.geometry import Floats, Pixels
from scanmill.pipeline.lattice import FAINTEST, Lattice
from scanmill.pipeline.lookalikes import settled

FORM = StripForm(48)
SHARPNESS = 5  # from margins to logits
NEVER = -6
CLEAR = 0.4  # the margin of a glyph that needs no cutting
MOST_PIECES = 5
GLYPH_COST = 0.1  # so that an m is not read as two good letters
# In heights of a capital.
WIDEST_GLYPH, WIDEST_CRACK, SPACE = 1.7, 0.14, 0.24


class Judged(NamedTuple):
    piece: Piece
    margins: Floats
    margin: float  # of the best character, less anything by which no character at all is better still


class ClassicalRecognizer:
    form, mixes_strips, has_short_cuts = FORM, False, False

    def __init__(self, svm: GlyphSvm) -> None:
        self._svm = svm
        self._alphabet = "".join(symbol for symbol in svm.symbols if len(symbol) == 1)  # ligatures come last

    def recognize(self, strips: Sequence[Pixels], effort: Effort = "usual") -> list[Reading]:
        return [self._read(strip) for strip in strips]

    def _read(self, strip: Pixels) -> Reading:
        pieces, capital = pieces_of(strip)
        if not pieces:
            return Reading("", np.zeros(0), np.zeros(0))
        whole = {judged.piece: judged for judged in self._judged(pieces, capital)}
        parts = [part for p in pieces for part in (divided(p, capital) if whole[p].margin < CLEAR else [p])]
        spans = _spans(parts, capital)
        candidates = {
            (start, end): parts[start] if end - start == 1 else united(parts[start:end]) for start, end in spans
        }
        whole |= {j.piece: j for j in self._judged([p for p in candidates.values() if p not in whole], capital)}
        return self._spelt(_best_path({span: whole[piece] for span, piece in candidates.items()}, capital), capital)

    def _judged(self, pieces: list[Piece], capital: float) -> list[Judged]:
        if not pieces:
            return []
        margins = self._svm.margins(features([piece.glyph(capital) for piece in pieces]))
        margins[:, self._svm.symbols.index(" ")] = NEVER  # it is a gap, not a glyph
        best = margins[:, NOT_A_GLYPH + 1 :].max(1)
        return [*map(Judged, pieces, margins, (best - (margins[:, NOT_A_GLYPH] - best).clip(0) / 2).tolist())]

    def _spelt(self, glyphs: list[Judged], capital: float) -> Reading:
        gaps = [after.piece.left - before.piece.right for before, after in pairwise(glyphs)]
        narrowest_space = (np.percentile(gaps, 35) if len(gaps) > 3 else 0.1 * capital) + SPACE * capital
        text, columns, rows = "", list[float](), []
        for (piece, margins, _), gap in zip(glyphs, [0, *gaps], strict=True):
            symbol = self._svm.symbols[margins[1:].argmax() + 1]
            places = np.linspace(piece.left, piece.right, 2 * len(symbol) + 1)[1::2].tolist()
            if gap > narrowest_space:
                symbol, places = " " + symbol, [piece.left - gap / 2, *places]
            for char in symbol:
                is_own = char != " " and len(symbol.strip()) == 1
                rows.append(SHARPNESS * margins[: len(self._alphabet) + 1] if is_own else self._certain(char))
            text, columns = text + symbol, columns + places
        logits = np.array(rows)
        logits -= logits[:, 1:].max(1, keepdims=True)
        probabilities = np.exp(logits) / np.exp(logits).sum(1, keepdims=True)
        steps = np.maximum.accumulate(np.array(columns).astype(int) - 2 * np.arange(len(text))) + 2 * np.arange(
            len(text)
        )
        at, classes = np.nonzero(probabilities > FAINTEST)
        lattice = Lattice(
            steps[at], np.array([0, *map(ord, self._alphabet)])[classes], probabilities[at, classes], 0, 1
        )
        return Reading(
            settled(text, probabilities, self._alphabet), probabilities[:, 1:].max(1), steps.astype(float), lattice
        )

    def _certain(self, char: str) -> Floats:
        return np.where(np.arange(len(self._alphabet) + 1) == self._alphabet.index(char) + 1, 0, SHARPNESS * NEVER)


def _spans(parts: list[Piece], capital: float) -> list[tuple[int, int]]:
    """The runs of parts that are close and narrow enough to be one glyph."""
    spans = []
    for start, first in enumerate(parts):
        spans.append((start, start + 1))
        for end in range(start + 1, min(start + MOST_PIECES, len(parts))):
            crack, width = parts[end].left - parts[end - 1].right, parts[end].right - first.left
            if crack > WIDEST_CRACK * capital or width > WIDEST_GLYPH * capital:
                break
            spans.append((start, end + 1))
    return spans


def _best_path(candidates: dict[tuple[int, int], Judged], capital: float) -> list[Judged]:
    """They come in order of their first part."""
    best: dict[int, tuple[float, list[Judged]]] = {0: (0, [])}
    for (start, end), judged in candidates.items():
        width = judged.piece.ink.shape[1] / capital
        cost = best[start][0] + GLYPH_COST + max(1 - judged.margin, 0) * (width + 0.2)
        if end not in best or cost < best[end][0]:
            best[end] = cost, [*best[start][1], judged]
    return best[max(best)][1]
