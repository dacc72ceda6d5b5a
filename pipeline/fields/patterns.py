"""Decodes a passage under a field's own pattern, from the recogniser's probabilities."""

import math
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from heapq import nlargest
from typing import NamedTuple

import regex

from scanmill.pipeline.ctc import BLANK, Step, beam_search, log_probability
from scanmill.pipeline.fields.passages import Passage, Place

SYMBOLS_PER_STEP = 6
OFF_PATTERN = 0.003  # the odds that what is printed does not follow the pattern at all
STRAY = "#"  # in a pattern: any mark that is no part of the field
STRAY_ODDS = 0.02

Fold = Callable[[str], str | None]


@cache
def capitals(char: str) -> str | None:
    """For print that has only capitals and digits, and in which spaces mean nothing."""
    plain = char if char in "ñÑ" else unicodedata.normalize("NFKD", char)[0]
    return BLANK if plain.isspace() else {"«": "<", "‹": "<", "×": "X"}.get(plain, plain.upper()[0])


@cache
def digits(char: str) -> str | None:
    """Separators mean nothing."""
    return BLANK if char in " .,-–—/:·'’" else char if char.isascii() and char.isdigit() else None


def as_printed(char: str) -> str | None:
    return char


def unspaced(char: str) -> str | None:
    return char.strip()


class Candidate(NamedTuple):
    text: str
    probability: float  # given the pattern
    places: list[Place]


@dataclass(frozen=True)
class Pattern:
    expression: str
    fold: Fold = capitals
    odds: Mapping[str, float] = field(default_factory=dict)  # for symbols that are allowed but rare
    prior: Callable[[str], float] = lambda text: 1
    allows_strays: bool = False
    width: int = 20  # of the beam

    @cached_property
    def compiled(self) -> regex.Pattern[str]:
        return regex.compile(self.expression)

    def decode(self, passage: Passage) -> list[Candidate]:
        """Best first. The probabilities fall short of 1 by the chance that it does not follow the pattern."""
        looks = [[(place, self._folded(step)) for place, step in look] for look in passage.looks()]
        progress_of = cache(self._progress)
        found: dict[str, list[Place]] = {}
        scores: list[dict[str, float]] = []
        for look in looks:
            hypotheses = [
                h
                for h in beam_search([step for _, step in look], self.width, progress_of)
                if self.compiled.fullmatch(h.text)
            ]
            scores.append({hypothesis.text: hypothesis.log_probability for hypothesis in hypotheses})
            found = {h.text: [look[index][0] for index in h.steps] for h in hypotheses} | found
        chances = {
            text: self.prior(text) * sum(math.exp(score.get(text, -math.inf)) for score in scores) / len(scores)
            for text in found
        }
        total = sum(chances.values()) + OFF_PATTERN
        ranked = sorted(chances, key=lambda text: -chances[text])
        return [Candidate(text, chances[text] / total, found[text]) for text in ranked]

    def groups(self, passage: Passage, candidate: Candidate) -> dict[str, Passage]:
        """The stretches that the pattern's named groups take up in one of its candidates."""
        match = self.compiled.fullmatch(candidate.text)
        assert match
        decoded = passage.reread(candidate.text, candidate.places)
        return {name: decoded[slice(*match.span(name))] for name, text in match.groupdict().items() if text is not None}

    def support(self, passage: Passage, text: str) -> float:
        """The probability that the passage says exactly this, whatever the expression."""
        return math.exp(log_probability([self._folded(step) for _, step in next(passage.looks())], text))

    def _progress(self, prefix: str) -> tuple[int, bool] | None:
        match = self.compiled.fullmatch(prefix, partial=True)
        return None if match is None else (len(prefix.lstrip(STRAY)), match.partial)

    def _folded(self, step: Step) -> Step:
        folded: dict[str, float] = defaultdict(float)
        for char, probability in step.items():
            if (symbol := self.fold(char) if char else BLANK) is not None:
                folded[symbol] += probability * self.odds.get(symbol, 1)
        blank = folded.pop(BLANK, 0)
        stray = {STRAY: STRAY_ODDS * (1 - blank)} if self.allows_strays and blank < 0.9 else {}
        return dict(nlargest(SYMBOLS_PER_STEP, folded.items(), lambda item: item[1])) | {BLANK: blank} | stray
