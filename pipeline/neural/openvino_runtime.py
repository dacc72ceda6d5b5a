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
from scanmill.pipeline.neural.packing import ROW, Row, packed, read_rows
from scanmill.pipeline.neural.runtime import (
    BUNDLED_CLASSES,
    CERTAIN,
    FIRST_RIVAL,
    LEADING_CLASSES,
    RIVALS,
    TEXT_BIAS,
    Cells,
    Steps,
    divided,
    moments,
    padded_side,
    round_up,
    standardized,
)
from scanmill.pipeline.quiet_openvino import Network, openvino

# The recogniser's last layer scores 9,000 Chinese characters, which is a third of its work. So each step first scores
# only the classes around those and a sample of them. Where the sample trails by this many logits, so do they all.
SCOUT_STRIDE, SCOUT_LEAD, QUICK_SCOUT_LEAD = 64, 16, 13
LATIN_LEAD = 10  # will do at a step that reads another character
HEAD_ROWS = 32
ROWS_TOGETHER = 6  # the last layer runs on so many at once, and stays in the cache meanwhile
# On a page with no more print than this, short cuts save little, and a neighbour in the row can tip a marginal letter.
FEW_LINES, FEW_COLUMNS = 6, 768
SMALL_IMAGE = 384, 256  # every page has samples of its print and a view from afar, which fit in this
# What rows are padded to. Padding costs the quick recogniser less than a change of shape does.
QUICK_WIDTHS = 640, ROW
FULL_WIDTHS = *range(64, 512, 64), *range(512, ROW + 1, 256)
DETECTOR_KERNELS, RECOGNIZER_KERNELS = 1200, 2000
COPIES = 2  # of each network, for fixed shapes


