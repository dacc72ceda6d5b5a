"""Real Redis, Postgres, RabbitMQ and S3 (MinIO) servers on loopback, and other programs, from conda-forge."""

import asyncio
import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import boto3
import pika
import psutil
import psycopg
import redis
from botocore.config import Config

PACKAGES = ["redis-server", "postgresql", "minio-server", "docker-compose", "poppler", "verapdf", "rabbitmq-server"]
IS_ROOT = os.geteuid() == 0
# Postgres refuses to run as root, and nobody cannot see into root's home.
UNPRIVILEGED = {"user": "nobody", "cwd": "/"} if IS_ROOT else {}


def programs():
    prefix = Path(tempfile.gettempdir(), f"scanmill-test-servers-{os.geteuid()}")
    prefix.mkdir(mode=0o755, exist_ok=True)
    assert prefix.lstat().st_uid == os.geteuid(), f"{prefix} belongs to another user"
    if not (complete := prefix / "+".join(PACKAGES)).exists():
        asyncio.run(_install(prefix))
        complete.touch()
    return prefix / "bin"


async def _install(prefix):
    import rattler

    records = await rattler.solve(["conda-forge"], PACKAGES, virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, prefix, show_progress=False)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, seconds=120):
    """The limit only stops a broken run; nothing here asserts on speed."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return result


@contextmanager
def _scratch():
    with tempfile.TemporaryDirectory(prefix="scanmill-test-") as folder:
        yield Path(folder)


class Server:
    """It can be stopped, and started again on the same port and data."""

    def __init__(self, address, command, ping, stop_signal=signal.SIGTERM, **options):
        self.address = address
        self._command, self._ping, self._stop_signal, self._options = command, ping, stop_signal, options

    def start(self):
        with tempfile.TemporaryFile() as log:
            self._process = subprocess.Popen(self._command, stdout=log, stderr=log, **self._options)

            def is_up():
                if self._process.poll() is not None:
                    log.seek(0)
                    raise RuntimeError(f"{self._command[0]} did not start:\n{log.read().decode()}")
                try:
                    self._ping()
                except Exception:
                    return False
                return True

            wait_until(is_up)

    def stop(self, stop_signal=None):
        self._process.send_signal(stop_signal or self._stop_signal)
        self._process.wait()

    def cpu_seconds(self):
        """With that of its children that have ended."""
        return sum(psutil.Process(self._process.pid).cpu_times()[:4])

    @contextmanager
    def running(self):
        try:
            self.start()
            yield self
        finally:
            self.stop()


@contextmanager
def redis_server():
    port = free_port()
    url = f"redis://127.0.0.1:{port}/0"
    with _scratch() as folder:
        options = ["--bind", "127.0.0.1", "--port", str(port), "--save", "", "--dir", folder]
        with Server(
            url, [programs() / "redis-server", *options], lambda: redis.from_url(url).ping()
        ).running() as server:
            yield server


@contextmanager
def postgres_server(fsync=False):
    """Its address lacks only a database's name."""
    port, password = free_port(), secrets.token_hex(8)
    url = f"postgresql://scanmill:{password}@127.0.0.1:{port}/"
    with _scratch() as folder:
        (folder / "password").write_text(password)
        if IS_ROOT:
            for path in (folder, folder / "password"):
                shutil.chown(path, "nobody")
        options = ["-U", "scanmill", "-E", "UTF8", "--locale=C", "-A", "scram-sha-256", f"--pwfile={folder}/password"]
        initdb = [programs() / "initdb", "-D", folder / "data", "--no-sync", *options]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **UNPRIVILEGED)
        command = [programs() / "postgres", "-D", folder / "data", "-h", "127.0.0.1", "-p", str(port), "-k", ""]
        command += [] if fsync else ["-F"]
        server = Server(url, command, lambda: psycopg.connect(url + "postgres").close(), signal.SIGINT, **UNPRIVILEGED)
        with server.running():
            yield server


@contextmanager
def s3_server():
    """Its address is the AWS_* variables that reach it."""
    address, user, password = f"127.0.0.1:{free_port()}", "scanmill", secrets.token_hex(8)
    variables = {"AWS_ENDPOINT_URL": f"http://{address}", "AWS_ACCESS_KEY_ID": user, "AWS_SECRET_ACCESS_KEY": password}
    with _scratch() as folder:
        environment = {"MINIO_ROOT_USER": user, "MINIO_ROOT_PASSWORD": password, "HOME": str(folder)}
        environment |= dict.fromkeys(["MINIO_UPDATE", "MINIO_BROWSER", "MINIO_CALLHOME_ENABLE"], "off")
        command = [programs() / "minio", "server", folder / "data", "--address", address]
        with Server(variables, command, s3_client(variables).list_buckets, env=environment).running() as server:
            yield server


@contextmanager
def rabbitmq_server():
    port, mapper_port, password = free_port(), str(free_port()), secrets.token_hex(8)
    url = f"amqp://scanmill:{password}@127.0.0.1:{port}/"
    with _scratch() as folder:
        settings = {"listeners.tcp.1": f"127.0.0.1:{port}", "default_user": "scanmill", "default_pass": password}
        settings["distribution.listener.interface"] = "127.0.0.1"
        (folder / "rabbitmq.conf").write_text("".join(f"{name} = {value}\n" for name, value in settings.items()))
        places = {
            "CONFIG_FILE": "rabbitmq.conf",
            "MNESIA_BASE": "data",
            "LOG_BASE": "log",
            "ENABLED_PLUGINS_FILE": "plugins",
        }
        environment = {f"RABBITMQ_{name}": str(folder / place) for name, place in places.items()}
        environment |= {"RABBITMQ_NODENAME": f"test{port}@localhost", "RABBITMQ_DIST_PORT": str(free_port())}
        environment |= {"HOME": str(folder), "PATH": f"{programs()}:{os.environ['PATH']}", "ERL_EPMD_PORT": mapper_port}
        # Erlang's port mapper is started here, or it would stay behind as a daemon.
        mapper = [programs() / "epmd", "-address", "127.0.0.1", "-port", mapper_port]
        command = [programs().parent / "lib/rabbitmq/sbin/rabbitmq-server"]
        with (
            Server(None, mapper, lambda: socket.create_connection(("127.0.0.1", int(mapper_port))).close()).running(),
            Server(
                url, command, lambda: pika.BlockingConnection(pika.URLParameters(url)).close(), env=environment
            ).running() as server,
        ):
            yield server


@contextmanager
def sqs_server():
    """moto. Its address is its endpoint."""
    port = free_port()
    command = [sys.executable, "-m", "moto.server", "--host", "127.0.0.1", "--port", str(port)]
    with Server(
        f"http://127.0.0.1:{port}", command, lambda: socket.create_connection(("127.0.0.1", port)).close()
    ).running() as server:
        yield server


def s3_client(variables):
    return boto3.client(
        "s3",
        "us-east-1",
        endpoint_url=variables["AWS_ENDPOINT_URL"],
        aws_access_key_id=variables["AWS_ACCESS_KEY_ID"],
        aws_secret_access_key=variables["AWS_SECRET_ACCESS_KEY"],
        config=Config(retries={"total_max_attempts": 1}),
    )
