"""Real workers, Redis, Postgres and S3."""

import signal
import time
from urllib.error import URLError
from urllib.request import urlopen

import pytest
from prometheus_client.parser import text_string_to_metric_families

from scanmill import Client
from tests.deployment import HANGING_SIZE, query, rigged, scanmill
from tests.fault_run import fault_run
from tests.servers import free_port, wait_until
from tests.support import JAPANESE, SAMPLES, encoded, labelled, multipage, paper, run, write

TASKS = {
    "none": {"cpu": {"count", "rectify", "crop", "rules"}, "gpu": {"detect", "recognize"}},
    "detect+crop+recognize": {"cpu": {"count", "rectify", "rules"}, "gpu": {"detect+crop+recognize"}},
    "all": {"cpu": {"count"}, "gpu": {"rectify+detect+crop+recognize+rules"}},
}


def ended(job):
    client = Client()
    wait_until(lambda: client.status(job).ended_at, 400)
    return client.status(job)


def files(folder):
    return {str(path.relative_to(folder)): path.read_text("utf-8") for path in folder.rglob("*.json")}


def get(port, path):
    try:
        with urlopen(f"http://127.0.0.1:{port}{path}") as response:
            return response.read().decode()
    except URLError as error:
        return getattr(error, "code", None)


def test_the_other_engines_and_a_fallback_give_in_a_chain_what_they_give_in_read(workers, bucket, paddle, tmp_path):
    for queue in ("cpu", "gpu"):
        workers.launch("--queues", queue)
    bucket.put("in/card.png", SAMPLES / "test-card.png")
    bucket.put("in/japanese.png", encoded(write(paper(colour="#fde"), 40, 60, JAPANESE, 36, "navy")))
    for name, options in {
        "a": ["--engine", "classical"],
        "b": ["--engine", paddle],
        "c": ["--fallback", paddle],
    }.items():
        job = scanmill("submit", f"{bucket.url}/in", *options)
        assert ended(job).status == "done"
        scanmill("results", job, "--out", tmp_path / name / "chain")
        scanmill("read", f"{bucket.url}/in", *options, "--out", tmp_path / name / "direct")
        assert files(tmp_path / name / "chain") == files(tmp_path / name / "direct")
        assert (JAPANESE[0] in files(tmp_path / name / "chain")["japanese.png.json"]) == (name != "a")


@pytest.mark.parametrize(
    ("fuse", "runtime"), [("none", "openvino"), ("detect+crop+recognize", "torch"), ("all", "openvino")]
)
def test_two_workers_give_what_read_gives(fuse, runtime, workers, bucket, tmp_path, monkeypatch):
    monkeypatch.setenv("SCANMILL_FUSE", fuse)
    started = {queue: workers.launch("--queues", queue, "--runtime", runtime) for queue in ("cpu", "gpu")}
    for sample in SAMPLES.iterdir():
        bucket.put(f"in/{sample.name}", sample)
    bucket.put("in/卷 1/a+b?#%20.PDF", multipage("PDF", [f"Page {number}" for number in range(10, 21)]))
    bucket.put("in/empty.jpg", b"")
    bucket.put("in/cut.png", (SAMPLES / "page.png").read_bytes()[:5000])
    bucket.put("in/Thumbs.db", b"junk")
    bucket.put("inbox/other.png", SAMPLES / "page.png")

    job = scanmill("submit", f"{bucket.url}/in")
    status = ended(job)
    assert (status.status, status.documents.total, status.pages.done, status.skipped_files) == ("partial", 7, 15, 1)
    assert status.failures == {"damaged": 1, "empty": 1}
    assert run("results", job, "--out", tmp_path / "chain").returncode == 1
    assert run("read", f"{bucket.url}/in", "--out", tmp_path / "read", "--runtime", runtime).returncode == 1
    assert files(tmp_path / "chain") == files(tmp_path / "read")
    assert "Page 20" in files(tmp_path / "chain")["卷 1/a+b?#%20.PDF.json"]

    for queue, worker in started.items():
        assert {entry["stages"] for entry in worker.entries() if "stages" in entry} == TASKS[fuse][queue]
        assert sum(entry["message"] == "engine loaded" for entry in worker.entries()) == (queue == "gpu")
    stored = str(query("SELECT result FROM pages"))
    assert "4111 11** **** 1111" in stored and "1111 1111" not in stored
    assert bucket.keys("scratch/") == [] and query("SELECT * FROM batches") == []


def test_every_page_ends_once_whatever_fails(monkeypatch):
    for name in ("LEASE", "REPUBLISH"):
        monkeypatch.setenv(f"SCANMILL_{name}_SECONDS", "3")
    logged = fault_run(page_count=300, seed=1)
    assert logged["a lease ran out"] and logged["postponed"] and logged["cannot sweep"]


def test_a_page_that_hangs_fails_alone(workers, bucket, monkeypatch):
    for name, value in {"LEASE_SECONDS": "1", "HANG_SECONDS": "2", "FUSE": "all"}.items():
        monkeypatch.setenv(f"SCANMILL_{name}", value)
    bucket.put("a.tif", encoded(labelled("Before"), "TIFF", save_all=True, append_images=[paper(*HANGING_SIZE)]))
    workers.start(environment=rigged("treacherous"))
    ended(job := Client().submit(f"{bucket.url}/a.tif"))
    assert [page.error.code if page.error else page.text for page in next(Client().results(job)).pages] == [
        "Before",
        "crashed",
    ]


