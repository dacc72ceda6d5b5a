"""hOCR 1.2, as XHTML that HTML parsers read alike."""

from cmath import phase
from math import degrees
from typing import TextIO

from scanmill.pipeline.exports.markup import blocks, bounds, escaped, points, software_version
from scanmill.pipeline.results import Document, Line, Page, Quad

HEAD = """\
<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml">
<head>
<meta charset="UTF-8"/>
<title>{source}</title>
<meta name="ocr-system" content="scanmill {version}, model {model}"/>
<meta name="ocr-capabilities" content="ocr_page ocr_carea ocr_par ocr_line ocrx_word ocrp_poly ocrp_wconf"/>
</head>
<body>
"""
# A title's properties are parted by semicolons, and its strings have no way to escape a quote.
IN_PROPERTY = str.maketrans({'"': "%22", ";": "%3B"})


class HocrStream:
    suffix = ".hocr"

    def __init__(self, file: TextIO, document: Document) -> None:
        self._file, self._image = file, escaped(f'image "{document.source.translate(IN_PROPERTY)}"')
        model = escaped(f"{document.engine.name} {document.engine.version}")
        file.write(HEAD.format(source=escaped(document.source), version=software_version(), model=model))

    def add(self, page: Page, is_first: bool) -> None:
        resolution = f"; scan_res {page.dpi} {page.dpi}" if page.dpi else ""
        facts = f"{self._image}; bbox 0 0 {page.width} {page.height}; ppageno {page.number - 1}{resolution}"
        parts = [f'<div class="ocr_page" id="p{page.number}" title="{facts}">']
        for index, lines in enumerate(blocks(page), 1):
            name, box = f"p{page.number}b{index}", _box(*(line.quad for line in lines))
            parts.append(f'<div class="ocr_carea" id="{name}" title="{box}"><p class="ocr_par" title="{box}">')
            parts += [_line(line, f"{name}l{number}") for number, line in enumerate(lines, 1)]
            parts.append("</p></div>")
        self._file.write("\n".join([*parts, "</div>\n"]))

    def finish(self, document: Document) -> None:
        self._file.write("</body>\n</html>\n")


def _line(line: Line, name: str) -> str:
    words = " ".join(
        f'<span class="ocrx_word" id="{name}w{number}" '
        f'title="{_box(word.quad)}; x_wconf {round(100 * word.confidence)}">{escaped(word.text)}</span>'
        for number, word in enumerate(line.words, 1)
    )
    angle = round(-degrees(phase(complex(*line.quad[1]) - complex(*line.quad[0])))) % 360
    facts = f"{_box(line.quad)}; poly {points(line.quad, ' ')}" + (f"; textangle {angle}" if angle else "")
    return f'<span class="ocr_line" id="{name}" title="{facts}">{words}</span>'


def _box(*quads: Quad) -> str:
    return "bbox {} {} {} {}".format(*bounds(*quads))
