"""The int8 networks on a CPU."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from scanmill.pipeline.engine import Effort
from scanmill.pipeline.geometry import Floats, Pixels
from scanmill.pipeline.neural.cascade import cascaded, sharpen
from scanmill.pipeline.neural.packing import packed, read_row
from scanmill.pipeline.neural.runtime import (
    BUNDLED_CLASSES,
    CERTAIN,
    GREY_SPREAD,
    LATIN_CLASSES,
    LEADING_CLASSES,
    MID_GREY,
    RIVALS,
    STRIP_HEIGHT,
    STRIP_STRIDE,
    TEXT_BIAS,
    Cells,
    Steps,
    classes_at,
    padded_side,
    round_up,
    standardized,
)
from scanmill.pipeline.quiet_openvino import Network, openvino, opset13

# The recogniser's last layer scores 9,000 Chinese characters, which is a third of its work. So each step first scores
# only the classes around those and a sample of them. Where the sample trails by this many logits, so do they all.
SCOUT_STRIDE, SCOUT_LEAD, QUICK_SCOUT_LEAD = 64, 16, 13
HEAD_ROWS = 32
ACCOUNTED = 0.999
SHUT = -1000
DETECTOR_KERNELS, RECOGNIZER_KERNELS = 1200, 2000


class OpenVinoRuntime:
    mixes_strips = True

    def __init__(self, folder: Path, alphabet: str, threads: int) -> None:
        core = openvino.Core()
        self._detector = Network(core, _by_cell(core.read_model(folder / "detector.xml")), threads, 1, DETECTOR_KERNELS)
        compiled = partial(Network, core, threads=threads, streams=threads, cached_kernels=RECOGNIZER_KERNELS)
        added = np.arange(BUNDLED_CLASSES, len(alphabet) + 1)  # by fine-tuning, and unlike any in the sample
        scouted = np.r_[:LEADING_CLASSES, LEADING_CLASSES:BUNDLED_CLASSES:SCOUT_STRIDE, added]
        full, quick = core.read_model(folder / "recognizer.xml"), folder / "quick.xml"
        self._head, self._full = (
            compiled(_head_of(full.clone())),
            compiled(_body_of(_forgetting_in_gaps(full), scouted)),
        )
        self._quick = compiled(_body_of(core.read_model(quick), scouted)) if quick.exists() else None
        self._map = ThreadPoolExecutor(threads).map if threads > 1 else map

    def segment(self, images: Sequence[Pixels]) -> list[Cells]:
        return [self._segment(image) for image in images]

    def classify(self, strips: Sequence[Pixels], effort: Effort) -> list[Steps]:
        inputs = [standardized(strip) for strip in strips]
        if self._quick is None or effort == "full":
            return self._read(self._full, inputs)
        return cascaded(inputs, partial(self._read, self._quick), partial(self._read, self._full))

    def _segment(self, image: Pixels) -> Cells:
        height, width = image.shape
        below, beside = padded_side(height) - height, padded_side(width) - width
        padded = cv2.copyMakeBorder(image, 0, below, 0, beside, cv2.BORDER_REPLICATE)
        leads, values = self._detector(padded[None])
        found = np.flatnonzero(leads[: -(-height // 4)] > -TEXT_BIAS)
        rows, columns = np.divmod(found >> 2, leads.shape[1])
        chosen = np.vstack([leads.take(found), values.reshape(-1, 3).take(found, 0).T])
        return Cells(2 * rows + (found >> 1 & 1), 2 * columns + (found & 1), chosen)

    def _read(self, body: Network, inputs: Sequence[Floats]) -> list[Steps]:
        rows = packed([columns.shape[1] for columns in inputs])
        read = self._map(lambda row: read_row([inputs[index] for index in row], partial(self._steps, body)), rows)
        by_index = dict(zip(chain(*rows), chain(*read), strict=True))
        return [by_index[index] for index in range(len(inputs))]

    def _steps(self, body: Network, row: Floats, inside: Pixels) -> Steps:
        features, leading, lead = body(row[None])
        is_open = lead < (QUICK_SCOUT_LEAD if body is self._quick else SCOUT_LEAD)
        kept = np.flatnonzero(inside & (is_open | (leading[:, 0] < CERTAIN)))
        # For each step: the Latin classes' probabilities, and then its rivals'.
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
    """Spoils its argument."""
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


def _body_of(recognizer: Any, classes: Pixels) -> Any:
    """From a row to each step's features, probabilities among the leading classes, and their lead over the rest."""
    bias, product = _addends(recognizer, "MatMul")
    quantized, weights = product.input_values()
    integers, scales = weights.get_node().input_values()
    integers = integers.get_node().input_value(0)

    def logits(chosen: Pixels) -> Any:
        some_integers, some_scales, some_bias = (
            v.get_node().get_data().take(chosen, -1) for v in (integers, scales, bias)
        )
        some_weights = opset13.multiply(opset13.convert(opset13.constant(some_integers), np.float32), some_scales)
        return opset13.add(opset13.matmul(quantized, some_weights, False, False), some_bias)

    leading, others = logits(classes[:LEADING_CLASSES]), logits(classes[LEADING_CLASSES:])
    lead = opset13.subtract(*(opset13.reduce_max(values, np.int64(2)) for values in (leading, others)))
    outputs = [quantized.get_node().input_value(0), opset13.softmax(leading, 2).output(0), lead.output(0)]
    return openvino.Model(outputs, recognizer.get_parameters())


