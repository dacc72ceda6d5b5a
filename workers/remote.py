"""Requests from other systems, by queue or HTTP. They can name only what the operator has allowed."""

import hashlib
import json
from collections.abc import Iterator
from typing import Any, Literal
from urllib.parse import unquote_plus

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from scanmill.db.jobs import Priority
from scanmill.pipeline.errors import UsageError
from scanmill.workers import s3
from scanmill.workers.listing import OWN_OUTPUT
from scanmill.workers.settings import Settings, listed
from scanmill.workers.submitter import Submitter, Upload

LARGEST_MESSAGE = 1 << 20
LISTED_AT_ONCE = 1000


class ForbiddenError(UsageError):
    """The request names a place that the operator has not allowed."""


class JobSettings(BaseModel):
    model_config = ConfigDict(extra="forbid")

    key: str | None = Field(default=None, description="A request that is sent again with this key makes no second job.")
    reference: str | None = Field(default=None, description="The caller's own, which every event repeats.")
    priority: Priority = "normal"
    kind: str | None = Field(default=None, description="Take each page for this kind of document.")
    out: str | None = Field(default=None, description="An s3:// prefix that the workers write exports to.")
    formats: list[str] | None = None
    document_events: bool = Field(default=False, description="Also send an event as each document finishes.")


class JobRequest(JobSettings):
    version: Literal[1] = 1
    sources: list[str] = Field(min_length=1, max_length=1000, description="s3:// objects or prefixes.")


class QueuedRequest(JobRequest):
    key: str = Field(description="Queues repeat messages, so one is required. The same key makes no second job.")


def submit_addresses(submitter: Submitter, request: JobRequest) -> str:
    settings = submitter.settings
    sources = [_allowed(source, settings.allowed_sources, "SOURCES", settings) for source in request.sources]
    return submitter.submit(*sources, listed_here=LISTED_AT_ONCE, **_keywords(request, settings))


def submit_uploads(submitter: Submitter, uploads: list[Upload], given: JobSettings) -> str:
    return submitter.submit(*uploads, **_keywords(given, submitter.settings))


def requests_in(message: bytes) -> list[QueuedRequest]:
    """One of ours, or one for each object that an S3 notification says was created."""
    if len(message) > LARGEST_MESSAGE:
        raise UsageError(f"the message is over the limit of {LARGEST_MESSAGE:,} bytes")
    try:
        content = json.loads(message)
        if isinstance(content, dict) and content.get("Type") == "Notification":  # it came through SNS
            content = json.loads(content["Message"])
        if isinstance(content, dict) and ("Records" in content or content.get("Event") == "s3:TestEvent"):
            return list(_created(content.get("Records", [])))
        return [QueuedRequest.model_validate(content)]
    except ValidationError as error:
        problems = (
            f"{'.'.join(map(str, problem['loc'])) or 'request'}: {problem['msg']}" for problem in error.errors()
        )
        raise UsageError("; ".join(problems)) from None
    except (ValueError, RecursionError) as error:
        raise UsageError(f"not JSON: {error}") from None
    except (KeyError, TypeError, AttributeError):
        raise UsageError("not an S3 notification of version 2") from None


def _created(records: list[Any]) -> Iterator[QueuedRequest]:
    for record in records:
        if record["eventVersion"].partition(".")[0] != "2":
            raise KeyError
        item = record["s3"]["object"]
        address = f"{s3.SCHEME}{record['s3']['bucket']['name']}/{unquote_plus(item['key'])}"
        if record["eventName"].removeprefix("s3:").startswith("ObjectCreated") and not (
            address.endswith("/") or OWN_OUTPUT.fullmatch(address)
        ):
            identity = hashlib.sha256(ascii([address, item.get("versionId") or item.get("eTag")]).encode()).hexdigest()
            yield QueuedRequest(key=f"s3-{identity}", sources=[address], document_events=True)


def _keywords(given: JobSettings, settings: Settings) -> dict[str, Any]:
    out = None if given.out is None else _allowed(given.out, settings.allowed_outputs, "OUTPUTS", settings)
    own = {"out": out, "formats": ",".join(given.formats or [])}
    return given.model_dump(include=set(JobSettings.model_fields)) | own


def _allowed(address: str, setting: str, name: str, settings: Settings) -> str:
    """An allowed prefix is a folder: s3://scans/in does not allow s3://scans/inbox."""
    folders = [
        prefix.rstrip("/") + "/" for prefix in listed(setting) if prefix.startswith(s3.SCHEME) and s3.split(prefix)[0]
    ]
    address += "/" * (address + "/" in folders)
    # Some stores resolve dots and backslashes in a key, which would lead out of the folder.
    is_plain = address.isprintable() and not {".", ".."} & set(address.replace("\\", "/").split("/"))
    is_own = address.startswith(tuple(f"{settings.storage_url.rstrip('/')}/{area}/" for area in ("work", "kept")))
    if not is_plain or is_own or not address.startswith(tuple(folders)):
        raise ForbiddenError(f"{address[:200]!r} is not under SCANMILL_ALLOWED_{name}")
    return address
