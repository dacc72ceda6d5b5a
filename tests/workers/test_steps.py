"""The steps that Celery tasks take, one at a time, against real S3."""

import pytest
import torch
from PIL import Image

from scanmill import Client, ServiceError, UsageError
from scanmill.db import intake, jobs, sweeping
from scanmill.pipeline import stages
from scanmill.pipeline.neural.networks import DetectorNetwork
from scanmill.workers import fetching, leases, s3, submission, uploads
from scanmill.workers.fusion import tasks_from
from scanmill.workers.sweeper import Sweeper, end_jobs
from tests.support import SAMPLES, encoded, labelled, multipage


@pytest.fixture
def client(bucket, broker, monkeypatch):
    monkeypatch.setattr(leases, "FIRST_PAUSE_SECONDS", 0)
    monkeypatch.setenv("SCANMILL_REPUBLISH_SECONDS", "0.001")
    return Client()


def turn(client):
    database = client.steps.database
    sweeping.recover(database)
    for work in sweeping.dispatch(database, 64, 0, resend=range(3)):
        client.steps.run(work.batch_id, tasks_from(work.stage, client.settings.fuse)[0])


def outcome(client, job):
    for _ in range(200):
        if jobs.has_work(client.steps.database):
            turn(client)
            end_jobs(client.steps.database, client.steps.storage)
    return [
        [page.error.code if page.error else page.text for page in document.pages] or document.error.code
        for document in client.results(job)
    ]


def test_uploads_and_intermediate_objects_show_neither_pixels_nor_text(client, bucket):
    job = client.submit(SAMPLES / "test-card.png")
    while len(bucket.keys("scratch/")) < 5:
        turn(client)
    background = Image.open(SAMPLES / "test-card.png").convert("L").tobytes()[:16]
    for key in bucket.keys("scratch/"):
        content = bucket.client.get_object(Bucket=bucket.name, Key=key)["Body"].read()
        assert not any(plain in content for plain in (background, b"EXAMPLE", b"\x89PNG"))
    turn(client)
    assert bucket.keys("scratch/") == []
    assert "4111 11** **** 1111" in outcome(client, job)[0][0]


@pytest.mark.parametrize("spare", [0, 1])
def test_workers_read_an_upload_in_parts_and_need_no_local_file(client, tmp_path, monkeypatch, spare):
    content = multipage("TIFF", ["Page one", "Page two"])
    monkeypatch.setattr(uploads, "PART_BYTES", 4096)
    monkeypatch.setattr(fetching, "IN_MEMORY_BYTES", 10_000)
    (folder := tmp_path / "in").mkdir()
    files = {"a": content + bytes(-len(content) % 4096 + spare), "b.png": b"", "notes.txt": b"private"}
    for name, data in files.items():
        (folder / name).write_bytes(data)
    job = client.submit(folder)
    folder.rename(tmp_path / "moved")
    assert outcome(client, job) == [["Page one", "Page two"], "empty"]
    assert client.status(job).skipped_files == 1

    (tmp_path / "moved").rename(folder)
    (folder / "b.png").write_bytes(encoded(labelled("Mended")))
    assert client.retry(job) == 1
    assert outcome(client, job) == [["Page one", "Page two"], ["Mended"]]


def test_an_object_that_changes_or_vanishes_is_reported_as_such_and_a_retry_takes_it_as_it_is(client, bucket):
    for name in "abc":
        bucket.put(f"in/{name}.png", encoded(labelled("Original")))
    job = client.submit(f"{bucket.url}/in")
    bucket.put("in/a.png", encoded(labelled("Replaced")))
    bucket.client.delete_object(Bucket=bucket.name, Key="in/b.png")
    assert outcome(client, job) == ["source_changed", "not_found", ["Original"]]
    assert "vanished after it was listed" in client.status(job).errors[1].message
    assert client.retry(job) == 2
    assert outcome(client, job) == [["Replaced"], "not_found", ["Original"]]
    etag = bucket.client.head_object(Bucket=bucket.name, Key="in/a.png")["ETag"]
    assert next(client.results(job)).source_version == etag


def test_an_object_from_a_manifest_is_pinned_when_it_is_opened(client, bucket):
    for name in "ab":
        bucket.put(f"in/{name}.png", encoded(labelled("Original")))
    bucket.put("in/list.txt", b"a.png\nb.png\nmissing.png\nnothing/\nx/../y.png\n")
    job = client.submit(manifest=f"{bucket.url}/in/list.txt")
    turn(client)
    bucket.put("in/a.png", encoded(labelled("Replaced")))
    assert outcome(client, job) == [["source_changed"], ["Original"], *["not_found"] * 3]


@pytest.mark.parametrize("content", [None, b"garbled" * 9])
def test_a_batch_whose_intermediate_object_is_gone_or_damaged_starts_again(client, bucket, content):
    bucket.put("a.png", encoded(labelled("Original")))
    job = client.submit(f"{bucket.url}/a.png")
    while not bucket.keys("scratch/"):
        turn(client)
    [key] = bucket.keys("scratch/")
    bucket.put(key, content) if content else bucket.client.delete_object(Bucket=bucket.name, Key=key)
    assert outcome(client, job) == [["Original"]]


