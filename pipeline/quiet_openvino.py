"""OpenVINO, imported so that it reports nothing, and a compiled network that any thread may call."""

import os
import sys
from functools import cached_property, partial
from threading import local
from typing import Any

from scanmill.pipeline.geometry import Pixels

# Importing OpenVINO reports to an analytics service unless this package is missing.
sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
# Nearly every page has a shape of its own, and kernels cached for each would grow to a gigabyte.
os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "0")
import openvino  # noqa: E402
from openvino import opset13  # noqa: E402

__all__ = ["Network", "openvino", "opset13"]


class Network:
    def __init__(self, core: Any, model: Any, threads: int, streams: int, cached_kernels: int) -> None:
        settings = {
            "INFERENCE_NUM_THREADS": threads,
            "NUM_STREAMS": streams,
            "CPU_RUNTIME_CACHE_CAPACITY": cached_kernels,
            "ENABLE_CPU_PINNING": False,  # or every process of a pool takes the same first core
            "INFERENCE_PRECISION_HINT": "f32",  # bfloat16 on some processors only would make workers disagree
        }
        self._compile = partial(core.compile_model, model, "CPU", settings)
        self._thread = local()

    @cached_property
    def _model(self) -> Any:
        """Compiled when first called, since few pages need every network."""
        return self._compile()

    def __call__(self, values: Pixels) -> list[Pixels]:
        """Of one input. The outputs are overwritten by this thread's next call."""
        if not hasattr(self._thread, "request"):
            self._thread.request = self._model.create_infer_request()
        request = self._thread.request
        request.set_input_tensor(openvino.Tensor(values[None], shared_memory=True))
        request.infer(share_outputs=True)
        return [tensor.data[0] for tensor in request.output_tensors]
