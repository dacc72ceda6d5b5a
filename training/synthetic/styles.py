"""Chooses the faces and spacing of a line."""

from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Protocol

import cv2
import numpy as np

from scanmill.training.assets.faces import Face, Glyph, PackedFace
from scanmill.training.synthetic.dice import Dice
from scanmill.training.synthetic.mix import Kind, Mix

OFFICE = ("Liberation", "NimbusSans-", "NimbusRoman-", "NimbusMonoPS-", "C059", "Courier", "GNUType")
FALLBACKS = ("DejaVuSans", "NotoSansCJK-Regular")
PROBES = {"zh": "国说", "vertical": "国说", "zh_hant": "國說"}  # that tell whether a face covers the script
# The squarish digits of embossed cards, as strokes through points xy on a grid of 4 by 8.
CARD_STROKES = {
    "0": ["10 30 41 47 38 18 07 01 10"],
    "1": ["00 20 28", "08 48"],
    "2": ["00 30 41 43 34 14 05 08 48"],
    "3": ["00 30 41 43 34 14", "34 45 47 38 08"],
    "4": ["00 06 46", "33 38"],
    "5": ["40 00 03 33 44 47 38 08"],
    "6": ["10 00 08 48 44 04"],
    "7": ["01 00 40 42 25 28"],
    "8": ["14 10 30 34", "04 44 48 08 04"],
    "9": ["44 04 00 40 48 38"],
}


class Glyphs(Protocol):
    name: str
    group: str

    def glyph(self, char: str) -> Glyph | None: ...


@dataclass
class Style:
    kind: Kind
    faces: list[Glyphs]  # the first that has a glyph draws it
    tracking: float = 0  # pixels between characters
    space: float = 1  # times the face's own
    jitter: float = 0  # pixels
    small_capitals: bool = False
    old_style_figures: bool = False
    joined: bool = False

    @property
    def is_latin(self) -> bool:
        return self.kind not in PROBES

    @property
    def is_handwritten(self) -> bool:
        return self.jitter > 1


class CardFace:
    """A fresh variation of the embossed digits."""

    name = group = "card"

    def __init__(self, dice: Dice) -> None:
        self._width, self._stroke, self._rounding = dice.uniform(13, 21), dice.randint(2, 5), dice.uniform(0.5, 2)

    def glyph(self, char: str) -> Glyph | None:
        bitmap, advance = np.zeros((38, 30), np.uint8), self._width + 9
        if char not in CARD_STROKES:
            return Glyph(advance, 0, 0, bitmap[:1, :1]) if char == " " else None
        for stroke in CARD_STROKES[char]:
            points = np.array([(int(point[0]) * self._width / 4, int(point[1]) * 3.6) for point in stroke.split()])
            cv2.polylines(bitmap, [points.astype(np.int32) + 4], False, 255, self._stroke, cv2.LINE_AA)
        return Glyph(advance, 0, -35, cv2.convertScaleAbs(cv2.GaussianBlur(bitmap, (0, 0), self._rounding), alpha=1.3))


class Styles:
    """With few fonts, a group that has none borrows from the rest, and a script that has none is left out."""

    def __init__(self, packed: list[PackedFace], mix: Mix, dice: Dice) -> None:
        self._mix, self._dice = mix, dice
        with ThreadPoolExecutor() as threads:
            faces = list(threads.map(Face, packed))
        self._latin = [face for face in faces if not face.group.startswith("cjk")] or faces
        self._groups: dict[str, list[Face]] = defaultdict(list)
        for face in faces:
            self._groups[face.group].append(face)
            if face.name.startswith(OFFICE):
                self._groups["office"] += [face] * (1 if _is_slanted(face) else 4)
            for kind, probe in PROBES.items():
                if all(char in face for char in probe):
                    self._groups[f"{kind} {face.group}"].append(face)
        self._groups["ocr-b"] = [face for face in self._groups["ocr"] if face.name != "OCRA"]
        self._fallbacks = [face for name in FALLBACKS for face in faces if face.name == name]
        self._kinds = {kind: n for kind, n in mix.kinds.items() if kind not in PROBES or self._groups[f"{kind} cjk"]}

    def latin_face(self) -> Face:
        group = self._dice.pick(self._mix.latin_faces)
        face = self._from(group)
        return self._from(group) if _is_slanted(face) else face  # families have as many italics as romans

    def style(self) -> Style:
        dice, mix = self._dice, self._mix
        kind = dice.pick(self._kinds)
        faces = self._faces(kind)
        style = Style(
            kind, [*faces, *self._fallbacks], dice.gauss(0.3, 1.1), dice.within((0.8, 1.3), (0.8, 1.3), (1, 2.2))
        )
        if dice.chance(0.03 if kind == "latin" else 0.15):  # spaced out
            style.tracking = dice.uniform(4, 12 if style.is_latin else 45)
        if faces[-1].group.endswith("hand"):
            style.jitter = dice.uniform(0.5, 2)
            if kind == "latin" and dice.chance(mix.joined_hand):
                style.joined, style.tracking, style.jitter = True, dice.uniform(-2, 5), dice.uniform(1.1, 2.2)
        elif dice.chance(0.15):  # a typewriter's
            style.jitter = dice.uniform(0, 0.9)
        if kind == "latin" and faces[0].group == "book":
            style.small_capitals = dice.chance(mix.small_capitals)
            style.old_style_figures = dice.chance(mix.old_style_figures)
        return style

    def _faces(self, kind: Kind) -> list[Glyphs]:
        dice = self._dice
        if kind == "latin":
            return [self.latin_face()]
        if kind == "mrz":
            return [self._from("ocr-b") if dice.chance(0.8) else self.latin_face()]
        if kind == "card":
            printed = dice.choice([self._from("ocr"), self.latin_face()])
            return [CardFace(dice) if dice.chance(0.6) else printed, self._from("ocr")]
        by_hand = self._groups[f"{kind} cjk_hand"] if dice.chance(self._mix.chinese_hand) else []
        chinese = dice.choice(by_hand or self._groups[f"{kind} cjk"])
        return [self.latin_face(), chinese] if dice.chance(0.4) and self._latin[0].group != "cjk" else [chinese]

    def _from(self, group: str) -> Face:
        return self._dice.choice(self._groups[group] or self._latin)


def _is_slanted(face: Face) -> bool:
    return any(mark in face.name.lower() for mark in ("ital", "obl", "slant")) or face.name.endswith(("It", "I"))
