"""What bulk jobs cost and survive, on the test suite's servers. Each measurement is a subcommand."""

import argparse
import os
import random
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from statistics import median
from typing import Any

import psutil
import redis

import scanmill
from benchmarks.measuring import run_together
from scanmill.db import batches, outcomes, sweeping
from scanmill.pipeline import stages as pipeline
from scanmill.pipeline.engine import EngineChoice
from scanmill.pipeline.loading import open_pages
from scanmill.pipeline.source import Inventory
from scanmill.workers.parcels import Parcel
from tests.deployment import deployment, query, rigged
from tests.fault_run import fault_run
from tests.servers import wait_until
from tests.support import COMMAND, PROSE, ROOT, SAMPLES, encoded, paper, write

LONG = 600


def faults() -> None:
    """2,400 pages through every fault twice, with default settings."""
    started = time.perf_counter()
    logged = fault_run(page_count=2400, seed=7, rounds=2)
    print(f"every page ended once, as in an undisturbed run, in {time.perf_counter() - started:.0f} s: {dict(logged)}")


def recovery() -> None:
    """From kill -9 of a worker until its batch runs again, behind a full window and with default settings."""
    with deployment() as site:
        for index in range(1200):
            site.s3.upload_file(str(SAMPLES / "page.png"), "scans", f"{index}.png")
        scanmill.Client().submit("s3://scans")
        survivor = site.workers.start()
        for _ in range(3):
            victim = site.workers.start()
            time.sleep(3)
            survivor.process.suspend()  # so that its own task ends, and it starts no other
            wait_until(lambda: len(query("SELECT id FROM batches WHERE state = 'running'")) == 1)
            victim.kill()
            killed = time.perf_counter()
            held = query("SELECT id, token FROM batches WHERE state = 'running'")
            survivor.process.resume()
            wait_until(lambda held=held: not set(held) & set(query("SELECT id, token FROM batches")))
            print(f"{len(held)} batch was running again after {time.perf_counter() - killed:.1f} s", flush=True)


def workers() -> None:
    """Coordination alone: the stages are a sleep of 50 ms a page, and the sources are tiny files in S3."""
    os.environ["SCANMILL_FUSE"] = "all"
    with deployment(fsync=True) as site:
        book = encoded(paper(9, 9), "TIFF", save_all=True, append_images=[paper(9, 9)] * 19)
        for count in (1, 16):
            for index in range(50 * count):
                site.s3.put_object(Bucket="scans", Key=f"{count}/20/{index}.tif", Body=book)
            for index in range(200 * count):
                site.s3.put_object(Bucket="scans", Key=f"{count}/1/{index}.png", Body=encoded(paper(9, 9)))
            for worker in [site.workers.launch(environment=rigged("sleeping")) for _ in range(count - (count > 1))]:
                worker.ready()
            client = scanmill.Client()
            for pages in (20, 1):
                started, cpu = time.perf_counter(), _busy_seconds()
                done = client.wait(client.submit(f"s3://scans/{count}/{pages}")).pages.done
                rate, cost = done / (time.perf_counter() - started), 1000 * (_busy_seconds() - cpu) / done
                print(
                    f"{count} workers, {pages} pages a file: {rate:.1f} pages/s, {cost:.1f} CPU ms a page", flush=True
                )


def ledger() -> None:
    """Fifty-line pages into Postgres, with fsync on: opening, dispatch, claim and finish, from a process a core."""
    for batch_pages, search in (("8", "false"), ("32", "false"), ("32", "true")):
        with deployment(fsync=True) as site:
            os.environ.update(SCANMILL_BATCH_PAGES=batch_pages, SCANMILL_SEARCH=search)
            client, writers = scanmill.Client(broker_url=""), psutil.cpu_count() or 1
            job = client.submit(manifest=_manifest(site, 16_000))
            with ProcessPoolExecutor(writers, get_context("spawn")) as pool:
                server_cpu = site.postgres.cpu_seconds()
                starts, ends = zip(*pool.map(_fill_ledger, [job] * writers, [50] * writers), strict=True)
            time.sleep(1)  # for the server to reap the connections' processes
            pages, [(size,)] = client.status(job).pages.done, query("SELECT pg_database_size(current_database())")
            print(
                f"batches of {batch_pages}, search {search}: {pages / (max(ends) - min(starts)):.0f} pages/s", end=", "
            )
            print(f"{size / pages / 1000:.1f} KB a page on disk", end=", ")
            print(
                f"{1000 * (site.postgres.cpu_seconds() - server_cpu) / pages:.2f} ms of the server's CPU a page",
                flush=True,
            )


