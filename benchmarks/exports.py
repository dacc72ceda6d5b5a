"""What the exports add to reading, and scans to searchable PDF beside OCRmyPDF, on the same cores."""

import argparse
import shutil
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import pikepdf

from benchmarks.compare import images_in
from benchmarks.measuring import Command, run_together
from scanmill.workers.lanes import usable_cores

READ = [sys.executable, "-m", "scanmill", "read"]
EVERY_FORMAT = "json,text,pdf,alto,hocr,page,csv,manifest"
ROUNDS = 3


def measure(folder: Path, copies: int, ocrmypdf: str) -> None:
    with TemporaryDirectory() as name:
        scans, single, book, out = (Path(name, part) for part in ("scans", "single", "book.pdf", "out"))
        scans.mkdir()
        originals = images_in(folder)
        for index, path in enumerate(originals * copies):
            shutil.copy(path, scans / f"{index:04}{path.suffix}")
        # One PDF of the same images, which is how OCRmyPDF uses every core.
        run_together([[*READ, scans, "--out", single, "--format", "pdf"]])
        with pikepdf.new() as whole:
            for part in [pikepdf.open(path) for path in sorted(single.iterdir())]:
                del part.pages[0].Contents[0], part.pages[0].Resources["/Font"]
                whole.pages.extend(part.pages)
            whole.save(book)
        peer = [ocrmypdf, "--quiet", "--jobs", str(usable_cores())]
        commands: dict[str, Command] = {
            "text": [*READ, scans, "--out", out, "--format", "text"],
            "every format": [*READ, scans, "--out", out, "--format", EVERY_FORMAT],
            "pdf": [*READ, book, "--out", out, "--format", "pdf"],
            "OCRmyPDF": [*peer, book, out / "peer.pdf"],
            "OCRmyPDF at its fastest": [*peer, "--optimize", "0", "--output-type", "pdf", book, out / "peer.pdf"],
        }
        seconds = defaultdict(list)
        for turn in range(ROUNDS):
            for label, command in commands.items():
                if not (turn and "OCRmyPDF" in label):  # it takes longest
                    seconds[label].append(run_together([command]).seconds)
        print(
            folder.name,
            f"{len(originals) * copies} pages:",
            *(f"{label} {median(times):.1f} s;" for label, times in seconds.items()),
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", help="of single-page scans in English")
    parser.add_argument("--copies", type=int, default=2, help="how often each scan is used")
    parser.add_argument("--ocrmypdf", default="ocrmypdf", help="its command")
    options = parser.parse_args()
    for each in options.folders:
        measure(each, options.copies, options.ocrmypdf)
