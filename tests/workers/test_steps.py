"""The steps that Celery tasks take, one at a time, against real S3."""

import pytest
from PIL import Image

from scanmill import Client, ServiceError
from scanmill.db.jobs import has_work
from scanmill.pipeline import stages
from scanmill.workers import s3, steps
from tests.support import SAMPLES, encoded, labelled, multipage


@pytest.fixture
def client(bucket, monkeypatch):
    monkeypatch.setattr(steps, "OUTAGE_PAUSE_SECONDS", 0)
    s3._client.cache_clear()
    yield Client(republish_seconds=0.001)
    s3._client.cache_clear()


def turn(client):
    for batch, stage in client.steps.sweep():
        client.steps.run(batch, [stage])


def outcome(client, job):
    for _ in range(200):
        if has_work(client.steps.database):
            turn(client)
    return [
        [page.error.code if page.error else page.text for page in document.pages] or document.error.code
        for document in client.results(job)
    ]


def test_intermediate_objects_show_neither_pixels_nor_text(client, bucket):
    bucket.put("card.png", SAMPLES / "test-card.png")
    job = client.submit(f"{bucket.url}/card.png")
    while len(bucket.keys("scratch/")) < 4:
        turn(client)
    background = Image.open(SAMPLES / "test-card.png").convert("L").tobytes()[:16]
    for key in bucket.keys("scratch/"):
        content = bucket.client.get_object(Bucket=bucket.name, Key=key)["Body"].read()
        assert background not in content and b"EXAMPLE" not in content
    assert "4111 11** **** 1111" in outcome(client, job)[0][0]
    assert bucket.keys("scratch/") == []


def test_an_object_that_changes_or_vanishes_is_reported_as_such(client, bucket):
    for name in "abc":
        bucket.put(f"in/{name}.png", encoded(labelled("Original")))
    job = client.submit(f"{bucket.url}/in")
    bucket.put("in/a.png", encoded(labelled("Replaced")))
    bucket.client.delete_object(Bucket=bucket.name, Key="in/b.png")
    assert outcome(client, job) == ["source_changed", "not_found", ["Original"]]


def test_a_batch_whose_intermediate_object_is_gone_starts_again(client, bucket):
    bucket.put("a.png", encoded(labelled("Original")))
    job = client.submit(f"{bucket.url}/a.png")
    while not bucket.keys("scratch/"):
        turn(client)
    bucket.client.delete_object(Bucket=bucket.name, Key=bucket.keys("scratch/")[0])
    assert outcome(client, job) == [["Original"]]


def test_an_outage_fails_no_page(client, bucket, monkeypatch):
    bucket.put("a.png", encoded(labelled("Original")))
    job = client.submit(f"{bucket.url}/a.png")
    with monkeypatch.context() as outage:
        outage.setenv("AWS_ENDPOINT_URL", "http://127.0.0.1:1")
        outage.setenv("AWS_MAX_ATTEMPTS", "1")
        s3._client.cache_clear()
        with pytest.raises(ServiceError):
            client.steps.storage.get("anything")
        for _ in range(8):
            turn(client)
    s3._client.cache_clear()
    assert outcome(client, job) == [["Original"]]


def test_a_page_that_breaks_a_stage_fails_alone(client, bucket, monkeypatch):
    def detect(sheets, detector, real=stages.detect):
        if any(sheet.number == 2 for sheet in sheets):
            raise ValueError
        real(sheets, detector)

    monkeypatch.setattr(stages, "detect", detect)
    bucket.put("a.tif", multipage("TIFF", ["Page one", "Page two", "Page three"]))
    assert outcome(client, client.submit(f"{bucket.url}/a.tif")) == [["Page one", "crashed", "Page three"]]
    assert bucket.keys("scratch/") == []
