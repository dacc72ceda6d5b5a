"""The word list that breaks the recogniser's ties."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, pairwise

import wordfreq
from opencc import OpenCC

from scanmill.training.assets.words import LANGUAGES, frequencies_in
from scanmill.training.characters import KNOWN

# How many words each language gives, and what their shares are multiplied by.
MAIN_LANGUAGES = {"en": (70_000, 1), **dict.fromkeys(("de", "fr", "es", "it"), (50_000, 0.3))}
OTHER_LANGUAGES = 10_000, 0.03
CHINESE = re.compile("[\u4e00-\u9fff]+")


def word_shares() -> dict[str, float]:
    shares: dict[str, float] = {}
    for language in set(LANGUAGES.split()) - {"zh"}:
        for word, share in _words(language, *MAIN_LANGUAGES.get(language, OTHER_LANGUAGES)):
            shares[word] = max(share, shares.get(word, 0))
    simplified = frequencies_in("zh")
    for convert in (OpenCC("s2hk").convert, OpenCC("s2tw").convert, str):
        for piece, share in _chinese_pieces({convert(word): share for word, share in simplified.items()}).items():
            shares[piece] = max(share, shares.get(piece, 0))
    return shares


def _chinese_pieces(words: dict[str, float]) -> dict[str, float]:
    """Chinese has no spaces to find words by, so its characters are listed, and the pairs of them within words."""
    pieces: dict[str, float] = defaultdict(float)
    for word, share in words.items():
        if CHINESE.fullmatch(word):
            for piece in (*word, *map("".join, pairwise(word))):
                pieces[piece] += share
    total = sum(share for piece, share in pieces.items() if len(piece) == 1)
    return {piece: share / total for piece, share in pieces.items()}


def _words(language: str, count: int, weight: float) -> Iterator[tuple[str, float]]:
    listed = islice(wordfreq.get_frequency_dict(language).items(), count)
    return ((word, share * weight) for word, share in listed if word.isalpha() and KNOWN.issuperset(word))
