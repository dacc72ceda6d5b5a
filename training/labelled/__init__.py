"""A user's own labelled lines: images with .gt.txt files, TSV lists, ALTO, PAGE, and clerks' corrections."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from scanmill.pipeline.errors import UsageError
from scanmill.training.labelled.layout_files import layout_lines
from scanmill.training.labelled.lines import LabelError, LabelledLine, reporting
from scanmill.training.labelled.listings import GROUND_TRUTH, listed_lines, transcribed_line

__all__ = ["LabelError", "LabelledLine", "labelled_lines"]

READERS = {GROUND_TRUTH: transcribed_line, ".tsv": listed_lines, ".xml": layout_lines}


def labelled_lines(places: Iterable[Path]) -> Iterator[LabelledLine | LabelError]:
    """A file or a line that cannot be used gives its error, and the rest go on."""
    paths: dict[Path, Path] = {}
    for place in places:
        if not place.exists():
            raise UsageError(f"{place}: no such file or folder")
        if place.is_file() and not place.name.lower().endswith((*READERS, ".txt")):
            raise UsageError(f"{place} is not a {GROUND_TRUTH}, TSV, ALTO or PAGE file")
        found = [place] if place.is_file() else [path for path in sorted(place.rglob("[!.]*")) if _suffix(path)]
        paths |= {path.resolve(): path for path in found}
    for path in paths.values():
        yield from reporting(str(path), READERS[_suffix(path) or ".tsv"](path))


def _suffix(path: Path) -> str | None:
    return next((suffix for suffix in READERS if path.name.lower().endswith(suffix)), None)
