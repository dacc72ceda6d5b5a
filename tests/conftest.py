import os
import secrets
from pathlib import Path

import httpx
import psycopg
import pytest
import redis
from hypothesis import settings

from benchmarks.peers import paddle_models
from scanmill.workers import s3
from tests import servers
from tests.deployment import Workers

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    """No test may reach the user's ledger, credentials or cloud."""
    for name in list(os.environ):
        if name.startswith(("SCANMILL_", "AWS_", "HF_")):
            monkeypatch.delenv(name)
    variables = {
        "SCANMILL_DATABASE_URL": f"sqlite:///{tmp_path}/ledger.sqlite",
        "SCANMILL_STORAGE_URL": str(tmp_path / "storage"),
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_ENDPOINT_URL": "http://127.0.0.1:1",
        "AWS_ACCESS_KEY_ID": "dummy",
        "AWS_SECRET_ACCESS_KEY": "dummy",
        "AWS_CONFIG_FILE": os.devnull,
        "HF_ENDPOINT": "http://127.0.0.1:1",
        "HF_HOME": str(tmp_path / "hub"),
    }
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    s3._client.cache_clear()


@pytest.fixture(scope="session")
def shared():
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "corpus").is_dir():
        pytest.skip("needs the third-party corpus in ../shared")
    return folder


@pytest.fixture(scope="session")
def paddle():
    """A folder with PP-OCRv6 small's detector and recogniser."""
    return paddle_models()


@pytest.fixture(scope="session")
def postgres_server():
    with servers.postgres_server() as server:
        yield server.address


@pytest.fixture(scope="session")
def redis_server():
    with servers.redis_server() as server:
        yield server.address


@pytest.fixture(scope="session")
def s3_server():
    with servers.s3_server() as server:
        yield server.address


@pytest.fixture
def postgres(postgres_server, monkeypatch):
    """An empty database, which the settings name."""
    name = f"test_{secrets.token_hex(4)}"
    with psycopg.connect(postgres_server + "postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    monkeypatch.setenv("SCANMILL_DATABASE_URL", postgres_server + name)
    return postgres_server + name


@pytest.fixture
def broker(redis_server, monkeypatch):
    monkeypatch.setenv("SCANMILL_BROKER_URL", redis_server)
    with redis.from_url(redis_server) as client:
        client.flushall()
        yield client


class Bucket:
    def __init__(self, client):
        self.client, self.name = client, f"test-{secrets.token_hex(4)}"
        self.url = f"s3://{self.name}"
        client.create_bucket(Bucket=self.name)

    def put(self, key, content):
        body = content.read_bytes() if isinstance(content, Path) else content
        self.client.put_object(Bucket=self.name, Key=key, Body=body)

    def keys(self, prefix=""):
        listing = self.client.list_objects_v2(Bucket=self.name, Prefix=prefix)
        return [item["Key"] for item in listing.get("Contents", [])]


@pytest.fixture
def bucket(s3_server, monkeypatch):
    """An empty bucket, which is also the storage that the settings name."""
    for name, value in s3_server.items():
        monkeypatch.setenv(name, value)
    created = Bucket(servers.s3_client(s3_server))
    monkeypatch.setenv("SCANMILL_STORAGE_URL", f"{created.url}/scratch")
    return created


@pytest.fixture
def workers(postgres, broker, bucket, tmp_path):
    with Workers(tmp_path) as started:
        yield started


@pytest.fixture
def serve(tmp_path):
    """Starts `scanmill serve` with these further settings, and returns an HTTP client for it."""
    with Workers(tmp_path) as started:

        def start(**settings):
            port, environment = (
                servers.free_port(),
                {f"SCANMILL_{name.upper()}": value for name, value in settings.items()},
            )
            server = started.start("--port", port, command="serve", environment=environment)
            client = started.enter_context(
                httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False)
            )
            client.log = server.log
            return client

        yield start
