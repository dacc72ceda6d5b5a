"""Turns what users name (files, folders and S3 prefixes) into sources, each with an output name of its own."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath

from scanmill.pipeline.errors import InputError, UsageError
from scanmill.pipeline.source import Source
from scanmill.workers import s3

DOCUMENT_NAME = re.compile(r"(?!\._).*\.(jpe?g|png|tiff?|pdf|jp2|j2k|jpx|webp|gif|bmp|hei[cf]|p[bgpn]m)", re.IGNORECASE)
OWN_OUTPUT = re.compile(r".*\.\w+\.overlay(-\d+)?\.png")


def list_sources(places: Sequence[str | os.PathLike[str]]) -> Iterator[Source]:
    unique = {_absolute(os.fspath(place)): os.fspath(place) for place in places}
    for absolute in [place for place in unique if any(str(p) in unique for p in PurePosixPath(place).parents)]:
        if DOCUMENT_NAME.fullmatch(PurePosixPath(absolute).name) or Path(absolute).is_dir():
            del unique[absolute]  # it is listed with the folder that holds it
    for place, top in zip(unique.values(), _top_names(list(unique)), strict=True):
        lister = _in_s3 if place.startswith(s3.SCHEME) else _on_disk
        yield from lister(place, top, len(unique) == 1)


def file_source(path: Path, name: str, optional: bool = False) -> Source:
    try:
        version = file_version(path.stat())
    except OSError:
        version = None  # opening it will say why
    return Source(path.absolute().as_uri(), _printable(str(path)), _printable(name), version, optional)


def file_version(stat: os.stat_result) -> str:
    return f"{stat.st_size}-{stat.st_mtime_ns}"


def _absolute(place: str) -> str:
    return place.rstrip("/") if place.startswith(s3.SCHEME) else Path(os.path.abspath(place)).as_posix()  # noqa: PTH100


def _top_names(places: list[str]) -> list[str]:
    """Each place's own name or, if two are alike, its path from the folder that holds them all."""
    names = [PurePosixPath(place).name for place in places]
    if len({name.casefold() for name in names}) == len(names):
        return names
    paths = ["/" + place.replace(s3.SCHEME, "s3/").lstrip("/") for place in places]
    common = PurePosixPath(os.path.commonpath([PurePosixPath(path).parent for path in paths]))
    return [str(PurePosixPath(path).relative_to(common)) for path in paths]


def _on_disk(place: str, top: str, alone: bool) -> Iterator[Source]:
    if Path(place).is_dir():
        yield from _walk(Path(place), "" if alone else top + "/", frozenset())
    else:
        yield file_source(Path(place), top)


def _walk(folder: Path, prefix: str, above: frozenset[Path]) -> Iterator[Source]:
    if (real := folder.resolve()) in above:  # a link back up the tree
        return
    try:
        entries = sorted(folder.iterdir())
    except OSError:
        yield file_source(folder, prefix.rstrip("/") or folder.name)  # so that it is reported, not passed over
        return
    for entry in entries:
        if os.path.isdir(entry):  # noqa: PTH112 - Path.is_dir raises where it may not look
            yield from _walk(entry, f"{prefix}{entry.name}/", above | {real})
        elif not OWN_OUTPUT.fullmatch(entry.name):
            yield file_source(entry, prefix + entry.name, optional=not DOCUMENT_NAME.fullmatch(entry.name))


def _in_s3(place: str, top: str, alone: bool) -> Iterator[Source]:
    """The object of that name, or else everything in the folder of that name, or else under that prefix."""
    bucket, key = s3.split(place)
    try:
        first = next(s3.objects(bucket, key), None)
        if first and first["Key"] == key and not key.endswith("/"):
            yield Source(place, place, _contained(top), first["ETag"])
            return
        folder = key.removesuffix("/") + "/" if key else ""
        prefix = folder if next(s3.objects(bucket, folder), None) else key
        for item in s3.objects(bucket, prefix):
            address, relative = f"{s3.SCHEME}{bucket}/{item['Key']}", item["Key"][prefix.rfind("/") + 1 :]
            if not (address.endswith("/") or OWN_OUTPUT.fullmatch(address)):
                name = _contained(relative if alone else f"{top}/{relative}")
                optional = not DOCUMENT_NAME.fullmatch(address.rpartition("/")[2])
                yield Source(address, address, name, item["ETag"], optional)
        if first is None:
            raise InputError("not_found", "no object has that name or prefix")
    except InputError as error:
        raise UsageError(f"{place}: {error}") from None


def _contained(name: str) -> str:
    """A key is any string, so the parts of it that would lead out of the output folder are escaped."""
    escapes = {"": "%2F", ".": "%2E", "..": "%2E%2E"}
    return "/".join(escapes.get(part, part) for part in name.replace("\\", "%5C").split("/"))


def _printable(name: str) -> str:
    """Bytes of a file name that are not UTF-8 become escapes, which JSON and databases can hold."""
    return os.fsencode(name).decode(errors="backslashreplace")
