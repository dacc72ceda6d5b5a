"""How PaddleOCR's models are named: by a file, a folder or a hub name, or by two of those joined with a plus."""

import re
from pathlib import Path

PREFIX = "paddle:"  # marks a name for workers that do not have its files
# Narrow, so that a mistyped folder is not looked up on the hub.
HUB_NAME = re.compile(r"\w[\w.-]*/[\w.-]*_(det|rec)_onnx")


def parts_of(name: str) -> list[str]:
    name = name.removeprefix(PREFIX)
    for plus in re.finditer(r"\+", name):  # a folder may have one in its name
        if all(map(_is_one, halves := [name[: plus.start()], name[plus.end() :]])):
            return halves
    return [name]


def is_paddle(name: str) -> bool:
    return name.startswith(PREFIX) or (name != "neural" and all(map(_is_one, parts_of(name))))


def is_on_hub(part: str) -> bool:
    return bool(HUB_NAME.fullmatch(part)) and not Path(part).exists()


def portable(name: str) -> str:
    return PREFIX + "+".join(part if is_on_hub(part) else str(Path(part).resolve()) for part in parts_of(name))


def onnx_files(place: Path) -> list[Path]:
    if place.suffix == ".onnx" and place.is_file():
        return [place]
    return sorted(place.glob("*.onnx")) or sorted(place.glob("*/*.onnx"))


def _is_one(part: str) -> bool:
    try:
        return is_on_hub(part) or bool(part and not Path(part, "model.json").exists() and onnx_files(Path(part)))
    except OSError:
        return False