def test_an_urgent_job_passes_a_book_that_two_workers_share_and_sigterm_drains(workers, bucket, monkeypatch):
    monkeypatch.setenv("SCANMILL_FUSE", "all")
    bucket.put("book.tif", encoded(paper(9, 9), "TIFF", save_all=True, append_images=[paper(9, 9)] * 1999))
    pair = [workers.launch(environment=rigged("sleeping")) for _ in range(2)]
    client = Client(window=250)
    book = client.submit(f"{bucket.url}/book.tif")
    for worker in pair:
        wait_until(lambda worker=worker: any("rules" in entry.get("stages", "") for entry in worker.entries()))
    for worker in pair:
        worker.signal_all(signal.SIGSTOP)
    before = client.status(book).pages.done
    urgent = client.submit(SAMPLES / "specimen-id.png", priority="high")
    for worker in pair:
        worker.signal_all(signal.SIGCONT)
    ended(urgent)
    for worker in pair:
        worker.process.terminate()
    assert [worker.process.wait(120) for worker in pair] == [0, 0]
    order = sorted((e["time"], e["job"]) for worker in pair for e in worker.entries() if "rules" in e.get("stages", ""))
    assert [job for _, job in order].index(urgent) - before // 8 < 30  # a window of 64 was ahead of it
    assert query("SELECT id FROM batches WHERE state = 'running' OR attempts > 0") == []


def test_probes_and_metrics(workers, broker, monkeypatch):
    monkeypatch.setenv("SCANMILL_HANG_SECONDS", "3")
    port = free_port()
    worker = workers.launch("--metrics-port", port)
    assert wait_until(lambda: get(port, "/ready")) == 503
    wait_until(lambda: get(port, "/ready") == "OK\n")
    assert "engine loaded" in worker.log.read_text()
    ended(Client().submit(SAMPLES / "page.png"))

    for process in worker.pool():
        process.suspend()
    assert get(port, "/live") == "OK\n"
    Client().submit(SAMPLES)
    wait_until(lambda: get(port, "/live") == 503)
    families = text_string_to_metric_families(get(port, "/metrics"))
    metrics = {(sample.name, *sample.labels.values()): sample.value for family in families for sample in family.samples}
    assert metrics["scanmill_pages_total", "done"] == metrics["scanmill_stage_seconds_count", "recognize"] == 1
    assert metrics[("scanmill_backlog_pages",)] == 4 and metrics[("scanmill_oldest_page_seconds",)] > 0
    for process in worker.pool():
        process.resume()
    wait_until(lambda: get(port, "/live") == "OK\n")


def test_redis_does_not_fill_up_while_no_worker_serves_a_queue(workers, broker, monkeypatch):
    monkeypatch.setenv("SCANMILL_REPUBLISH_SECONDS", "0.1")
    workers.start("--queues", "gpu")
    Client().submit(SAMPLES)

    def messages():
        return sum(broker.llen(key) for key in broker.keys("scanmill:cpu*"))

    time.sleep(4)
    assert messages() in (1, 2)
    broker.delete(*broker.keys("scanmill:cpu*"))
    wait_until(messages)


def test_a_worker_whose_engine_does_not_run_stops_and_says_why(workers):
    worker = workers.launch(environment=rigged("broken"))
    assert worker.process.wait(120) == 2
    assert "does not run on cpu: RuntimeError: the device has fallen off the bus" in worker.log.read_text()


def test_the_doctor_checks_each_service_on_its_own(workers, monkeypatch):
    healthy = run("doctor")
    assert (healthy.returncode, [line.split()[0] for line in healthy.stdout.splitlines()]) == (0, ["ok"] * 4)
    monkeypatch.setenv("SCANMILL_DATABASE_URL", "postgresql://user:hunter2@127.0.0.1:1/x")
    monkeypatch.setenv("SCANMILL_STORAGE_URL", "s3://no-such-bucket")
    ill = run("doctor", "--device", "cuda:99")
    assert (ill.returncode, [line.split()[0] for line in ill.stdout.splitlines()]) == (
        2,
        ["FAILED", "FAILED", "ok", "FAILED"],
    )
    assert "hunter2" not in ill.stdout + ill.stderr


def test_the_forms_corpus_through_the_chain(shared, workers, bucket, tmp_path):
    for queue in ("cpu", "gpu"):
        workers.launch("--queues", queue)
    for path in (shared / "corpus/pages/forms").iterdir():
        bucket.put(f"forms/{path.name}", path)
    job = scanmill("submit", f"{bucket.url}/forms/")
    assert ended(job).pages.done == 40
    assert run("results", job, "--out", tmp_path / "chain").returncode == 0
    assert run("read", f"{bucket.url}/forms/", "--out", tmp_path / "read").returncode == 0
    assert files(tmp_path / "chain") == files(tmp_path / "read")
