"""Accuracy, pages per second and memory on the labelled page sets, beside other engines on the same cores."""

import argparse
import math
import runpy
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.engines import Engines
from benchmarks.measuring import Cost
from scanmill.workers.lanes import usable_cores

ROOT = Path(__file__).resolve().parent.parent
SETS = "forms,receipts,books,typescripts,european,chinese,magazines"


def images_in(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.iterdir()) if path.suffix not in (".json", ".md", ".tsv")]


class Run(NamedTuple):
    cold: float  # pages a second, start-up included
    warm: float  # of further pages
    megabytes: float


def _timed(read: Callable[[list[Path]], Cost], images: list[Path], seconds: float) -> Run:
    """Once on the set, and once with enough further copies of it that start-up's own scatter hardly shows."""
    once = read(images)
    if len(images) == 1:  # which cannot keep every core busy
        return Run(0, 0, once.megabytes)
    copies = 2 * math.ceil(seconds / once.seconds / 2)
    with TemporaryDirectory() as scratch:
        # Each copy starts a page later, or an engine's process would get the same slow page every time.
        further = [
            Path(shutil.copy(image, Path(scratch, f"{copy}-{image.name}")))
            for copy in range(1, copies + 1)
            for image in images[copy % 2 :] + images[: copy % 2]
        ]
        long = read(images + further)
    return Run(len(images) / once.seconds, len(further) / (long.seconds - once.seconds), long.megabytes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, default=ROOT.parent / "shared", help="holds corpus/ and score.py")
    parser.add_argument("--sets", default=SETS)
    parser.add_argument(
        "--engines", default="scanmill,tesseract,rapidocr", help="also torch, classical, paddle, fallback"
    )
    parser.add_argument("--rounds", type=int, default=3, help="the engines take turns, and the median counts")
    parser.add_argument("--seconds", type=float, default=20, help="of further copies, at the rate from cold")
    parser.add_argument("--rapidocr-python", type=Path)
    options = parser.parse_args()
    if not (options.shared / "score.py").exists():
        parser.error(f"{options.shared} has no score.py: the labelled corpus is not part of this repository")
    score = runpy.run_path(str(options.shared / "score.py"))["score"]
    engines = Engines(usable_cores(), options.rapidocr_python)
    names = options.engines.split(",")
    print(f"{engines.cores} cores\n\n| Set | Engine | Word F1 | CER % | Pages/s | From cold | Peak MB |")
    print("|---|---|" + "--:|" * 5)
    for page_set in options.sets.split(","):
        images = images_in(folder := options.shared / "corpus/pages" / page_set)
        with TemporaryDirectory() as scratch:
            runs: dict[str, list[Run]] = {name: [] for name in names}
            for name in names * options.rounds:
                (out := Path(scratch, name)).mkdir(exist_ok=True)
                read = partial(getattr(engines, name), out=out, page_set=page_set)
                runs[name].append(_timed(read, images, options.seconds))
            for name, own in runs.items():
                scores = score(folder, Path(scratch, name))
                warm, cold = median(run.warm for run in own), median(run.cold for run in own)
                rates = [f"{rate:.2f}" if len(images) > 1 else "" for rate in (warm, cold)]
                memory = round(max(run.megabytes for run in own))
                cells = page_set, name, f"{scores['f1']:.2f}", scores.get("cer", ""), *rates, memory
                print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main()
