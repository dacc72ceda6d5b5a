"""A PDF page's born-digital text: what a viewer can see, in fonts that say which characters they draw."""

import ctypes
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import numpy as np
import pypdfium2 as pdfium
from pypdfium2 import raw

from scanmill.pipeline.geometry import Pixels, Points
from scanmill.pipeline.text_line import HAN, TextLine

LINE_END_HYPHEN = 2  # pdfium's code for one
MEANINGLESS = ("Cc", "Co", "Cn")  # control, private use and unassigned
WIDEST_SPACE = 1.0  # in line heights; a wider gap parts two cells or columns


@dataclass(slots=True)
class Character:
    """In PDF points, but with y negated so that clockwise means the same as in pixels."""

    text: str
    centre: complex
    size: complex
    heading: complex
    starts_word: bool


def is_invisible(text_object: Any) -> bool:
    return bool(raw.FPDFTextObj_GetTextRenderMode(text_object) == raw.FPDF_TEXTRENDERMODE_INVISIBLE)


def printed_characters(text: pdfium.PdfTextPage) -> tuple[list[Character], list[Any]]:
    """The characters that can be taken as they are, and the page objects that draw them."""
    characters: list[Character] = []
    text_objects = []
    box, matrix = raw.FS_RECTF(), raw.FS_MATRIX()
    for text_object, run in _runs(text):
        if is_invisible(text_object) or any(_is_unmapped(text, index, char) for index, char, _ in run):
            continue
        text_objects.append(text_object)
        raw.FPDFText_GetMatrix(text, run[0][0], matrix)
        heading = complex(matrix.a, -matrix.b) or 1
        for index, char, starts_word in run:
            raw.FPDFText_GetLooseCharBox(text, index, box)
            centre = complex(box.left + box.right, -box.top - box.bottom) / 2
            size = complex(box.right - box.left, box.top - box.bottom)
            characters.append(Character(char, centre, size, heading / abs(heading), starts_word))
    return characters, text_objects


def visible_lines(characters: list[Character], page: pdfium.PdfPage, ink: Pixels) -> list[TextLine]:
    """Lines in pixels. A word that left no `ink` is hidden: under a scan, under a black bar or off the page."""
    left, bottom, right, top = page.get_bbox()
    turn = 1j ** (page.get_rotation() // 90)
    middle, scale = complex(ink.shape[1], ink.shape[0]) / 2, ink.shape[1] / page.get_width()
    lines = []
    for line in _lines(characters):
        heading = line[-1].heading
        centres, sizes = np.array([(char.centre, char.size) for char in line]).T
        centres = ((centres - complex(left + right, -top - bottom) / 2) / heading) * scale
        upright = abs(heading.real) > abs(heading.imag)
        halves = (sizes if upright else sizes.imag + 1j * sizes.real) * (scale / 2)
        starts = [index for index, char in enumerate(line) if char.starts_word or not index]
        quads = _enclosing(centres - halves, centres + halves, starts) * heading * turn + middle
        shown = [index for index, quad in enumerate(quads) if _touches(ink, quad)]
        if shown:
            words = ["".join(char.text for char in line[a:b]) for a, b in zip(starts, [*starts[1:], None], strict=True)]
            corners = quads[shown] / (heading * turn)
            quad = _enclosing(corners[:, 0], corners[:, 2], [0])[0] * heading * turn
            texts = [words[index].encode("utf-16", "surrogatepass").decode("utf-16", "replace") for index in shown]
            lines.append(TextLine(texts, [1.0] * len(shown), quad, quads[shown], "pdf", heading != line[0].heading))
    return lines


def _runs(text: pdfium.PdfTextPage) -> Iterator[tuple[Any, list[tuple[int, str, bool]]]]:
    """Each page object with its characters: their index, their text and whether a space precedes them."""
    found = []
    after_space = False
    for index in range(text.count_chars()):
        code = raw.FPDFText_GetUnicode(text, index)
        char = "-" if code == LINE_END_HYPHEN or code == 0xAD else chr(min(code, 0x10FFFF))
        if not char.isspace() and (text_object := raw.FPDFText_GetTextObject(text, index)):
            found.append((ctypes.addressof(text_object.contents), text_object, (index, char, after_space)))
        after_space = char.isspace()
    for _, group in groupby(found, key=lambda item: item[0]):
        run = list(group)
        yield run[0][1], [item[2] for item in run]


def _is_unmapped(text: pdfium.PdfTextPage, index: int, char: str) -> bool:
    meaningless = char == "\ufffd" or unicodedata.category(char) in MEANINGLESS
    return meaningless or raw.FPDFText_HasUnicodeMapError(text, index) == 1


def _lines(characters: list[Character]) -> Iterator[list[Character]]:
    line = characters[:1]
    for char in characters[1:]:
        last = line[-1]
        downwards = line[0].heading * 1j
        may_descend = last.heading == downwards or (len(line) == 1 and HAN.match(last.text) and HAN.match(char.text))
        if abs(char.heading - last.heading) < 0.02 and _is_next(last, char, last.heading):
            line.append(char)
        elif may_descend and _is_next(last, char, downwards):
            char.heading, char.starts_word = downwards, False
            line.append(char)
        else:
            yield line
            line = [char]
    yield line


def _is_next(last: Character, char: Character, heading: complex) -> bool:
    step, size = (char.centre - last.centre) / heading, (char.size + last.size) / 2
    width, height = (size.real, size.imag) if abs(heading.real) > abs(heading.imag) else (size.imag, size.real)
    return abs(step.imag) < height / 2 and abs(step.real) - width < WIDEST_SPACE * height


def _enclosing(top_lefts: Points, bottom_rights: Points, starts: list[int]) -> Points:
    """The rectangle around each run of boxes."""
    left, top = (np.minimum.reduceat(values, starts) for values in (top_lefts.real, top_lefts.imag))
    right, bottom = (np.maximum.reduceat(values, starts) for values in (bottom_rights.real, bottom_rights.imag))
    return np.stack([left + 1j * top, right + 1j * top, right + 1j * bottom, left + 1j * bottom], 1)


def _touches(ink: Pixels, quad: Points) -> bool:
    # The box's top and foot are left out, because they reach into the neighbouring lines.
    corners = (quad * 0.88 + quad[::-1] * 0.12).tolist()
    xs, ys = [max(round(p.real), 0) for p in corners], [max(round(p.imag), 0) for p in corners]
    return bool(ink[min(ys) : max(ys), min(xs) : max(xs)].any())
