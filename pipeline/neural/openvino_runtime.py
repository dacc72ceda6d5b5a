"""The int8 networks on a CPU."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from scanmill.pipeline.engine import Effort
from scanmill.pipeline.geometry import Floats, Pixels
from scanmill.pipeline.neural.cascade import with_doubts_reread
from scanmill.pipeline.neural.runtime import (
    BUNDLED_CLASSES,
    CERTAIN,
    LATIN_CLASSES,
    LEADING_CLASSES,
    RIVALS,
    STRIP_STRIDE,
    SURE,
    TEXT_BIAS,
    Cells,
    Steps,
    round_up,
    GREY_SPREAD,
    MID_GREY,
    padded_side,
    padded_width,
    standardized,
)
from scanmill.pipeline.quiet_openvino import Network, openvino, opset13

# The recogniser's last layer scores 9,000 Chinese characters, which is a third of its work. So each step first scores
# only the classes around those and a sample of them. Where the sample trails by this many logits, so do they all.
SCOUT_STRIDE, SCOUT_LEAD = 64, 16
HEAD_ROWS = 8
DETECTOR_KERNELS, RECOGNIZER_KERNELS = 1200, 2000


class OpenVinoRuntime:
    def __init__(self, folder: Path, alphabet: str, threads: int) -> None:
        core = openvino.Core()
        self._detector = Network(core, _by_cell(core.read_model(folder / "detector.xml")), threads, 1, DETECTOR_KERNELS)
        self._full = _Recognizer(core, folder / "recognizer.xml", len(alphabet), threads)
        has_quick = (folder / "quick.xml").exists()
        self._quick = _Recognizer(core, folder / "quick.xml", len(alphabet), threads) if has_quick else None
        self._map = ThreadPoolExecutor(threads).map if threads > 1 else map

    def segment(self, images: Sequence[Pixels]) -> list[Cells]:
        return [self._segment(image) for image in images]

    def classify(self, strips: Sequence[Pixels], effort: Effort) -> list[Steps]:
        return list(self._map(self._classify, strips, [effort] * len(strips)))

    def _segment(self, image: Pixels) -> Cells:
        height, width = image.shape
        below, beside = padded_side(height) - height, padded_side(width) - width
        padded = cv2.copyMakeBorder(image, 0, below, 0, beside, cv2.BORDER_REPLICATE)
        leads, values = self._detector(padded[None])
        found = np.flatnonzero(leads[: -(-height // 4)] > -TEXT_BIAS)
        rows, columns = np.divmod(found >> 2, leads.shape[1])
        chosen = np.vstack([leads.take(found), values.reshape(-1, 3).take(found, 0).T])
        return Cells(2 * rows + (found >> 1 & 1), 2 * columns + (found & 1), chosen)

    def _classify(self, strip: Pixels, effort: Effort) -> Steps:
        columns = standardized(strip, strip.shape[1])
        if self._quick is None or effort == "full":
            return self._full(columns)
        steps = self._quick(columns)
        return steps if effort == "glance" else with_doubts_reread(steps, columns, self._full)


class _Recognizer:
    def __init__(self, core: Any, path: Path, characters: int, threads: int) -> None:
        self._exact = np.r_[:LEADING_CLASSES, BUNDLED_CLASSES : characters + 1]  # with any that fine-tuning added
        scouted = np.r_[self._exact, LEADING_CLASSES:BUNDLED_CLASSES:SCOUT_STRIDE]
        parts = _split_at_head(core.read_model(path), scouted)
        self._body, self._head = (Network(core, part, threads, threads, RECOGNIZER_KERNELS) for part in parts)

    def __call__(self, columns: Floats) -> Steps:
        width = columns.shape[1]
        padded = cv2.copyMakeBorder(columns, 0, 0, 0, padded_width(width) - width, cv2.BORDER_CONSTANT, value=(0,))
        features, scouted = (output[: -(-width // STRIP_STRIDE)] for output in self._body(padded[None]))
        logits = scouted[:, :LEADING_CLASSES]
        best, top = logits.argmax(1), logits.max(1)
        logits = logits - top[:, None]
        totals = np.exp(logits).sum(1)
        rivals, rival_logits = np.zeros((len(best), RIVALS), np.intp), np.full((len(best), RIVALS), -np.inf, np.float32)
        if len(open_steps := np.flatnonzero(top - scouted[:, LEADING_CLASSES:].max(1) < SCOUT_LEAD)):
            rows = np.zeros((round_up(len(open_steps), HEAD_ROWS), features.shape[1]), np.float32)
            rows[: len(open_steps)] = features[open_steps]
            full = self._head(rows)[0][: len(open_steps)]
            best[open_steps] = full.argmax(1)
            full -= full[np.arange(len(full)), best[open_steps], None]
            logits[open_steps], totals[open_steps] = full[:, :LEADING_CLASSES], np.exp(full).sum(1)
        beyond = best >= LATIN_CLASSES
        rivals[beyond, 0], rival_logits[beyond, 0] = best[beyond], 0
        if len(unsure := np.flatnonzero(totals[open_steps] * SURE > 1)):
            others, steps = full[unsure, LATIN_CLASSES:], open_steps[unsure]
            for rank in range(RIVALS):
                place = np.arange(len(others)), others.argmax(1)
                rivals[steps, rank], rival_logits[steps, rank] = place[1] + LATIN_CLASSES, others[place]
                others[place] = -np.inf
        kept = np.flatnonzero((best > 0) | (totals * CERTAIN > 1))
        return Steps(kept, best[kept], 1 / totals[kept], logits[kept, :LATIN_CLASSES], rivals[kept], rival_logits[kept])


def _split_at_head(recognizer: Any, classes: Pixels) -> tuple[Any, Any]:
    """A network from a strip to its features and these classes' logits, and one from features to every logit."""
    bias, product = _addends(recognizer, "MatMul")
    quantized, weights = product.input_values()
    features = quantized.get_node().input_value(0)
    some_weights, some_bias = (opset13.gather(values, classes, np.int64(-1)) for values in (weights, bias))
    scouted = opset13.add(opset13.matmul(features, some_weights, False, False), some_bias)
    body = openvino.Model([features, scouted.output(0)], recognizer.get_parameters())
    given = opset13.parameter([1, -1, weights.get_shape()[0]], np.float32)
    quantized.get_node().input(0).replace_source_output(given.output(0))
    return body, openvino.Model([recognizer.get_results()[0].input_value(0)], [given])


