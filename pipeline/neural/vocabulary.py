"""How common a word is, in any of the languages that the recogniser was trained on."""

from bisect import bisect_left
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from zlib import crc32

import numpy as np

BUNDLED = Path(__file__).with_name("vocabulary.npz")
RARITY_UNIT = 0.1  # nats


@lru_cache(1 << 15)
def rarity(word: str) -> float | None:
    """Minus the logarithm of its share of running text, or None for a word that is not listed."""
    hashes, rarities = _table()
    place = bisect_left(hashes, wanted := _hash(word))
    return rarities[place] * RARITY_UNIT if place < len(hashes) and hashes[place] == wanted else None


def is_listed(word: str) -> bool:
    """And in lower case, in capitals or capitalised."""
    return (word[1:].islower() or word.isupper() or len(word) == 1) and rarity(word) is not None


def is_in_a_pair(before: str, char: str, after: str) -> bool:
    """Whether a Chinese character makes a word with a neighbour, either of which may be missing."""
    return bool((before and rarity(before + char)) or (after and rarity(char + after)))


def save(shares: Mapping[str, float], path: Path) -> None:
    """As sorted hashes, which are searched as they are loaded."""
    commonest_first = sorted(shares, key=lambda word: -shares[word])
    hashes, firsts = np.unique(np.array([*map(_hash, commonest_first)], np.uint32), return_index=True)
    rarities = -np.log([shares[word] for word in commonest_first])[firsts] / RARITY_UNIT
    with path.open("wb") as file:
        np.savez(file, hashes=hashes, rarities=rarities.round().clip(0, 255).astype(np.uint8))


def _hash(word: str) -> int:
    return crc32(word.casefold().encode())


@cache
def _table() -> tuple[memoryview, memoryview]:
    with np.load(BUNDLED) as arrays:
        return arrays["hashes"].data, arrays["rarities"].data
