"""OpenVINO, imported so that it reports nothing, and a compiled network that any thread may call."""

import os
import sys
from collections import Counter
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
CALLS_BEFORE_A_COPY = 32


class Network:
    """The first few shapes that keep coming each get a copy that is compiled for it alone.

    That gives the same values and saves about a millisecond a call, but takes a fifth of a second to make.
    """

    def __init__(self, core: Any, model: Any, threads: int, streams: int, cached_kernels: int, copies: int = 0) -> None:
        self._core, self._model, self._spare_copies = core, model, copies
        self._settings = {
            "INFERENCE_NUM_THREADS": threads,
            "NUM_STREAMS": streams,
            "CPU_RUNTIME_CACHE_CAPACITY": cached_kernels,
            "ENABLE_CPU_PINNING": False,  # or every process of a pool takes the same first core
            "INFERENCE_PRECISION_HINT": "f32",  # bfloat16 on some processors only would make workers disagree
        }
        if copies:  # or a fixed shape gets fused kernels, which round differently
            self._settings["SNIPPETS_MODE"] = "DISABLE"
        self._compiled: dict[Shape | None, Any] = {}
        self._calls: Counter[Shape] = Counter()
        self._lock, self._thread = Lock(), local()

    def __call__(self, values: Pixels) -> list[Pixels]:
        """Of one input. The outputs are overwritten by this thread's next call."""
        requests, compiled = vars(self._thread).setdefault("requests", {}), self._compiled_for(values.shape)
        if (request := requests.get(id(compiled))) is None:
            request = requests[id(compiled)] = compiled.create_infer_request()
        request.set_input_tensor(openvino.Tensor(values[None], shared_memory=True))
        request.infer(share_outputs=True)
        return [tensor.data[0] for tensor in request.output_tensors]

    def for_any_shape(self) -> Any:
        """Compiled when first asked for, since few pages need every network."""
        with self._lock:
            if None not in self._compiled:
                self._compiled[None] = self._core.compile_model(self._model, "CPU", self._settings)
            return self._compiled[None]

    def _compiled_for(self, shape: Shape) -> Any:
        with self._lock:
            if self._spare_copies and shape not in self._compiled:
                self._calls[shape] += 1
                if self._calls[shape] > CALLS_BEFORE_A_COPY:
                    (fixed := self._model.clone()).reshape([1, *shape])
                    self._compiled[shape] = self._core.compile_model(fixed, "CPU", self._settings)
                    self._spare_copies -= 1
            copy = self._compiled.get(shape)
        return self.for_any_shape() if copy is None else copy
