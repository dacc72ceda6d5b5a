"""A torch network to OpenVINO's int8."""

import logging
import warnings
from collections.abc import Sequence
from contextlib import redirect_stdout
from io import BytesIO, StringIO
from pathlib import Path

import numpy as np
import torch
from torch import nn

from scanmill.pipeline.geometry import Pixels
from scanmill.pipeline.neural.networks import DetectorNetwork
from scanmill.pipeline.neural.runtime import detector_input, padded_width, standardized
from scanmill.pipeline.quiet_openvino import openvino

IN_FLOAT = ["LSTMSequence", "ConvolutionBackpropData"]


def save_int8(network: nn.Module, calibration: Sequence[Pixels], path: Path) -> None:
    """`calibration` holds pages or strips like those that it will read."""
    import nncf  # only after OpenVINO, whose import keeps the telemetry package from loading

    nncf.set_log_level(logging.ERROR)
    if isinstance(network, DetectorNetwork):
        axes, samples = {2: "height", 3: "width"}, [detector_input(page.astype(np.float32)) for page in calibration]
    else:
        axes, samples = (
            {3: "width"},
            [
                np.pad(standardized(strip), ((0, 0), (0, padded_width(strip.shape[1]) - strip.shape[1])))
                for strip in calibration
            ],
        )
    inputs, graph = [sample[None, None] for sample in samples], BytesIO()
    with warnings.catch_warnings(action="ignore"), redirect_stdout(StringIO()):
        example = (torch.from_numpy(inputs[0]),)
        torch.onnx.export(network, example, graph, input_names=["x"], dynamic_axes={"x": axes}, dynamo=False)  # type: ignore[arg-type]
        quantized = nncf.quantize(
            openvino.Core().read_model(graph.getvalue()),
            nncf.Dataset(inputs),
            preset=nncf.QuantizationPreset.MIXED,
            subset_size=len(inputs),
            ignored_scope=nncf.IgnoredScope(types=IN_FLOAT, validate=False),
        )
    openvino.save_model(quantized, path, compress_to_fp16=False)
