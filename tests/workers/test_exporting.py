"""Exports that a job's workers write, and those of `results`."""

import csv
import hashlib
import io

import pytest

from scanmill import Client, UsageError
from tests.deployment import scanmill
from tests.exports import pdfium_text
from tests.support import SAMPLES, encoded, labelled, multipage, run


def rows(content):
    return {row["source"].rpartition("/")[2]: row for row in csv.DictReader(io.StringIO(content.decode("utf-8-sig")))}


@pytest.fixture
def scans(tmp_path):
    (folder := tmp_path / "scans").mkdir()
    files = {"book.tif": multipage("TIFF", ["Page one", "Page two"]), "empty.png": b"", "notes.txt": b"notes"}
    for name, content in (files | {"id.png": (SAMPLES / "specimen-id.png").read_bytes()}).items():
        (folder / name).write_bytes(content)
    return folder


def test_workers_write_the_exports_of_uploads_to_s3_and_results_writes_the_same(workers, bucket, scans):
    formats = ["--format", "pdf,alto,page,csv,json"]
    job = scanmill("submit", scans, "--out", f"{bucket.url}/by-workers", *formats)
    hidden = scans.rename(scans.with_name("hidden"))
    workers.launch()
    assert Client().wait(job).failures == {"empty": 1}
    hidden.rename(scans)
    assert run("results", job, "--out", f"{bucket.url}/by-results/", *formats).returncode == 1

    def objects(prefix):
        return {
            key.removeprefix(prefix): bucket.client.get_object(Bucket=bucket.name, Key=key)["Body"].read()
            for key in bucket.keys(prefix)
        }

    written, fetched = objects("by-workers/"), objects("by-results/")
    assert written.keys() == fetched.keys() and bucket.keys("scratch/") == []
    for name in written:
        assert written[name] == fetched[name] or name.endswith((".pdf", ".page.xml"))  # which say when they were made
    assert pdfium_text(written["book.tif.pdf"], 2) == "Page two"
    assert rows(written[f"records-{job}.csv"])["id.png"]["surname"] == "ERIKSSON"
    manifest = rows(written[f"manifest-{job}.csv"])
    assert {name: row["status"] for name, row in manifest.items()} == {
        "book.tif": "done",
        "empty.png": "failed",
        "id.png": "done",
        "notes.txt": "skipped",
    }
    book = manifest["book.tif"]
    assert (book["sha256"], book["pages"]) == (hashlib.sha256((scans / "book.tif").read_bytes()).hexdigest(), "2")
    assert 0.9 < float(book["worst_page_confidence"]) <= float(book["mean_confidence"]) <= 1
    assert set(book["outputs"].split(" | ")) == {name for name in written if name.startswith("book")}

    Client().purge(job, exports=True)
    assert bucket.keys("by-workers/") == [] and objects("by-results/") == fetched


def test_an_export_that_fails_is_a_failure_of_the_job_and_a_retry_writes_it(scans, tmp_path):
    (out := tmp_path / "out/book.tif.pdf").mkdir(parents=True)
    client = Client()
    job = client.submit(scans, out=out.parent, formats="pdf,text")
    assert client.wait(job).failures == {"empty": 1, "not_written": 1}
    manifest = out.with_name(f"manifest-{job}.csv")
    assert rows(manifest.read_bytes())["book.tif"]["error"].startswith("not_written")
    assert out.with_suffix(".txt").exists()

    out.rmdir()
    (scans / "empty.png").write_bytes(encoded(labelled("Mended")))
    client.retry(job)
    assert client.wait(job).status == "done"
    assert pdfium_text(out) == "Page one" and not any(row["error"] for row in rows(manifest.read_bytes()).values())
    client.purge(job)
    assert out.exists()


def test_a_cancelled_job_exports_nothing_more_until_it_is_retried(scans, tmp_path):
    client = Client()
    job = client.submit(scans / "id.png", out=tmp_path / "out")
    assert client.cancel(job).failures == {"cancelled": 1} and not any((tmp_path / "out").iterdir())
    client.retry(job)
    assert client.wait(job).status == "done"
    assert {path.name for path in (tmp_path / "out").iterdir()} == {"id.png.json", f"manifest-{job}.csv"}


def test_a_place_that_will_not_do_is_refused_before_any_work(scans, bucket):
    for out, cause in [
        (scans / "out", "outside its sources"),
        ("s3://no-such-bucket/x", "cannot write"),
        ("ftp://x", "s3://"),
    ]:
        with pytest.raises(UsageError, match=cause):
            Client().submit(scans, out=out)
    assert Client().jobs() == []


def test_results_never_replaces_an_input_that_was_submitted_by_another_path(tmp_path):
    (folder := tmp_path / "scans").mkdir()
    labelled("Scan").save(folder / "a.png")
    (folder / "a.png.pdf").write_bytes(original := multipage("PDF", ["Original"]))
    (link := tmp_path / "link").symlink_to(folder)
    result = run("results", scanmill("submit", link), "--out", folder, "--format", "pdf")
    assert (folder / "a.png.pdf").read_bytes() == original and "would replace" in result.stderr
