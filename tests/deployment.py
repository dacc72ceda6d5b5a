"""Real workers, and the servers for them."""

import json
import os
import signal
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import psutil
import psycopg

from scanmill.workers import s3
from tests import servers
from tests.servers import wait_until
from tests.support import COMMAND

CRASHING_SIZE, HANGING_SIZE = (333, 120), (444, 120)


def rigged(mode):
    path = [str(Path(__file__).with_name("rigging")), *filter(None, [os.environ.get("PYTHONPATH")])]
    return {"PYTHONPATH": os.pathsep.join(path), "RIGGED_STAGES": mode}


def query(sql):
    with psycopg.connect(os.environ["SCANMILL_DATABASE_URL"]) as connection:
        return connection.execute(sql).fetchall()


class Worker:
    def __init__(self, log, options, environment):
        self.log, self.options = log, options
        with log.open("w") as file:
            # Its temporary files go beside its log, because a killed worker cannot delete them.
            variables = os.environ | {"TMPDIR": str(log.parent)} | environment
            command = [*COMMAND, *map(str, options)]
            self.process = psutil.Popen(command, stdout=file, stderr=file, start_new_session=True, env=variables)

    def entries(self):
        return [json.loads(line) for line in self.log.read_text().split("\n")[:-1] if line.startswith("{")]

    def ready(self):
        wait_until(
            lambda: (
                self.process.poll() is not None
                or any(e["message"].startswith(("ready", "listening")) for e in self.entries())
            ),
            300,
        )
        assert self.process.poll() is None, self.log.read_text()
        return self

    def pool(self):
        found = []
        for child in self.process.children():
            with suppress(psutil.Error):
                found += [child] * ("spawn_main" in " ".join(child.cmdline()))
        return found

    def signal_all(self, number):
        os.killpg(self.process.pid, number)

    def kill(self):
        if self.process.poll() is None:
            self.signal_all(signal.SIGKILL)
            self.process.wait()


class Workers(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self._folder, self.started = folder, []

    def launch(self, *options, processes=1, environment=None, command="worker"):
        log = self._folder / f"{command}-{len(self.started)}.log"
        worker = Worker(log, (command, "--jobs", processes, *options), environment or {})
        self.callback(worker.kill)
        self.started.append(worker)
        return worker

    def start(self, *options, **keywords):
        return self.launch(*options, **keywords).ready()


@contextmanager
def deployment(fsync=False):
    """Servers of its own, which the settings name, with the buckets `scans` and `scratch`."""
    with ExitStack() as stack:
        store = stack.enter_context(servers.s3_server())
        broker = stack.enter_context(servers.redis_server())
        postgres = stack.enter_context(servers.postgres_server(fsync))
        client = servers.s3_client(store.address)
        for bucket in ("scans", "scratch"):
            client.create_bucket(Bucket=bucket)
        settings = store.address | {
            "AWS_EC2_METADATA_DISABLED": "true",
            "SCANMILL_BROKER_URL": broker.address,
            "SCANMILL_DATABASE_URL": postgres.address + "postgres",
            "SCANMILL_STORAGE_URL": "s3://scratch",
        }
        stack.enter_context(mock.patch.dict(os.environ, settings))
        s3._client.cache_clear()
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        workers = stack.enter_context(Workers(folder))
        yield SimpleNamespace(store=store, broker=broker, postgres=postgres, s3=client, workers=workers, folder=folder)


def scanmill(*arguments):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)], check=True, stdout=subprocess.PIPE, text=True
    ).stdout.strip()
