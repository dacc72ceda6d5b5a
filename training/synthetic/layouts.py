"""Lays out a square of a page: paragraphs, columns, tables, forms, upright text and figures."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from scanmill.pipeline.geometry import Floats
from scanmill.training.assets.faces import EM
from scanmill.training.synthetic.dice import Dice
from scanmill.training.synthetic.figures import figure
from scanmill.training.synthetic.mix import Mix
from scanmill.training.synthetic.scanner import Scanner, as_ink, resize
from scanmill.training.synthetic.styles import Style
from scanmill.training.synthetic.texts import NUMBERS
from scanmill.training.synthetic.typesetting import BASELINE, Typesetter, paste

LARGE_SIZES = (40, 110)  # pixels to the em
SPLITS = (0.97, 0.7, 0.35, 0)  # the chance of dividing a box, by its depth
BLEED = 4  # rows around a line's box, for worn ink to spread into
MOST_WORN_PIXELS = 60_000  # longer lines would take too long
LEFT, CENTRE, RIGHT = 0, 0.5, 1


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height


class Layout:
    """Ink, and each line's corners, clockwise from the top of its first character."""

    def __init__(self, side: int, typesetter: Typesetter, scanner: Scanner, mix: Mix, dice: Dice) -> None:
        self._typesetter, self._scanner, self._mix, self._dice = typesetter, scanner, mix, dice
        self.ink = np.zeros((side, side), np.uint8)
        self.quads: list[Floats] = []
        self.size = dice.log_uniform(*(mix.print_sizes if dice.chance(1 - mix.large_print) else LARGE_SIZES))
        self.style = typesetter.styles.style()
        self._harshness = dice.uniform(0, 0.9) * dice.chance(0.5)

    def fill(self, box: Box, depth: int = 0) -> None:
        if min(box.width, box.height) < 1.2 * self.size:
            return
        if self._dice.chance(SPLITS[depth]) and max(box.width, box.height) > 5 * self.size:
            for part in self._divided(box):
                self.fill(part, depth + 1)
        else:
            self._block(box)
            self._decorate(box)

    def _divided(self, box: Box) -> tuple[Box, Box]:
        dice, (x, y, width, height) = self._dice, box
        share = dice.uniform(0.15, 0.85)
        if dice.chance(0.65):
            cut, gap = height * share, self.size * dice.uniform(0.2, 2)
            return Box(x, y, width, cut), Box(x, y + cut + gap, width, height - cut - gap)
        cut, gap = width * share, self.size * dice.within((0.9, 1.5), (1.1, 3))
        if dice.chance(0.2):
            self._rule(x + cut + gap / 2, y, x + cut + gap / 2, box.bottom)
        return Box(x, y, cut, height), Box(x + cut + gap, y, width - cut - gap, height)

    def _block(self, box: Box) -> None:
        dice = self._dice
        style = self.style if dice.chance(0.5) else self._typesetter.styles.style()
        style = replace(style, tracking=min(style.tracking, 10 if style.kind == "latin" else 26))
        size = self.size * (1 if dice.chance(0.6) else dice.within((0.65, 1.3), (1.2, 3.2)))
        size = min(max(size, 7.5 if style.kind == "latin" else 9.5), 0.85 * box.height)
        texts: dict[str, Callable[[Style, float, Box], None]] = {
            "paragraph": self._paragraph,
            "columns": self._columns,
            "table": self._table,
            "form": self._form,
            "upright": self._upright,
        }
        kind = "upright" if style.kind == "vertical" else dice.pick(self._mix.blocks)
        if kind in texts:
            texts[kind](style, size, box)
        elif kind == "figure":
            paste(self.ink, figure((int(box.height), int(box.width)), self._scanner, dice), int(box.x), int(box.y))

    def _decorate(self, box: Box) -> None:
        dice, (left, top, right, bottom) = self._dice, map(int, (box.x - 3, box.y - 3, box.right + 3, box.bottom + 3))
        window = self.ink[max(top, 0) : max(bottom, 1), max(left, 0) : max(right, 1)]
        match dice.pick({"reversed": 4, "shaded": 6, "framed": 8, "plain": 82}):
            case "reversed":
                window[:] = 255 - window
            case "shaded" if window.size:
                speckles = self._scanner.noise(window.shape, 0) > dice.uniform(0, 1.3)
                shading = self._scanner.pattern(window.shape) if dice.chance(0.5) else speckles
                np.maximum(window, (shading * dice.randint(20, 170) + dice.randint(0, 70)).astype(np.uint8), out=window)
            case "framed":
                cv2.rectangle(self.ink, (left - 1, top), (right + 1, bottom), 255, dice.randint(1, 2))

    def _paragraph(self, style: Style, size: float, box: Box) -> None:
        dice = self._dice
        leading = size * dice.within((0.98, 1.25), (1.1, 1.5), (1.3, 2.4)) * (1 if style.kind == "latin" else 1.08)
        align = dice.choice([LEFT, LEFT, LEFT, CENTRE, RIGHT])
        ragged, ruled = dice.choice([0.1, 0.1, 0.8]), dice.chance(0.08)
        for y in np.arange(box.y + 0.9 * size, box.bottom - 0.2 * size, leading).tolist():
            width = box.width * (dice.uniform(0.05, 1) if dice.chance(ragged) else 1)
            used = self._put(style, size, box.x + (box.width - width) * align, y, width, align=align)
            if ruled or (align == LEFT and dice.chance(0.04)):
                self._rule(box.x, y + 0.15 * size, box.right if ruled else box.x + used, y + 0.15 * size)

    def _columns(self, style: Style, size: float, box: Box) -> None:
        """Two columns of prose, both flush with a narrow gutter."""
        dice = self._dice
        leading, gutter = size * dice.uniform(1, 1.4), size * dice.uniform(0.9, 2)
        width, offset = (box.width - gutter) * dice.uniform(0.3, 0.7), leading * dice.random() * dice.chance(0.3)
        if width < size:
            return
        for y in np.arange(box.y + 0.9 * size, box.bottom - 0.2 * size - offset, leading).tolist():
            self._put(style, size, box.x, y, width, align=RIGHT)
            self._put(style, size, box.x + width + gutter, y + offset, box.width - width - gutter)

    def _table(self, style: Style, size: float, box: Box) -> None:
        dice = self._dice
        row_rules, column_rules = dice.chance(0.5), dice.chance(0.45)
        pitch = size * dice.uniform(1.3 if row_rules else 1.05, 2.6)
        gap = size * (dice.uniform(0.25, 0.8) if column_rules else dice.uniform(0.8, 1.4))
        rows, left = np.arange(box.y, box.bottom - pitch, pitch).tolist(), box.x
        while rows and (width := min(size * dice.within((2.5, 6), (4, 16)), box.right - left)) > 2 * gap + 0.6 * size:
            is_numeric, filled = dice.chance(0.5), dice.choice([1, 1, 0.7, 0.2])
            align = dice.choice([LEFT, LEFT, CENTRE, RIGHT])
            for top in rows:
                if dice.chance(filled):
                    text = self._typesetter.texts.filled(dice.choice(NUMBERS)) if is_numeric else None
                    self._put(style, size, left + gap, top + pitch / 2 + size / 3, width - 2 * gap, text, align)
            left += width
            if column_rules:
                self._rule(left, box.y, left, rows[-1] + pitch)
        for top in rows if row_rules else ():
            self._rule(box.x, top, left, top)

    def _form(self, style: Style, size: float, box: Box) -> None:
        dice, styles = self._dice, self._typesetter.styles
        typed_or_written = Style("latin", [styles.latin_face()], jitter=dice.choice([0, 0, 1.5]))
        answers = typed_or_written if style.kind == "latin" else styles.style()
        for y in np.arange(box.y + 1.1 * size, box.bottom - 0.3 * size, size * dice.uniform(1.5, 3.2)).tolist():
            left = box.x
            while box.right - left > 3 * size:
                left += self._put(style, size, left, y, min(size * dice.uniform(1, 9), box.right - left))
                blank = min(size * dice.uniform(3, 16), box.right - left)
                if dice.chance(0.6):
                    self._rule(left + 0.3 * size, y + 0.15 * size, left + blank, y + 0.15 * size)
                if blank > 3.5 * size and dice.chance(0.65):
                    raised, width = size * dice.uniform(-0.1, 0.25), (blank - 2 * size) * dice.uniform(0.4, 1)
                    self._put(answers, size * dice.uniform(0.9, 1.25), left + 1.6 * size, y - raised, width)
                left += blank + 1.5 * size

    def _upright(self, style: Style, size: float, box: Box) -> None:
        """Columns of Chinese, or a line or two up the margin."""
        dice, is_chinese = self._dice, style.kind == "vertical"
        is_tight = is_chinese and dice.chance(self._mix.tight_columns)
        pitch = size * (dice.uniform(1.08, 1.4) if is_tight else dice.uniform(1.4, 2.2))
        turn = -1 if is_chinese else dice.choice([1, -1])
        for x in np.arange(box.x, box.right - 1.2 * size, pitch).tolist()[: None if is_chinese else 2]:
            text, spaced = None, replace(style, tracking=min(style.tracking, 1)) if is_tight else style
            if style.kind == "latin" and dice.chance(0.4):  # a stamped serial number
                text = self._typesetter.texts.filled("#" * dice.randint(6, 10))
                spaced = replace(style, tracking=dice.uniform(0, 12))
            self._put(spaced, size, x, box.y, box.height * dice.uniform(0.9 if is_tight else 0.5, 1), text, turn=turn)

    def _put(
        self,
        style: Style,
        size: float,
        x: float,
        y: float,
        width: float,
        text: str | None = None,
        align: float = LEFT,
        turn: int = 0,
    ) -> float:
        """Set a line on the baseline y, or from y down if it is turned. Returns its length."""
        scale = size / EM
        stretch = scale * math.exp(self._dice.gauss(0, 0.07)) * (0.8 if style.faces[0].group == "bitmap" else 1)
        line = self._typesetter.line(style, width / stretch, text)
        if line is None or line.ink.shape[1] * stretch > width + size:
            return 0
        ink = np.pad(line.ink[line.top : line.bottom], ((BLEED, BLEED), (0, 0)))
        if self._harshness and ink.size < MOST_WORN_PIXELS:
            ink = cv2.convertScaleAbs(self._scanner.wear(as_ink(ink), self._harshness), alpha=255)
        ink = resize(ink, ink.shape[1] * stretch, len(ink) * scale)
        height, length = ink.shape
        bleed = BLEED * height / (line.bottom - line.top + 2 * BLEED)
        xs, ys = np.array([0, length, length, 0]), np.array([bleed, bleed, height - bleed, height - bleed])
        left, top = round(x + (width - length) * align), round(y - (BASELINE - line.top + BLEED) * scale)
        if turn:
            ink, top = np.rot90(ink, turn), round(y)
            xs, ys = (ys, length - xs) if turn == 1 else (height - ys, xs)
        paste(self.ink, ink, left, top)
        self.quads.append(np.stack([xs + left, ys + top], 1))
        return float(length)

    def _rule(self, *ends: float) -> None:
        dice, (x0, y0, x1, y1) = self._dice, map(int, ends)
        thickness, shade = dice.choice([1, 1, 1, 2, max(int(self.size / 7), 1)]), dice.randint(110, 255)
        if y0 == y1 and dice.chance(0.1):  # dotted
            self.ink[max(y0, 0) : max(y0 + thickness, 0), max(x0, 0) : max(x1, 0) : dice.randint(2, 7)] = shade
        else:
            cv2.line(self.ink, (x0, y0), (x1, y1), shade, thickness)
