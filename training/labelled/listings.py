"""Images of single lines, with their text beside them or in a list."""

import csv
import glob
import re
from collections.abc import Iterator
from io import StringIO
from pathlib import Path

from scanmill.training.labelled.lines import LabelError, Lines, grey_image, labelled, reporting, text_of

GROUND_TRUTH = ".gt.txt"
IMAGE_NAME = re.compile(r"\.(png|jpe?g|tiff?|bmp|gif|webp|jp2|p[bgp]m|heic)$", re.IGNORECASE)
QUOTED = re.compile(r'"(?:[^"]|"")*"')


def transcribed_line(path: Path) -> Lines:
    if not (images := images_named(path.parent, path.name[: -len(GROUND_TRUTH)])):
        raise LabelError("there is no image of the same name beside it")
    if len((text := text_of(path).strip()).splitlines()) > 1:
        raise LabelError("it has more than one line of text")
    yield from labelled(str(path), grey_image(images[0]), text)


def images_named(folder: Path, stem: str) -> list[Path]:
    """Also under OCRopus's names, such as STEM.nrm.png."""
    own = re.compile(rf"{re.escape(stem)}(\.(bin|nrm|raw))?(\.\w+)?")
    paths = sorted(folder.glob(f"{glob.escape(stem)}*"), reverse=True)
    return [path for path in paths if own.fullmatch(path.name) and IMAGE_NAME.search(path.name)]


def listed_lines(path: Path) -> Lines:
    """Each row is an image and its text, in either order. Rows before the first with an image are headings."""
    has_begun = False
    for number, cells in _rows(text_of(path)):
        has_begun = has_begun or any(IMAGE_NAME.search(cell) for cell in cells)
        if has_begun and cells:
            yield from reporting(place := f"{path}, line {number}", _listed(place, path.parent, cells))
    if not has_begun:
        raise LabelError("no row has an image's name and, after a tab, its text")


def _listed(place: str, folder: Path, cells: list[str]) -> Lines:
    if len(cells) != 2:
        raise LabelError(f"it has {len(cells)} cells, and not an image's name, a tab and its text")
    name, text = cells if IMAGE_NAME.search(cells[0]) or not IMAGE_NAME.search(cells[1]) else cells[::-1]
    yield from labelled(place, grey_image(folder / name.replace("\\", "/")), text)


def _rows(text: str) -> Iterator[tuple[int, list[str]]]:
    """Quotation marks are part of the text, unless they stand just where a spreadsheet would have put them."""
    rows = [line.rstrip("\r\n").split("\t") for line in StringIO(text, newline="")]
    cells = [cell for row in rows for cell in row]
    wrapped = [cell[1:-1] for cell in cells if QUOTED.fullmatch(cell)]
    bare = "".join(cell for cell in cells if not QUOTED.fullmatch(cell))
    had_to_be = any('"' in cell or IMAGE_NAME.search(cell) or ("," in cell and "," not in bare) for cell in wrapped)
    if had_to_be and '"' not in bare:
        rows = list(csv.reader(StringIO(text, newline=""), delimiter="\t"))
    for number, row in enumerate(rows, 1):
        yield number, [cell.strip() for cell in row if cell.strip()]
