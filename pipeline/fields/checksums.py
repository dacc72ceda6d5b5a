"""Each takes a number that ends in its check character."""

from itertools import cycle


def passes_icao(text: str) -> bool:
    values = [0 if char == "<" else int(char, 36) if char.isascii() else 0 for char in text]
    return values[-1] == sum(value * weight for value, weight in zip(values[:-1], cycle((7, 3, 1)))) % 10


def passes_chinese(number: str) -> bool:
    """ISO 7064 MOD 11-2."""
    return sum((10 if char == "X" else int(char)) << place for place, char in enumerate(reversed(number))) % 11 == 1


def passes_hong_kong(number: str) -> bool:
    """Without its brackets. A single letter has a space before it, which counts 36."""
    values = [36 if char == " " else int(char, 36) for char in number.rjust(9)]
    return sum(value * weight for value, weight in zip(values, range(9, 0, -1), strict=True)) % 11 == 0
