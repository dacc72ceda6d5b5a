"""What the synthetic data is made of. A mapping holds relative weights, and a number a probability unless it says."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

Kind = Literal["latin", "zh", "zh_hant", "vertical", "mrz", "card"]


KINDS: Mapping[Kind, float] = {"latin": 53, "zh": 25, "zh_hant": 14, "vertical": 1.5, "mrz": 2.3, "card": 6}
LATIN_FACES = {"office": 25, "common": 17, "book": 14, "other": 22, "bitmap": 10, "hand": 13, "ocr": 1}
BLOCKS = {"paragraph": 40, "table": 20, "form": 18, "figure": 12, "upright": 7, "blank": 5}


@dataclass(frozen=True)
class Mix:
    kinds: Mapping[Kind, float] = field(default_factory=lambda: KINDS)
    latin_faces: Mapping[str, float] = field(default_factory=lambda: LATIN_FACES)

    # What the text says.
    latin_prose: float = 0.14
    latin_gibberish: float = 0.045
    chinese_prose: float = 0.25
    rare_chinese: float = 0.1  # a line of characters drawn evenly, or most would never be seen

    # How it is set.
    chinese_hand: float = 0.15
    small_capitals: float = 0.06  # of lines in book faces
    old_style_figures: float = 0.3  # likewise
    joined_hand: float = 0.6  # of lines in handwriting faces

    # What befalls it.
    wear: float = 0.65
    worst_latin_wear: float = 1.1  # on the scale of Scanner.wear
    worst_chinese_wear: float = 0.65
    dot_matrix: float = 0.14  # of lines in office and bitmap faces
    embossed: float = 0.75  # of card numbers
    signboard: float = 0.04
    bilevel: float = 0.16
    negative: float = 0.1
    blank_line: float = 0.008
    smallest_latin: float = 6.8  # pixels, before the strip is enlarged
    smallest_chinese: float = 8.5

    # Pages.
    blocks: Mapping[str, float] = field(default_factory=lambda: BLOCKS)
    print_sizes: tuple[float, float] = (8.5, 40)  # pixels to the em
    large_print: float = 0.12
    tight_columns: float = 0.4  # of blocks of vertical Chinese
    curled: float = 0.15


# The quick recogniser need only be sure of ordinary print, and know when it is not looking at that.
ORDINARY_PRINT = replace(
    Mix(),
    kinds={"latin": 63, "zh": 32, "zh_hant": 3, "vertical": 0.3, "mrz": 0.5, "card": 1},
    latin_faces={"office": 42, "common": 20, "book": 13, "other": 10, "bitmap": 11, "hand": 3, "ocr": 1},
    chinese_hand=0.05,
    rare_chinese=0.04,
    chinese_prose=0.1,
    small_capitals=0,
    old_style_figures=0.1,
    dot_matrix=0.09,
    signboard=0.005,
    negative=0.03,
    wear=0.55,
    smallest_chinese=8,
)

# The quick detector is given only pages that are full of print.
ORDINARY_PAGES = replace(
    Mix(),
    kinds={"latin": 70, "zh": 20, "zh_hant": 6, "vertical": 2, "mrz": 1, "card": 1},
    blocks={"paragraph": 20, "columns": 28, "table": 17, "form": 20, "figure": 10, "upright": 5, "blank": 3},
    print_sizes=(8.5, 28),
    large_print=0.04,
    bilevel=0.3,
    negative=0.03,
    curled=0.08,
)
