"""Invisible text over a page, in a font of plain boxes.

A line is one run, because pdfium sorts separate runs from left to right even where they are upside down. Its words
fall on their places because each character comes in many widths.
"""

import math
import zlib
from collections.abc import Iterable
from pathlib import Path

from pikepdf import Array, Dictionary, Matrix, Name, Page, Pdf

from scanmill.pipeline.exports.markup import printable
from scanmill.pipeline.geometry import quarter_turns
from scanmill.pipeline.results import Line

FONT = Path(__file__).with_name("text-layer.ttf")
NAME = Name.ScanmillTextLayer
# In thousandths of the line's height. The glyphs are 1 to WIDEST steps wide.
ASCENT, DESCENT, STEP, WIDEST = 800, -200, 125, 16
WIDEST_SPACE = 0.6  # in line heights; at a wider one, poppler sees a new column
SAFE_DRIFT, MOST_EASED = 0.45, 1.1  # in line heights, from one end of a line to the other
MOST_CODES = 0xFFFF
CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""
CMAP_BLOCK = 100


class _Codes(dict[tuple[str, int], str]):
    """The code in hex for a character of so many steps, given out as it first occurs."""

    def __missing__(self, key: tuple[str, int]) -> str:
        if len(self) > 0.75 * MOST_CODES:  # what is left is for characters that have no code of any width
            known = [(key[0], steps) for steps in range(1, WIDEST + 1) if (key[0], steps) in self]
            if known:
                return self[min(known, key=lambda other: abs(other[1] - key[1]))]
        self[key] = f"{len(self) + 1:04X}"
        return self[key]


class TextLayer:
    def __init__(self, pdf: Pdf) -> None:
        self._pdf, self._codes = pdf, _Codes()
        self._font = pdf.make_indirect(Dictionary(Type=Name.Font, Subtype=Name.Type0, BaseFont=NAME))

    def add(self, page: Page, lines: Iterable[Line], from_pixels: Matrix) -> None:
        """It goes first, where nothing in the page's own content can have moved the origin."""
        if runs := [run for line in lines for run in self._runs(line, from_pixels)]:
            page.add_resource(self._font, Name.Font, NAME)
            content = zlib.compress("\n".join(["q BT 3 Tr", *runs, "ET Q\n"]).encode())
            page.contents_add(self._pdf.make_stream(content, Filter=Name.FlateDecode), prepend=True)

    def finish(self) -> None:
        pdf, program = self._pdf, FONT.read_bytes()
        pairs = [f"<{code}> <{char.encode('utf-16-be').hex()}>" for (char, _), code in self._codes.items()]
        groups = (pairs[start : start + CMAP_BLOCK] for start in range(0, len(pairs), CMAP_BLOCK))
        mapping = "\n".join(f"{len(group)} beginbfchar\n{' '.join(group)}\nendbfchar" for group in groups)
        descriptor = Dictionary(Type=Name.FontDescriptor, FontName=NAME, Flags=5, ItalicAngle=0, StemV=80)
        descriptor.FontBBox, descriptor.CapHeight = [0, DESCENT, WIDEST * STEP, ASCENT], ASCENT
        descriptor.Ascent, descriptor.Descent = ASCENT, DESCENT
        descriptor.FontFile2 = pdf.make_stream(program, Length1=len(program))
        glyphs = Dictionary(Type=Name.Font, Subtype=Name.CIDFontType2, BaseFont=NAME)
        glyphs.W = pdf.make_indirect(Array([1, [steps * STEP for _, steps in self._codes]]))
        glyphs.CIDSystemInfo = Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0)
        glyphs.CIDToGIDMap = pdf.make_stream(b"\0\0" + b"".join(steps.to_bytes(2) for _, steps in self._codes))
        glyphs.FontDescriptor = pdf.make_indirect(descriptor)
        self._font.Encoding, self._font.DescendantFonts = Name("/Identity-H"), [pdf.make_indirect(glyphs)]
        self._font.ToUnicode = pdf.make_stream(CMAP.format(mapping).encode())

    def _runs(self, line: Line, from_pixels: Matrix) -> list[str]:
        a, b, c, d, e, f = from_pixels.shorthand

        def on_page(point: tuple[float, float]) -> complex:
            return complex(a * point[0] + c * point[1] + e, b * point[0] + d * point[1] + f)

        words = [(word.text, [*map(on_page, word.quad)]) for word in line.words]
        quad = [*map(on_page, line.quad)]
        thinnest = min((abs(corners[0] - corners[3]) for _, corners in words), default=0)
        # A curved line's quad is higher than its words, and each of those then has a baseline of its own.
        parts = [(quad, words)] if abs(quad[0] - quad[3]) < 1.5 * thinnest else [(word[1], [word]) for word in words]
        runs = []
        for index, ((top_left, _, bottom_right, bottom_left), members) in enumerate(parts):
            height, along = abs(top_left - bottom_left), bottom_right - bottom_left
            if not height or not along:
                continue
            heading = along / abs(along)
            origin = bottom_left - (top_left - bottom_left) * DESCENT / 1000
            eased = _eased(along, height)
            origin += (along - eased) / 2
            cosine, sine = (eased / abs(eased)).real, (eased / abs(eased)).imag
            matrix = f"{cosine:.4f} {sine:.4f} {-sine:.4f} {cosine:.4f}"
            spans = [
                [((corner - bottom_left) / heading).real / height for corner in corners[:1:-1]]
                for _, corners in members
            ]
            stretch, codes = self._fitted([printable(text) for text, _ in members], spans)
            codes += self._codes[" ", 2] * (index < len(parts) - 1)
            runs.append(
                f"{NAME} {height:.2f} Tf {100 * stretch:.1f} Tz"
                f" {matrix} {origin.real:.2f} {origin.imag:.2f} Tm <{codes}> Tj"
            )
        return runs

    def _fitted(self, words: list[str], spans: list[list[float]]) -> tuple[float, str]:
        """The run's horizontal scale, and codes whose widths bring each word to its span, which is in line heights."""
        pieces = []
        for word, (_, end), following in zip(words, spans, [*spans[1:], None], strict=True):
            spare = max(following[0] - end - WIDEST_SPACE, 0) / 2 if following else 0
            pieces += [(word, end + spare), *([(" ", following[0] - spare)] if following else [])]
        unit = max(pieces[-1][1], 0.1) / sum(len(text) for text, _ in pieces) / 5  # so that the usual glyph has 5 steps
        codes, reached = [], 0
        for text, end in pieces:
            for left, char in zip(range(len(text), 0, -1), text, strict=True):
                steps = min(max(round((end / unit - reached) / left), 1), WIDEST)
                codes.append(self._codes[char, steps])
                reached += steps
        return 1000 * unit / STEP, "".join(codes)


def _eased(along: complex, height: float) -> complex:
    """poppler breaks a line that climbs half its height, so one that climbs only a little more is laid flatter."""
    axis = 1j ** quarter_turns(along)
    level = along / axis
    if not SAFE_DRIFT < abs(level.imag) / height < MOST_EASED or abs(level.imag) > 0.1 * level.real:
        return along
    return complex(level.real, math.copysign(SAFE_DRIFT * height, level.imag)) * axis
