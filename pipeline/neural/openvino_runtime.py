"""The int8 networks on a CPU."""

import os
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import local

import cv2
import numpy as np

from scanmill.pipeline.geometry import Floats, Pixels
from scanmill.pipeline.neural.runtime import (
    LATIN_CLASSES,
    STRIP_HEIGHT,
    STRIP_STRIDE,
    TEXT_BIAS,
    Cells,
    Steps,
    detector_input,
    padded_width,
)

# Importing OpenVINO reports to an analytics service unless this package is missing.
sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
# Nearly every page has a shape of its own, and kernels cached for each would grow to a gigabyte.
os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "0")
import openvino  # noqa: E402


class OpenVinoRuntime:
    def __init__(self, folder: Path, threads: int) -> None:
        self._detector = _Network(folder / "detector.xml", threads, streams=1, cached_kernels=64)
        self._recognizer = _Network(folder / "recognizer.xml", threads, streams=threads, cached_kernels=2000)
        self._map = ThreadPoolExecutor(threads).map if threads > 1 else map

    def segment(self, images: Sequence[Pixels]) -> list[Cells]:
        return [self._segment(image) for image in images]

    def classify(self, strips: Sequence[Floats]) -> list[Steps]:
        return list(self._map(self._classify, strips))

    def _segment(self, image: Pixels) -> Cells:
        height, width = image.shape
        padded = cv2.copyMakeBorder(image, 0, -height % 32, 0, -width % 32, cv2.BORDER_REPLICATE)
        maps = self._detector(detector_input(padded.astype(np.float32)))
        lead = maps[2] - np.maximum(maps[0], maps[1])
        cells = np.flatnonzero(lead > -TEXT_BIAS)
        values = np.vstack([lead.take(cells), maps[3:].reshape(3, -1).take(cells, 1)])
        return Cells(*np.divmod(cells, lead.shape[1]), values)

    def _classify(self, strip: Floats) -> Steps:
        width = strip.shape[1]
        padded = np.zeros((STRIP_HEIGHT, padded_width(width)), np.float32)
        padded[:, :width] = strip
        logits = self._recognizer(padded)[: -(-width // STRIP_STRIDE)]
        best = logits.argmax(1)
        positions = np.flatnonzero(best)
        emitted = logits[positions]
        emitted -= logits[positions, best[positions]][:, None]
        latin = emitted[:, :LATIN_CLASSES].copy()
        return Steps(positions, best[positions], 1 / np.exp(emitted, out=emitted).sum(1), latin)


class _Network:
    def __init__(self, path: Path, threads: int, streams: int, cached_kernels: int) -> None:
        settings = {
            "INFERENCE_NUM_THREADS": threads,
            "NUM_STREAMS": streams,
            "CPU_RUNTIME_CACHE_CAPACITY": cached_kernels,
            "ENABLE_CPU_PINNING": False,  # or every process of a pool takes the same first core
            "INFERENCE_PRECISION_HINT": "f32",  # bfloat16 on some processors only would make workers disagree
        }
        self._model = openvino.Core().compile_model(path, "CPU", settings)
        self._thread = local()

    def __call__(self, image: Floats) -> Floats:
        """The result is overwritten by this thread's next call."""
        if not hasattr(self._thread, "request"):
            self._thread.request = self._model.create_infer_request()
        output: Floats = self._thread.request.infer(image[None, None], share_inputs=True, share_outputs=True)[0][0]
        return output
