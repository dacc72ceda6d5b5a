"""Opens sources, from disk, S3 or an upload, and takes their pages as far as the first stage."""

import hashlib
import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryFile
from typing import TYPE_CHECKING, Any, BinaryIO, cast
from urllib.parse import unquote_to_bytes

from scanmill.pipeline.errors import InputError, ServiceError
from scanmill.pipeline.loading import HEAD_BYTES, Pages, has_known_signature, open_pages
from scanmill.pipeline.loading.scan import check_bytes
from scanmill.pipeline.results import Error, Page
from scanmill.pipeline.source import UPLOADED, Inventory, Source
from scanmill.pipeline.stages import Sheet, rectify
from scanmill.workers import s3, watchdog
from scanmill.workers.listing import file_version

if TYPE_CHECKING:
    from scanmill.workers.storage import Storage

IN_MEMORY_BYTES = 32 << 20
CHUNK_BYTES = 4 << 20
LONG_PAGES = 16


@dataclass
class Opened:
    source: Source  # with the version that was found
    file: BinaryIO
    pages: Pages
    resources: ExitStack


class Fetcher:
    """Keeps the last long and the last short source open, so that a book is not fetched again for every batch."""

    def __init__(self, password: str | None = None, storage: "Storage | None" = None) -> None:
        self._password, self._storage = password, storage
        self._open: dict[bool, Opened] = {}

    def inventory(self, source: Source) -> Inventory:
        try:
            if source.optional and not is_document(source):
                return Inventory()
            opened = self._fetched(source)
            if not opened.pages.count:
                raise InputError("empty", "it has no pages")
            opened.file.seek(0)
            digest = hashlib.file_digest(cast(BytesIO, opened.file), "sha256").hexdigest()
            return Inventory(opened.pages.count, digest, version=opened.source.version)
        except InputError as error:
            return Inventory(error=Error.of(error, source.label))

    def file_and_pages(self, source: Source) -> tuple[BinaryIO, Pages]:
        opened = next((kept for kept in self._open.values() if kept.source == source), None) or self._fetched(source)
        return opened.file, opened.pages

    def pages(self, source: Source) -> Pages:
        return self.file_and_pages(source)[1]

    def sheet(self, source: Source, number: int, single_line: bool = False, colour: bool = False) -> Sheet | Page:
        """The rectified page, or its failure."""
        try:
            return rectify(self.pages(source).scan(number), number, single_line, colour)
        except InputError as error:
            return Page.failed(number, error, source.label)

    def close(self) -> None:
        while self._open:
            self._open.popitem()[1].resources.close()

    def _fetched(self, source: Source) -> Opened:
        with ExitStack() as resources:
            file, version = self._content(source)
            pages = resources.enter_context(closing(open_pages(resources.enter_context(file), self._password)))
            opened = Opened(replace(source, version=version), file, pages, resources.pop_all())
        if replaced := self._open.get(pages.count >= LONG_PAGES):
            replaced.resources.close()
        self._open[pages.count >= LONG_PAGES] = opened
        return opened

    def _content(self, source: Source) -> tuple[BinaryIO, str | None]:
        if source.content is not None:
            return BytesIO(source.content), None
        if source.upload_key and self._storage:
            from scanmill.workers.uploads import parts

            return _copy(parts(self._storage, source.upload_key)), source.version
        if not source.address.startswith(s3.SCHEME):
            return open_file(source)
        with _object(source) as response:
            check_bytes(response["ContentLength"])
            return _copy(iter(partial(response["Body"].read, CHUNK_BYTES), b"")), response["ETag"]


def is_document(source: Source) -> bool:
    if source.upload_key:  # nothing else is uploaded
        return True
    if source.address.startswith(s3.SCHEME):
        with _object(source) as response:
            return has_known_signature(response["Body"].read(HEAD_BYTES))
    if not os.path.isfile(_path(source)):  # noqa: PTH113 - Path.is_file raises where it may not look
        return False
    with open_file(source)[0] as file:
        return has_known_signature(file.read(HEAD_BYTES))


def resolved(source: Source) -> str:
    """Its address, with no link or dots in it."""
    return source.address if source.address.startswith(s3.SCHEME) else _path(source).resolve().as_uri()


def open_file(source: Source) -> tuple[BinaryIO, str]:
    """A local source and its version."""
    if source.address.startswith(UPLOADED):
        raise InputError("not_found", "an upload is deleted once it has been read: upload it again")
    path = _path(source)
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise InputError("not_readable", "not a regular file, or a folder that cannot be listed")
        if source.version not in (None, file_version(status)):
            raise InputError("source_changed", "the file changed after it was listed")
        return path.open("rb"), file_version(status)
    except FileNotFoundError:
        raise InputError("not_found", _missing(source, "no such file or folder")) from None
    except OSError as error:
        raise InputError("not_readable", str(error.strerror)) from None


def _copy(chunks: Iterable[bytes]) -> BinaryIO:
    """In memory or, if large, in a nameless file. Not SpooledTemporaryFile, which Pillow would make spill."""
    copy: BinaryIO = BytesIO()
    for chunk in chunks:
        watchdog.progress()
        try:
            if isinstance(copy, BytesIO) and copy.tell() >= IN_MEMORY_BYTES:
                chunk = copy.getvalue() + chunk
                copy = TemporaryFile()  # noqa: SIM115 - the caller closes it
            copy.write(chunk)
            copy.flush()
        except OSError as error:
            raise ServiceError(f"the temporary folder: {error.strerror}") from None
    return copy


@contextmanager
def _object(source: Source) -> Iterator[dict[str, Any]]:
    bucket, key = s3.split(source.address)
    try:
        with s3.client() as client:
            response = client.get_object(
                Bucket=bucket, Key=key, **{"IfMatch": source.version} if source.version else {}
            )
            with closing(response["Body"]):
                yield response
    except InputError as error:
        raise InputError(
            error.code, _missing(source, error.cause) if error.code == "not_found" else error.cause
        ) from None


def _missing(source: Source, cause: str) -> str:
    return "it vanished after it was listed" if source.version else cause


def _path(source: Source) -> Path:
    path = os.fsdecode(unquote_to_bytes(source.address.removeprefix("file:")))
    return Path(path.removeprefix("///") if os.name == "nt" else path.removeprefix("//"))
