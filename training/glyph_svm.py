"""Trains the classical engine's SVM on rendered glyphs."""

import logging

import cv2
import numpy as np
import torch

from scanmill.pipeline.classical.cutting import Piece, divided
from scanmill.pipeline.classical.features import Glyph, features
from scanmill.pipeline.classical.svm import NOT_A_GLYPH, GlyphSvm, kernel
from scanmill.pipeline.geometry import Floats
from scanmill.training.assets import Assets
from scanmill.training.characters import LIGATURES
from scanmill.training.synthetic.dice import Dice
from scanmill.training.synthetic.mix import Mix
from scanmill.training.synthetic.scanner import Scanner, as_ink, blur, resize
from scanmill.training.synthetic.styles import Style
from scanmill.training.synthetic.typesetting import BASELINE, Typesetter

COMMON, RARE = "etaoinsrhldcum", "!\"#$%&'()*+/:;<=>?@[]£—“”‘’éèàüöäç"
ORDINARY = "bfgjkpqvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,-<"
WEIGHTS = dict.fromkeys([*RARE, *LIGATURES], 0.35) | dict.fromkeys(ORDINARY, 1) | dict.fromkeys(COMMON, 2.5)
SYMBOLS = ["", " ", *sorted(WEIGHTS)]  # the space is never a glyph, but has a place in the alphabet
FACES = {"office": 30, "common": 15, "book": 45, "other": 4, "ocr": 6}
JUNK = 0.15  # of the samples
FRAGILE = "abdghmnopuwDHMNOUW"  # whose parts must not pass for letters
SAMPLES, LANDMARKS = 80_000, 2000
PENALTY, ITERATIONS = 30, 120  # the usual C

logger = logging.getLogger(__name__)


def train_svm(assets: Assets, seed: int = 0, size: float = 1) -> GlyphSvm:
    glyphs, labels = zip(*_Renderer(assets, Dice(seed)).samples(int(SAMPLES * size)), strict=True)
    described = np.vstack([features(glyphs[start : start + 1000]) for start in range(0, len(glyphs), 1000)])
    landmarks = described[: int(LANDMARKS * size**0.5)].astype(np.float16).astype(np.float32)
    held_back = len(labels) // 20
    weights = _fitted(described[:-held_back], np.array(labels[:-held_back]), landmarks)
    svm = GlyphSvm([LIGATURES.get(symbol, symbol) for symbol in SYMBOLS], landmarks, weights)
    right = svm.margins(described[-held_back:]).argmax(1) == labels[-held_back:]
    logger.info("%.1f%% of %d held-back glyphs are read rightly", 100 * right.mean(), held_back)
    return svm


def _fitted(described: Floats, labels: Floats, landmarks: Floats) -> Floats:
    """The squared hinge loss, minimised in Nyström's approximation of the kernel's feature space."""
    values, vectors = np.linalg.eigh(kernel(landmarks, landmarks).astype(float))
    whitening = (vectors / np.sqrt(values.clip(1e-3))).astype(np.float32)
    parts = np.array_split(described, len(described) // 5000 + 1)
    mapped = torch.from_numpy(np.vstack([kernel(part, landmarks) @ whitening for part in parts]))
    signs = 2 * torch.nn.functional.one_hot(torch.from_numpy(labels), len(SYMBOLS)).float() - 1
    # Steps are taken in the metric of the least-squares problem, or they would number thousands.
    curvature, axes = torch.linalg.eigh(mapped.T @ mapped + torch.eye(len(landmarks)) * (30 / PENALTY))
    scaling = axes / curvature.sqrt()
    free, bias = torch.zeros(len(landmarks), len(SYMBOLS), requires_grad=True), torch.full((len(SYMBOLS),), -1.0)
    optimizer = torch.optim.LBFGS([free], max_iter=ITERATIONS, history_size=20, line_search_fn="strong_wolfe")

    def objective() -> torch.Tensor:
        optimizer.zero_grad()
        weights = scaling @ free
        loss: torch.Tensor = (1 - signs * (mapped @ weights + bias)).relu().square().sum() + weights.square().sum() / (
            2 * PENALTY
        )
        loss.backward()  # type: ignore[no-untyped-call]
        return loss

    optimizer.step(objective)  # type: ignore[no-untyped-call]
    return np.vstack([whitening @ (scaling @ free).detach().numpy(), bias.numpy()])


class _Renderer:
    def __init__(self, assets: Assets, dice: Dice) -> None:
        latin = [face for face in assets.faces if not face.group.startswith("cjk")] or assets.faces
        self._typesetter = Typesetter(Assets(latin, assets.wording, []), Mix(latin_faces=FACES), dice)
        self._scanner, self._dice = Scanner([], dice), dice

    def samples(self, count: int) -> list[tuple[Glyph, int]]:
        dice, samples = self._dice, list[tuple[Glyph, int]]()
        while len(samples) < count:
            kind = dice.pick({"glyph": 1 - JUNK, "touching": 0.65 * JUNK, "fragment": 0.35 * JUNK})
            letters = "".join(
                dice.choices(COMMON + ORDINARY[:38], [6] * len(COMMON) + [1] * 38, k=dice.choice([2, 2, 3]))
            )
            text = {"glyph": dice.pick(WEIGHTS), "touching": letters, "fragment": dice.choice(FRAGILE)}[kind]
            if not (rendered := self._rendered(text)):
                continue
            piece, capital = rendered
            if kind == "fragment":
                if len(parts := divided(piece, capital)) < 2:
                    continue
                piece = dice.choice(parts)
            samples.append((piece.glyph(capital), SYMBOLS.index(text) if kind == "glyph" else NOT_A_GLYPH))
        return samples

    def _rendered(self, text: str) -> tuple[Piece, float] | None:
        """Worn and made black and white, with the errors of a measured baseline and capital height."""
        dice, face = self._dice, self._typesetter.styles.latin_face()
        style = Style("latin", [face], tracking=dice.uniform(-3, 0), old_style_figures=dice.chance(0.2))
        line, tall = self._typesetter.line(style, 400, text), face.glyph(dice.choice("dH"))
        if line is None or tall is None or len(line.text) < len(text):
            return None
        ink = as_ink(np.pad(line.ink, ((0, 0), (4, 4))))
        ink = self._scanner.wear(ink, dice.uniform(0, 0.9)) if dice.chance(0.6) else ink
        scale = dice.uniform(22, 36) / max(-tall.top, 10)
        ink = blur(
            resize(ink, ink.shape[1] * scale * dice.uniform(0.88, 1.12), len(ink) * scale), dice.uniform(0.4, 1.2)
        )
        black = (ink > dice.uniform(0.25, 0.55) * ink.max()).view(np.uint8)
        left, _, width, _ = cv2.boundingRect(black)
        piece = Piece(black[:, left : left + width], 0, BASELINE * scale + dice.gauss(0.3, 0.7))
        return (piece, max(-tall.top, 10) * scale * dice.gauss(1, 0.05)) if width else None