def _by_cell(detector: Any) -> Any:
    """From bytes to each cell's lead and its other values, four cells to a place.

    The transposed convolution is then a product of matrices, at a tenth of the cost.
    """
    bias, convolution = _addends(detector, "ConvolutionBackpropData")
    features, kernels = convolution.input_values()
    weights = np.moveaxis(kernels.get_node().get_data(), 1, -1)  # input, row, column, output
    biases = np.broadcast_to(bias.get_node().input_value(0).get_node().get_data(), weights.shape[1:])
    places = opset13.transpose(features, np.array([0, 2, 3, 1]))

    def product(outputs: Callable[[Floats], Floats]) -> Any:
        matrix, offsets = outputs(weights).reshape(len(weights), -1), outputs(biases).ravel()
        return opset13.add(opset13.matmul(places, np.ascontiguousarray(matrix), False, False), offsets)

    leads = opset13.minimum(product(lambda x: x[..., 2] - x[..., 0]), product(lambda x: x[..., 2] - x[..., 1]))
    pixels = opset13.parameter([1, 1, -1, -1], np.uint8)
    scaled = opset13.divide(opset13.subtract(opset13.convert(pixels, np.float32), np.float32(MID_GREY)), np.float32(GREY_SPREAD))
    detector.get_parameters()[0].output(0).replace(scaled.output(0))
    return openvino.Model([leads.output(0), product(lambda x: x[..., 3:]).output(0)], [pixels])


def _addends(network: Any, operation: str) -> tuple[Any, Any]:
    """The last layer's bias, and its node of this type."""
    add = network.get_results()[0].input_value(0).get_node()
    bias, product = sorted(add.input_values(), key=lambda value: value.get_node().get_type_name() == operation)
    return bias, product.get_node()
