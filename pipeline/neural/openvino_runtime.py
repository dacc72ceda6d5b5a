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
from scanmill.pipeline.neural.graphs import CELL_UNITS, CELL_ZERO, body_of, by_cell, forgetting_in_gaps, head_of
from scanmill.pipeline.neural.packing import Row, packed, read_rows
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
ROWS_TOGETHER = 6  # the last layer runs on so many at once, and stays in the cache meanwhile
# On a page with no more print than this, short cuts save little, and a neighbour in the row can tip a marginal letter.
FEW_LINES, FEW_COLUMNS = 6, 768
DETECTOR_KERNELS, RECOGNIZER_KERNELS = 1200, 2000


class OpenVinoRuntime:
    mixes_strips = True

    def __init__(self, folder: Path, alphabet: str, threads: int) -> None:
        core = openvino.Core()
        self.has_quick_detector = (folder / "quick-detector.xml").exists()
        names = {"full": "detector.xml"} | ({"quick": "quick-detector.xml"} if self.has_quick_detector else {})
        self._detectors = {
            effort: Network(core, by_cell(core.read_model(folder / name)), threads, 1, DETECTOR_KERNELS)
            for effort, name in names.items()
        }
        compiled = partial(Network, core, threads=threads, streams=threads, cached_kernels=RECOGNIZER_KERNELS)
        added = np.arange(BUNDLED_CLASSES, len(alphabet) + 1)  # by fine-tuning, and unlike any in the sample
        scouted = np.r_[:LEADING_CLASSES, LEADING_CLASSES:BUNDLED_CLASSES:SCOUT_STRIDE, added]
        full, quick = core.read_model(folder / "recognizer.xml"), folder / "quick-recognizer.xml"
        self._head = compiled(head_of(full.clone()))
        self._full = compiled(body_of(forgetting_in_gaps(full), scouted))
        self._quick = compiled(body_of(core.read_model(quick), scouted)) if quick.exists() else None
        self._threads = threads
        self._map = ThreadPoolExecutor(threads).map if threads > 1 else map

    def segment(self, images: Sequence[Pixels], efforts: Sequence[Effort]) -> list[Cells]:
        return list(map(self._segment, images, efforts))

    def classify(self, strips: Sequence[Pixels], effort: Effort) -> list[Steps]:
        inputs = [standardized(strip) for strip in strips]
        if self._quick is None or effort == "full":
            return self._read(self._full, inputs)
        if effort == "quick":
            return self._read(self._quick, inputs)
        if len(inputs) <= FEW_LINES and sum(strip.shape[1] for strip in strips) <= FEW_COLUMNS:
            return [self._read(self._full, [columns])[0] for columns in inputs]
        return cascaded(inputs, partial(self._read, self._quick), partial(self._read, self._full))

    def _segment(self, image: Pixels, effort: Effort) -> Cells:
        height, width = image.shape
        below, beside = padded_side(height) - height, padded_side(width) - width
        padded = cv2.copyMakeBorder(image, 0, below, 0, beside, cv2.BORDER_REPLICATE)
        [planes] = self._detectors[effort](padded[None])
        planes = planes.reshape(len(CELL_UNITS), -1)
        leads = np.minimum(planes[0], planes[1])
        found = np.flatnonzero(leads > int(CELL_ZERO - TEXT_BIAS / CELL_UNITS[0]))
        corners, rows, columns = np.unravel_index(found, (4, len(padded) // 4, padded.shape[1] // 4))
        values = (np.vstack([leads[found], planes[2:].take(found, 1)]) - np.float32(CELL_ZERO)) * CELL_UNITS[1:, None]
        inside = rows * 4 < height
        return Cells((2 * rows + corners // 2)[inside], (2 * columns + corners % 2)[inside], values[:, inside])

    def _read(self, body: Network, inputs: Sequence[Floats]) -> list[Steps]:
        rows = packed([columns.shape[1] for columns in inputs])
        count = min(max(-(-len(rows) // self._threads), 1), ROWS_TOGETHER)
        groups = [[[inputs[at] for at in row] for row in rows[low : low + count]] for low in range(0, len(rows), count)]
        read = self._map(partial(read_rows, network=partial(self._steps, body)), groups)
        by_index = dict(zip(chain(*rows), chain(*read), strict=True))
        return [by_index[index] for index in range(len(inputs))]

    def _steps(self, body: Network, rows: list[Row]) -> Steps:
        parts, end = [], 0
        for columns, inside in rows:
            features, leading, lead = body(columns[None])
            is_open = inside & (lead < (QUICK_SCOUT_LEAD if body is self._quick else SCOUT_LEAD))
            kept = np.flatnonzero(is_open | (inside & (leading[:, 0] < CERTAIN)))
            parts.append((end + kept, leading[kept], is_open[kept], features[is_open]))
            end += len(inside)
        kept, leading, is_open, features = map(np.concatenate, zip(*parts, strict=True))
        table, rivals = _tabulated(leading)
        open_steps = np.flatnonzero(is_open)
        for start in range(0, len(open_steps), HEAD_ROWS):
            steps = open_steps[start : start + HEAD_ROWS]
            filled = features.take(start + np.arange(round_up(len(steps), HEAD_ROWS // 4)), 0, mode="clip")
            table[steps], rivals[steps] = _tabulated(self._head(filled)[0][: len(steps)])
        if body is self._quick:
            sharpen(kept, table, rivals)
        columns = table.argmax(1)
        top = table[np.arange(len(table)), columns]
        logits = np.log(table / top[:, None] + np.float32(1e-30))
        return Steps(
            kept, classes_at(columns, rivals), top, logits[:, :LATIN_CLASSES], rivals, logits[:, LATIN_CLASSES:]
        )


def _tabulated(probabilities: Floats) -> tuple[Floats, Pixels]:
    """Each step's probabilities for the Latin classes and then its rivals, and those rivals. Spoils its argument."""
    table, rivals = probabilities[:, : LATIN_CLASSES + RIVALS].copy(), np.zeros((len(probabilities), RIVALS), np.intp)
    probabilities[:, :LATIN_CLASSES], rows = -1, np.arange(len(table))
    for rank in range(RIVALS):
        rivals[:, rank] = best = probabilities.argmax(1)
        table[:, LATIN_CLASSES + rank], probabilities[rows, best] = probabilities[rows, best], -1
    return table, rivals
