"""Jobs with nothing configured: SQLite, a local folder and this machine's cores."""

import json
import signal
import subprocess
from functools import partial

import pytest

from scanmill import Client
from tests.servers import wait_until
from tests.support import COMMAND, SAMPLES, multipage, run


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


def test_an_interrupted_job_is_finished_by_a_worker(tmp_path, monkeypatch):
    monkeypatch.setenv("SCANMILL_BATCH_PAGES", "2")
    expected = [f"Page {number}" for number in range(20, 100)]
    (tmp_path / "book.tif").write_bytes(multipage("TIFF", expected))
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job inherits it ignored
    command = [*COMMAND, "submit", tmp_path / "book.tif"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, preexec_fn=heed_ctrl_c) as process:
        job, client = process.stdout.readline().strip(), Client()
        wait_until(lambda: client.status(job).pages.done)
        process.send_signal(signal.SIGINT)
    assert client.status(job).status == "running"
    assert run("results", job).returncode == 1
    assert run("worker").returncode == 0
    [document] = client.results(job)
    assert [page.text for page in document.pages] == expected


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
