"""Accuracy, pages per second and memory on the labelled page sets, beside other engines on the same cores."""

import argparse
import runpy
import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.engines import Engines
from benchmarks.measuring import Cost
from scanmill.workers.lanes import usable_cores

ROOT = Path(__file__).resolve().parent.parent
SETS = "forms,receipts,books,typescripts,european,chinese,magazines"


def images_in(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.iterdir()) if path.suffix not in (".json", ".md", ".tsv")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, default=ROOT.parent / "shared", help="holds corpus/ and score.py")
    parser.add_argument("--sets", default=SETS)
    parser.add_argument(
        "--engines", default="scanmill,tesseract,rapidocr", help="also torch, classical, paddle, fallback"
    )
    parser.add_argument("--rounds", type=int, default=3, help="the engines take turns, and the median counts")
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
            # A second pass over the set shows what further pages cost, with start-up and first-use costs behind it.
            again = [Path(shutil.copy(image, Path(scratch, f"again-{image.name}"))) for image in images]
            runs: dict[str, list[tuple[Cost, Cost]]] = {name: [] for name in names}
            for name in names * options.rounds:
                read, out = getattr(engines, name), Path(scratch, name)
                out.mkdir(exist_ok=True)
                runs[name].append((read(images, out, page_set), read(images + again, out, page_set)))
            for name, costs in runs.items():
                scores = score(folder, Path(scratch, name))
                further = median(twice.seconds - once.seconds for once, twice in costs)
                cold = median(once.seconds for once, _ in costs)
                # One page is too few to keep every core busy.
                rates = [f"{len(images) / each:.2f}" if len(images) > engines.cores else "" for each in (further, cold)]
                memory = round(max(twice.megabytes for _, twice in costs))
                cells = page_set, name, f"{scores['f1']:.2f}", scores.get("cer", ""), *rates, memory
                print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main()
