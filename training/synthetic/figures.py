"""Ink that is not text: pictures, barcodes and drawings."""

import cv2
import numpy as np

from scanmill.pipeline.geometry import Pixels
from scanmill.training.synthetic.dice import Dice
from scanmill.training.synthetic.scanner import Scanner, Shape


def figure(shape: Shape, scanner: Scanner, dice: Dice) -> Pixels:
    match dice.pick({"picture": 2, "barcode": 1, "drawing": 2}):
        case "picture":
            return _picture(shape, scanner, dice)
        case "barcode":
            return _barcode(dice)[: shape[0], : shape[1]]
    return _drawing(shape, dice)


def _picture(shape: Shape, scanner: Scanner, dice: Dice) -> Pixels:
    picture = cv2.convertScaleAbs(scanner.photo(shape), alpha=255)
    if dice.chance(0.4):  # dithered
        return np.asarray((picture + scanner.noise(shape, 0) * dice.uniform(0, 60) > 128) * np.uint8(255))
    return cv2.Canny(picture, 30, 90) if dice.chance(0.3) else picture


def _barcode(dice: Dice) -> Pixels:
    rows, module = dice.choice([1, dice.randint(15, 40)]), dice.randint(1, 6)
    bits = dice.arrays().integers(0, 2, (rows, dice.randint(20, 110)), np.uint8) * 255
    return np.repeat(bits.repeat(module if rows > 1 else dice.randint(12, 70), 0), module, 1)


def _drawing(shape: Shape, dice: Dice) -> Pixels:
    ink = np.zeros(shape, np.uint8)
    for _ in range(dice.randint(1, 9)):
        points = [(dice.randint(0, shape[1]), dice.randint(0, shape[0])) for _ in range(dice.randint(2, 5))]
        thickness = dice.choice([1, 1, 2, 3, cv2.FILLED])
        match dice.choice(["rectangle", "circle", "path", "path"]):
            case "rectangle":
                cv2.rectangle(ink, points[0], points[1], dice.randint(60, 255), thickness)
            case "circle":
                cv2.circle(ink, points[0], dice.randint(2, 60), 255, thickness, cv2.LINE_AA)
            case _:
                cv2.polylines(ink, [np.array(points, np.int32)], False, 255, abs(thickness), cv2.LINE_AA)
    return ink
