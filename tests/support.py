"""Drawing test pages, and running the command."""

import io
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

import scanmill
from scanmill.pipeline.exports.overlay import FONT
from scanmill.pipeline.text_line import TextLine

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = ROOT / "samples"
COMMAND = [sys.executable, "-m", "scanmill"]
PROSE = [
    "The first ship came in before the tide turned",
    "and the crew waited on the quay for their pay",
    "while the master walked over to the custom house",
    "with the papers for 120 barrels of salt fish",
    "that had been taken on at Bergen in the winter",
]
JAPANESE = ["これは日本語のテストです", "ありがとうございました"]


def run(*arguments, **options):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)], capture_output=True, encoding="utf-8", timeout=600, **options
    )


def font(size):
    return ImageFont.truetype(FONT, size)


def write(image, x, y, lines, size=28, ink="black", leading=1.5):
    for row, text in enumerate([lines] if isinstance(lines, str) else lines):
        ImageDraw.Draw(image).text((x, y + row * size * leading), text, ink, font(size))
    return image


def paper(width=900, height=400, colour="white"):
    return Image.new("RGB", (width, height), colour)


def labelled(text):
    return write(paper(500, 120), 30, 40, text).convert("L")


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def multipage(kind, texts, **options):
    first, *rest = map(labelled, texts)
    return encoded(first, kind, save_all=True, append_images=rest, **options)


def read_page(source, **options):
    [page] = scanmill.read(np.asarray(source) if isinstance(source, Image.Image) else source, **options).pages
    assert page.error is None
    return page


def texts(page):
    return [line.text for line in page.lines]


def text_lines(text):
    """As if born digital, in a typeface whose characters are 14 wide and 20 high."""

    def quad(start, end, row):
        return np.array([14 * start, 14 * end, 14 * end + 20j, 14 * start + 20j]) + 30j * row

    rows = [" ".join(row.split()) for row in text.split("\n") if row.strip()]
    places = [
        np.array([quad(*word.span(), index) for word in re.finditer(r"\S+", row)]) for index, row in enumerate(rows)
    ]
    return [
        TextLine(row.split(), [1.0] * len(words), quad(0, len(row), index), words)
        for index, (row, words) in enumerate(zip(rows, places, strict=True))
    ]


def word_f1(truth, reading):
    true, read = (Counter(re.findall(r"[\u4e00-\u9fff]|[^\W\u4e00-\u9fff]+", text)) for text in (truth, reading))
    return 200 * (true & read).total() / (true.total() + read.total())


def pdf(content, image=None, page_entries=""):
    """One page of 400 by 200 points, with Helvetica as /F and a grey image as /I."""

    def stream(entries, data):
        return f"<< {entries} /Length {len(data)} >>\nstream\n".encode() + data + b"\nendstream"

    image = (image or paper(1, 1)).convert("L")
    bodies = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        b"<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 400 200] /Contents 4 0 R {page_entries}"
        " /Resources << /Font << /F 5 0 R >> /XObject << /I 6 0 R >> >> >>".encode(),
        stream("", content.encode("cp1252")),
        b"<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
        stream(
            f"/Subtype /Image /Width {image.width} /Height {image.height} /ColorSpace /DeviceGray /BitsPerComponent 8",
            image.tobytes(),
        ),
    ]
    data, table = b"%PDF-1.4\n", "xref\n0 7\n0000000000 65535 f \n"
    for number, body in enumerate(bodies, 1):
        table += f"{len(data):010} 00000 n \n"
        data += f"{number} 0 obj\n".encode() + body + b"\nendobj\n"
    return data + f"{table}trailer << /Size 7 /Root 1 0 R >>\nstartxref\n{len(data)}\n%%EOF\n".encode()
