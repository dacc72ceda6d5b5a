"""The int8 networks on a CPU."""

import os
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import local
from typing import Any

import cv2
import numpy as np

from scanmill.pipeline.geometry import Floats, Pixels
from scanmill.pipeline.neural.runtime import (
    CERTAIN,
    LATIN_CLASSES,
    RIVALS,
    STRIP_HEIGHT,
    STRIP_STRIDE,
    SURE,
    TEXT_BIAS,
    Cells,
    Steps,
    detector_input,
    padded_width,
    round_up,
)

# Importing OpenVINO reports to an analytics service unless this package is missing.
sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
# Nearly every page has a shape of its own, and kernels cached for each would grow to a gigabyte.
os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "0")
import openvino  # noqa: E402
from openvino import opset13  # noqa: E402

# The recogniser's last layer scores 9,000 Chinese characters, which is a third of its work. So each step first scores
# only the classes before those and a sample of the rest. Where the sample trails by this many logits, so do they all.
SCOUTED_CLASSES, SCOUT_STRIDE, SCOUT_LEAD = 320, 64, 16


class OpenVinoRuntime:
    def __init__(self, folder: Path, threads: int) -> None:
        core = openvino.Core()
        body, head = _split_at_head(core.read_model(folder / "recognizer.xml"))
        self._detector = _Network(
            core, core.read_model(folder / "detector.xml"), threads, streams=1, cached_kernels=192
        )
        self._body, self._head = (_Network(core, part, threads, threads, cached_kernels=2000) for part in (body, head))
        self._map = ThreadPoolExecutor(threads).map if threads > 1 else map

    def segment(self, images: Sequence[Pixels]) -> list[Cells]:
        return [self._segment(image) for image in images]

    def classify(self, strips: Sequence[Floats]) -> list[Steps]:
        return list(self._map(self._classify, strips))

    def _segment(self, image: Pixels) -> Cells:
        height, width = image.shape
        padded = cv2.copyMakeBorder(image, 0, -height % 32, 0, -width % 32, cv2.BORDER_REPLICATE)
        [maps] = self._detector(detector_input(padded.astype(np.float32))[None])
        lead = maps[2] - np.maximum(maps[0], maps[1])
        cells = np.flatnonzero(lead > -TEXT_BIAS)
        values = np.vstack([lead.take(cells), maps[3:].reshape(3, -1).take(cells, 1)])
        return Cells(*np.divmod(cells, lead.shape[1]), values)

    def _classify(self, strip: Floats) -> Steps:
        width = strip.shape[1]
        padded = np.zeros((STRIP_HEIGHT, padded_width(width)), np.float32)
        padded[:, :width] = strip
        features, scouted = (output[: -(-width // STRIP_STRIDE)] for output in self._body(padded[None]))
        logits = scouted[:, :SCOUTED_CLASSES]
        best, top = logits.argmax(1), logits.max(1)
        totals = np.exp(logits - top[:, None]).sum(1)
        rivals, rival_logits = np.zeros((len(best), RIVALS), np.intp), np.full((len(best), RIVALS), -np.inf, np.float32)
        if len(open_steps := np.flatnonzero(top - scouted[:, SCOUTED_CLASSES:].max(1) < SCOUT_LEAD)):
            rows = np.resize(features[open_steps], (round_up(len(open_steps), 16), features.shape[1]))
            full = self._head(rows)[0][: len(open_steps)]
            best[open_steps], top[open_steps] = full.argmax(1), full.max(1)
            logits[open_steps] = full[:, :SCOUTED_CLASSES]
            totals[open_steps] = np.exp(full - top[open_steps, None]).sum(1)
        beyond = best >= LATIN_CLASSES
        rivals[beyond, 0], rival_logits[beyond, 0] = best[beyond], 0
        if len(unsure := np.flatnonzero(totals[open_steps] * SURE > 1)):
            others, steps = full[unsure, LATIN_CLASSES:], open_steps[unsure]
            for rank in range(RIVALS):
                place = np.arange(len(others)), others.argmax(1)
                rivals[steps, rank], rival_logits[steps, rank] = place[1] + LATIN_CLASSES, others[place] - top[steps]
                others[place] = -np.inf
        kept = np.flatnonzero((best > 0) | (totals * CERTAIN > 1))
        latin = logits[kept, :LATIN_CLASSES] - top[kept, None]
        return Steps(kept, best[kept], 1 / totals[kept], latin, rivals[kept], rival_logits[kept])


def _split_at_head(recognizer: Any) -> tuple[Any, Any]:
    """A network from a strip to its features and scouted logits, and one from features to every logit."""
    add = recognizer.get_results()[0].input_value(0).get_node()
    bias, product = sorted(add.input_values(), key=lambda value: value.get_node().get_type_name() == "MatMul")
    quantized, weights = product.get_node().input_values()
    features = quantized.get_node().input_value(0)
    size, count = weights.get_shape()
    classes = np.r_[:SCOUTED_CLASSES, SCOUTED_CLASSES:count:SCOUT_STRIDE]
    some_weights, some_bias = (opset13.gather(values, classes, np.int64(-1)) for values in (weights, bias))
    scouted = opset13.add(opset13.matmul(features, some_weights, False, False), some_bias)
    body = openvino.Model([features, scouted.output(0)], recognizer.get_parameters())
    given = opset13.parameter([1, -1, size], np.float32)
    quantized.get_node().input(0).replace_source_output(given.output(0))
    return body, openvino.Model([add.output(0)], [given])


class _Network:
    def __init__(self, core: Any, model: Any, threads: int, streams: int, cached_kernels: int) -> None:
        settings = {
            "INFERENCE_NUM_THREADS": threads,
            "NUM_STREAMS": streams,
            "CPU_RUNTIME_CACHE_CAPACITY": cached_kernels,
            "ENABLE_CPU_PINNING": False,  # or every process of a pool takes the same first core
            "INFERENCE_PRECISION_HINT": "f32",  # bfloat16 on some processors only would make workers disagree
        }
        self._model = core.compile_model(model, "CPU", settings)
        self._thread = local()

    def __call__(self, values: Floats) -> list[Floats]:
        """The outputs are overwritten by this thread's next call."""
        if not hasattr(self._thread, "request"):
            self._thread.request = self._model.create_infer_request()
        request = self._thread.request
        request.set_input_tensor(openvino.Tensor(values[None], shared_memory=True))
        request.infer(share_outputs=True)
        return [tensor.data[0] for tensor in request.output_tensors]
