"""Lines from ALTO and PAGE files, cut from the page images that those name."""

import re
from pathlib import Path, PureWindowsPath
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, parse

import cv2
import numpy as np

from scanmill.pipeline.geometry import Floats, Pixels, track_in
from scanmill.pipeline.neural.recognizer import FORM
from scanmill.training.labelled.lines import LabelError, Lines, grey_image, labelled, reporting
from scanmill.training.labelled.listings import images_named

NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
MOST_RESHAPING = 0.03  # between the page's proportions as stated and its image's


class Sheet(NamedTuple):
    image_name: str
    number: int | None
    size: tuple[float, float]  # in the file's own units, or zeros
    lines: list[tuple[Element, str, Floats]]  # each with its text and outline


def layout_lines(path: Path) -> Lines:
    """Other XML, such as the METS file beside them, gives nothing."""
    try:
        root = parse(path).getroot()
        reader = {"alto": _alto, "PcGts": _page_xml}.get(root.tag.rpartition("}")[2])
        sheets = [reader(root, page) for page in root.iterfind(".//{*}Page")] if reader else []
    except (ParseError, ValueError, LookupError) as error:
        raise LabelError(f"it is not valid ALTO or PAGE ({error})") from None
    for sheet in sheets:
        if lines := [line for line in sheet.lines if line[1].strip()]:
            image = grey_image(_image_of(path, sheet.image_name), sheet.number)
            scale = np.divide(image.shape[::-1], sheet.size) if all(sheet.size) else np.ones(2)
            if abs(scale[0] / scale[1] - 1) > MOST_RESHAPING:
                raise LabelError("its page and its image have different proportions")
            for element, text, outline in lines:
                place = f"{path}, line {element.get('ID') or element.get('id')}"
                yield from reporting(place, _cut(place, image, text, outline * scale))


def _cut(place: str, image: Pixels, text: str, outline: Floats) -> Lines:
    if len(outline) < 3 or min((rectangle := cv2.minAreaRect(outline.astype(np.float32)))[1]) < 2:
        raise LabelError("it has no outline")
    if not all(0 <= middle < side for middle, side in zip(rectangle[0], image.shape[::-1], strict=True)):
        raise LabelError("it lies outside the image")
    yield from labelled(place, image, text, track_in(rectangle, 2 if len(text) > 2 else np.inf), FORM.margin / 2)


def _image_of(path: Path, name: str) -> Path:
    """Exports put the layout files beside the images or in a folder among them, and name paths of other machines."""
    bare = PureWindowsPath(name).name
    named = [path.parent / name, path.parent / bare, path.parent.parent / bare] if bare else []
    alike = [image for folder in (path.parent, path.parent.parent) for image in images_named(folder, path.stem)]
    if not (found := [image for image in named + alike if image.is_file()]):
        raise LabelError(f"its image {bare} is not beside it")
    return found[0]


def _alto(root: Element, page: Element) -> Sheet:
    def outline(line: Element) -> Floats:
        if (polygon := line.find("{*}Shape/{*}Polygon")) is not None:
            return _points(polygon.get("POINTS", ""))
        left, top, width, height = (float(line.get(key, 0)) for key in ("HPOS", "VPOS", "WIDTH", "HEIGHT"))
        return np.array([(x, y) for x in (left, left + width) for y in (top, top + height)])

    def text(line: Element) -> str:
        words = " ".join(word.get("CONTENT", "") for word in line.iterfind("{*}String"))
        return words + "".join(hyphen.get("CONTENT", "") for hyphen in line.iterfind("{*}HYP"))

    name = root.findtext(".//{*}sourceImageInformation/{*}fileName", "").strip()
    number = int(float(page.get("PHYSICAL_IMG_NR") or 0))
    lines = [(line, text(line), outline(line)) for line in page.iterfind(".//{*}TextLine")]
    return Sheet(name, number, (float(page.get("WIDTH") or 0), float(page.get("HEIGHT") or 0)), lines)


def _page_xml(root: Element, page: Element) -> Sheet:
    def text(line: Element) -> str:
        own = min(line.iterfind("{*}TextEquiv"), key=lambda version: int(version.get("index", 0)), default=None)
        words = " ".join(word.findtext("{*}TextEquiv/{*}Unicode", "") for word in line.iterfind("{*}Word"))
        return words if own is None else own.findtext("{*}Unicode", "")

    def outline(line: Element) -> Floats:
        return _points(" ".join(coords.get("points", "") for coords in line.iterfind("{*}Coords")))

    lines = [(line, text(line), outline(line)) for line in page.iterfind(".//{*}TextLine")]
    size = float(page.get("imageWidth") or 0), float(page.get("imageHeight") or 0)
    return Sheet(page.get("imageFilename", ""), None, size, lines)


def _points(text: str) -> Floats:
    return np.array(NUMBER.findall(text), float).reshape(-1, 2)
