"""The neural engine: a segmentation network that finds lines, and a CRNN that reads them."""

from dataclasses import replace
from functools import cache
from importlib.util import find_spec
from itertools import product

from scanmill.pipeline.engine import Engine, EngineChoice
from scanmill.pipeline.errors import UsageError
from scanmill.pipeline.neural.detector import NeuralDetector
from scanmill.pipeline.neural.model import Model, model_folder
from scanmill.pipeline.neural.recognizer import FORM, NeuralRecognizer
from scanmill.pipeline.neural.runtime import Runtime
from scanmill.pipeline.results import EngineInfo

__all__ = ["FORM", "describe", "load"]


def describe(choice: EngineChoice) -> EngineInfo:
    if choice.on_gpu and choice.runtime == "openvino":
        raise UsageError("the openvino runtime runs on the CPU only")
    if _uses_torch(choice) and not (find_spec("torch") and find_spec("safetensors")):
        raise UsageError("CUDA and the torch runtime need the `gpu` extra, scanmill[gpu]")
    if choice.on_gpu:
        from scanmill.pipeline.neural.torch_runtime import check_device

        check_device(choice.device)
    model = Model.named(choice.name)
    for network, suffix in product(
        ("detector", "recognizer"), ("safetensors",) if _uses_torch(choice) else ("xml", "bin")
    ):
        if not (model_folder(choice.name) / f"{network}.{suffix}").is_file():
            raise UsageError(f"the model folder {choice.name} has no {network}.{suffix}")
    return EngineInfo(name=model.name, version=model.version)


def load(choice: EngineChoice) -> Engine:
    runtime, alphabet = _loaded(replace(choice, decoder="greedy", fallback=None))
    return Engine(NeuralDetector(runtime), NeuralRecognizer(runtime, alphabet, choice.decoder))


@cache
def _loaded(choice: EngineChoice) -> tuple[Runtime, str]:
    folder, alphabet = model_folder(choice.name), Model.named(choice.name).alphabet
    if _uses_torch(choice):
        from scanmill.pipeline.neural.torch_runtime import TorchRuntime

        return TorchRuntime(folder, choice.device, choice.threads), alphabet
    from scanmill.pipeline.neural.openvino_runtime import OpenVinoRuntime

    return OpenVinoRuntime(folder, alphabet, choice.threads), alphabet


def _uses_torch(choice: EngineChoice) -> bool:
    return choice.on_gpu or choice.runtime == "torch"
