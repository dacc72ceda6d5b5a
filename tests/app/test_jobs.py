"""Jobs with nothing configured: SQLite, a local folder and this machine's cores."""

import json
import os
import signal
import subprocess
from functools import partial

import pytest

from scanmill import Client, UsageError
from tests.deployment import CRASHING_SIZE, rigged
from tests.servers import wait_until
from tests.support import COMMAND, SAMPLES, labelled, multipage, paper, run, write


def test_submit_status_and_results_with_the_defaults(tmp_path, monkeypatch):
    monkeypatch.delenv("SCANMILL_DATABASE_URL")
    monkeypatch.delenv("SCANMILL_STORAGE_URL")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    submitted = run("submit", SAMPLES)
    assert submitted.returncode == 0, submitted.stderr
    job = submitted.stdout.strip()
    status = json.loads(run("status", job, "--json").stdout)
    assert (status["status"], status["pages"]["done"]) == ("done", 4)
    assert run("status").stdout.startswith(f"{job}  done")
    assert run("results", job).stdout == run("read", SAMPLES).stdout
    assert run("results", job, "--out", tmp_path / "out", "--format", "overlay").returncode == 0
    assert len(list((tmp_path / "out").glob("*.overlay.png"))) == 4
    [ledger] = tmp_path.rglob("ledger.sqlite")
    assert ledger.parent.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_job_is_finished_by_a_worker_or_by_submitting_again(stop, tmp_path, monkeypatch):
    for name, value in {"BATCH_PAGES": "2", "LEASE_SECONDS": "2", "REPUBLISH_SECONDS": "2"}.items():
        monkeypatch.setenv(f"SCANMILL_{name}", value)
    expected = [f"Page {number}" for number in range(20, 100)]
    (tmp_path / "book.tif").write_bytes(multipage("TIFF", expected))
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job inherits it ignored
    submit = ["submit", tmp_path / "book.tif", "--key", "book"]
    options = {"stdout": subprocess.PIPE, "text": True, "preexec_fn": heed_ctrl_c, "start_new_session": True}
    with subprocess.Popen([*COMMAND, *submit], **options) as process:
        job, client = process.stdout.readline().strip(), Client()
        wait_until(lambda: client.status(job).pages.done)
        os.killpg(process.pid, stop)
    assert client.status(job).status == "running"
    assert run("results", job).returncode == 1
    assert run(*["worker"] if stop == signal.SIGINT else submit).returncode == 0
    [document] = client.results(job)
    assert [page.text for page in document.pages] == expected
    assert len(client.jobs()) == 1


def test_a_page_that_crashes_its_process_fails_alone_and_can_be_retried(tmp_path):
    book = tmp_path / "book.tif"
    labelled("Before").save(book, save_all=True, append_images=[write(paper(*CRASHING_SIZE), 30, 40, "After")])
    crashed = run("submit", book, env=os.environ | rigged("treacherous"))
    job = crashed.stdout.strip()
    assert crashed.returncode == 1 and "failures: 1 crashed" in run("status", job).stdout
    assert run("retry", job).returncode == 0
    assert run("results", job).stdout == "Before\n\fAfter\n"


def test_a_key_is_for_one_set_of_sources(tmp_path):
    client, manifest = Client(), tmp_path / "list.txt"
    job = client.submit(SAMPLES / "page.png", SAMPLES / "test-card.png", key="a")
    assert client.submit(SAMPLES / "test-card.png", SAMPLES / "../samples/page.png", key="a") == job
    manifest.write_text(f"{SAMPLES}/page.png\n{SAMPLES}/page.png")
    listed = client.submit(manifest=manifest, key="b")
    assert (client.submit(manifest=manifest, key="b"), client.status(listed).documents.total) == (listed, 1)
    manifest.write_text(f"{SAMPLES}/test-card.png")
    for sources, options in [([SAMPLES / "page.png"], {"key": "a"}), ([], {"manifest": manifest, "key": "b"})]:
        with pytest.raises(UsageError, match="other sources"):
            client.submit(*sources, **options)


def test_a_purged_job_leaves_no_text_in_the_ledger_files(tmp_path):
    client = Client()
    job = client.submit(SAMPLES / "test-card.png")
    assert "cancel it first" in run("purge", job).stderr
    assert run("cancel", job).stdout.startswith(f"{job}  cancelled")
    assert run("retry", job).returncode == 0

    def on_disk():
        return b"".join(path.read_bytes() for path in tmp_path.glob("ledger.sqlite*"))

    assert run("purge", "--older-than", "6m").returncode == 2
    assert run("purge", "--older-than", "30 days").stdout == "" and b"EXAMPLE" in on_disk()
    assert run("purge", "--older-than", "0s").stdout == f"{job}\n" and b"EXAMPLE" not in on_disk()


def test_the_client_reports_failures_and_reads_the_rest(tmp_path):
    client = Client(database_url=f"sqlite:///{tmp_path}/own.sqlite")
    job = client.submit(SAMPLES / "page.png", tmp_path / "missing.png")
    status = client.wait(job)
    assert (status.status, [error.code for error in status.errors]) == ("partial", ["not_found"])
    assert [document.status for document in client.results(job)] == ["done", "failed"]


@pytest.mark.parametrize(
    ("setting", "value", "named"),
    [
        ("DATABASE_URL", "mysql://user:hunter2@127.0.0.1/x", "SCANMILL_DATABASE_URL"),
        ("DATABASE_URL", "postgresql://user:hunter2@127.0.0.1:1/x", "database"),
        ("BROKER_URL", "redis://:hunter2@127.0.0.1:1/0", "broker"),
        ("BROKER_URL", "hunter2", "SCANMILL_BROKER_URL"),
        ("STORAGE_URL", "ftp://127.0.0.1/x", "SCANMILL_STORAGE_URL"),
        ("BATCH_PAGES", "many", "SCANMILL_BATCH_PAGES"),
        ("FUSE", "rectify+rules", "SCANMILL_FUSE"),
        ("DEVICE", "tpu", "tpu"),
    ],
)
def test_a_wrong_setting_is_named_without_its_password(setting, value, named, monkeypatch):
    monkeypatch.setenv(f"SCANMILL_{setting}", value)
    result = run("submit", SAMPLES)
    assert (result.returncode, result.stdout) == (2, "")
    assert named in result.stderr and "hunter2" not in result.stderr and "Traceback" not in result.stderr


def test_an_unknown_job_exits_with_2():
    result = run("status", "'; DROP TABLE jobs")
    assert result.returncode == 2 and "no job" in result.stderr
