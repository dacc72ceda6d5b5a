"""Colour to grey without losing print."""

import cv2
import numpy as np
from PIL import Image

from scanmill.pipeline.geometry import Floats, Pixels

THUMBNAIL_PIXELS = 0.5e6
COLOURED = 70  # the least spread between the channels of coloured ink
EDGE = 50

Window = tuple[slice, slice]


def grey_layers(image: Image.Image) -> list[Pixels]:
    """The page in grey and, if coloured ink such as a stamp lies over black, that ink on a layer of its own."""
    if image.mode == "L":
        return [np.asarray(image)]
    grey = np.asarray(image.convert("L"))
    step = max(round((grey.size / THUMBNAIL_PIXELS) ** 0.5), 1)
    small = image.resize((-(-image.width // step), -(-image.height // step)), Image.Resampling.NEAREST)
    thumbnail = np.asarray(small)
    channels = cv2.split(thumbnail)
    lightest, darkest = _lightest(thumbnail), cv2.min(cv2.min(channels[0], channels[1]), channels[2])
    coloured = cv2.subtract(lightest, darkest) > COLOURED
    if np.count_nonzero(coloured) < 30:
        return [grey]

    def enlarged(window: Window) -> tuple[Window, Pixels]:
        rows, columns = (
            slice(s.start * n // m, s.stop * n // m) for s, n, m in zip(window, grey.shape, coloured.shape, strict=True)
        )
        return (rows, columns), np.asarray(image.crop((columns.start, rows.start, columns.stop, rows.stop)))

    layers = [grey.copy()]
    for window, weights in _washed_out(thumbnail, np.asarray(small.convert("L"))):
        place, pixels = enlarged(window)
        layers[0][place] = cv2.transform(pixels, weights[None])
        coloured[window] = False
    for window in _overprinted(coloured, lightest, darkest):
        place, pixels = enlarged(window)
        if len(layers) == 1:
            layers.append(np.full_like(grey, 255))
        layers[0][place] = without_ink = _lightest(pixels)
        layers[1][place] = 255 - (without_ink - pixels.min(2))
    return layers


def _lightest(pixels: Pixels) -> Pixels:
    red, green, blue = cv2.split(pixels)
    return cv2.max(cv2.max(red, green), blue)


def _washed_out(thumbnail: Pixels, grey: Pixels) -> list[tuple[Window, Floats]]:
    """Areas whose edges are plain in colour and faint in grey, each with the channel that shows them best."""
    kernel = np.ones((3, 3), np.uint8)
    by_channel = cv2.morphologyEx(thumbnail, cv2.MORPH_GRADIENT, kernel)
    in_colour, in_grey = _lightest(by_channel), cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, kernel)
    hidden = (in_colour > EDGE) & (in_grey < in_colour // 5)
    found = []
    for window in _clusters(hidden):
        edges = hidden[window]
        # The edge of a highlighter's stroke is hidden too, but the print under it must stay.
        if np.count_nonzero(in_grey[window] > EDGE) < 0.1 * np.count_nonzero(edges):
            found.append((window, np.eye(3)[by_channel[window][edges].mean(0).argmax()]))
    return found


def _overprinted(coloured: Pixels, lightest: Pixels, darkest: Pixels) -> list[Window]:
    """Areas of bright paper where strokes of coloured ink run into black ones."""
    black = (lightest < 110) & ~coloured
    ink = coloured & (lightest > 140) & (darkest < 150)
    touching = black & (cv2.dilate(ink.view(np.uint8), np.ones((3, 3), np.uint8)) > 0)
    return [
        window
        for window in _clusters(ink)
        if np.count_nonzero(touching[window]) > max(0.02 * np.count_nonzero(ink[window]), 15)
        and np.mean(darkest[window] > 150) > 0.5
    ]


def _clusters(mask: Pixels) -> list[Window]:
    """The boxes around groups of nearby pixels, without those that lie inside another group's outline."""
    grown = cv2.dilate(mask.view(np.uint8), np.ones((13, 13), np.uint8))
    boxes = map(cv2.boundingRect, cv2.findContours(grown, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0])
    windows = [(slice(y, y + height), slice(x, x + width)) for x, y, width, height in boxes]
    return [window for window in windows if np.count_nonzero(mask[window]) >= 30]
