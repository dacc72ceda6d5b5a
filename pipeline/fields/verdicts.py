"""Which of a field's candidates is its value, and whether a back office may accept it unseen."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from scanmill.pipeline.fields.passages import Passage
from scanmill.pipeline.fields.patterns import Candidate, Pattern, as_printed

Status = Literal["verified", "read", "review"]

CONFIDENT = 0.9  # to be `read`, or verified by a check digit, which one misreading in ten can pass
CREDIBLE = 0.6  # for the same value, printed elsewhere, to verify it
BLIND_SPOT = 0.01  # the most that may rest on other values that the check would pass too
SUPPORTED = 0.1  # the odds beside the best reading that another needs, before a check digit may choose it
ANY_TEXT = Pattern(r"(?s).+", as_printed)


@dataclass(frozen=True)
class Finding:
    value: str | None
    status: Status
    reason: str
    confidence: float = 0
    passage: Passage = field(default_factory=Passage)

    def doubted(self, reason: str) -> Self:
        """An earlier reason for review stands."""
        return self if self.status == "review" else replace(self, status="review", reason=reason)

    def confirmed(self, reason: str, least: float = CREDIBLE) -> Self:
        """By evidence that played no part in choosing the value."""
        if self.confidence < least or (self.status == "review" and self.reason != UNSURE):
            return self
        return replace(
            self, status="verified", reason=f"{self.reason} and {reason}" if self.status == "verified" else reason
        )

    def converted(self, convert: Callable[[str], str]) -> Self:
        return self if self.value is None else replace(self, value=convert(self.value))


@dataclass
class Found:
    """A document on the page."""

    kind: str
    heading: complex
    fields: dict[str, Finding]
    not_card_numbers: list[Passage] = field(default_factory=list)


UNSURE = "low confidence"
NOT_FOUND = Finding(None, "review", "not found")


def unchecked(
    passage: Passage | None, pattern: Pattern = ANY_TEXT, value_of: Callable[[str], str] = str.strip
) -> Finding:
    if not passage:
        return NOT_FOUND
    return likeliest(passage, pattern.decode(passage), value_of)


def likeliest(passage: Passage, candidates: Sequence[Candidate], value_of: Callable[[str], str]) -> Finding:
    chances: dict[str, float] = defaultdict(float)
    for candidate in candidates:
        chances[value_of(candidate.text)] += candidate.probability
    if not chances:
        return Finding(None, "review", "does not fit its pattern", 0, passage)
    value = max(chances, key=lambda value: chances[value])
    if chances[value] < CONFIDENT:
        return Finding(value, "review", UNSURE, chances[value], passage)
    return Finding(value, "read", "nothing to check it against", chances[value], passage)


def checked(passage: Passage, candidates: Sequence[Candidate], passes: Callable[[str], bool]) -> Finding:
    """The value includes its check digit."""
    if not candidates:
        return likeliest(passage, candidates, str)
    best = candidates[0]
    valid = [candidate for candidate in candidates if passes(candidate.text)]
    if not valid or valid[0].probability < SUPPORTED * best.probability:
        return Finding(best.text, "review", "check digit fails", best.probability, passage)
    if valid[0] is not best:
        return Finding(valid[0].text, "review", "chosen by its check digit", valid[0].probability, passage)
    if best.probability < CONFIDENT or sum(rival.probability for rival in valid[1:]) > BLIND_SPOT * best.probability:
        return Finding(best.text, "review", UNSURE, best.probability, passage)
    return Finding(best.text, "verified", "check digit", best.probability, passage)
