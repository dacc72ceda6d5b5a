"""Settles each word's case, and 1/I/l and 0/O/o, from the recogniser's probabilities.

A word that mixes cases or letters and digits becomes a regular one only where the image nearly supports that too,
so McDonald, 10ml and A4 stay as they are.
"""

import re
from collections.abc import Callable

from scanmill.pipeline.geometry import Floats

WORD = re.compile(r"[0-9A-Za-zÀ-ÖØ-öø-ț]{2,}")
LOOKALIKES = {char: group for group in ("1Ili", "0Oo") for char in group}
UNLIKE_CAPITALS = frozenset("abdefghnqrt")
CAPITALS_ALLOWANCE = 4.5  # logits a letter
NUMBERED = re.compile(r"[A-Za-z][a-z]+\d+|[A-Z]+\d+")  # as in Page1 and RM0
# How much less likely, in logits, a regular word may look and still be preferred.
ALLOWANCE, NUMBERED_ALLOWANCE = 4.0, 1.0

Test = Callable[[str], bool]
PATTERNS: list[tuple[Test, Test]] = [
    (str.islower, str.islower),
    (str.isupper, str.islower),
    (str.isupper, str.isupper),
    (str.isdigit, str.isdigit),
]


def settled(text: str, logits: Floats, alphabet: str) -> str:
    """`logits` has a row per character, relative to that character's own; column i + 1 is alphabet[i]."""

    def settle(match: re.Match[str]) -> str:
        word = match[0]
        if word.isdigit() or (word.isalpha() and (word[1:].islower() or word.isupper())):
            return word
        rows = logits[match.start() : match.end()]
        candidates = [_fitted(word, rows, alphabet, *pattern) for pattern in PATTERNS]
        allowance = NUMBERED_ALLOWANCE if NUMBERED.fullmatch(word) and word[0] not in LOOKALIKES else ALLOWANCE
        return min([(allowance, word), *filter(None, candidates)])[1]

    return text.upper() if _is_in_capitals(text, logits, alphabet) else WORD.sub(settle, text)


def _is_in_capitals(text: str, logits: Floats, alphabet: str) -> bool:
    """Capitals with no lower case beside them look like small capitals, which the network reads as lower case."""
    behind = [logits[at, alphabet.index(char.upper()) + 1] for at, char in enumerate(text) if char in UNLIKE_CAPITALS]
    return len(behind) >= 3 and len(text.upper()) == len(text) and sum(behind) > -CAPITALS_ALLOWANCE * len(behind)


def _fitted(word: str, rows: Floats, alphabet: str, first: Test, rest: Test) -> tuple[float, str] | None:
    """The word under one pattern and how much less likely that is, in logits."""
    cost, fitted = 0.0, ""
    for char, row in zip(word, rows, strict=True):
        fits = rest if fitted else first
        if not fits(char):
            options = [c for c in LOOKALIKES.get(char, char.swapcase()) if fits(c) and c in alphabet]
            if not options:
                return None
            logit, other = max((float(row[alphabet.index(c) + 1]), c) for c in options)
            cost, char = cost - logit, other
        fitted += char
    return cost, fitted
