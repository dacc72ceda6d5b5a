"""What printing, ageing, scanning and photographing do to ink. Images are float32, from 0 to 1."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from scanmill.pipeline.geometry import Pixels
from scanmill.training.synthetic.dice import Dice

BANK = 640, 2600  # noise and patterns are cut from sheets of this size, which is quicker than making them
GRAINS = (1, 2, 5, 25)  # of noise, in pixels; 0 is white
GUILLOCHES, HALFTONES = 8, 4
PAPERS = {"white": 30, "plain": 15, "mottled": 28, "shaded": 3, "patterned": 10, "photo": 14}
LEAST_INK_LEFT = 0.42  # by wear that still leaves text legible
Shape = Sequence[int]


class Print(NamedTuple):
    image: Pixels
    contrast: float  # of its text


def blur(image: Pixels, sigma: float) -> Pixels:
    size = 2 * int(2 * sigma + 0.7) + 1
    return cv2.GaussianBlur(image, (size, size), sigma)


def resize(image: Pixels, width: float, height: float) -> Pixels:
    height = max(height, 1)
    if height < 0.75 * len(image):  # much quicker than INTER_AREA at a fractional ratio
        image = blur(image, 0.36 * len(image) / height)
    return cv2.resize(image, (max(round(width), 1), round(height)))


def as_ink(pixels: Pixels) -> Pixels:
    return np.multiply(pixels, np.float32(1 / 255), dtype=np.float32)


class Scanner:
    def __init__(self, photos: Sequence[bytes], dice: Dice) -> None:
        self._dice = dice
        white = np.random.default_rng(0).standard_normal(BANK, np.float32)
        self._noises = {0: white} | {grain: (noise := blur(white, grain)) / noise.std() for grain in GRAINS}
        decoded = (cv2.imdecode(np.frombuffer(photo, np.uint8), cv2.IMREAD_GRAYSCALE) for photo in photos)
        self._photos = [_stretched(photo) for photo in decoded if photo is not None] or [_stretched(self._noises[25])]
        self._patterns = _patterns(self._noises[25])

    def cut(self, source: Pixels, shape: Shape) -> Pixels:
        height, width = min(shape[0], len(source)), min(shape[1], source.shape[1])
        y, x = self._dice.randint(0, len(source) - height), self._dice.randint(0, source.shape[1] - width)
        piece = source[y : y + height, x : x + width]
        return piece if piece.shape == tuple(shape) else cv2.resize(piece, shape[::-1])

    def noise(self, shape: Shape, *grains: int) -> Pixels:
        """Of unit spread, in one of these grains."""
        return self.cut(self._noises[self._dice.choice(grains)], shape)

    def pattern(self, shape: Shape) -> Pixels:
        return self.cut(self._dice.choice(self._patterns), shape)

    def photo(self, shape: Shape) -> Pixels:
        zoom = self._dice.uniform(0.4, 2)
        piece = self.cut(self._dice.choice(self._photos), [int(side * zoom) + 1 for side in shape])
        return cv2.resize(piece, shape[::-1])

    def warp(self, image: Pixels, grain: int, pixels: float) -> Pixels:
        xs, ys = np.arange(image.shape[1], dtype=np.float32), np.arange(len(image), dtype=np.float32)[:, None]
        across, down = (places + self.noise(image.shape, grain) * pixels for places in (xs, ys))
        return cv2.remap(image, across, down, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)

    def wear(self, ink: Pixels, harshness: float) -> Pixels:
        """Spread, thin and break strokes, as ribbons, copiers and thermal heads do. At 1, text is barely legible."""
        dice = self._dice
        worn = blur(ink, dice.uniform(0.6, 0.8 + 1.2 * harshness))
        if dice.chance(0.2 * harshness):  # hairlines go first
            worn = cv2.blur(worn, dice.choice([(1, 3), (1, 4), (3, 1)]))
        if dice.chance(0.7):
            worn = worn * (1 + self.noise(ink.shape, 1, 2, 2, 5, 25) * dice.uniform(0, 0.35 * harshness))
        if dice.chance(0.4):
            worn = worn + self.noise(ink.shape, 1, 1, 2) * dice.uniform(0, 0.11 * harshness)
        threshold, steepness = 0.42 + harshness * dice.uniform(-0.27, 0.25), dice.uniform(3, 10)
        worn = np.clip((worn - threshold) * steepness + 0.5, 0, 1)
        if dice.chance(0.12):
            worn = worn * (self._stripes(ink.shape[1]) if dice.chance(0.5) else self._stripes(len(ink))[:, None])
        return worn if cv2.sumElems(worn * ink)[0] > LEAST_INK_LEFT * cv2.sumElems(ink * ink)[0] else ink

    def dot_matrix(self, ink: Pixels) -> Pixels:
        """Round dots on a grid, from pins of uneven strength through a spent ribbon."""
        dice, (height, width) = self._dice, ink.shape
        down, across = dice.uniform(3, 4.2), dice.uniform(2, 3.8)
        grid = max(round(width / across), 1), max(round(height / down), 1)
        struck = cv2.resize(ink, grid, interpolation=cv2.INTER_AREA)
        strength = dice.arrays().uniform(dice.uniform(0.3, 0.9), 1, (grid[1], 1)).astype(np.float32)
        dots = cv2.resize((struck > 0.45 * struck.max()) * strength, (width, height), interpolation=cv2.INTER_NEAREST)
        rows, columns = (
            abs(np.sin((np.arange(side, dtype=np.float32) + 0.5) * (math.pi * count / side)))
            for side, count in ((height, grid[1]), (width, grid[0]))
        )
        ribbon = np.clip(0.9 + self.noise(ink.shape, 5, 25) * dice.uniform(0, 0.25), 0.35, 1)
        return np.asarray(np.clip(blur(dots * rows[:, None] * columns, dice.uniform(0.4, 1)) * 2.2, 0, 1) * ribbon)

    def on_paper(self, ink: Pixels, other_side: Pixels) -> Print:
        dice, shape = self._dice, ink.shape
        kind = dice.pick(PAPERS)
        level = 1.0 if kind == "white" else dice.uniform(0.5, 1)
        contrast = level * (dice.uniform(0.7, 1) if dice.chance(0.6) else dice.uniform(0.22, 0.7))
        paper = np.full(shape, level, np.float32)
        if kind == "photo":
            paper += (self.photo(shape) - 0.5) * (contrast * dice.uniform(0.3, 1))
        elif kind == "patterned":
            paper -= self.pattern(shape) * (contrast * dice.uniform(0.1, 0.5))
        elif kind == "shaded":  # a table's cell after a copier
            paper -= (self.noise(shape, 0, 1) > dice.uniform(0.2, 1.5)) * np.float32(contrast * dice.uniform(0.3, 0.8))
        elif kind == "mottled":
            paper += self.noise(shape, 1, 2, 5, 25, 25) * (contrast * dice.uniform(0, 0.1))
        if dice.chance(0.12):
            showing = blur(self.cut(other_side, shape)[:, ::-1], dice.uniform(0.8, 2))
            paper -= showing * (contrast * dice.uniform(0.05, 0.3))
        if dice.chance(0.3):
            ink = ink * np.clip(0.9 + self.noise(shape, 1, 5, 25) * dice.uniform(0.05, 0.35), 0.25, 1)
        return Print(paper + (level - contrast - paper) * ink, contrast)

    def embossed(self, ink: Pixels) -> Print:
        dice, shape = self._dice, ink.shape
        relief, lamp = blur(ink, dice.uniform(1, 2.2)), dice.uniform(0, math.tau)
        light = cv2.Sobel(relief, -1, 1, 0) * math.cos(lamp) + cv2.Sobel(relief, -1, 0, 1) * math.sin(lamp)
        if dice.chance(0.5):  # a raised edge glints on one side more than it shades on the other
            light = np.maximum(light, light * dice.uniform(-0.8, 0.5)) * dice.choice([1, 1, -1])
        light = light * np.clip(1 + self.noise(shape, 2, 5) * dice.uniform(0, 0.5), 0, 2)
        swirls = np.tanh(self.noise(shape, 25) * dice.uniform(1, 9)) * 0.3 + 0.5
        artwork = _stretched(self.photo(shape)) if dice.chance(0.6) else swirls
        card = dice.uniform(0.2, 0.7) + (artwork - 0.5) * dice.uniform(0, 0.65)
        foil = ink * np.clip(dice.random() + self.noise(shape, 2) * dice.uniform(0, 0.3), 0, 1)
        if dice.chance(0.5):  # rubbed off in patches, or from the crests, and scratched
            foil = foil * (self.noise(shape, 2, 5) > dice.uniform(-1.5, 0.3)) * (relief < dice.uniform(0.6, 1.1))
            card = card + (self.noise(shape, 1) > dice.uniform(1.8, 3)) * np.float32(dice.uniform(-0.2, 0.3))
        tint = dice.choice([0.05, 0.9, dice.random()])
        return Print(card + (tint - card) * foil + light * dice.uniform(0.07, 0.28), 0.25)

    def on_signboard(self, ink: Pixels) -> Print:
        """Bold letters with an outline or a shadow, over a picture."""
        dice = self._dice
        letters = cv2.dilate(ink, np.ones((dice.randint(1, 3),) * 2, np.uint8))
        rim = cv2.dilate(letters, np.ones((dice.randint(1, 6),) * 2, np.uint8))
        rim = np.roll(rim, (dice.randint(0, 2), dice.randint(-2, 2)), (0, 1))
        board = dice.uniform(0.5, 0.85) + (self.photo(ink.shape) - 0.5) * dice.uniform(0.1, 0.7)
        board += (dice.uniform(0.45, 1) - board) * rim
        board += (dice.uniform(0, 0.2) + self.noise(ink.shape, 5, 25) * dice.uniform(0, 0.08) - board) * letters
        return Print(1 - board if dice.chance(0.5) else board, 0.4)

    def capture(self, image: Pixels, contrast: float, softness: float) -> Pixels:
        """Optics, sensor and compression, to 8 bits. `softness` is the most blur, in pixels, that the text survives."""
        dice = self._dice
        if dice.chance(0.45):  # out of focus
            image = blur(image, dice.uniform(0.3, max(softness, 0.35)))
        elif dice.chance(0.12) and softness > 0.7:  # shaken
            length = dice.randint(2, int(softness * 2.5) + 1)
            image = cv2.blur(image, dice.choice([(length, 1), (1, length)]))
        if dice.chance(0.12):  # sharpened
            image = image + (image - blur(image, dice.uniform(1, 2))) * dice.uniform(0.4, 1.5)
        if dice.chance(0.5):  # grainy
            image = image + self.noise(image.shape, 0, 0, 1) * (contrast * dice.uniform(0, 0.1))
        if dice.chance(0.2):  # unevenly lit
            image = image * np.clip(0.85 + self.noise(image.shape, 25) * dice.uniform(0.03, 0.15), 0.4, 1.1)
        pixels = cv2.convertScaleAbs(np.maximum(image, 0), alpha=255)
        if not dice.chance(0.4):
            return pixels
        quality = cv2.IMWRITE_JPEG_QUALITY, dice.randint(20 if softness > 0.8 else 45, 90)
        return np.asarray(cv2.imdecode(cv2.imencode(".jpg", pixels, quality)[1], cv2.IMREAD_GRAYSCALE))

    def _stripes(self, count: int) -> Pixels:
        """A print head's pins, or its dead elements."""
        dice = self._dice
        if dice.chance(0.4):
            return (dice.arrays().random(count) > 0.08).astype(np.float32)
        phases = np.arange(count, dtype=np.float32) * dice.uniform(1.2, 1.9)
        return np.asarray(np.clip(np.sin(phases) + dice.uniform(0.7, 1.2), 0, 1))


def _stretched(image: Pixels) -> Pixels:
    return cv2.normalize(image, np.empty(0), 0, 1, cv2.NORM_MINMAX, cv2.CV_32F)


def _patterns(drift: Pixels) -> list[Pixels]:
    """Security prints and halftones."""
    dice = Dice(0)
    y, x = np.arange(BANK[0], dtype=np.float32)[:, None], np.arange(BANK[1], dtype=np.float32)
    patterns = []
    for index in range(GUILLOCHES):
        wave = np.sin(x / dice.uniform(8, 40)) * dice.uniform(1, 6) + drift * dice.uniform(0, 2)
        pitch = dice.uniform(0.7, 3)
        lines = np.maximum(np.sin(y / pitch + wave), np.sin((y + x * (index % 3)) / pitch - wave))
        patterns.append(np.square(np.square(lines)))
    for pitch in (dice.uniform(0.35, 1.5) for _ in range(HALFTONES)):
        patterns.append((np.sin(x / pitch) * np.sin(y / pitch) > 0.3).astype(np.float32))
    return patterns
