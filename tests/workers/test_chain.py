"""Real workers, Redis, Postgres and S3."""

import os
import signal
import subprocess

import psutil
import psycopg
import pytest

from scanmill import Client
from tests.servers import wait_until
from tests.support import COMMAND, SAMPLES, multipage, run

STAGES = {"cpu": ("count", "rectify", "crop", "rules"), "gpu": ("detect", "recognize")}


@pytest.fixture
def start_worker(postgres, broker, bucket, tmp_path):
    started = []

    def start(queues, *options):
        log = tmp_path / f"{queues}-{len(started)}.log"
        with log.open("w") as file:
            command = [*COMMAND, "worker", "--queues", queues, "--jobs", "1", *options]
            process = subprocess.Popen(command, stdout=file, stderr=file, start_new_session=True)
        started.append(process)
        wait_until(lambda: "ready" in log.read_text() or process.poll() is not None)
        assert process.poll() is None, log.read_text()
        return process, log

    yield start
    for process in started:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()


def submit(address):
    result = run("submit", address)
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()


def ended(job):
    client = Client()
    wait_until(lambda: client.status(job).status != "running", 400)
    return client.status(job)


def files(folder):
    return {str(path.relative_to(folder)): path.read_text("utf-8") for path in folder.rglob("*.json")}


def query(url, sql):
    with psycopg.connect(url) as connection:
        return connection.execute(sql).fetchall()


@pytest.mark.parametrize("runtime", ["openvino", "torch"])
def test_two_workers_give_what_read_gives(runtime, start_worker, bucket, postgres, tmp_path):
    for sample in SAMPLES.iterdir():
        bucket.put(f"in/{sample.name}", sample)
    bucket.put("in/卷 1/a+b?#%20.PDF", multipage("PDF", [f"Page {number}" for number in range(10, 21)]))
    bucket.put("in/empty.jpg", b"")
    bucket.put("in/cut.png", (SAMPLES / "page.png").read_bytes()[:5000])
    bucket.put("in/Thumbs.db", b"junk")
    bucket.put("inbox/other.png", SAMPLES / "page.png")
    workers = {"cpu": start_worker("cpu"), "gpu": start_worker("gpu", "--runtime", runtime)}

    job = submit(f"{bucket.url}/in")
    status = ended(job)
    assert (status.status, status.documents.total, status.pages.done, status.skipped_files) == ("partial", 7, 15, 1)
    assert sorted(error.code for error in status.errors) == ["damaged", "empty"]
    assert run("results", job, "--out", tmp_path / "chain").returncode == 1
    assert run("read", f"{bucket.url}/in", "--out", tmp_path / "read", "--runtime", runtime).returncode == 1
    assert files(tmp_path / "chain") == files(tmp_path / "read")
    assert "Page 20" in files(tmp_path / "chain")["卷 1/a+b?#%20.PDF.json"]

    for queue, (process, log) in workers.items():
        process.terminate()
        assert process.wait(60) == 0
        ran = {stage for stages in STAGES.values() for stage in stages if f"scanmill.{stage}[" in log.read_text()}
        assert ran == set(STAGES[queue])
    stored = str(query(postgres, "SELECT result FROM pages"))
    assert "4111 11** **** 1111" in stored and "1111 1111" not in stored
    assert bucket.keys("scratch/") == [] and query(postgres, "SELECT * FROM batches") == []


def test_no_page_is_lost_to_a_killed_worker_and_a_wiped_broker(start_worker, broker, bucket, postgres, monkeypatch):
    for name, value in {"LEASE_SECONDS": "3", "REPUBLISH_SECONDS": "3", "BATCH_PAGES": "4"}.items():
        monkeypatch.setenv(f"SCANMILL_{name}", value)
    expected = [f"Page {number}" for number in range(20, 44)]
    bucket.put("book.tif", multipage("TIFF", expected))
    start_worker("cpu")
    doomed, _ = start_worker("gpu")
    job = submit(f"{bucket.url}/book.tif")
    wait_until(lambda: query(postgres, "SELECT 1 FROM batches WHERE state = 'running' AND stage = 'detect'"))
    for process in [psutil.Process(doomed.pid), *psutil.Process(doomed.pid).children()]:
        process.kill()
    doomed.wait()
    broker.flushall()
    start_worker("gpu")
    assert ended(job).status == "done"
    [document] = Client().results(job)
    assert [page.text for page in document.pages] == expected


def test_the_forms_corpus_through_the_chain(shared, start_worker, bucket, tmp_path):
    for path in (shared / "corpus/pages/forms").iterdir():
        bucket.put(f"forms/{path.name}", path)
    start_worker("cpu")
    start_worker("gpu")
    job = submit(f"{bucket.url}/forms/")
    assert ended(job).pages.done == 40
    assert run("results", job, "--out", tmp_path / "chain").returncode == 0
    assert run("read", f"{bucket.url}/forms/", "--out", tmp_path / "read").returncode == 0
    assert files(tmp_path / "chain") == files(tmp_path / "read")
