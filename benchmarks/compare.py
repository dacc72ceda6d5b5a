"""Accuracy, pages per second and memory on the labelled page sets, beside other engines on the same cores."""

import argparse
import runpy
import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.engines import Engines
from scanmill.workers.lanes import usable_cores

ROOT = Path(__file__).resolve().parent.parent
SETS = "forms,receipts,books,typescripts,european,chinese,magazines"


def images_in(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.iterdir()) if path.suffix not in (".json", ".md", ".tsv")]


def warm_up_images(folder: Path, cores: int) -> list[Path]:
    """The samples, for each core. Reading only these costs an engine its start-up, which is taken off its time."""
    samples = sorted((ROOT / "samples").iterdir())
    return [Path(shutil.copy(path, folder / f"{core}-{path.name}")) for path in samples for core in range(cores)]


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
    print(f"{engines.cores} cores\n\n| Set | Engine | Word F1 | CER % | Pages/s | Peak MB |\n|---|---|--:|--:|--:|--:|")
    for page_set in options.sets.split(","):
        folder = options.shared / "corpus/pages" / page_set
        images = images_in(folder)
        with TemporaryDirectory() as scratch:
            warm_up = warm_up_images(Path(scratch), engines.cores)
            runs: dict[str, list[tuple[float, float]]] = {name: [] for name in names}
            for name in names * options.rounds:
                read, out = getattr(engines, name), Path(scratch, name)
                out.mkdir(exist_ok=True)
                start_up, whole = read(warm_up, out, page_set), read(warm_up + images, out, page_set)
                runs[name].append((whole.seconds - start_up.seconds, whole.megabytes))
            for name, costs in runs.items():
                scores = score(folder, Path(scratch, name))
                # Too few pages to keep every core busy, or to stand out from the start-up.
                rate = f"{len(images) / median(c[0] for c in costs):.2f}" if len(images) > engines.cores else ""
                cells = (
                    page_set,
                    name,
                    f"{scores['f1']:.2f}",
                    scores.get("cer", ""),
                    rate,
                    round(max(c[1] for c in costs)),
                )
                print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main()
