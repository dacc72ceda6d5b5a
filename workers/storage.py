"""Where scanmill keeps what a job needs and its viewer shows: an S3 prefix or a folder. All of it is encrypted."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex
from typing import Protocol

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from scanmill.pipeline.errors import InputError, ServiceError, UsageError
from scanmill.workers import s3

NONCE_BYTES = 12


class Storage(Protocol):
    """Raises ServiceError for any fault but a missing object."""

    def put(self, name: str, data: bytes) -> None: ...

    def get(self, name: str) -> bytes | None: ...

    def delete(self, prefix: str) -> None:
        """Every object whose name begins so."""


def job_prefix(job_id: str, kept: bool = False) -> str:
    """What is not kept goes when the job ends, and the rest when it is purged."""
    return f"{'kept' if kept else 'work'}/{job_id}-"


def put_sealed(storage: Storage, name: str, data: bytes, key: bytes) -> None:
    nonce = os.urandom(NONCE_BYTES)
    storage.put(name, nonce + AESGCM(key).encrypt(nonce, data, None))


def get_sealed(storage: Storage, name: str, key: bytes) -> bytes | None:
    """None if the object is missing or damaged."""
    data = storage.get(name) or b""
    try:
        return AESGCM(key).decrypt(data[:NONCE_BYTES], memoryview(data)[NONCE_BYTES:], None)
    except (InvalidTag, ValueError):
        return None


def check_storage(storage: Storage) -> None:
    folder = f"work/probe-{token_hex(8)}/"
    storage.put(folder + "probe", b"probe")
    try:
        if storage.get(folder + "probe") != b"probe":
            raise ServiceError("SCANMILL_STORAGE_URL: what was written cannot be read back")
    finally:
        storage.delete(folder)


def open_storage(url: str) -> Storage:
    if url.startswith(s3.SCHEME):
        return S3Storage(url)
    if "://" in url.removeprefix("file://"):
        raise UsageError("SCANMILL_STORAGE_URL must be an s3:// address or a folder")
    return FolderStorage(Path(url.removeprefix("file://")))


class S3Storage:
    def __init__(self, url: str) -> None:
        self._bucket, prefix = s3.split(url)
        self._prefix = prefix.rstrip("/") + "/" if prefix else ""

    def put(self, name: str, data: bytes) -> None:
        with _blaming_storage(), s3.client() as client:
            client.put_object(Bucket=self._bucket, Key=self._prefix + name, Body=data)

    def get(self, name: str) -> bytes | None:
        with _blaming_storage(), s3.client() as client:
            try:
                return bytes(client.get_object(Bucket=self._bucket, Key=self._prefix + name)["Body"].read())
            except client.exceptions.NoSuchKey:
                return None

    def delete(self, prefix: str) -> None:
        with _blaming_storage(), s3.client() as client:
            for item in s3.objects(self._bucket, self._prefix + prefix):
                client.delete_object(Bucket=self._bucket, Key=item["Key"])


class FolderStorage:
    def __init__(self, root: Path) -> None:
        self._root = root

    def put(self, name: str, data: bytes) -> None:
        with _blaming_storage():
            (self._root / name).parent.mkdir(parents=True, exist_ok=True)
            (self._root / name).write_bytes(data)

    def get(self, name: str) -> bytes | None:
        with _blaming_storage():
            return (self._root / name).read_bytes() if (self._root / name).exists() else None

    def delete(self, prefix: str) -> None:
        with _blaming_storage():
            for folder in [self._root / prefix] if prefix.endswith("/") else list(self._root.glob(prefix + "*")):
                try:
                    shutil.rmtree(folder)
                except FileNotFoundError:
                    shutil.rmtree(folder, ignore_errors=True)  # another process is deleting it too


@contextmanager
def _blaming_storage() -> Iterator[None]:
    try:
        yield
    except (InputError, OSError) as error:
        raise ServiceError(f"SCANMILL_STORAGE_URL: {error}") from None
