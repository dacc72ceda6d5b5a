"""Opens sources, from disk or S3, and takes their pages as far as the first stage."""

import hashlib
import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO, cast
from urllib.parse import unquote_to_bytes

from scanmill.pipeline.errors import InputError
from scanmill.pipeline.loading import HEAD_BYTES, Pages, has_known_signature, open_pages
from scanmill.pipeline.loading.scan import check_bytes
from scanmill.pipeline.results import Error, Page
from scanmill.pipeline.source import Inventory, Source
from scanmill.pipeline.stages import Sheet, rectify
from scanmill.workers import s3
from scanmill.workers.listing import file_version

IN_MEMORY_BYTES = 32 << 20


class Fetcher:
    """Keeps the last source open, so that a long document is not fetched and indexed again for every batch."""

    def __init__(self, password: str | None = None) -> None:
        self._password = password
        self._resources = ExitStack()
        self._open: tuple[Source, BinaryIO, Pages] | None = None

    def inventory(self, source: Source) -> Inventory:
        try:
            if source.optional and not _is_document(source):
                return Inventory()
            file, pages = self._opened(source)
            if not pages.count:
                raise InputError("empty", "it has no pages")
            file.seek(0)
            return Inventory(pages.count, hashlib.file_digest(cast(BytesIO, file), "sha256").hexdigest())
        except InputError as error:
            return Inventory(error=Error.of(error, source.label))

    def pages(self, source: Source) -> Pages:
        return self._opened(source)[1]

    def sheet(self, source: Source, number: int, single_line: bool = False) -> Sheet | Page:
        """The rectified page, or its failure."""
        try:
            return rectify(self.pages(source).scan(number), number, single_line)
        except InputError as error:
            return Page.failed(number, error, source.label)

    def close(self) -> None:
        self._open = None
        self._resources.close()

    def _opened(self, source: Source) -> tuple[BinaryIO, Pages]:
        if self._open is None or self._open[0] != source:
            self.close()
            file = self._resources.enter_context(_fetched(source))
            self._open = source, file, self._resources.enter_context(closing(open_pages(file, self._password)))
        return self._open[1:]


def _is_document(source: Source) -> bool:
    if source.address.startswith(s3.SCHEME):
        with _object(source) as (_, body):
            return has_known_signature(body.read(HEAD_BYTES))
    if not os.path.isfile(_path(source)):  # noqa: PTH113 - Path.is_file raises where it may not look
        return False
    with _file(source) as file:
        return has_known_signature(file.read(HEAD_BYTES))


def _fetched(source: Source) -> BinaryIO:
    if source.content is not None:
        return BytesIO(source.content)
    if not source.address.startswith(s3.SCHEME):
        return _file(source)
    with _object(source) as (size, body):
        check_bytes(size)
        copy: BinaryIO = BytesIO() if size < IN_MEMORY_BYTES else TemporaryFile()  # noqa: SIM115 - the caller closes it
        shutil.copyfileobj(body, copy)
        return copy


@contextmanager
def _object(source: Source) -> Iterator[tuple[int, BinaryIO]]:
    bucket, key = s3.split(source.address)
    with s3.client() as client:
        response = client.get_object(Bucket=bucket, Key=key, IfMatch=source.version)
        with closing(response["Body"]) as body:
            yield response["ContentLength"], body


def _path(source: Source) -> Path:
    path = os.fsdecode(unquote_to_bytes(source.address.removeprefix("file:")))
    return Path(path.removeprefix("///") if os.name == "nt" else path.removeprefix("//"))


def _file(source: Source) -> BinaryIO:
    path = _path(source)
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise InputError("not_readable", "not a regular file, or a folder that cannot be listed")
        if source.version not in (None, file_version(status)):
            raise InputError("source_changed", "the file changed after it was listed")
        return path.open("rb")
    except FileNotFoundError:
        raise InputError("not_found", "no such file or folder") from None
    except OSError as error:
        raise InputError("not_readable", str(error.strerror)) from None
