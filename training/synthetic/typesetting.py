"""Sets a line of text from glyph atlases. Ink is 0 to 255, on a canvas whose baseline is row BASELINE."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np

from scanmill.pipeline.geometry import Pixels
from scanmill.training.assets import Assets
from scanmill.training.assets.faces import Glyph
from scanmill.training.characters import KNOWN, LIGATURES
from scanmill.training.synthetic.dice import Dice
from scanmill.training.synthetic.mix import Mix
from scanmill.training.synthetic.styles import Style, Styles
from scanmill.training.synthetic.texts import Texts

ROWS, BASELINE, CAP_HEIGHT, INDENT = 76, 52, 26, 12
LATIN_ADVANCE, CHINESE_ADVANCE = 14, 32  # on the small side, so that there is text enough
VERTICAL_PITCH = 38
NARROWEST_SPACE, WIDEST_SPACE = 9, 38
SMALL_CAPITAL = 0.82, 0.75  # across and up
X_HEIGHT, DESCENT = 0.7, 0.3  # of a figure's height


@dataclass
class Line:
    text: str
    ink: Pixels
    top: int  # the box spans the ink, and at least from the capitals' top to the baseline
    bottom: int


class Placed(NamedTuple):
    char: str
    x: int
    y: int
    bitmap: Pixels | None


def paste(canvas: Pixels, ink: Pixels, x: int, y: int) -> None:
    if x < 0 or y < 0:
        ink, x, y = ink[max(-y, 0) :, max(-x, 0) :], max(x, 0), max(y, 0)
    height, width = shape = ink.shape
    cell = canvas[y : y + height, x : x + width]
    np.maximum(cell, ink if cell.shape == shape else ink[: len(cell), : cell.shape[1]], out=cell)


class Typesetter:
    def __init__(self, assets: Assets, mix: Mix, dice: Dice) -> None:
        self.texts, self.styles, self._dice = Texts(assets.wording, mix, dice), Styles(assets.faces, mix, dice), dice

    def line(self, style: Style, width: float, text: str | None = None) -> Line | None:
        """As much text as fits in `width` pixels."""
        placed = self._placed(style, width, " ".join((text or self._wording(style, max(width, 0))).split()))
        ink = np.zeros((ROWS, max((glyph.x for glyph in placed), default=0) + 2 * ROWS), np.uint8)
        for _, x, y, bitmap in placed:
            if bitmap is not None:
                paste(ink, bitmap, x, y)
        if style.joined:
            self._join(ink, placed)
        left, top, inked, height = cv2.boundingRect(ink)
        if not inked:
            return None
        text = "".join(LIGATURES.get(glyph.char, glyph.char) for glyph in placed).strip()
        return Line(text, ink[:, left : left + inked], min(top, BASELINE - CAP_HEIGHT), max(top + height, BASELINE))

    def _wording(self, style: Style, width: float) -> str:
        if style.kind == "mrz":
            return self.texts.mrz()
        if style.kind == "card":
            return self.texts.card()
        if style.kind != "latin":
            return self.texts.chinese(int(width / CHINESE_ADVANCE) + 1, "zh_hant" if style.kind == "zh_hant" else "zh")
        text, face = self.texts.latin(int(width / LATIN_ADVANCE) + 2), style.faces[0]
        if style.tracking < 0.3 and "Mono" not in face.name and not style.small_capitals:
            for ligature, letters in LIGATURES.items():
                text = text.replace(letters, ligature) if letters in text and face.glyph(ligature) else text
        return text

    def _placed(self, style: Style, width: float, text: str) -> list[Placed]:
        dice = self._dice
        placed: list[Placed] = []
        x, last_space = 0.0, 0
        for written in text:
            char, glyph = _styled(written, style)
            if glyph is None:
                continue
            if char == " ":
                if placed and placed[-1].char != " ":
                    last_space = len(placed)
                    placed.append(Placed(char, 0, 0, None))
                    space = max(glyph.advance, NARROWEST_SPACE) * style.space * dice.uniform(0.9, 1.15)
                    x += min(space, WIDEST_SPACE) + 2 * max(style.tracking, 0)
                continue
            if placed and x + glyph.advance > width:
                return placed[:last_space] if last_space and dice.chance(0.85) else placed
            advance, left, top, bitmap = glyph
            if style.jitter:
                x, top = x + dice.gauss(0, style.jitter * 0.6), top + round(dice.gauss(0, style.jitter))
                bitmap = self._wobbled(bitmap) if style.is_handwritten else bitmap
            placed.append(Placed(char, max(round(x + left) + INDENT, 0), BASELINE + top, bitmap))
            x += advance + style.tracking + dice.random() - 0.5
        return placed

    def _wobbled(self, bitmap: Pixels) -> Pixels:
        shrink, shear = self._dice.uniform, self._dice.gauss
        matrix = np.array([[shrink(0.85, 1), shear(0, 0.06), 1], [shear(0, 0.06), shrink(0.85, 1), 1]])
        return cv2.warpAffine(bitmap, matrix, (bitmap.shape[1] + 3, len(bitmap) + 3))

    def _join(self, ink: Pixels, placed: list[Placed]) -> None:
        """The pen's upstroke from each letter into the next."""
        dice = self._dice
        for letter, following in pairwise(placed):
            if letter.bitmap is not None and letter.char.isalpha() and following.char.islower():
                start = letter.x + letter.bitmap.shape[1] - 4, BASELINE - dice.randint(1, 4)
                cv2.line(ink, start, (following.x + 4, BASELINE - dice.randint(5, 14)), 255, 1, cv2.LINE_AA)


def _styled(char: str, style: Style) -> tuple[str, Glyph | None]:
    """The character that a reader would write down, and its glyph."""
    small_capital = style.small_capitals and char.islower() and char.upper() in KNOWN
    char = char.upper() if small_capital else char
    for face in style.faces:
        if glyph := face.glyph(char):
            break
    else:
        return char, None
    if small_capital:
        return char, glyph.scaled(*SMALL_CAPITAL)
    if style.old_style_figures and char in "01234579" and -glyph.top > 0.9 * CAP_HEIGHT:
        hanging = glyph._replace(top=round(glyph.top * (1 - DESCENT)))
        return char, glyph.scaled(1, X_HEIGHT) if char in "012" else hanging
    if style.kind == "vertical" and char != " ":
        turned = np.ascontiguousarray(np.rot90(glyph.bitmap))
        height, width = turned.shape
        return char, Glyph(
            max(width + 4, VERTICAL_PITCH), max(VERTICAL_PITCH - width, 0) // 2, -15 - height // 2, turned
        )
    return char, glyph
