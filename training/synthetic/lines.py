"""The recogniser's samples: one line of text, as the crop stage would cut it from a page."""

import math
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np

from scanmill.pipeline.geometry import Pixels
from scanmill.pipeline.neural.runtime import STRIP_HEIGHT, STRIP_STRIDE
from scanmill.training.synthetic.dice import Dice
from scanmill.training.synthetic.mix import Mix
from scanmill.training.synthetic.scanner import Scanner, as_ink, resize
from scanmill.training.synthetic.styles import Style
from scanmill.training.synthetic.typesetting import BASELINE, CAP_HEIGHT, ROWS, Line, Typesetter, paste

PAD = 40
SHORT_STRIP, LARGEST_PRINT = 128, 60  # pixels
MOST_SQUEEZE = 1.3
# The chance of each thing that shares a line's box.
NEIGHBOUR, SIDE_RULE, STAMP_RIM, SPECKS = 0.35, 0.06, 0.04, 0.15
UNDERLINE, RULE_BELOW, RULE_ABOVE, STRUCK_OUT = 0.16, 0.07, 0.08, 0.01


class Sample(NamedTuple):
    strip: Pixels
    text: str


def fits_steps(text: str, width: int) -> bool:
    """CTC needs a step for each character, and a blank between two of the same."""
    return len(text) + sum(a == b for a, b in pairwise(text)) <= 0.9 * width / STRIP_STRIDE


