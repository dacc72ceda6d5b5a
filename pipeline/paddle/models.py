"""Finds PaddleOCR's models, on disk or on the Hugging Face hub, and reads their settings."""

import hashlib
import os
import unicodedata
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from pydantic import AliasPath, BaseModel, Field, ValidationError

from scanmill.pipeline.errors import UsageError
from scanmill.pipeline.paddle_names import is_on_hub, onnx_files, parts_of

HUB_FILES = ("inference.onnx", "inference.yml")
STRIP_HEIGHT = 48


def _setting(section: str, key: str, default: Any) -> Any:
    return Field(default, validation_alias=AliasPath(section, key))


class Settings(BaseModel, coerce_numbers_to_str=True):
    """What is used of an inference.yml. The defaults are PaddleOCR's."""

    name: str | None = _setting("Global", "model_name", None)
    characters: list[str] = _setting("PostProcess", "character_dict", [])
    threshold: float = _setting("PostProcess", "thresh", 0.3)
    box_threshold: float = _setting("PostProcess", "box_thresh", 0.5)
    unclip_ratio: float = _setting("PostProcess", "unclip_ratio", 1.6)


@dataclass(frozen=True)
class PaddleModel:
    path: Path
    name: str
    digest: str
    settings: Settings


@cache
def models_named(name: str) -> tuple[PaddleModel | None, PaddleModel]:
    """The detector, if there is one, and the recogniser."""
    if not (find_spec("yaml") and find_spec("huggingface_hub")):
        raise UsageError("PaddleOCR's models need the `paddle` extra, scanmill[paddle]")
    found: dict[str | None, list[PaddleModel]] = {"detector": [], "recogniser": [], None: []}
    for part in parts_of(name):
        for path in onnx_files(_downloaded(part) if is_on_hub(part) else Path(part)):
            role, model = _opened(path)
            found[role].append(model)
    detectors, recognizers = found["detector"], found["recogniser"]
    if len(recognizers) != 1 or len(detectors) > 1:
        raise UsageError(
            f"engine {name!r} has {len(recognizers)} recognisers and {len(detectors)} detectors:"
            " name one recogniser, or DETECTOR+RECOGNISER"
        )
    return next(iter(detectors), None), recognizers[0]


def _downloaded(name: str) -> Path:
    """Once it is in the hub's cache, it is used as it is, with no network."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        cached = [try_to_load_from_cache(name, file) for file in HUB_FILES]
        paths = [
            at if isinstance(at, str) else hf_hub_download(name, f) for f, at in zip(HUB_FILES, cached, strict=True)
        ]
    except Exception as error:  # its HTTP library's errors share no root with its own
        cause = " ".join(str(error.__cause__ or error).split())[:200]
        raise UsageError(f"cannot download {name} from the Hugging Face hub: {cause}") from None
    return Path(paths[0]).parent


def _opened(path: Path) -> tuple[str | None, PaddleModel]:
    from scanmill.pipeline.quiet_openvino import openvino

    try:
        graph = openvino.Core().read_model(path)
    except RuntimeError:
        raise UsageError(f"{path} is not an ONNX model, or is damaged") from None
    settings, shape = _settings(path.with_suffix(".yml")), graph.output(0).get_partial_shape()
    role = {4: "detector", 3: "recogniser"}.get(len(shape))
    if role == "recogniser":
        if not settings.characters and graph.has_rt_info(["framework", "character"]):
            settings.characters = (
                graph.get_rt_info(["framework", "character"]).astype(str).removesuffix("\n").split("\n")
            )
        _check_recognizer(path, settings.characters, graph.input(0).get_partial_shape()[2], shape[2])
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()[:12]
    name = settings.name or (path.parent.name if path.stem == "inference" else path.stem)
    return role, PaddleModel(path, name, digest, settings)


def _settings(path: Path) -> Settings:
    import yaml

    try:
        # As text throughout, or the characters ~ and = would be taken for null and a tag.
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        return Settings.model_validate(yaml.load(path.read_bytes(), loader) if path.exists() else {})
    except (yaml.YAMLError, ValidationError) as error:
        raise UsageError(f"{path}: {' '.join(str(error).split())[:200]}") from None


def _check_recognizer(path: Path, characters: list[str], height: Any, classes: Any) -> None:
    if not characters:
        raise UsageError(f"{path} has no character list: keep its {path.stem}.yml beside it")
    if classes.is_static and classes.get_length() - len(characters) not in (1, 2):
        raise UsageError(f"{path} scores {classes} classes, but its list has {len(characters):,} characters")
    if height.is_static and height.get_length() != STRIP_HEIGHT:
        raise UsageError(f"{path} reads lines {height} pixels high; PP-OCRv3 and later, which read 48, are supported")
    if sum(unicodedata.bidirectional(char[:1] or " ") in ("R", "AL") for char in characters) > len(characters) / 10:
        raise UsageError(f"{path} is for a right-to-left script, which scanmill would put in the wrong order")