def million() -> None:
    """One-page documents from a manifest, with results that have no lines. A worker sweeps but takes no task."""
    for count in (10_000, 1_000_000):
        with deployment() as site, redis.from_url(site.broker.address) as broker:
            sweeper = site.workers.start("--queues", "gpu")
            cost = run_together([[*COMMAND, "submit", "--manifest", _manifest(site, count)]])
            print(f"{count:,} submitted in {cost.seconds:.0f} s and {cost.megabytes:.0f} MB", end="; ")
            print(f"Redis uses {broker.info()['used_memory'] / 1e6:.2f} MB", flush=True)
            sweeper.kill()
            os.environ["SCANMILL_BATCH_PAGES"] = "32"  # only to fill it sooner
            query("UPDATE batches SET state = 'waiting', due_at = 0 WHERE state = 'queued' RETURNING id")
            [job] = scanmill.Client().jobs()
            with ProcessPoolExecutor(2, get_context("spawn")) as pool:
                list(pool.map(_fill_ledger, [job.id] * 2, [0] * 2))
            client = scanmill.Client(broker_url="")
            status = client.wait(job.id)
            started = time.perf_counter()
            client.status(job.id)
            call = time.perf_counter() - started
            command = median(run_together([[*COMMAND, "status", job.id]]).seconds for _ in range(5))
            print(f"{status.pages.done:,} pages done: status takes {command:.2f} s, or {1000 * call:.0f} ms in Python")


def memory() -> None:
    """A fused worker's resident memory over 5,000 pages of 250 different sizes, from a stamp to A3 at 300 dpi."""
    os.environ["SCANMILL_FUSE"] = "all"
    chance = random.Random(1)
    with deployment() as site:
        images = []
        for index in range(250):
            width, height = (round(200 * (side / 200) ** chance.random() ** 2) for side in (3508, 4961))
            lines = [(line * 3)[: chance.randint(5, 120)] for line in PROSE[: chance.randint(1, 3)]]
            page = write(paper(width, height), 20, 20, lines, chance.randint(16, 40))
            images.append(encoded(page if index % 2 else page.convert("L"), chance.choice(["JPEG", "PNG", "PDF"])))
        for index in range(5000):
            site.s3.put_object(Bucket="scans", Key=f"{index:04}", Body=chance.choice(images))
        worker, client = site.workers.start(processes=2), scanmill.Client()
        job = client.submit("s3://scans")
        for mark in range(1000, 5001, 1000):
            samples = []
            while client.status(job).pages.done < mark:
                samples.append(sum(process.memory_info().rss for process in (worker.process, *worker.pool())) / 1e6)
                time.sleep(0.5)
            print(f"up to page {mark}: median {median(samples):.0f} MB, peak {max(samples):.0f} MB", flush=True)


def stages() -> None:
    """For a page of the corpus's forms: each stage's CPU time, the networks' part of it, and what it hands on."""
    engine, costs = EngineChoice().load(), Counter[str]()
    paths = sorted((ROOT.parent / "shared/corpus/pages/forms").glob("*.png"))

    def timed(name: str, function: Callable[..., Any], *arguments: Any) -> Any:
        started = time.process_time()
        result = function(*arguments)
        costs.update({f"{name} ms": 1000 * (time.process_time() - started)})
        return result

    runtime = engine.detector._runtime  # type: ignore[attr-defined]
    for method in ("segment", "classify"):
        setattr(runtime, method, partial(timed, f"network {method}", getattr(runtime, method)))
    for _ in range(2):  # the first round compiles the kernels
        costs.clear()
        for path in paths:
            with path.open("rb") as file:
                sheets = [timed("rectify", lambda: pipeline.rectify(open_pages(file).scan(1), 1))]
            for stage, argument in (
                ("detect", engine.detector),
                ("crop", engine.forms),
                ("recognize", engine.recognizer),
                ("rules", None),
            ):
                costs[f"KB into {stage}"] += len(Parcel(dict(enumerate(sheets))).packed()) // 1000
                timed(stage, getattr(pipeline, stage), sheets, argument)
    print({name: round(total / len(paths), 1) for name, total in costs.items()})


def _busy_seconds() -> float:
    times = psutil.cpu_times()
    return times.user + times.system


def _manifest(site: Any, count: int) -> str:
    path = site.folder / "manifest.txt"
    path.write_text("".join(f"s3://scans/box-{index // 1000}/{index}.tif\n" for index in range(count)))
    return str(path)


def _fill_ledger(job: str, line_count: int) -> tuple[float, float]:
    """Does all that a worker does to the ledger, until the job has no work. Returns when it began and ended."""
    client = scanmill.Client()
    database, settings = client.steps.database, client.settings
    chance = random.Random(1)
    lines = [" ".join(chance.sample(" ".join(PROSE).split(), 8)) for _ in range(line_count)]
    [page] = scanmill.read(encoded(write(paper(900, 2400), 30, 30, lines))).pages
    assert len(page.lines) == line_count
    started = time.time()
    while chosen := sweeping.dispatch(database, settings.window, LONG, job, resend=[1], most=1):
        lease = batches.claim(database, chosen[0].batch_id, chosen[0].stage, LONG)
        assert lease is not None
        if chosen[0].stage == "count":
            outcomes.finish_count(database, lease, [Inventory(1, "0" * 64)] * len(lease.members), settings.batch_pages)
        else:
            outcomes.finish_pages(database, lease, [page] * len(lease.members), searchable=settings.search)
    return started, time.time()


if __name__ == "__main__":
    measurements = {each.__name__: each for each in (faults, recovery, workers, ledger, million, memory, stages)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", choices=measurements)
    for name in parser.parse_args().names:
        measurements[name]()
