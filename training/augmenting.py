"""Makes many lines of a few real ones."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from scanmill.pipeline.geometry import Pixels
from scanmill.pipeline.neural.runtime import STRIP_HEIGHT, STRIP_MARGIN, round_up
from scanmill.training.batches import BATCH_COLUMNS, LineBatch, line_batch
from scanmill.training.synthetic.dice import Dice
from scanmill.training.synthetic.lines import Sample, fits_steps
from scanmill.training.synthetic.scanner import Scanner, as_ink

WIDTH_STEP = 64  # fewer shapes, fewer kernels to compile
STRETCH, HEIGHT, SLANT, SHIFT = 0.14, 0.09, 0.13, 1.6  # the spread of each; the last is in pixels
WARP, THICKEN, BACKDROP, GAMMA, NEGATIVE, PATCH = 0.6, 0.3, 0.4, 0.5, 0.25, 0.4  # the chance of each


class Augmenter:
    def __init__(self, samples: Sequence[Sample], alphabet: str, size: float, scanner: Scanner, dice: Dice) -> None:
        self._samples, self._alphabet = sorted(samples, key=lambda sample: sample.strip.shape[1]), alphabet
        self._columns, self._scanner, self._dice = BATCH_COLUMNS * size, scanner, dice

    def batch(self, seed: str) -> LineBatch:
        """Of lines that are about as long as each other."""
        dice, samples = self._dice, self._samples
        dice.seed(seed)
        middle = dice.randrange(len(samples))
        count = max(int(self._columns / (samples[middle].strip.shape[1] + WIDTH_STEP / 2)), 1)
        reach = max(count, len(samples) // 6)
        varied = [self._varied(s) for s in dice.choices(samples[max(middle - reach, 0) : middle + reach], k=count)]
        width = round_up(max(sample.strip.shape[1] for sample in varied) + STRIP_MARGIN, WIDTH_STEP)
        return line_batch(varied, width, self._alphabet)

    def _varied(self, sample: Sample) -> Sample:
        dice, scanner = self._dice, self._scanner
        image = self._reshaped(as_ink(sample.strip), sample.text)
        contrast = 3 * float(image.std())
        if dice.chance(WARP):
            image = scanner.warp(image, dice.choice([2, 5, 5]), dice.uniform(0.2, 1))
        if dice.chance(THICKEN):
            spread = dice.choice([cv2.erode, cv2.dilate])(image, np.ones(dice.choice([(2, 2), (1, 2), (2, 1)])))
            image += (spread - image) * dice.uniform(0.4, 1)
        if dice.chance(GAMMA):
            image = image.clip(0) ** dice.log_uniform(0.5, 2)
        if dice.chance(BACKDROP):
            image += scanner.noise(image.shape, 2, 5, 5, 25) * (contrast * dice.uniform(0, 0.2))
        for _ in range(dice.randint(1, 1 + image.shape[1] // 40) * dice.chance(PATCH)):
            x, y = dice.randrange(image.shape[1]), dice.randrange(STRIP_HEIGHT)
            image[y : y + dice.randint(2, 10), x : x + dice.randint(2, 8)] = image.mean()
        strip = scanner.capture(image, contrast, 0.9)
        return Sample(255 - strip if dice.chance(NEGATIVE) else strip, sample.text)

    def _reshaped(self, image: Pixels, text: str) -> Pixels:
        dice, before = self._dice, image.shape[1]
        width = max(round(before * math.exp(dice.gauss(-0.06, STRETCH))), 8)
        while not fits_steps(text, width):
            width += 4
        across, down = before / width * (1 + dice.uniform(0, 8) / before), math.exp(dice.gauss(0, HEIGHT))
        linear = np.array([[across, dice.gauss(0, SLANT)], [dice.gauss(0, 2 * SHIFT) / width, down]])
        centre = np.array([before / 2 + dice.uniform(-2, 2), STRIP_HEIGHT / 2 + dice.gauss(0, SHIFT)])
        matrix = np.c_[linear, centre - linear @ [width / 2, STRIP_HEIGHT / 2]]
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(image, matrix, (width, STRIP_HEIGHT), flags=flags, borderMode=cv2.BORDER_REPLICATE)
