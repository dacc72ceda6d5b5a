"""OpenVINO, imported so that it reports nothing, and a compiled network that any thread may call."""

import os
import sys
from collections.abc import Collection
from threading import Lock, local
from typing import Any

from scanmill.pipeline.geometry import Pixels

# Importing OpenVINO reports to an analytics service unless this package is missing.
sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
# Nearly every page has a shape of its own, and kernels cached for each would grow to a gigabyte.
os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "0")
import openvino  # noqa: E402
from openvino import opset13  # noqa: E402

__all__ = ["Network", "openvino", "opset13"]

Shape = tuple[int, ...]


class Network:
    def __init__(
        self, core: Any, model: Any, threads: int, streams: int, cached_kernels: int, usual: Collection[Shape] = ()
    ) -> None:
        """Each `usual` shape gets a copy of its own, which saves most of a millisecond a call."""
        self._core, self._model, self._usual = core, model, usual
        self._settings = {
            "INFERENCE_NUM_THREADS": threads,
            "NUM_STREAMS": streams,
            "CPU_RUNTIME_CACHE_CAPACITY": cached_kernels,
            "ENABLE_CPU_PINNING": False,  # or every process of a pool takes the same first core
            "INFERENCE_PRECISION_HINT": "f32",  # bfloat16 on some processors only would make workers disagree
        }
        self._copies: dict[Shape | None, Any] = {}
        self._compiling, self._thread = Lock(), local()

    def __call__(self, values: Pixels) -> list[Pixels]:
        """Of one input. The outputs are overwritten by this thread's next call."""
        requests, shape = vars(self._thread).setdefault("requests", {}), values.shape
        if (key := shape if shape in self._usual else None) not in requests:
            requests[key] = self._compiled(key).create_infer_request()
        request = requests[key]
        request.set_input_tensor(openvino.Tensor(values[None], shared_memory=True))
        request.infer(share_outputs=True)
        return [tensor.data[0] for tensor in request.output_tensors]

    def _compiled(self, shape: Shape | None) -> Any:
        """When first called, since few pages need every network."""
        with self._compiling:
            if shape not in self._copies:
                model = self._model
                if shape:
                    (model := model.clone()).reshape([1, *shape])
                self._copies[shape] = self._core.compile_model(model, "CPU", self._settings)
            return self._copies[shape]
