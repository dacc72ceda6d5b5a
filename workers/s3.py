"""The S3 client, and whose fault each of its errors is."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any

from scanmill.pipeline.errors import Code, InputError, ServiceError

SCHEME = "s3://"
IN_PARTS_BYTES = 1 << 30
OBJECT_FAULTS: dict[str, tuple[Code, str]] = {
    "NoSuchKey": ("not_found", "no such object"),
    "NoSuchBucket": ("not_found", "no such bucket"),
    "InvalidBucketName": ("not_found", "no such bucket"),
    "AccessDenied": ("not_readable", "access is denied"),
    "InvalidObjectState": ("not_readable", "the object is archived and must be restored first"),
    "InvalidRequest": ("not_readable", "S3 refuses to give it out, as it does without a customer's encryption key"),
    "KeyTooLongError": ("not_found", "not a valid S3 address"),
    "XMinioInvalidObjectName": ("not_found", "not a valid S3 address"),
    "XMinioInvalidResourceName": ("not_found", "not a valid S3 address"),
    "PreconditionFailed": ("source_changed", "the object changed after it was listed"),
}

_creating = Lock()  # threads may share a client, but not make one at once


def split(address: str) -> tuple[str, str]:
    """Bucket and key. Not a URL parser's job: ?, # and % are plain characters in a key."""
    bucket, _, key = address.removeprefix(SCHEME).partition("/")
    return bucket, key


@cache
def _client() -> Any:
    import boto3
    from botocore.config import Config

    # Sources are checked by ETag and intermediate objects by their cipher, so further checksums only cost time.
    return boto3.session.Session().client(
        "s3",
        config=Config(
            connect_timeout=5,
            retries={"mode": "standard"},
            request_checksum_calculation="when_required",
            response_checksum_validation="when_required",
        ),
    )


@contextmanager
def client() -> Iterator[Any]:
    """Raises InputError where the object is at fault, and ServiceError where the store or the credentials are."""
    from botocore.exceptions import BotoCoreError, ClientError, ParamValidationError

    try:
        with _creating:
            shared = _client()
        yield shared
    except ParamValidationError:
        raise InputError("not_found", "not a valid S3 address") from None
    except ClientError as error:
        if fault := OBJECT_FAULTS.get(error.response["Error"].get("Code", "")):
            raise InputError(*fault) from None
        raise ServiceError(f"S3: {error}") from None
    except BotoCoreError as error:
        raise ServiceError(f"S3: {error}") from None


def objects(bucket: str, prefix: str, after: str = "", page_size: int = 1000) -> Iterator[dict[str, Any]]:
    with client() as s3:
        options = {"PaginationConfig": {"PageSize": page_size}} | ({"StartAfter": after} if after else {})
        for listing in s3.get_paginator("list_objects_v2").paginate(Bucket=bucket, Prefix=prefix, **options):
            yield from listing.get("Contents", [])


def first_object(bucket: str, prefix: str) -> dict[str, Any] | None:
    return next(objects(bucket, prefix, page_size=1), None)


def upload(path: Path, target: dict[str, str]) -> None:
    """`target` is its Bucket, Key and ContentType."""
    with client() as s3, path.open("rb") as file:
        if path.stat().st_size < IN_PARTS_BYTES:
            s3.put_object(**target, Body=file)
        else:
            s3.upload_fileobj(file, target["Bucket"], target["Key"], {"ContentType": target["ContentType"]})
