"""The detector's samples: a square of a page, with its text, border and background labels."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import cv2
import numpy as np

from scanmill.pipeline.geometry import Floats, Pixels
from scanmill.pipeline.neural.tracks import CELL, SHRINK
from scanmill.training.synthetic.dice import Dice
from scanmill.training.synthetic.layouts import Box, Layout
from scanmill.training.synthetic.mix import Mix
from scanmill.training.synthetic.scanner import Scanner, as_ink, blur
from scanmill.training.synthetic.typesetting import Typesetter

SIDE, MARGIN = 512, 24
CANVAS = SIDE + 2 * MARGIN
BACKGROUND, BORDER, TEXT = range(3)
SUBPIXEL_BITS = 4
SKEWS = {0: 25, 0.015: 40, 0.1: 20, 0.4: 15}  # the spread of the angle, in radians
PERSPECTIVE = 3e-4


class PageSample(NamedTuple):
    image: Pixels
    planes: Floats  # for each cell: its class, the log of its line's height, and its line's angle


class Pages:
    def __init__(self, typesetter: Typesetter, scanner: Scanner, mix: Mix, dice: Dice) -> None:
        self._typesetter, self._scanner, self._mix, self._dice = typesetter, scanner, mix, dice

    def sample(self) -> PageSample:
        dice = self._dice
        layout = Layout(CANVAS, self._typesetter, self._scanner, self._mix, dice)
        x, y = (dice.within((-20, 40), (-20, 40), (0, 60), (0, 200)) for _ in range(2))
        layout.fill(Box(x, y, *(CANVAS - start - dice.within((0, 0), (0, 150)) for start in (x, y))))
        self._soil(layout.ink)
        image, contrast = self._printed(layout)
        plain = dice.choice([0, 1, float(np.median(image[::16, ::16]))])
        desk = self._scanner.photo((SIDE, SIDE)) if dice.chance(0.5) else np.full((SIDE, SIDE), plain, np.float32)
        if min(x, y) > 0 and dice.chance(0.25):  # the paper's edge shows
            image[: int(y * dice.random())] = image[:, : int(x * dice.random())] = desk[0, 0]
        view = self._view()
        image = cv2.warpPerspective(image, view, (SIDE, SIDE), desk, borderMode=cv2.BORDER_TRANSPARENT)
        planes = labels(cv2.perspectiveTransform(np.array(layout.quads), view) if layout.quads else [])
        if dice.chance(self._mix.curled):
            image, planes = self._curled(image, planes)
        pixels = self._scanner.capture(image, contrast, min(layout.size / 18, 2.5))
        return PageSample(255 - pixels if dice.chance(self._mix.negative) else pixels, planes.astype(np.float16))

    def _soil(self, ink: Pixels) -> None:
        dice = self._dice
        if dice.chance(0.3):  # dust, and now and then a drift of it
            spread, x, y = dice.choice([CANVAS / 2, CANVAS / 2, 20]), dice.uniform(0, CANVAS), dice.uniform(0, CANVAS)
            for speck in dice.arrays().normal((x, y), spread, (dice.randint(5, 500), 2)).astype(int).tolist():
                cv2.circle(ink, speck, dice.choice([0, 0, 0, 1, 1, 2]), dice.randint(100, 255), cv2.FILLED)
        if dice.chance(0.1):  # a stamp's rim
            centre = dice.randint(0, CANVAS), dice.randint(0, CANVAS)
            cv2.circle(ink, centre, dice.randint(30, 140), dice.randint(80, 200), dice.randint(1, 4), cv2.LINE_AA)

    def _printed(self, layout: Layout) -> tuple[Pixels, float]:
        dice, ink = self._dice, as_ink(layout.ink)
        if layout.style.kind == "card" and layout.size > 16:
            return self._scanner.embossed(ink)
        if layout.size > 20 and dice.chance(self._mix.signboard):
            return self._scanner.on_signboard(ink)
        if layout.size > 14 and dice.chance(self._mix.bilevel):
            ink = (blur(ink, 0.6) > dice.uniform(0.25, 0.45)).astype(np.float32)
        return self._scanner.on_paper(ink, np.roll(ink, dice.randint(5, 200), 0))

    def _view(self) -> Floats:
        """From the canvas to the sample."""
        dice = self._dice
        angle = min(max(dice.gauss(0, dice.pick(SKEWS)), -math.pi / 4), math.pi / 4)
        tilt = PERSPECTIVE * dice.chance(0.2)
        cos, sin = math.cos(angle), math.sin(angle)
        turn = np.array([[cos, -sin, 0], [sin, cos, 0], [dice.gauss(0, tilt), dice.gauss(0, tilt), 1]])
        centred, back = (np.array([[1, 0, by], [0, 1, by], [0, 0, 1]]) for by in (-CANVAS / 2, SIDE / 2))
        return np.asarray(back @ turn @ centred)

    def _curled(self, image: Pixels, planes: Floats) -> tuple[Pixels, Floats]:
        dice, places = self._dice, np.arange(SIDE, dtype=np.float32)
        period = dice.uniform(60, 250)
        wave = np.sin(places / period + dice.uniform(0, math.tau)) * (period * dice.uniform(0.03, 0.25))

        def waved(plane: Pixels, step: int, sampling: int, outside: float) -> Pixels:
            own = places[: SIDE // step]
            xs, ys = np.tile(own, (len(own), 1)), own[:, None] + wave[::step] / step
            return cv2.remap(plane, xs, ys, sampling, borderValue=(outside,))

        waved_planes = np.stack([waved(plane, CELL, cv2.INTER_NEAREST, 0) for plane in planes])
        return waved(image, 1, cv2.INTER_LINEAR, float(image.mean())), waved_planes


def labels(quads: Iterable[Floats]) -> Floats:
    """Text is each line's box less SHRINK of its height all round, and the border is the rest of the box."""

    def paint(plane: Pixels, quad: Floats, value: float) -> None:
        corners = ((quad - 0.5) * 2**SUBPIXEL_BITS).astype(np.int32)
        cv2.fillConvexPoly(plane, corners, value, shift=SUBPIXEL_BITS)

    planes, classes = np.zeros((3, SIDE // CELL, SIDE // CELL), np.float32), np.zeros((SIDE, SIDE), np.uint8)
    cores = []
    for quad in quads:
        along, down = (quad[1] - quad[0] + quad[2] - quad[3]) / 2, (quad[3] - quad[0] + quad[2] - quad[1]) / 2
        length, height = math.hypot(*along), math.hypot(*down)
        inwards = along / length * min(SHRINK * height, max(length - SHRINK * height, 0) / 2)
        cores.append(quad + np.outer([1, -1, -1, 1], inwards) + np.outer([1, 1, -1, -1], SHRINK * down))
        paint(classes, quad, BORDER)
        paint(planes[1], quad / CELL, math.log(height))
        paint(planes[2], quad / CELL, math.atan2(along[1], along[0]))
    for core in cores:
        paint(classes, core, TEXT)
    planes[0] = np.minimum(classes[::CELL, ::CELL], classes[1::CELL, 1::CELL])
    return planes