class OpenVinoRuntime:
    mixes_strips = True

    def __init__(self, folder: Path, alphabet: str, threads: int) -> None:
        core = openvino.Core()
        self.has_quick_detector = (folder / "quick-detector.xml").exists()
        names = {"full": "detector.xml"} | ({"quick": "quick-detector.xml"} if self.has_quick_detector else {})
        self._detectors = {
            effort: Network(core, by_cell(core.read_model(folder / name)), threads, 1, DETECTOR_KERNELS, COPIES)
            for effort, name in names.items()
        }
        compiled = partial(Network, core, threads=threads, streams=threads, cached_kernels=RECOGNIZER_KERNELS)
        added = np.arange(BUNDLED_CLASSES, len(alphabet) + 1)  # by fine-tuning, and unlike any in the sample
        scouted = np.r_[:LEADING_CLASSES, LEADING_CLASSES:BUNDLED_CLASSES:SCOUT_STRIDE, added]
        full, quick = core.read_model(folder / "recognizer.xml"), folder / "quick-recognizer.xml"
        self._head = compiled(head_of(full.clone()))
        self._full = self._quick = compiled(body_of(forgetting_in_gaps(full), scouted), copies=COPIES)
        self.has_quick_recognizer = quick.exists()
        if self.has_quick_recognizer:
            self._quick = compiled(body_of(core.read_model(quick), scouted), copies=COPIES)
        self._threads = threads
        self._map = ThreadPoolExecutor(threads).map if threads > 1 else map
        # A pool's map starts at once, so that spare cores compile these while the first page is searched.
        self._map(Network.for_any_shape, (self._full, self._quick))

    def segment(self, images: Sequence[Pixels], efforts: Sequence[Effort]) -> list[Cells]:
        return list(map(self._segment, images, efforts))

    def classify(self, strips: Sequence[Pixels], effort: Effort) -> list[Steps]:
        inputs = [standardized(strip) for strip in strips]
        if not self.has_quick_recognizer or effort == "full":
            return self._read(self._full, inputs)
        if effort == "quick":
            return self._read(self._quick, inputs)
        if len(inputs) <= FEW_LINES and sum(strip.shape[1] for strip in strips) <= FEW_COLUMNS:
            return [self._read(self._full, [columns])[0] for columns in inputs]
        contrasts = [moments(strip)[1] for strip in strips]
        return cascaded(inputs, contrasts, partial(self._read, self._quick), partial(self._read, self._full))

    def _segment(self, image: Pixels, effort: Effort) -> Cells:
        height, width = image.shape
        is_small = effort == "quick" and height <= SMALL_IMAGE[0] and width <= SMALL_IMAGE[1]
        foot, right = SMALL_IMAGE if is_small else map(padded_side, image.shape)
        padded = cv2.copyMakeBorder(image, 0, foot - height, 0, right - width, cv2.BORDER_REPLICATE)
        [planes] = self._detectors[effort](padded[None])
        planes = planes.reshape(len(CELL_UNITS), -1)
        np.minimum(planes[0], planes[1], out=planes[1])
        found = (planes[1] > int(CELL_ZERO - TEXT_BIAS / CELL_UNITS[0])).nonzero()[0]
        corners, places = divided(found, padded.size // 16)
        rows, columns = divided(places, right // 4)
        if not (inside := rows * 4 < height).all():
            found, corners, rows, columns = (each[inside] for each in (found, corners, rows, columns))
        values = (planes[1:].take(found, 1) - np.float32(CELL_ZERO)) * CELL_UNITS[1:, None]
        return Cells(2 * rows + (corners >> 1), 2 * columns + (corners & 1), values)

    def _read(self, body: Network, inputs: Sequence[Floats]) -> list[Steps]:
        rows = packed([columns.shape[1] for columns in inputs])
        count = min(max(-(-len(rows) // self._threads), 1), ROWS_TOGETHER)
        groups = [[[inputs[at] for at in row] for row in rows[low : low + count]] for low in range(0, len(rows), count)]
        widths = FULL_WIDTHS if body is self._full else QUICK_WIDTHS
        read = self._map(partial(read_rows, widths=widths, network=partial(self._steps, body)), groups)
        by_index = dict(zip(chain(*rows), chain(*read), strict=True))
        return [by_index[index] for index in range(len(inputs))]

    def _steps(self, body: Network, rows: list[Row]) -> Steps:
        table = np.empty((sum(len(row.inside) for row in rows), LEADING_CLASSES), np.float32)
        parts, end, count = [], 0, 0
        for columns, inside in rows:
            features, leading, lead = body(columns[None])
            blank, enough = leading[:, 0], SCOUT_LEAD if body is self._full else QUICK_SCOUT_LEAD
            is_open = inside & (lead < np.where(blank < 0.5, LATIN_LEAD, enough))
            kept = (is_open | (inside & (blank < CERTAIN))).nonzero()[0]
            leading.take(kept, 0, table[count : count + len(kept)], "clip")
            parts.append((end + kept, is_open[kept], features[is_open]))
            end, count = end + len(inside), count + len(kept)
        kept, is_open, features = map(np.concatenate, zip(*parts, strict=True))
        table, rivals = table[:count], np.tile(np.arange(FIRST_RIVAL, LEADING_CLASSES), (count, 1))
        open_steps = np.flatnonzero(is_open)
        for start in range(0, len(open_steps), HEAD_ROWS):
            steps = open_steps[start : start + HEAD_ROWS]
            filled = features.take(start + np.arange(round_up(len(steps), HEAD_ROWS // 4)), 0, mode="clip")
            table[steps], rivals[steps] = tabulated(self._head(filled)[0][: len(steps)])
        if body is not self._full:
            sharpen(kept, table, rivals)
        return Steps.of(kept, table, rivals)


def tabulated(probabilities: Floats) -> tuple[Floats, Pixels]:
    """The table and the rivals of steps, from the probabilities of every class, which it spoils."""
    table, rivals = probabilities[:, :LEADING_CLASSES].copy(), np.zeros((len(probabilities), RIVALS), np.intp)
    probabilities[:, :FIRST_RIVAL], rows = -1, np.arange(len(table))
    for rank in range(RIVALS):
        rivals[:, rank] = best = probabilities.argmax(1)
        table[:, FIRST_RIVAL + rank], probabilities[rows, best] = probabilities[rows, best], -1
    return table, rivals