class Lines:
    def __init__(self, typesetter: Typesetter, scanner: Scanner, mix: Mix, dice: Dice) -> None:
        self._typesetter, self._scanner, self._mix, self._dice = typesetter, scanner, mix, dice

    def samples(self, count: int, widest: int) -> list[Sample]:
        samples: list[Sample] = []
        neighbour = Line("", np.zeros((ROWS, 9), np.uint8), BASELINE - CAP_HEIGHT, BASELINE)
        while len(samples) < count:
            style = self._typesetter.styles.style()
            stretch = self._stretch(style)
            fill = self._dice.uniform(0.8, 1) if widest > SHORT_STRIP else self._dice.uniform(0.2, 1.1)
            line = self._typesetter.line(style, (widest * (1.5 if style.is_latin else 1.6) - 16) * fill / stretch)
            if line is None:
                continue
            if self._dice.chance(self._mix.blank_line):
                line = Line("", np.zeros_like(line.ink), line.top, line.bottom)
            ink = self._cropped(self._surrounded(line, neighbour), line, style, stretch)
            width = max(round(ink.shape[1] * STRIP_HEIGHT / len(ink)), 8)
            if width <= MOST_SQUEEZE * widest and fits_steps(line.text, width := min(width, widest)):
                strip = resize(self._scanned(ink, line.bottom - line.top, style, neighbour), width, STRIP_HEIGHT)
                samples.append(Sample(255 - strip if self._dice.chance(self._mix.negative) else strip, line.text))
                neighbour = line
        return samples

    def _stretch(self, style: Style) -> float:
        dice = self._dice
        if not style.is_latin:
            return math.exp(dice.gauss(0, 0.11))
        receipt_printer = dice.uniform(0.7, 1) if style.faces[0].group == "bitmap" else 1
        return math.exp(dice.gauss(-0.04, 0.17)) * receipt_printer * (dice.uniform(1, 1.5) if style.joined else 1)

    def _surrounded(self, line: Line, neighbour: Line) -> Pixels:
        dice = self._dice
        canvas = cv2.copyMakeBorder(line.ink, PAD, PAD, PAD, PAD, cv2.BORDER_CONSTANT | cv2.BORDER_ISOLATED, value=(0,))
        top, bottom, width = line.top + PAD, line.bottom + PAD, canvas.shape[1]
        for side, y in ((-1, top - neighbour.bottom), (1, bottom - neighbour.top)):
            if dice.chance(NEIGHBOUR):
                paste(canvas, neighbour.ink, dice.randint(-40, 60), y + side * dice.randint(-1, 12))
        for chance, low, high in (
            (UNDERLINE, PAD + BASELINE, PAD + BASELINE + 11),
            (RULE_BELOW, bottom, bottom + 9),
            (RULE_ABOVE, top - 9, top),
            (STRUCK_OUT, top, bottom),
        ):
            if dice.chance(chance):
                paste(canvas, rule := self._rule(width), 0, dice.randint(low, high) - len(rule) // 2)
        for x in (PAD - dice.randint(4, 14), width - PAD + dice.randint(3, 14)):
            if dice.chance(SIDE_RULE):
                cv2.line(canvas, (x, 0), (x, len(canvas)), 255, dice.randint(1, 3))
        if dice.chance(STAMP_RIM):
            centre, axes = (
                (dice.randint(0, width), dice.randint(-60, 220)),
                (dice.randint(60, 200), dice.randint(60, 160)),
            )
            cv2.ellipse(canvas, centre, axes, 0, 0, 360, dice.randint(80, 230), dice.randint(1, 3), cv2.LINE_AA)
        for _ in range(dice.randint(1, 2 + width // 25) if dice.chance(SPECKS) else 0):
            centre = dice.randint(0, width), dice.randint(top - 9, bottom + 9)
            cv2.circle(canvas, centre, dice.choice([0, 1, 1, 1, 2]), 255, cv2.FILLED)
        return canvas

    def _rule(self, width: int) -> Pixels:
        dice, rule = self._dice, np.zeros((14, width), np.uint8)
        start = dice.choice([0, 0, PAD, dice.randint(0, width)]), 7
        end = dice.choice([width, width, dice.randint(0, width)]), 7 + int(dice.gauss(0, 1.5))
        cv2.line(rule, start, end, dice.randint(150, 255), dice.choice([1, 1, 2, 3]), cv2.LINE_AA)
        if dice.chance(0.2):  # dotted
            rule[:, np.arange(width) % dice.randint(6, 12) > 2] = 0
        return rule

    def _cropped(self, canvas: Pixels, line: Line, style: Style, stretch: float) -> Pixels:
        """With the margins and tilt of a detector's imperfect box."""
        dice, box = self._dice, line.bottom - line.top
        above, below = (box * dice.uniform(*((0.06, 0.24) if dice.chance(0.7) else (-0.05, 0.45))) for _ in range(2))
        before, after = (dice.uniform(-1, 0.5 * box) for _ in range(2))
        height, width = round(box + above + below), max(round((line.ink.shape[1] + before + after) * stretch) + 1, 4)
        slant = dice.gauss(0, 0.17 if style.is_handwritten or dice.chance(0.1) else 0.015)
        slant += dice.uniform(0, 0.6) if style.joined else 0
        tilt = dice.gauss(0, 0.09) * box / max(width, 60)
        x, y = PAD - before - slant * height / 2, PAD + line.top - above - tilt * width / 2
        matrix = np.array([[1 / stretch, slant, x], [tilt, 1, y]])
        return cv2.warpAffine(canvas, matrix, (width, height), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)

    def _scanned(self, pixels: Pixels, box: int, style: Style, neighbour: Line) -> Pixels:
        dice, mix, scanner, ink = self._dice, self._mix, self._scanner, as_ink(pixels)
        height, width = ink.shape
        if style.is_handwritten:
            ink = scanner.warp(ink, 5, dice.uniform(0.5, 1.6))
        elif dice.chance(0.12):  # cockled paper
            ink = scanner.warp(ink, 25, dice.uniform(0.5, 2.2))
        harshness = dice.uniform(0, mix.worst_latin_wear if style.is_latin else mix.worst_chinese_wear)
        if style.kind == "latin" and style.faces[0].group in ("bitmap", "office") and dice.chance(mix.dot_matrix):
            ink = scanner.dot_matrix(ink)
        elif dice.chance(mix.wear):
            ink = scanner.wear(ink, harshness)
        else:
            harshness = 0
        smallest = (mix.smallest_latin if style.is_latin else mix.smallest_chinese) * (1 + 0.25 * harshness)
        scale = min(dice.log_uniform(smallest, LARGEST_PRINT) / box, 1)
        if style.kind == "card" and dice.chance(mix.embossed):
            (image, contrast), scale = scanner.embossed(ink), max(scale, 0.45)
        elif dice.chance(mix.signboard):
            (image, contrast), scale = scanner.on_signboard(scanner.warp(ink, 25, dice.uniform(0, 4))), max(scale, 0.4)
        else:
            if box * scale > 1.35 * smallest and dice.chance(mix.bilevel):
                ink, scale = self._bilevel(ink, scale), min(scale * dice.uniform(0.8, 2), 1)
            image, contrast = scanner.on_paper(ink, as_ink(neighbour.ink[20:64]))
        return scanner.capture(resize(image, width * scale, height * scale), contrast, 0.38 * box * scale / smallest)

    def _bilevel(self, ink: Pixels, scale: float) -> Pixels:
        """A black-and-white scan, or a fax, which has twice the resolution across."""
        dice, (height, width) = self._dice, ink.shape
        coarse = resize(ink, width * min(scale * dice.choice([1, 2]), 1), height * scale)
        threshold = dice.uniform(0.25, 0.5) * coarse.max() + 0.02
        black = coarse + self._scanner.noise(coarse.shape, 0) * dice.uniform(0, 0.09) > threshold
        return cv2.resize(np.asarray(black, np.float32), (width, height), interpolation=cv2.INTER_NEAREST)
