"""Inputs of every size through every interface. Starts the test suite's servers for the workers."""

import argparse
import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from benchmarks.engines import Engines
from benchmarks.measuring import run_together
from benchmarks.workloads import WORKLOADS
from scanmill.workers.lanes import usable_cores
from tests.back_office import RedisEnd
from tests.deployment import deployment
from tests.servers import free_port

SCANMILL = [sys.executable, "-m", "scanmill"]
PYTHON_LOOP = "import pathlib, scanmill, sys\nfor path in pathlib.Path(sys.argv[1]).iterdir(): scanmill.read(path)"
EVERY_FORMAT = "text,json,pdf,alto,hocr,page,csv,manifest"
INTERFACES = "read,exports,python,job,http,chain,queue,tesseract"

Timed = Callable[[Path], str]


def _cost(*command: str | Path, settings: dict[str, str] | None = None, memory: bool = False) -> str:
    cost = run_together([command], settings)
    return f"{cost.seconds:.1f} ({cost.megabytes:,.0f})" if memory else f"{cost.seconds:.1f}"


@contextmanager
def _running(site: Any, *options: object, **keywords: Any) -> Iterator[None]:
    worker = site.workers.start(*options, processes=usable_cores(), **keywords)
    yield
    worker.process.terminate()
    worker.process.wait()


@contextmanager
def _interface(name: str, site: Any) -> Iterator[Timed]:
    """With whatever it needs running."""
    out = site.folder / "out"
    local = {"SCANMILL_DATABASE_URL": f"sqlite:///{site.folder}/{name}.sqlite", "SCANMILL_BROKER_URL": ""}
    local["SCANMILL_STORAGE_URL"] = str(site.folder)
    if name in ("read", "exports"):
        formats = "json" if name == "read" else EVERY_FORMAT
        yield lambda folder: _cost(
            *SCANMILL, "read", folder, "--out", out / folder.name, "--format", formats, memory=True
        )
    elif name == "python":
        yield lambda folder: _cost(sys.executable, "-c", PYTHON_LOOP, folder)
    elif name == "job":
        yield lambda folder: _cost(*SCANMILL, "submit", folder, settings=local)
    elif name == "http":
        with _running(site, "--port", port := free_port(), command="serve", environment=local):
            yield lambda folder: _cost(sys.executable, "-m", "benchmarks.http_caller", str(port), folder)
    elif name == "chain":
        with _running(site):
            yield lambda folder: _cost(*SCANMILL, "submit", f"s3://scans/{folder.name}/", "--wait")
    elif name == "queue":
        settings = {"SCANMILL_QUEUE_URL": site.broker.address, "SCANMILL_ALLOWED_SOURCES": "s3://scans"}
        settings["SCANMILL_FUSE"] = "all"
        with _running(site, environment=settings), _running(site, command="relay", environment=settings):
            office = RedisEnd(site.broker.address, "scanmill")
            yield lambda folder: _by_queue(office, folder.name)
    elif name == "tesseract":
        yield lambda folder: _tesseract(folder, out)
    else:
        raise SystemExit(f"use some of {INTERFACES}")


def _by_queue(office: Any, name: str) -> str:
    started = time.perf_counter()
    office.send(json.dumps({"key": name, "sources": [f"s3://scans/{name}/"]}))
    while (event := office.take("events") or {}).get("key") != name:  # the chain's jobs have events too
        time.sleep(0.02)
    if event["data"]["status"] != "done":
        raise SystemExit(f"the job failed: {event}")
    return f"{time.perf_counter() - started:.1f}"


def _tesseract(folder: Path, out: Path) -> str:
    """It reads no PDF."""
    out.mkdir(exist_ok=True)
    images = sorted(folder.glob("*.jpg"))
    return f"{Engines(usable_cores(), None).tesseract(images, out, '').seconds:.1f}" if images else ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", default=",".join(WORKLOADS))
    parser.add_argument("--interfaces", default=INTERFACES)
    options = parser.parse_args()
    names, interfaces = options.inputs.split(","), options.interfaces.split(",")
    with deployment(fsync=True) as site, ThreadPoolExecutor(4) as threads:
        for name in names:
            (site.folder / name).mkdir()
            WORKLOADS[name](site.folder / name)
            if {"chain", "queue"} & set(interfaces):
                keys = [f"{name}/{file}" for file in os.listdir(site.folder / name)]  # noqa: PTH208
                list(
                    threads.map(
                        lambda k: site.s3.put_object(Bucket="scans", Key=k, Body=(site.folder / k).read_bytes()), keys
                    )
                )
        print("Seconds, and in brackets peak MB\n\n| |", " | ".join(names), "|\n|---|" + "--:|" * len(names))
        for interface in interfaces:
            with _interface(interface, site) as timed:
                print(f"| {interface} |", " | ".join(timed(site.folder / name) for name in names), "|", flush=True)


if __name__ == "__main__":
    main()
