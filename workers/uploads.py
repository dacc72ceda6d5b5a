"""Copies of the submitter's own files, for workers elsewhere. Each is encrypted, in parts, under a key of its own."""

import hashlib
import os
from collections.abc import Iterator
from itertools import count
from typing import BinaryIO

from scanmill.pipeline.errors import InputError
from scanmill.workers.storage import Storage, get_sealed, job_prefix, put_sealed

PART_BYTES = 16 << 20
JOB_ID, CIPHER_KEY, IS_KEPT = slice(8), slice(8, 40), 40  # the parts of a key


def upload(storage: Storage, job_id: str, file: BinaryIO, kept: bool = False) -> bytes:
    """Returns the key, which also says where the copy is. A short part marks the end."""
    key = bytes.fromhex(job_id) + os.urandom(32) + bytes([kept])
    for number in count():
        part = file.read(PART_BYTES)
        put_sealed(storage, f"{folder_of(key)}{number}", part, key[CIPHER_KEY])
        if len(part) < PART_BYTES:
            break
    return key


def parts(storage: Storage, key: bytes) -> Iterator[bytes]:
    for number in count():
        if (part := get_sealed(storage, f"{folder_of(key)}{number}", key[CIPHER_KEY])) is None:
            raise InputError("not_found", "its upload is not in the storage that this worker uses")
        yield part
        if len(part) < PART_BYTES:
            return


def folder_of(key: bytes) -> str:
    return f"{job_prefix(key[JOB_ID].hex(), bool(key[IS_KEPT]))}upload-{hashlib.sha256(key).hexdigest()[:32]}/"
