"""How each engine is run over a list of images, leaving one JSON reading per image in a folder."""

import csv
import json
import os
import shutil
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from benchmarks.measuring import Cost, run_together
from benchmarks.peers import RECOGNIZER, paddle_models

LINE_SETS = ("card_digits", "curved", "handwriting")

# Per set: Tesseract's languages, and the page mode of 3, 4, 6 and 11 that scores best. Other sets get its defaults.
TESSERACT = {
    "forms": ("eng", 11),
    "receipts": ("eng", 6),
    "typescripts": ("fra", 4),
    "european": ("deu+fra+spa+ita", 11),
    "chinese": ("chi_sim+eng", 3),
}


@dataclass(frozen=True)
class Engines:
    cores: int
    rapidocr_python: Path | None

    def scanmill(self, images: list[Path], out: Path, page_set: str, *options: str | Path) -> Cost:
        line = ["--line", "--reveal-card-numbers"] if page_set in LINE_SETS else []
        return run_together([[sys.executable, "-m", "scanmill", "read", *images, "--out", out, *line, *options]])

    def torch(self, images: list[Path], out: Path, page_set: str) -> Cost:
        return self.scanmill(images, out, page_set, "--runtime", "torch")

    def classical(self, images: list[Path], out: Path, page_set: str) -> Cost:
        return self.scanmill(images, out, page_set, "--engine", "classical")

    def paddle(self, images: list[Path], out: Path, page_set: str) -> Cost:
        return self.scanmill(images, out, page_set, "--engine", paddle_models())

    def fallback(self, images: list[Path], out: Path, page_set: str) -> Cost:
        return self.scanmill(images, out, page_set, "--fallback", paddle_models() / RECOGNIZER)

    def rapidocr(self, images: list[Path], out: Path, page_set: str) -> Cost:
        if self.rapidocr_python is None:
            raise SystemExit("give --rapidocr-python, or leave rapidocr out of --engines")
        script = Path(__file__).with_name("rapidocr_reader.py")
        commands = [[self.rapidocr_python, script, out, *share] for share in self._shares(images)]
        # Pinned, or OpenVINO puts every process on the first core.
        cores = sorted(os.sched_getaffinity(0))
        return run_together([["taskset", "-c", str(core), *c] for core, c in zip(cores, commands, strict=False)])

    def tesseract(self, images: list[Path], out: Path, page_set: str) -> Cost:
        if not shutil.which("tesseract"):
            raise SystemExit("install tesseract with eng, fra, deu, spa, ita and chi_sim, or leave it out of --engines")
        languages, mode = TESSERACT.get(page_set, ("eng", 3))
        shares = {out / f"share-{index}": share for index, share in enumerate(self._shares(images))}
        for listing, share in shares.items():
            listing.write_text("".join(f"{image}\n" for image in share))
        commands = [["tesseract", str(path), str(path), "-l", languages, "--psm", str(mode), "tsv"] for path in shares]
        cost = run_together(commands, {"OMP_THREAD_LIMIT": "1"})
        for listing, share in shares.items():
            _convert_tsv(listing.with_suffix(".tsv"), share, out)
        return cost

    def _shares(self, images: list[Path]) -> list[list[Path]]:
        return [images[core :: self.cores] for core in range(min(self.cores, len(images)))]


def _convert_tsv(path: Path, images: list[Path], out: Path) -> None:
    lines: dict[tuple[str, ...], list[dict[str, str]]] = defaultdict(list)
    for row in csv.DictReader(path.read_text("utf-8").splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE):
        if row["level"] in ("4", "5"):  # a line, then its words
            lines[row["page_num"], row["block_num"], row["par_num"], row["line_num"]].append(row)
    readings = defaultdict(list)
    for (page, *_), (line, *words) in lines.items():
        x, y, width, height = (int(line[key]) for key in ("left", "top", "width", "height"))
        quad = [[x, y], [x + width, y], [x + width, y + height], [x, y + height]]
        readings[int(page)].append({"text": " ".join(word["text"] for word in words), "quad": quad})
    for number, image in enumerate(images, 1):
        (out / f"{image.stem}.json").write_text(json.dumps({"lines": readings[number]}))
