"""A batch of pages as it rests in storage between two tasks."""

from typing import Any

import msgspec
import numpy as np

from scanmill.pipeline.stages import Sheet


class Parcel(msgspec.Struct):
    """Both are keyed by the page's place in the batch."""

    sheets: dict[int, Sheet] = {}
    failures: dict[int, dict[str, Any]] = {}

    def packed(self) -> bytes:
        return msgspec.msgpack.encode(self, enc_hook=_from_numpy)

    @staticmethod
    def unpacked(data: bytes) -> "Parcel | None":
        """None for one that another release packed in its own way."""
        try:
            return msgspec.msgpack.decode(data, type=Parcel, dec_hook=_to_numpy)
        except msgspec.ValidationError:
            return None


def _from_numpy(value: Any) -> Any:
    if isinstance(value, np.generic):
        return value.item()
    return value.dtype.str, value.shape, value.tobytes()


def _to_numpy(_: type, value: Any) -> Any:
    dtype, shape, data = value
    return np.frombuffer(data, dtype).reshape(shape)
