"""Settles each word's case, and 1/I/l and 0/O/o, from the recogniser's probabilities.

A word that mixes cases or letters and digits becomes a regular one only where the image nearly supports that too,
so McDonald, 10ml and A4 stay as they are.
"""

import math
import re
from collections.abc import Callable
from itertools import accumulate

from scanmill.pipeline.geometry import Floats

WORD = re.compile(r"[0-9A-Za-zÀ-ÖØ-öø-ț]{2,}")
LOOKALIKES = {char: group for group in ("1Ili", "0Oo") for char in group}
UNLIKE_CAPITALS = frozenset("abdefghnqrt")
CAPITALS_ALLOWANCE = 4.5  # logits a letter
NUMBERED = re.compile(r"[A-Za-z][a-z]+\d+|[A-Z]+\d+")  # as in Page1 and RM0
# How much less likely, in logits, a regular word may look and still be preferred.
ALLOWANCE, NUMBERED_ALLOWANCE = 4.0, 1.0

Test = Callable[[str], bool]
Behind = Callable[[int, str], float]  # how much less likely another character looks in a place, in logits
PATTERNS: list[tuple[Test, Test]] = [
    (str.islower, str.islower),
    (str.isupper, str.islower),
    (str.isupper, str.isupper),
    (str.isdigit, str.isdigit),
]


def settled(text: str, probabilities: Floats, alphabet: str) -> str:
    """`probabilities` has a row per character, in which column i + 1 is alphabet[i]."""

    def behind(place: int, other: str) -> float:
        own, others = (probabilities.item(place, alphabet.index(char) + 1) + 1e-30 for char in (text[place], other))
        return math.log(own / others)

    def settle(match: re.Match[str]) -> str:
        word = match[0]
        if word.isdigit() or (word.isalpha() and (word[1:].islower() or word.isupper())):
            return word
        candidates = [_fitted(word, match.start(), behind, alphabet, *pattern) for pattern in PATTERNS]
        allowance = NUMBERED_ALLOWANCE if NUMBERED.fullmatch(word) and word[0] not in LOOKALIKES else ALLOWANCE
        return min([(allowance, word), *filter(None, candidates)])[1]

    return text.upper() if _is_in_capitals(text, behind) else WORD.sub(settle, text)


def _is_in_capitals(text: str, behind: Behind) -> bool:
    """Capitals with no lower case beside them look like small capitals, which the network reads as lower case."""
    places = [place for place, char in enumerate(text) if char in UNLIKE_CAPITALS]
    totals = accumulate(behind(place, text[place].upper()) for place in places)
    allowance = CAPITALS_ALLOWANCE * len(places)
    return len(places) >= 3 and len(text.upper()) == len(text) and all(total < allowance for total in totals)


def _fitted(word: str, start: int, behind: Behind, alphabet: str, first: Test, rest: Test) -> tuple[float, str] | None:
    """The word under one pattern and how much less likely that is, in logits."""
    cost, fitted = 0.0, ""
    for place, char in enumerate(word, start):
        fits = rest if fitted else first
        if not fits(char):
            options = [
                c for c in LOOKALIKES.get(char, char.swapcase()) if fits(c) and c in alphabet and char in alphabet
            ]
            if not options:
                return None
            added, char = min((behind(place, option), option) for option in options)
            cost += added
        fitted += char
    return cost, fitted
