"""Where a batch rests between stages: an S3 prefix or a folder. It is encrypted there under its own key."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol

import msgspec
import numpy as np
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from scanmill.pipeline.errors import InputError, ServiceError, UsageError
from scanmill.pipeline.stages import Sheet
from scanmill.workers import s3

NONCE_BYTES = 12


class Storage(Protocol):
    """Raises ServiceError for any fault but a missing object."""

    def put(self, name: str, data: bytes) -> None: ...

    def get(self, name: str) -> bytes | None: ...

    def delete_folder(self, folder: str) -> None: ...


class Parcel(msgspec.Struct):
    """A batch between two stages. Both are keyed by the page's place in the batch."""

    sheets: dict[int, Sheet] = {}
    failures: dict[int, dict[str, Any]] = {}

    def sealed(self, key: bytes) -> bytes:
        nonce = os.urandom(NONCE_BYTES)
        return nonce + AESGCM(key).encrypt(nonce, msgspec.msgpack.encode(self, enc_hook=_from_numpy), None)

    @staticmethod
    def opened(data: bytes, key: bytes) -> "Parcel":
        plain = AESGCM(key).decrypt(data[:NONCE_BYTES], memoryview(data)[NONCE_BYTES:], None)
        return msgspec.msgpack.decode(plain, type=Parcel, dec_hook=_to_numpy)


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

    def delete_folder(self, folder: str) -> None:
        with _blaming_storage(), s3.client() as client:
            for item in s3.objects(self._bucket, f"{self._prefix}{folder}/"):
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

    def delete_folder(self, folder: str) -> None:
        shutil.rmtree(self._root / folder, ignore_errors=True)


@contextmanager
def _blaming_storage() -> Iterator[None]:
    try:
        yield
    except (InputError, OSError) as error:
        raise ServiceError(f"SCANMILL_STORAGE_URL: {error}") from None


def _from_numpy(value: Any) -> Any:
    if isinstance(value, np.generic):
        return value.item()
    return value.dtype.str, value.shape, value.tobytes()


def _to_numpy(_: type, value: Any) -> Any:
    dtype, shape, data = value
    return np.frombuffer(data, dtype).reshape(shape)