def _forgetting_in_gaps(recognizer: Any) -> Any:
    """The LSTM gets one more input, which shuts its gates where the row is empty, so each strip starts afresh."""
    [lstm] = (node for node in recognizer.get_ops() if node.get_type_name() == "LSTMSequence")
    steps = opset13.reshape(opset13.absolute(recognizer.get_parameters()[0]), [STRIP_HEIGHT, -1, STRIP_STRIDE], False)
    is_empty = opset13.equal(opset13.reduce_max(steps, np.array([0, 2]), True), np.float32(0))
    columns, weights = lstm.input_value(0), lstm.input_value(4)
    shutting = np.full((*list(weights.get_shape())[:2], 1), SHUT, np.float32)
    lstm.input(0).replace_source_output(opset13.concat([columns, opset13.convert(is_empty, np.float32)], 2).output(0))
    lstm.input(4).replace_source_output(opset13.concat([weights, opset13.constant(shutting)], 2).output(0))
    recognizer.validate_nodes_and_infer_types()
    return recognizer


def _head_of(recognizer: Any) -> Any:
    """From features to the probability of every class."""
    quantized, weights = _addends(recognizer, "MatMul")[1].input_values()
    features = opset13.parameter([1, -1, weights.get_shape()[0]], np.float32)
    quantized.get_node().input(0).replace_source_output(features.output(0))
    return openvino.Model([opset13.softmax(recognizer.get_results()[0].input_value(0), 2).output(0)], [features])


def _by_cell(detector: Any) -> Any:
    """From bytes to each cell's lead and its other values, four cells to a place.

    The transposed convolution is then a product of matrices, at a tenth of the cost.
    """
    bias, convolution = _addends(detector, "ConvolutionBackpropData")
    features, kernels = convolution.input_values()
    weights = np.moveaxis(kernels.get_node().get_data(), 1, -1)  # input, row, column, output
    biases = np.broadcast_to(bias.get_node().input_value(0).get_node().get_data(), weights.shape[1:])

    def product(outputs: Callable[[Floats], Floats]) -> Any:
        kernel = np.ascontiguousarray(outputs(weights).reshape(len(weights), -1).T)[..., None, None]
        mixed = opset13.convolution(features, kernel, [1, 1], [0, 0], [0, 0], [1, 1])
        return opset13.add(mixed, outputs(biases).reshape(1, -1, 1, 1).copy())

    leads = opset13.minimum(product(lambda x: x[..., 2] - x[..., 0]), product(lambda x: x[..., 2] - x[..., 1]))
    pixels = opset13.parameter([1, 1, -1, -1], np.uint8)
    scaled = opset13.divide(
        opset13.subtract(opset13.convert(pixels, np.float32), np.float32(MID_GREY)), np.float32(GREY_SPREAD)
    )
    detector.get_parameters()[0].output(0).replace(scaled.output(0))
    outputs = (opset13.transpose(maps, np.array([0, 2, 3, 1])) for maps in (leads, product(lambda x: x[..., 3:])))
    return openvino.Model([maps.output(0) for maps in outputs], [pixels])


def _addends(network: Any, operation: str) -> tuple[Any, Any]:
    """The last layer's bias, and its node of this type."""
    add = network.get_results()[0].input_value(0).get_node()
    bias, product = sorted(add.input_values(), key=lambda value: value.get_node().get_type_name() == operation)
    return bias, product.get_node()
