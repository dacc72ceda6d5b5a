"""Real Redis, Postgres and S3 (MinIO) servers on loopback, from conda-forge."""

import asyncio
import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import boto3
import psycopg
import redis
from botocore.config import Config

PACKAGES = ["redis-server", "postgresql", "minio-server"]
IS_ROOT = os.geteuid() == 0
# Postgres refuses to run as root, and nobody cannot see into root's home.
UNPRIVILEGED = {"user": "nobody", "cwd": "/"} if IS_ROOT else {}


def programs():
    prefix = Path(tempfile.gettempdir(), f"scanmill-test-servers-{os.geteuid()}")
    prefix.mkdir(mode=0o755, exist_ok=True)
    assert prefix.lstat().st_uid == os.geteuid(), f"{prefix} belongs to another user"
    if not (prefix / "complete").exists():
        asyncio.run(_install(prefix))
        (prefix / "complete").touch()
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


@contextmanager
def _serving(command, ping, stop=signal.SIGTERM, **options):
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(command, stdout=log, stderr=log, **options)

        def is_up():
            if process.poll() is not None:
                log.seek(0)
                raise RuntimeError(f"{command[0]} did not start:\n{log.read().decode()}")
            try:
                ping()
            except Exception:
                return False
            return True

        try:
            wait_until(is_up)
            yield
        finally:
            process.send_signal(stop)
            process.wait()


@contextmanager
def redis_server():
    port = free_port()
    url = f"redis://127.0.0.1:{port}/0"
    with _scratch() as folder:
        command = [
            programs() / "redis-server",
            "--bind",
            "127.0.0.1",
            "--port",
            str(port),
            "--save",
            "",
            "--dir",
            folder,
        ]
        with _serving(command, lambda: redis.from_url(url).ping()):
            yield url


@contextmanager
def postgres_server():
    """Yields an address that lacks only a database's name."""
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
        command = [programs() / "postgres", "-D", folder / "data", "-h", "127.0.0.1", "-p", str(port), "-k", "", "-F"]
        with _serving(command, lambda: psycopg.connect(url + "postgres").close(), signal.SIGINT, **UNPRIVILEGED):
            yield url


@contextmanager
def s3_server():
    """Yields the AWS_* variables that reach it."""
    address, user, password = f"127.0.0.1:{free_port()}", "scanmill", secrets.token_hex(8)
    variables = {"AWS_ENDPOINT_URL": f"http://{address}", "AWS_ACCESS_KEY_ID": user, "AWS_SECRET_ACCESS_KEY": password}
    with _scratch() as folder:
        environment = {"MINIO_ROOT_USER": user, "MINIO_ROOT_PASSWORD": password, "HOME": str(folder)}
        environment |= dict.fromkeys(["MINIO_UPDATE", "MINIO_BROWSER", "MINIO_CALLHOME_ENABLE"], "off")
        client = s3_client(variables)
        command = [programs() / "minio", "server", folder / "data", "--address", address]
        with _serving(command, client.list_buckets, env=environment):
            yield variables


def s3_client(variables):
    return boto3.client(
        "s3",
        "us-east-1",
        endpoint_url=variables["AWS_ENDPOINT_URL"],
        aws_access_key_id=variables["AWS_ACCESS_KEY_ID"],
        aws_secret_access_key=variables["AWS_SECRET_ACCESS_KEY"],
        config=Config(retries={"total_max_attempts": 1}),
    )
