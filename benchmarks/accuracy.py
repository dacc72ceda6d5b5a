"""scanmill's other engines on the labelled pages and lines: accuracy, and seconds with start-up included."""

import argparse
import runpy
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.compare import ROOT, SETS, images_in
from benchmarks.engines import LINE_SETS, Engines
from scanmill.workers.lanes import usable_cores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, default=ROOT.parent / "shared", help="holds corpus/ and score.py")
    parser.add_argument("--sets", default=",".join([SETS, *LINE_SETS]))
    parser.add_argument("--engines", default="scanmill,fallback,paddle,classical", help="also torch")
    options = parser.parse_args()
    score, engines = runpy.run_path(str(options.shared / "score.py"))["score"], Engines(usable_cores(), None)
    names = options.engines.split(",")
    print("| Set | Measure |", " | ".join(names), "|\n|---|---|" + "--:|" * len(names))
    for name in options.sets.split(","):
        folder = options.shared / "corpus" / ("lines" if name in LINE_SETS else "pages") / name
        measure, cells = "cer" if name == "handwriting" else "exact" if name in LINE_SETS else "f1", []
        for engine in names:
            with TemporaryDirectory() as out:
                cost = getattr(engines, engine)(images_in(folder), Path(out), name)
                cells.append(f"{score(folder, Path(out))[measure]:.2f} ({cost.seconds:.1f} s)")
        print(f"| {name} | {measure} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
