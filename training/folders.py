"""A model folder in the making: another model, with one of its networks trained further."""

import hashlib
import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from safetensors.torch import save
from torch import nn

from scanmill.pipeline.engine import EngineChoice, Recognizer
from scanmill.pipeline.errors import UsageError
from scanmill.pipeline.geometry import Pixels
from scanmill.pipeline.neural.model import BUNDLED, Model, model_folder
from scanmill.pipeline.neural.networks import RecognizerNetwork, load_network
from scanmill.pipeline.neural.openvino_runtime import OpenVinoRuntime
from scanmill.pipeline.neural.recognizer import NeuralRecognizer
from scanmill.pipeline.neural.runtime import round_up
from scanmill.training.quantizing import save_int8

NETWORKS = ("detector", "recognizer", "quick-detector", "quick-recognizer")
SUFFIXES = ("safetensors", "xml", "bin")
HEAD_MULTIPLE = 64  # which matrix units like; the spare classes are never targets


def head_size(characters: int) -> int:
    return round_up(characters + 1, HEAD_MULTIPLE)


def recognizer_of(name: str) -> Recognizer:
    """From its files as they are now, which an engine that was loaded earlier would not be."""
    alphabet = Model.named(name).alphabet
    EngineChoice(name).describe()
    return NeuralRecognizer(OpenVinoRuntime(model_folder(name), alphabet, 1), alphabet)


class Draft:
    """Until `finish`, nothing but a checkpoint is written, so a model that is already in `out` goes on working."""

    def __init__(self, out: Path, base: str | None) -> None:
        has_model = (out / "model.json").exists()
        if out.resolve() == BUNDLED.resolve():
            raise UsageError("the bundled weights are not to be overwritten; give another --out")
        try:
            out.mkdir(parents=True, exist_ok=True)
            TemporaryDirectory(dir=out).cleanup()
        except OSError as error:
            raise UsageError(f"cannot write to {out}: {error.strerror}") from None
        self.out, self.base = out, base or (str(out.resolve()) if has_model else "neural")
        self._from = model_folder(self.base)
        if has_model and self._from.resolve() != out.resolve():
            raise UsageError(
                f"{out} already holds a model; leave out --from to train it further, or give another --out"
            )
        self._checkpoint: Path | None = None
        self.alphabet = Model.named(self.base).alphabet

    def has(self, name: str) -> bool:
        return (self._from / f"{name}.safetensors").is_file()

    def network(self, name: str) -> nn.Module:
        if not self.has(name):
            raise UsageError(f"the model folder {self.base} has no {name}.safetensors")
        return load_network(self._from, name)

    def recognizer(self) -> RecognizerNetwork:
        network = self.network("recognizer")
        assert isinstance(network, RecognizerNetwork)
        return network

    def checkpoint(self, name: str) -> Path:
        self._checkpoint = self.out / f"{name}.checkpoint"
        return self._checkpoint

    def finish(self, name: str, network: nn.Module, calibration: Sequence[Pixels]) -> None:
        # A quick network imitates the full one, so it would undo what that has just learnt.
        stale = {name, f"quick-{name}"} & set(NETWORKS)
        with TemporaryDirectory(dir=self.out) as scratch:
            staged = Path(scratch)
            for path in (path for other in set(NETWORKS) - stale for path in _files(self._from, other)):
                shutil.copyfile(path, staged / path.name)
            weights = {
                key: (value.half() if value.is_floating_point() and "running" not in key else value).contiguous()
                for key, value in network.state_dict().items()
            }
            (staged / f"{name}.safetensors").write_bytes(save(weights))
            save_int8(load_network(staged, name), calibration, staged / f"{name}.xml")
            digest = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(staged.glob("*.safetensors"))))
            model = Model(
                format=1, name=self.out.resolve().name, version=digest.hexdigest()[:12], alphabet=self.alphabet
            )
            for path in (path for other in stale - {name} for path in _files(self.out, other)):
                path.unlink()
            for path in list(staged.iterdir()):
                path.replace(self.out / path.name)
            (self.out / "model.json").write_text(model.model_dump_json(), "utf-8")
        if self._checkpoint:
            self._checkpoint.unlink(missing_ok=True)


def _files(folder: Path, network: str) -> list[Path]:
    return [path for suffix in SUFFIXES if (path := folder / f"{network}.{suffix}").is_file()]
