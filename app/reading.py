"""scanmill.read: one document, with no servers."""

import os
from collections.abc import Iterable
from contextlib import closing
from io import BytesIO
from itertools import islice
from pathlib import Path

import numpy as np
from PIL import Image

from scanmill.pipeline.engine import DecoderName, EngineChoice, RuntimeName
from scanmill.pipeline.errors import UsageError
from scanmill.pipeline.fields.kinds import Kinds
from scanmill.pipeline.geometry import Pixels
from scanmill.pipeline.results import Document
from scanmill.pipeline.source import Source, document_of
from scanmill.workers.direct import Options, read_sources
from scanmill.workers.lanes import usable_cores
from scanmill.workers.listing import list_sources


def read(
    source: str | os.PathLike[str] | bytes | Pixels,
    *,
    engine: str = "neural",
    fallback: str | None = None,
    device: str = "cpu",
    runtime: RuntimeName | None = None,
    jobs: int | None = None,
    decoder: DecoderName = "greedy",
    kind: str | None = None,
    kinds: Iterable[str | os.PathLike[str]] = (),
    line: bool = False,
    password: str | None = None,
    reveal_card_numbers: bool = False,
) -> Document:
    """Read a file, an s3:// object, a file's bytes, or a grey, RGB or RGBA array.

    Bad input gives a document whose status is `failed` or `partial`; wrong arguments or an unreachable S3 raise.
    """
    choice = EngineChoice(engine, device, runtime, decoder=decoder, fallback=fallback)
    options = Options(choice, password, line, reveal_card_numbers, kinds=Kinds.load(kind, kinds))
    engine_info = options.engine.describe()
    with closing(read_sources([_source(source)], options, jobs or choice.most_processes(usable_cores()))) as results:
        opened, inventory, pages = next(results)
        return document_of(opened, inventory, engine_info).with_pages(pages)


def _source(source: str | os.PathLike[str] | bytes | Pixels) -> Source:
    if isinstance(source, np.ndarray):
        return Source("", "<array>", "", content=_encoded(source))
    if isinstance(source, bytes | bytearray | memoryview):
        return Source("", "<bytes>", "", content=bytes(source))
    if not isinstance(source, str | os.PathLike):
        raise UsageError(f"cannot read a {type(source).__name__}: give a path, bytes or an array")
    found = [] if Path(source).is_dir() else list(islice(list_sources([source]), 2))
    if len(found) != 1:
        raise UsageError(f"{os.fspath(source)} is a folder; scanmill.read takes one document")
    return found[0]


def _encoded(array: Pixels) -> bytes:
    file = BytesIO()
    try:
        Image.fromarray(array[..., 0] if array.shape[2:] == (1,) else array).save(file, "TIFF")
        if array.ndim < 2 or not array.size:
            raise ValueError
    except (TypeError, ValueError, SystemError):
        raise UsageError(f"an array of {array.dtype} with shape {array.shape} is not an image") from None
    return file.getvalue()
