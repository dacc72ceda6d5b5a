"""Rewrites a model folder's OpenVINO graphs, as they are loaded, into ones that do less work."""

from typing import Any

import numpy as np

from scanmill.pipeline.geometry import Pixels
from scanmill.pipeline.neural.runtime import GREY_SPREAD, LEADING_CLASSES, MID_GREY, STRIP_HEIGHT, STRIP_STRIDE
from scanmill.pipeline.quiet_openvino import openvino, opset13

SHUT = -1000  # added to a gate's input
# What one stands for in the detector's bytes: text's lead over the background and over the border, and the geometry.
CELL_UNITS, CELL_ZERO = 1 / np.array([15, 15, 50, 100, 100], np.float32), 128


def body_of(recognizer: Any, classes: Pixels) -> Any:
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


def forgetting_in_gaps(recognizer: Any) -> Any:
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


def head_of(recognizer: Any) -> Any:
    """From features to the probability of every class."""
    quantized, weights = _addends(recognizer, "MatMul")[1].input_values()
    features = opset13.parameter([1, -1, weights.get_shape()[0]], np.float32)
    quantized.get_node().input(0).replace_source_output(features.output(0))
    return openvino.Model([opset13.softmax(recognizer.get_results()[0].input_value(0), 2).output(0)], [features])


def by_cell(detector: Any) -> Any:
    """From bytes to bytes: a plane for each of CELL_UNITS and each of the four cells of a place.

    The transposed convolution is then a product of matrices, at a tenth of the cost.
    """
    bias, convolution = _addends(detector, "ConvolutionBackpropData")
    features, kernels = convolution.input_values()
    background, border, text, *geometry = np.eye(6, dtype=np.float32)
    mixing = np.array([text - background, text - border, *geometry]) / CELL_UNITS[:, None]
    weights = np.einsum("po,ioyx->pyxi", mixing, kernels.get_node().get_data()).reshape(4 * len(mixing), -1, 1, 1)
    biases = np.repeat(mixing @ bias.get_node().input_value(0).get_node().get_data() + CELL_ZERO, 4)
    mixed = opset13.convolution(features, weights.copy(), [1, 1], [0, 0], [0, 0], [1, 1])
    byte = np.float32(0), np.float32(255)
    planes = opset13.fake_quantize(opset13.add(mixed, biases.reshape(1, -1, 1, 1)), *byte, *byte, 256)
    pixels = opset13.parameter([1, 1, -1, -1], np.uint8)
    scaled = opset13.divide(
        opset13.subtract(opset13.convert(pixels, np.float32), np.float32(MID_GREY)), np.float32(GREY_SPREAD)
    )
    detector.get_parameters()[0].output(0).replace(scaled.output(0))
    return openvino.Model([opset13.convert(planes, np.uint8).output(0)], [pixels])


def _addends(network: Any, operation: str) -> tuple[Any, Any]:
    """The last layer's bias, and its node of this type."""
    add = network.get_results()[0].input_value(0).get_node()
    bias, product = sorted(add.input_values(), key=lambda value: value.get_node().get_type_name() == operation)
    return bias, product.get_node()
