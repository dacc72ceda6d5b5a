"""PP-OCR's detector, which marks a shrunken core of each line."""

from collections.abc import Sequence

import cv2
import numpy as np

from scanmill.pipeline.geometry import Floats, Pixels, Track, track_in
from scanmill.pipeline.imaging import scaled
from scanmill.pipeline.paddle.models import PaddleModel
from scanmill.pipeline.paddle.recognizer import FORM, as_planes

SHORT_SIDE, MOST_PIXELS, MOST_SCALE = 736, 3e6, 3
MEAN, SPREAD = (
    255 * np.array(values, np.float32)[:, None, None] for values in ((0.485, 0.456, 0.406), (0.229, 0.224, 0.225))
)
THINNEST_CORE = 3
UPRIGHT = 1.5  # a box this much taller than wide is a line that runs down the page
CACHED_KERNELS = 400


class PaddleDetector:
    colour = True

    def __init__(self, model: PaddleModel, threads: int) -> None:
        from scanmill.pipeline.quiet_openvino import Network, openvino

        core = openvino.Core()
        self._network = Network(core, core.read_model(model.path), threads, 1, CACHED_KERNELS)
        self._settings = model.settings

    def detect(self, pages: Sequence[Pixels]) -> list[list[Track]]:
        return [self._lines(page) for page in pages]

    def _lines(self, page: Pixels) -> list[Track]:
        height, width = page.shape[:2]
        scale = min(max(SHORT_SIDE / min(height, width), 1), (MOST_PIXELS / (height * width)) ** 0.5, MOST_SCALE)
        image = scaled(page, scale)
        padded = cv2.copyMakeBorder(image, 0, -len(image) % 32, 0, -image.shape[1] % 32, cv2.BORDER_REPLICATE)
        [[cores]] = self._network((as_planes(padded) - MEAN) / SPREAD)
        mask = cv2.dilate((cores > self._settings.threshold).view(np.uint8), np.ones((2, 2), np.uint8))
        outlines = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
        return [track.moved(1 / scale) for outline in outlines if (track := self._line(outline, cores))]

    def _line(self, outline: Pixels, cores: Floats) -> Track | None:
        centre, (one, other), degrees = cv2.minAreaRect(outline)
        left, top, width, height = cv2.boundingRect(outline)
        inside = cv2.fillPoly(np.zeros((height, width), np.uint8), [outline], 1, offset=(-left, -top))
        score = cv2.mean(cores[top : top + height, left : left + width], inside)[0]
        if min(one, other) < THINNEST_CORE or score < self._settings.box_threshold:
            return None
        growth = self._settings.unclip_ratio * one * other / (one + other)
        box = track_in((centre, (one + growth, other + growth), degrees), UPRIGHT)
        # The grown box has the margins that cropping will add again.
        box.height /= 1 + 2 * FORM.margin.imag
        box.spine += np.array([1, -1]) * box.heading * min(FORM.margin.real * box.height, box.length / 3)
        return box
