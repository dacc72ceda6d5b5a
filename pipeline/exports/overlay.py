"""A picture for checking by eye: the page with its lines outlined and, beside it, what was read in the same places."""

from cmath import phase
from functools import cache
from math import degrees
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from scanmill.pipeline.exports.redaction import black_out
from scanmill.pipeline.geometry import quarter_turns
from scanmill.pipeline.results import Page, Quad

FONT = Path(__file__).with_name("overlay-font.ttf")
LONGEST_SIDE = 3500
SURE, DOUBTFUL = (0, 130, 70), (220, 40, 30)
SURE_CONFIDENCE = 0.9
LETTERING_SIZE = 48


def save_overlay(picture: Image.Image, page: Page, path: Path) -> None:
    scale = min(LONGEST_SIDE / max(picture.size), 1)
    left = black_out(picture.convert("RGB"), page)
    left.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    sheet = Image.new("RGB", (2 * left.width, left.height), "white")
    sheet.paste(left)
    draw = ImageDraw.Draw(sheet)
    stroke = max(left.height // 1000, 1)
    draw.line([(left.width, 0), (left.width, left.height)], "grey", stroke)
    for line in page.lines:
        colour = SURE if line.confidence >= SURE_CONFIDENCE else DOUBTFUL
        draw.polygon([(x * scale, y * scale) for x, y in line.quad], outline=colour, width=stroke)
        for word in line.words:
            ink = (0, 0, 0) if word.confidence >= SURE_CONFIDENCE else DOUBTFUL
            _letter(sheet, word.text, word.quad, scale, left.width, page.rotation, ink)
    path.parent.mkdir(parents=True, exist_ok=True)
    sheet.save(path, compress_level=2)


def _letter(
    sheet: Image.Image, text: str, quad: Quad, scale: float, shift: int, rotation: int, ink: tuple[int, int, int]
) -> None:
    corners = np.array([complex(*point) for point in quad]) * scale + shift
    along, across = corners[1] - corners[0], corners[3] - corners[0]
    if min(abs(along), abs(across)) < 1:
        return
    downwards = quarter_turns(along) == (rotation // 90 + 1) % 4 and not text.isascii()
    glyphs = [_glyph(char).rotate(90, expand=True) if downwards else _glyph(char) for char in text]
    lettering = np.hstack([np.asarray(glyph.resize((glyph.width, LETTERING_SIZE))) for glyph in glyphs])
    height = min(abs(across) * 1.2, 2.5 * abs(along) * LETTERING_SIZE / lettering.shape[1])
    mask = Image.fromarray(lettering).resize((round(abs(along)), max(round(height), 1)), Image.Resampling.BILINEAR)
    mask = mask.rotate(-degrees(phase(along)), Image.Resampling.BILINEAR, expand=True)
    corner = corners.mean() - complex(*mask.size) / 2
    sheet.paste(ink, (round(corner.real), round(corner.imag)), mask)


@cache
def _font() -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT, LETTERING_SIZE * 0.85)


@cache
def _glyph(char: str) -> Image.Image:
    char = {"☐": "□", "☑": "√", "☒": "×"}.get(char, char)  # the font has no checkboxes
    glyph = Image.new("L", (max(round(_font().getlength(char)), 1), LETTERING_SIZE))
    ImageDraw.Draw(glyph).text((0, LETTERING_SIZE * 0.8), char, 255, _font(), "ls")
    return glyph
