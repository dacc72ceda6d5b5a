"""Inputs of very different sizes, drawn from a seed. No threshold was chosen while looking at them."""

import shutil
from collections.abc import Callable
from functools import partial
from io import BytesIO
from pathlib import Path
from random import Random

import numpy as np
import pypdfium2 as pdfium
from PIL import Image, ImageDraw, ImageFont

from scanmill.pipeline.exports.overlay import FONT
from scanmill.pipeline.legibility import COMMON_WORDS

WORDS = sorted(word for word in COMMON_WORDS if word.isascii())
DISTINCT = 100  # pages; the rest of a long input repeats them, which nothing in the engine can tell


def drawn(seed: int, size: tuple[int, int], print_size: int, columns: int = 1, colour: bool = False) -> Image.Image:
    """Full of words and figures, a little askew and grainy."""
    chance, font = Random(seed), ImageFont.truetype(FONT, print_size)
    image = Image.new("RGB" if colour else "L", size, "#f0e8d8")
    margin, draw = 2 * print_size + min(size) // 20, ImageDraw.Draw(image)
    pitch = (size[0] - margin) // columns
    for left in range(margin, size[0] - pitch // 2, pitch):
        for top in range(margin // 2, size[1] - margin, round(1.6 * print_size)):
            words = [chance.choice(WORDS).title()]
            while font.getlength(" ".join(words)) < pitch - margin - 3 * print_size:
                words.append(chance.choice(WORDS) if chance.random() < 0.93 else str(chance.randrange(2000)))
            draw.text((left, top), " ".join(words), "#282420", font)
    pixels = np.asarray(image.rotate(chance.uniform(-0.8, 0.8), Image.Resampling.BILINEAR, fillcolor="#f0e8d8"))
    return Image.fromarray(pixels + np.random.default_rng(seed).integers(0, 12, pixels.shape, np.uint8))


def _one(folder: Path, size: tuple[int, int], print_size: int, columns: int = 1, colour: bool = False) -> int:
    drawn(0, size, print_size, columns, colour).save(folder / "page.jpg", quality=85)
    return 1


def _pdf(folder: Path, pages: int) -> int:
    scans = [BytesIO() for _ in range(min(pages, DISTINCT))]
    for seed, scan in enumerate(scans):
        drawn(seed, (620, 437), 24).save(scan, "JPEG", quality=80)
    pdf = pdfium.PdfDocument.new()
    for index in range(pages):
        page, image = pdf.new_page(297.6, 209.8), pdfium.PdfImage.new(pdf)
        image.load_jpeg(BytesIO(scans[index % len(scans)].getvalue()), inline=True)
        image.set_matrix(pdfium.PdfMatrix().scale(*page.get_size()))
        page.insert_obj(image)
        page.gen_content()
    pdf.save(folder / "cards.pdf")
    return pages


def _files(folder: Path, count: int, size: tuple[int, int], print_size: int, colour: bool = False) -> int:
    for index in range(count):
        if index < DISTINCT:
            drawn(index, size, print_size, colour=colour).save(folder / f"{index}.jpg", quality=85)
        else:
            shutil.copyfile(folder / f"{index % DISTINCT}.jpg", folder / f"{index}.jpg")
    return count


a4_pages = partial(_files, size=(2480, 3508), print_size=46, colour=True)
_labels = partial(_files, size=(250, 64), print_size=16)
# Each fills a folder, and returns the number of pages.
WORKLOADS: dict[str, Callable[[Path], int]] = {
    "photo": partial(_one, size=(800, 600), print_size=26, colour=True),
    "600-dpi": partial(_one, size=(4960, 7016), print_size=92),
    "4-mp": partial(_one, size=(1710, 2340), print_size=22, columns=2),
    "broadsheet": partial(_one, size=(5400, 7400), print_size=22, columns=6),
    "pdf-100": partial(_pdf, pages=100),
    "pdf-1000": partial(_pdf, pages=1000),
    "files-1000": partial(_labels, count=1000),
    "files-10000": partial(_labels, count=10_000),
}
