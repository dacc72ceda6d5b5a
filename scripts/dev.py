"""Sets up .venv, then runs the demo, the checks or the benchmark. Needs only Python 3.11 or later."""

import argparse
import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCE_FOLDERS = ("app", "db", "pipeline", "training", "workers")
PEERS = ("rapidocr==3.10.0", "openvino")


def programs(environment: Path) -> Path:
    folder = environment / ("Scripts" if os.name == "nt" else "bin")
    if not any(folder.glob("pip*")):
        venv.create(environment, with_pip=True)
    return folder


def run(*command: str | Path) -> None:
    if status := subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(status)


def install(extras: str) -> Path:
    """The install is a tree of links to the source files, so it is made again whenever their list changes."""
    folder = programs(ROOT / ".venv")
    files = [p for name in SOURCE_FOLDERS for p in (ROOT / name).rglob("*") if "__pycache__" not in p.parts]
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(str(sorted(files)))).hexdigest()
    stamp = ROOT / ".venv" / f"installed{extras}"
    if not (stamp.exists() and stamp.read_text() == wanted and any(ROOT.glob("build/__editable__*"))):
        print(f"Installing scanmill{extras} into .venv ...", flush=True)
        strict = "--config-settings=editable_mode=strict"
        run(folder / "python", "-m", "pip", "install", "--quiet", "--editable", f".{extras}", strict)
        stamp.write_text(wanted)
    return folder


def demo(arguments: list[str]) -> None:
    scanmill = install("") / "scanmill"
    run(scanmill, "read", "samples", *arguments)
    run(scanmill, "read", "samples", "--out", "out/samples", "--format", "json,overlay", *arguments)


def test(arguments: list[str]) -> None:
    folder = install("[dev]")
    run(folder / "ruff", "check")
    run(folder / "ruff", "format", "--check")
    run(folder / "mypy", "-p", "scanmill")
    run(folder / "mypy", "scripts", "benchmarks")
    run(folder / "lint-imports", "--no-cache")
    run(folder / "pytest", *arguments)


def benchmark(arguments: list[str]) -> None:
    folder = install("[bench,paddle]")
    peers = programs(ROOT / "build" / "peers")  # RapidOCR needs another build of OpenCV
    run(peers / "python", "-m", "pip", "install", "--quiet", *PEERS)
    run(folder / "python", "-m", "benchmarks.compare", "--rapidocr-python", peers / "python", *arguments)


if __name__ == "__main__":
    tasks = {task.__name__: task for task in (demo, test, benchmark)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=tasks)
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="passed on to scanmill, pytest or the benchmark")
    options = parser.parse_args()
    if sys.version_info < (3, 11):  # noqa: UP036 - any Python may run this
        sys.exit("scanmill needs Python 3.11 or later")
    tasks[options.task](options.arguments)
