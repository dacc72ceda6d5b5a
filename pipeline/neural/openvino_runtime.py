"""The int8 networks on a CPU."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path

import cv2
import numpy as np

from scanmill.pipeline.engine import Effort
from scanmill.pipeline.geometry import Floats, Pixels
from scanmill.pipeline.neural.cascade import cascaded, sharpen
from scanmill.pipeline.neural.graphs import body_of, by_cell, forgetting_in_gaps, head_of
from scanmill.pipeline.neural.packing import packed, read_row
from scanmill.pipeline.neural.runtime import (
    BUNDLED_CLASSES,
    CERTAIN,
    LATIN_CLASSES,
    LEADING_CLASSES,
    RIVALS,
    TEXT_BIAS,
    Cells,
    Steps,
    classes_at,
    padded_side,
    round_up,
    standardized,
)
from scanmill.pipeline.quiet_openvino import Network, openvino

# The recogniser's last layer scores 9,000 Chinese characters, which is a third of its work. So each step first scores
# only the classes around those and a sample of them. Where the sample trails by this many logits, so do they all.
SCOUT_STRIDE, SCOUT_LEAD, QUICK_SCOUT_LEAD = 64, 16, 13
HEAD_ROWS = 32
# On a page with no more print than this, short cuts save little, and a neighbour in the row can tip a marginal letter.
FEW_LINES, FEW_COLUMNS = 6, 768
ACCOUNTED = 0.999  # of a step's probability; with less, more rivals are sought
DETECTOR_KERNELS, RECOGNIZER_KERNELS = 1200, 2000


class OpenVinoRuntime:
    mixes_strips = True

    def __init__(self, folder: Path, alphabet: str, threads: int) -> None:
        core = openvino.Core()
        self._detector = Network(core, by_cell(core.read_model(folder / "detector.xml")), threads, 1, DETECTOR_KERNELS)
        compiled = partial(Network, core, threads=threads, streams=threads, cached_kernels=RECOGNIZER_KERNELS)
        added = np.arange(BUNDLED_CLASSES, len(alphabet) + 1)  # by fine-tuning, and unlike any in the sample
        scouted = np.r_[:LEADING_CLASSES, LEADING_CLASSES:BUNDLED_CLASSES:SCOUT_STRIDE, added]
        full, quick = core.read_model(folder / "recognizer.xml"), folder / "quick.xml"
        self._head = compiled(head_of(full.clone()))
        self._full = compiled(body_of(forgetting_in_gaps(full), scouted))
        self._quick = compiled(body_of(core.read_model(quick), scouted)) if quick.exists() else None
        self._map = ThreadPoolExecutor(threads).map if threads > 1 else map

    def segment(self, images: Sequence[Pixels]) -> list[Cells]:
        return [self._segment(image) for image in images]

    def classify(self, strips: Sequence[Pixels], effort: Effort) -> list[Steps]:
        inputs = [standardized(strip) for strip in strips]
        if self._quick is None or effort == "full":
            return self._read(self._full, inputs)
        if len(inputs) <= FEW_LINES and sum(strip.shape[1] for strip in strips) <= FEW_COLUMNS:
            return [self._read(self._full, [columns])[0] for columns in inputs]
        return cascaded(inputs, partial(self._read, self._quick), partial(self._read, self._full))

    def _segment(self, image: Pixels) -> Cells:
        height, width = image.shape
        below, beside = padded_side(height) - height, padded_side(width) - width
        padded = cv2.copyMakeBorder(image, 0, below, 0, beside, cv2.BORDER_REPLICATE)
        leads, values = self._detector(padded[None])
        found = np.flatnonzero(leads[: -(-height // 4)] > -TEXT_BIAS)
        rows, columns = np.divmod(found // 4, leads.shape[1])
        chosen = np.vstack([leads.take(found), values.reshape(-1, 3).take(found, 0).T])
        return Cells(2 * rows + found // 2 % 2, 2 * columns + found % 2, chosen)

    def _read(self, body: Network, inputs: Sequence[Floats]) -> list[Steps]:
        rows = packed([columns.shape[1] for columns in inputs])
        read = self._map(lambda row: read_row([inputs[index] for index in row], partial(self._steps, body)), rows)
        by_index = dict(zip(chain(*rows), chain(*read), strict=True))
        return [by_index[index] for index in range(len(inputs))]

    def _steps(self, body: Network, row: Floats, inside: Pixels) -> Steps:
        features, leading, lead = body(row[None])
        is_open = lead < (QUICK_SCOUT_LEAD if body is self._quick else SCOUT_LEAD)
        kept = np.flatnonzero(inside & (is_open | (leading[:, 0] < CERTAIN)))
        ranks = 1 if body is self._quick else RIVALS  # what it doubts is read again anyway
        table, rivals = _tabulated(leading[kept], ranks)
        open_steps = np.flatnonzero(is_open[kept])
        for start in range(0, len(open_steps), HEAD_ROWS):
            steps = open_steps[start : start + HEAD_ROWS]
            filled = kept[steps].take(np.arange(round_up(len(steps), HEAD_ROWS // 4)), mode="clip")
            table[steps], rivals[steps] = _tabulated(self._head(features[filled])[0][: len(steps)], ranks)
        if body is self._quick:
            sharpen(kept, table, rivals)
        columns = table.argmax(1)
        top = table[np.arange(len(table)), columns]
        logits = np.log(table / top[:, None] + np.float32(1e-30))
        return Steps(
            kept, classes_at(columns, rivals), top, logits[:, :LATIN_CLASSES], rivals, logits[:, LATIN_CLASSES:]
        )


def _tabulated(probabilities: Floats, ranks: int) -> tuple[Floats, Pixels]:
    """Each step's probabilities for the Latin classes and then its rivals, and those rivals. Spoils its argument."""
    table, rivals = probabilities[:, : LATIN_CLASSES + RIVALS].copy(), np.zeros((len(probabilities), RIVALS), np.intp)
    table[:, LATIN_CLASSES:] = probabilities[:, :LATIN_CLASSES] = 0
    rows = np.arange(len(table))
    for rank in range(ranks):
        place = np.arange(len(rows)), probabilities.argmax(1)
        rivals[rows, rank], table[rows, LATIN_CLASSES + rank], probabilities[place] = place[1], probabilities[place], 0
        if rank == 0 and ranks > 1:  # few steps have probability left to account for
            rows = np.flatnonzero(table.sum(1) < ACCOUNTED)
            probabilities = probabilities[rows]
    return table, rivals