def test_an_outage_fails_no_page_and_shows_in_the_status(client, bucket, monkeypatch):
    bucket.put("a.png", encoded(labelled("Original")))
    job = client.submit(f"{bucket.url}/a.png")
    with monkeypatch.context() as outage:
        outage.setenv("AWS_ENDPOINT_URL", "http://127.0.0.1:1")
        outage.setenv("AWS_MAX_ATTEMPTS", "1")
        s3._client.cache_clear()
        for _ in range(8):
            turn(client)
    assert client.status(job).waiting_for[0].startswith("S3: Could not connect")
    s3._client.cache_clear()
    assert outcome(client, job) == [["Original"]]


def test_a_gpu_that_is_out_of_memory_fails_no_page(client, bucket, monkeypatch):
    def exhausted(*_):
        raise torch.OutOfMemoryError

    client = Client(runtime="torch", fuse="all")
    job = client.submit(SAMPLES / "page.png")
    with monkeypatch.context() as shortage:
        shortage.setattr(DetectorNetwork, "forward", exhausted)
        for _ in range(8):
            turn(client)
    assert client.status(job).waiting_for == ["the GPU is out of memory"]
    outcome(client, job)
    assert client.status(job).status == "done"


def test_an_engine_that_fails_on_everything_fails_no_page(client, monkeypatch):
    client = Client(fuse="all")
    job = client.submit(SAMPLES / "page.png")
    turn(client)
    with monkeypatch.context() as fault:
        fault.setattr("scanmill.pipeline.neural.detector.NeuralDetector.detect", lambda *_: 1 / 0)
        for _ in range(8):
            with pytest.raises(UsageError, match="does not run on cpu"):
                turn(client)
    outcome(client, job)
    assert client.status(job).status == "done"


def test_a_page_that_breaks_a_stage_fails_alone_and_its_text_is_not_logged(client, bucket, monkeypatch, caplog):
    def detect(sheets, detector, real=stages.detect):
        if any(sheet.number == 2 for sheet in sheets):
            raise ValueError("4111")
        real(sheets, detector)

    monkeypatch.setattr(stages, "detect", detect)
    bucket.put("a.tif", multipage("TIFF", ["Page one", "Page two", "Page three"]))
    assert outcome(client, client.submit(f"{bucket.url}/a.tif")) == [["Page one", "crashed", "Page three"]]
    assert bucket.keys("scratch/") == []
    assert "ValueError" in caplog.text and "4111" not in caplog.text


def test_after_a_database_outage_living_holders_get_time_to_renew(client, monkeypatch):
    recovered = []
    sweeper = Sweeper(client.steps.database, lease_seconds=600)
    monkeypatch.setattr(sweeping, "recover", lambda _: recovered.append(True) or [])
    sweeper.recover()
    with monkeypatch.context() as outage, pytest.raises(ServiceError):
        outage.setattr("scanmill.db.tallies.fold", lambda _: (_ for _ in ()).throw(ServiceError("database")))
        sweeper.recover()
    sweeper.recover()
    assert recovered == [True]


@pytest.fixture
def interrupted(client, monkeypatch):
    """Submits, and is stopped after recording two sources."""

    def add_documents(*arguments, real=intake.add_documents):
        real(*arguments)
        raise KeyboardInterrupt

    def submit(*sources, **options):
        with monkeypatch.context() as stop, pytest.raises(KeyboardInterrupt):
            stop.setattr(intake, "add_documents", add_documents)
            client.submit(*sources, **options)
        [job] = client.jobs()
        assert (job.status, job.documents.total) == ("listing", 2)
        return job.id

    monkeypatch.setattr(submission, "SOURCES_PER_COMMIT", 2)
    monkeypatch.setattr(submission, "UPLOADS_PER_COMMIT", 2)
    return submit


def test_a_worker_takes_up_an_interrupted_listing_of_s3(client, bucket, interrupted):
    for number in range(10, 15):
        bucket.put(f"in/{number}.png", encoded(labelled(f"Page {number}")))
    assert outcome(client, interrupted(f"{bucket.url}/in")) == [[f"Page {number}"] for number in range(10, 15)]


def test_only_the_submitter_takes_up_an_interrupted_upload(client, interrupted, monkeypatch):
    monkeypatch.chdir(SAMPLES.parent)
    job = interrupted("samples", key="box 17")
    with pytest.raises(UsageError):
        turn(client)
    assert f"scanmill retry {job}" in client.status(job).waiting_for[0]
    monkeypatch.chdir("/")
    assert client.submit(SAMPLES, key="box 17") == job
    outcome(client, job)
    assert [document.source for document in client.results(job)] == sorted(
        f"samples/{p.name}" for p in SAMPLES.iterdir()
    )


def test_cancel_and_purge_leave_no_object_of_that_job_and_touch_no_other(client, bucket):
    bucket.put("a.png", SAMPLES / "page.png")
    job, other = client.submit(SAMPLES, f"{bucket.url}/a.png"), client.submit(SAMPLES / "page.png")
    turn(client)
    turn(client)
    assert len(bucket.keys(f"scratch/work/{job}")) == 5
    assert client.cancel(job).failures == {"cancelled": 5}
    assert bucket.keys(f"scratch/work/{job}") == []
    bucket.put(f"scratch/work/{job}-9/1", b"from a worker that woke late, and died")
    assert client.purge(job) == [job]
    assert bucket.keys(f"scratch/work/{job}") == [] and bucket.keys("a.png")
    outcome(client, other)
    assert [status.status for status in client.jobs()] == ["done"]
