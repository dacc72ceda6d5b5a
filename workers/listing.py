"""Turns what users name (files, folders and S3 prefixes) into sources, each with an output name of its own."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path, PurePosixPath

from scanmill.pipeline.errors import InputError, UsageError
from scanmill.pipeline.source import Source
from scanmill.workers import s3

DOCUMENT_NAME = re.compile(r"(?!\._).*\.(jpe?g|png|tiff?|pdf|jp2|j2k|jpx|webp|gif|bmp|hei[cf]|p[bgpn]m)", re.IGNORECASE)
OWN_OUTPUT = re.compile(r".*\.\w+\.overlay(-\d+)?\.png")


def list_sources(
    places: Sequence[str | os.PathLike[str]], base: Path = Path(), after: str = "", outputs: str | None = None
) -> Iterator[Source]:
    """Paths are relative to `base`. Listing may skip ahead to `after`, an address that it gave before.

    The folder `outputs` is left out, where it lies inside one of the places.
    An S3 address that matches nothing is refused by this call, before anything is listed.
    """
    unique = {absolute(os.fspath(place), base): os.fspath(place) for place in places}
    for inner in [place for place in unique if any(str(p) in unique for p in PurePosixPath(place).parents)]:
        if DOCUMENT_NAME.fullmatch(PurePosixPath(inner).name) or Path(inner).is_dir():
            del unique[inner]  # it is listed with the folder that holds it
    alone = len(unique) == 1
    named = zip(unique.values(), _top_names(list(unique)), strict=True)
    listed = chain(*[sources_at(place, top, base, alone, after if alone else "") for place, top in named])
    own = absolute(outputs, base) if outputs else ""
    if any(own.startswith(f"{place}/") for place in unique) and not any(
        f"{place}/".startswith(f"{own}/") for place in unique
    ):
        return (source for source in listed if not absolute(source.label, base).startswith(f"{own}/"))
    return listed


def sources_at(place: str, top: str, base: Path, alone: bool = False, after: str = "") -> Iterator[Source]:
    """`top` names its outputs, unless it is a folder that is listed alone."""
    if place.startswith(s3.SCHEME):
        return _in_s3(place, top, alone, after)
    if os.path.isdir(base / place):  # noqa: PTH112 - Path.is_dir raises where it may not look
        return _walk(base, Path(place), "" if alone else top + "/", frozenset())
    return iter([_file_source(base, Path(place), top)])


def _file_source(base: Path, path: Path, name: str, optional: bool = False) -> Source:
    try:
        version = file_version((base / path).stat())
    except OSError:
        version = None  # opening it will say why
    return Source((base / path).absolute().as_uri(), _printable(str(path)), _printable(name), version, optional)


def file_version(stat: os.stat_result) -> str:
    return f"{stat.st_size}-{stat.st_mtime_ns}"


def absolute(place: str, base: Path) -> str:
    return place.rstrip("/") if place.startswith(s3.SCHEME) else Path(os.path.abspath(base / place)).as_posix()  # noqa: PTH100


def _top_names(places: list[str]) -> list[str]:
    """Each place's own name or, if two are alike, its path from the folder that holds them all."""
    names = [PurePosixPath(place).name for place in places]
    if len({name.casefold() for name in names}) == len(names):
        return names
    paths = ["/" + place.replace(s3.SCHEME, "s3/").lstrip("/") for place in places]
    common = PurePosixPath(os.path.commonpath([PurePosixPath(path).parent for path in paths]))
    return [str(PurePosixPath(path).relative_to(common)) for path in paths]


def _walk(base: Path, folder: Path, prefix: str, above: frozenset[Path]) -> Iterator[Source]:
    if (real := (base / folder).resolve()) in above:  # a link back up the tree
        return
    try:
        names = sorted(os.listdir(real))  # noqa: PTH208 - a million strings are far smaller than a million paths
    except OSError:
        yield _file_source(base, folder, prefix.rstrip("/") or folder.name)  # so that it is reported, not passed over
        return
    for name in names:
        if os.path.isdir(real / name):  # noqa: PTH112
            yield from _walk(base, folder / name, f"{prefix}{name}/", above | {real})
        elif not OWN_OUTPUT.fullmatch(name):
            yield _file_source(base, folder / name, prefix + name, optional=not DOCUMENT_NAME.fullmatch(name))


def _in_s3(place: str, top: str, alone: bool, after: str) -> Iterator[Source]:
    """The object of that name, or else everything in the folder of that name, or else under that prefix."""
    bucket, key = s3.split(place)
    with _refusing(place):
        if (first := s3.first_object(bucket, key)) is None:
            raise InputError("not_found", "no object has that name or prefix")
        if first["Key"] == key and not key.endswith("/"):
            return iter([Source(place, place, contained(top), first["ETag"])])
        folder = key.removesuffix("/") + "/" if key else ""
        prefix = folder if s3.first_object(bucket, folder) else key
    return _under_prefix(bucket, prefix, "" if alone else top + "/", s3.split(after)[1])


def _under_prefix(bucket: str, prefix: str, name_prefix: str, after: str) -> Iterator[Source]:
    with _refusing(f"{s3.SCHEME}{bucket}/{prefix}"):
        for item in s3.objects(bucket, prefix, after):
            address, relative = f"{s3.SCHEME}{bucket}/{item['Key']}", item["Key"][prefix.rfind("/") + 1 :]
            if not (address.endswith("/") or OWN_OUTPUT.fullmatch(address)):
                optional = not DOCUMENT_NAME.fullmatch(address.rpartition("/")[2])
                yield Source(address, address, contained(name_prefix + relative), item["ETag"], optional)


@contextmanager
def _refusing(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise UsageError(f"{place}: {error}") from None


def contained(name: str) -> str:
    """A key is any string, so the parts of it that would lead out of the output folder are escaped."""
    escapes = {"": "%2F", ".": "%2E", "..": "%2E%2E"}
    return "/".join(escapes.get(part, part) for part in name.replace("\\", "%5C").split("/"))


def _printable(name: str) -> str:
    """Bytes of a file name that are not UTF-8 become escapes, which JSON and databases can hold."""
    return os.fsencode(name).decode(errors="backslashreplace")
