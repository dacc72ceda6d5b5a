"""The same pages through each interface, start-up included. Starts the test suite's servers for the chain."""

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from PIL import Image

from benchmarks.measuring import Command, run_together
from tests import servers

SCANMILL = [sys.executable, "-m", "scanmill"]
PYTHON_LOOP = "import scanmill, sys\nfor path in sys.argv[1:]: scanmill.read(path)"
ROUNDS = 3


def report(name: str, command: Command, pages: int, environment: dict[str, str] | None = None) -> None:
    costs = [run_together([command], environment) for _ in range(ROUNDS)]
    seconds = median(cost.seconds for cost in costs)
    print(f"| {name} | {pages} | {seconds:.1f} | {pages / seconds:.1f} |", flush=True)


@contextmanager
def deployment(images: list[Path]) -> Iterator[dict[str, str]]:
    """Servers with the images in s3://scans, a worker for each queue, and the settings that reach them."""
    with ExitStack() as stack:
        settings = stack.enter_context(servers.s3_server()) | {
            "AWS_EC2_METADATA_DISABLED": "true",
            "SCANMILL_BROKER_URL": stack.enter_context(servers.redis_server()),
            "SCANMILL_DATABASE_URL": stack.enter_context(servers.postgres_server()) + "postgres",
            "SCANMILL_STORAGE_URL": "s3://scratch",
        }
        s3 = servers.s3_client(settings)
        for bucket in ("scans", "scratch"):
            s3.create_bucket(Bucket=bucket)
        for image in images:
            s3.upload_file(str(image), "scans", image.name)
        for queue in ("cpu", "gpu"):
            command = [*SCANMILL, "worker", "--queues", queue]
            worker = stack.enter_context(
                subprocess.Popen(
                    command, env=os.environ | settings, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
                )
            )
            stack.callback(worker.terminate)
        yield settings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="of single-page PNG files; each is used three times")
    originals = sorted(parser.parse_args().folder.glob("*.png"))
    print("| Interface | Pages | Seconds | Pages/s |\n|---|--:|--:|--:|")
    with TemporaryDirectory() as scratch:
        folder, book, out = (Path(scratch, name) for name in ("pages", "book.pdf", "out"))
        folder.mkdir()
        images = [Path(shutil.copy(path, folder / f"{index}.png")) for index, path in enumerate(originals * 3)]
        first, *rest = (Image.open(image).convert("L") for image in images)
        first.save(book, save_all=True, append_images=rest, quality=90)
        local = {
            "SCANMILL_DATABASE_URL": f"sqlite:///{scratch}/ledger",
            "SCANMILL_STORAGE_URL": scratch,
            "SCANMILL_BROKER_URL": "",
        }
        count = len(images)
        report("`scanmill read`, one page from a cold start", [*SCANMILL, "read", images[0]], 1)
        report("`scanmill read`, a folder", [*SCANMILL, "read", folder, "--out", out], count)
        report("`scanmill read`, one PDF", [*SCANMILL, "read", book, "--out", out], count)
        report("`scanmill.read` in a loop", [sys.executable, "-c", PYTHON_LOOP, *images], count)
        report("`scanmill submit` with no broker", [*SCANMILL, "submit", folder], count, local)
        with deployment(images) as settings:
            report(
                "`scanmill submit` to the five-task chain",
                [*SCANMILL, "submit", "s3://scans", "--wait"],
                count,
                settings,
            )


if __name__ == "__main__":
    main()
