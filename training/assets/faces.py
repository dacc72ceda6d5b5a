"""A typeface as an atlas of small bitmaps, from which lines are set far faster than through FreeType."""

import lzma
from pathlib import Path
from typing import NamedTuple

import cv2
import msgspec
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from scanmill.pipeline.geometry import Pixels
from scanmill.training.characters import ALPHABET, ASCII, CIRCLED, LATIN, LIGATURES

EM = 40  # pixels
ESSENTIAL = "AZaegz059.,"
SHADE = 85  # four shades, in two bits a pixel
SHIFTS = np.array([0, 2, 4, 6], np.uint8)
UNPACKED = ((np.arange(256, dtype=np.uint8)[:, None] >> SHIFTS & 3) * SHADE).view(np.uint32)[:, 0]


class Glyph(NamedTuple):
    """The origin is on the baseline."""

    advance: float
    left: int
    top: int
    bitmap: Pixels

    def scaled(self, across: float, up: float) -> "Glyph":
        size = max(round(self.bitmap.shape[1] * across), 1), max(round(len(self.bitmap) * up), 1)
        bitmap = cv2.resize(self.bitmap, size, interpolation=cv2.INTER_AREA)
        return Glyph(self.advance * across, round(self.left * across), round(self.top * up), bitmap)


class FontFile(NamedTuple):
    path: Path
    group: str
    member: int = 0  # of a collection
    size: int = EM  # a bitmap font has only its own


class PackedFace(msgspec.Struct):
    name: str
    group: str
    chars: str
    metrics: bytes  # for each glyph, in float16: advance, left, top, height and width
    pixels: bytes


class Face:
    def __init__(self, packed: PackedFace) -> None:
        self.name, self.group = packed.name, packed.group
        self._index = {char: index for index, char in enumerate(packed.chars)}
        self._metrics = np.frombuffer(packed.metrics, np.float16).reshape(-1, 5).astype(float)
        self._ends = np.cumsum(self._metrics[:, 3] * self._metrics[:, 4]).astype(int)
        self._pixels = UNPACKED.take(np.frombuffer(lzma.decompress(packed.pixels), np.uint8)).view(np.uint8)
        self._glyphs: dict[str, Glyph] = {}

    def __contains__(self, char: str) -> bool:
        return char in self._index

    def glyph(self, char: str) -> Glyph | None:
        if glyph := self._glyphs.get(char):
            return glyph
        if (index := self._index.get(char)) is not None:
            advance, *whole = self._metrics[index].tolist()
            left, top, height, width = map(int, whole)
            bitmap = self._pixels[self._ends[index] - height * width : self._ends[index]].reshape(height, width)
            self._glyphs[char] = Glyph(advance, left, top, bitmap)
        return self._glyphs.get(char)


def packed_face(file: FontFile) -> PackedFace | None:
    """None for a font that cannot be read, or that would teach wrong labels."""
    from fontTools.ttLib import TTFont, TTLibError

    is_chinese = file.group.startswith("cjk")
    try:
        font = ImageFont.truetype(file.path, file.size, file.member, layout_engine=ImageFont.Layout.BASIC)
        covered = set(map(ord, ASCII))
        if file.group != "bitmap":
            with TTFont(file.path, fontNumber=file.member, lazy=True) as tables:
                covered = set(tables.getBestCmap() or ())
        chars = ALPHABET if is_chinese else LATIN + "".join(LIGATURES) + CIRCLED
        glyphs = {char: glyph for char in chars if ord(char) in covered and (glyph := _drawn(font, char))}
    except (OSError, TTLibError):
        return None
    if not glyphs or not (is_chinese or _is_ordinary(glyphs, file)):
        return None
    pixels = np.concatenate([glyph.bitmap.ravel() for glyph in glyphs.values()]).astype(np.uint16)
    shades = np.pad((pixels + SHADE // 2) // SHADE, (0, -len(pixels) % 4)).astype(np.uint8).reshape(-1, 4)
    packed = np.bitwise_or.reduce(shades << SHIFTS, 1).tobytes()
    metrics = np.array([(*glyph[:3], *glyph.bitmap.shape) for glyph in glyphs.values()], np.float16)
    return PackedFace(file.path.stem, file.group, "".join(glyphs), metrics.tobytes(), lzma.compress(packed, preset=1))


def _drawn(font: ImageFont.FreeTypeFont, char: str) -> Glyph | None:
    left, top, right, bottom = map(int, font.getbbox(char, anchor="ls"))
    canvas = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
    ImageDraw.Draw(canvas).text((-left, -top), char, 255, font, anchor="ls")
    bitmap, zoom = np.asarray(canvas), EM / font.size
    x, y, width, height = cv2.boundingRect(bitmap)
    if not width:
        return Glyph(font.getlength(char) * zoom, 0, 0, bitmap[:1, :1]) if char == " " else None
    glyph = Glyph(font.getlength(char), left + x, top + y, bitmap[y : y + height, x : x + width])
    return glyph if zoom == 1 else glyph.scaled(zoom, zoom)


def _is_ordinary(glyphs: dict[str, Glyph], file: FontFile) -> bool:
    """Not symbols, and not capitals in the place of lower case."""
    if not all(char in glyphs for char in ESSENTIAL + "bp"):
        return False
    a, b, p = (glyphs[char] for char in "abp")
    return file.path.suffix == ".woff2" or (b.top < a.top - 3 and p.top + len(p.bitmap) > 3)
