"""Everything that is asked of a GPU: pages per second, the CPU's accuracy, flat memory, and running out of it.

With --device cpu and a small --pages, it rehearses the same on torch's CPU device, less the two memory checks.
"""

import argparse
import runpy
import sys
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import torch

from benchmarks.compare import ROOT, images_in
from benchmarks.measuring import run_together
from benchmarks.workloads import a4_pages, drawn
from scanmill.pipeline.engine import EngineChoice
from scanmill.pipeline.loading import Scan
from scanmill.pipeline.stages import read_sheets, rectify

SCANMILL = [sys.executable, "-m", "scanmill"]


def rates(name: str, images: list[Path], pages: int, scratch: Path, settings: dict[str, str]) -> None:
    """A run of a fifth as many pages is taken off, and with it the start-up."""
    seconds: dict[str, list[float]] = {"read": [], "submit": []}
    for count in (fifth := max(pages // 5, 1), pages + fifth):
        folder = scratch / f"{name}-{count}"
        folder.mkdir()
        for index, image in zip(range(count), cycle(images)):
            (folder / f"{index}{image.suffix}").symlink_to(image.resolve())
        seconds["read"].append(run_together([[*SCANMILL, "read", folder, "--out", f"{folder}-out"]], settings).seconds)
        seconds["submit"].append(run_together([[*SCANMILL, "submit", folder]], settings).seconds)
    print(name, *(f"{command}: {pages / (long - short):.1f} pages/s" for command, (short, long) in seconds.items()))


def memory(device: str) -> None:
    engine, chance = EngineChoice(device=device).load(), Random(0)
    sizes = [(chance.randint(300, 3000), chance.randint(300, 4000)) for _ in range(200)]
    scans = [Scan(drawn(seed, size, chance.randint(14, 50))) for seed, size in enumerate(sizes)]

    def texts(some: list[Scan]) -> list[str]:
        return [page.text for page in read_sheets([rectify(scan, 1) for scan in some], engine)]

    for start in range(0, len(scans), 40):
        read = texts(scans[start : start + 40])
        print(f"after {start + 40} sizes: {torch.cuda.memory_reserved(device) / 1e6:.0f} MB reserved")
    peak, total = torch.cuda.max_memory_allocated(device), torch.cuda.get_device_properties(device).total_memory
    torch.cuda.empty_cache()
    torch.cuda.set_per_process_memory_fraction(0.4 * peak / total, device)
    # Small pages, because a large one is a batch to itself and cannot shrink.
    small = [index for index, scan in enumerate(scans[-40:]) if max(scan.image.size) < 1500]
    same = sum(text == read[index] for index, text in zip(small, texts([scans[i - 40] for i in small]), strict=True))
    print(f"in 40% of that memory, {len(small)} pages are read, {same} of them exactly as before")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, default=ROOT.parent / "shared", help="holds corpus/ and score.py")
    parser.add_argument("--device", default="cuda")
    parser.add_argument("--pages", type=int, default=10_000, help="of forms, and a quarter as many of A4")
    options = parser.parse_args()
    forms, score = options.shared / "corpus/pages/forms", runpy.run_path(str(options.shared / "score.py"))["score"]
    with TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        settings = {
            "SCANMILL_DEVICE": options.device,
            "SCANMILL_RUNTIME": "torch",
            "SCANMILL_BROKER_URL": "",
            "SCANMILL_DATABASE_URL": f"sqlite:///{scratch}/ledger.sqlite",
            "SCANMILL_STORAGE_URL": str(scratch / "storage"),
        }
        for name, own in {"default": {}, options.device: settings}.items():
            run_together([[*SCANMILL, "read", forms, "--out", scratch / name]], own)
            print(f"word F1 on forms, {name}: {score(forms, scratch / name)['f1']}")
        rates("forms", images_in(forms), options.pages, scratch, settings)
        (a4 := scratch / "a4").mkdir()
        a4_pages(a4, min(options.pages // 4, 20))
        rates("A4 at 300 dpi", images_in(a4), options.pages // 4, scratch, settings)
    if options.device != "cpu":
        memory(options.device)


if __name__ == "__main__":
    main()
