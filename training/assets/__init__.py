"""What synthetic images are made from: glyphs, words and photos, in a folder that travels without the fonts."""

import lzma
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import msgspec

from scanmill.pipeline.errors import UsageError
from scanmill.training.assets.faces import PackedFace


class Wording(msgspec.Struct):
    frequencies: dict[str, dict[str, float]]  # by language, then word
    records: dict[str, list[str]]  # invented names, addresses and the like, by script
    prose: dict[str, str]  # by script


@dataclass
class Assets:
    faces: list[PackedFace]
    wording: Wording
    photos: list[bytes]  # grey JPEGs

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "faces.msgpack").write_bytes(msgspec.msgpack.encode(self.faces))
        (folder / "wording.msgpack.xz").write_bytes(lzma.compress(msgspec.msgpack.encode(self.wording), preset=2))
        (folder / "photos.msgpack").write_bytes(msgspec.msgpack.encode(self.photos))

    @classmethod
    def load(cls, folder: Path) -> Self:
        decode = msgspec.msgpack.decode
        try:
            return cls(
                decode((folder / "faces.msgpack").read_bytes(), type=list[PackedFace]),
                decode(lzma.decompress((folder / "wording.msgpack.xz").read_bytes()), type=Wording),
                decode((folder / "photos.msgpack").read_bytes(), type=list[bytes]),
            )
        except (OSError, lzma.LZMAError, msgspec.DecodeError) as error:
            raise UsageError(f"{folder} is not a folder that `scanmill train assets` made: {error}") from None
