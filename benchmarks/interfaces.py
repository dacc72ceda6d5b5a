"""The same pages through each interface, start-up included. Starts the test suite's servers for the workers."""

import argparse
import shutil
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median

from PIL import Image

from benchmarks.measuring import Command, run_together
from scanmill.workers.lanes import usable_cores
from tests.deployment import deployment
from tests.servers import free_port

SCANMILL = [sys.executable, "-m", "scanmill"]
PYTHON_LOOP = "import scanmill, sys\nfor path in sys.argv[1:]: scanmill.read(path)"
ROUNDS = 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="of single-page PNG files; each is used three times")
    originals = sorted(parser.parse_args().folder.glob("*.png"))
    seconds: dict[tuple[str, int], list[float]] = defaultdict(list)
    with deployment(fsync=True) as site:
        folder, book, out = (site.folder / name for name in ("pages", "book.pdf", "out"))
        folder.mkdir()
        images = [Path(shutil.copy(path, folder / f"{index}.png")) for index, path in enumerate(originals * 3)]
        for image in images:
            site.s3.upload_file(str(image), "scans", image.name)
        first, *rest = (Image.open(image).convert("L") for image in images)
        first.save(book, save_all=True, append_images=rest, quality=90)
        local = {"SCANMILL_DATABASE_URL": f"sqlite:///{site.folder}/ledger", "SCANMILL_BROKER_URL": ""}
        local["SCANMILL_STORAGE_URL"] = str(site.folder)

        def timed(
            name: str, command: Command, settings: dict[str, str] | None = None, pages: int = len(images)
        ) -> None:
            seconds[name, pages].append(run_together([command], settings).seconds)

        for _ in range(ROUNDS):  # in turns, because the host's speed drifts
            timed("`scanmill read`, one page from a cold start", [*SCANMILL, "read", images[0]], pages=1)
            timed("`scanmill read`, one PDF", [*SCANMILL, "read", book, "--out", out])
            timed("`scanmill.read` in a loop", [sys.executable, "-c", PYTHON_LOOP, *images])
            timed("`scanmill submit` with no broker", [*SCANMILL, "submit", folder], local)
            port = free_port()
            server = site.workers.start("--port", port, processes=usable_cores(), command="serve", environment=local)
            for name, call in (("HTTP upload, with no broker", "upload"), ("HTTP `/v1/read`, two at a time", "read")):
                timed(name, [sys.executable, "-m", "benchmarks.http_caller", call, str(port), *images])
            server.process.terminate()
            server.process.wait()
            timed("`scanmill read`, a folder", [*SCANMILL, "read", folder, "--out", out])
            for name, fuse in (("a fused worker", "all"), ("the five-task chain", "none")):
                settings = {"SCANMILL_FUSE": fuse}
                worker = site.workers.start(processes=usable_cores(), environment=settings)
                timed(f"`scanmill submit` to {name}", [*SCANMILL, "submit", "s3://scans", "--wait"], settings)
                worker.process.terminate()
                worker.process.wait()
    print("| Interface | Pages | Seconds | Pages/s |\n|---|--:|--:|--:|")
    for (name, pages), times in seconds.items():
        print(f"| {name} | {pages} | {median(times):.1f} | {pages / median(times):.1f} |")


if __name__ == "__main__":
    main()
