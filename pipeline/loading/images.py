"""Image files, through Pillow."""

import os
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import BinaryIO

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageOps, TiffImagePlugin, UnidentifiedImageError

from scanmill.pipeline.errors import InputError
from scanmill.pipeline.loading.scan import MAX_PIXELS, Scan, check_pages, check_pixels

# Named, because some of Pillow's other formats start outside programs.
FORMATS = ["JPEG", "PNG", "TIFF", "JPEG2000", "WEBP", "GIF", "BMP", "PPM"]
HEIC = re.compile(rb"....ftyp(heic|heix|hevc|mif1|msf1)", re.DOTALL)
SIGNATURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|II[*+]\0|MM\0[*+]|\0\0\0\x0cjP|\xff\x4f\xff\x51|RIFF....WEBP|GIF8[79]a|BM....\0\0\0\0|P[456]\n",
    re.DOTALL,
)
THUMBNAIL_BIT = 1

# Pillow's own guard, which is process-wide, refuses a map or a broadsheet.
Image.MAX_IMAGE_PIXELS = MAX_PIXELS


def is_image(head: bytes) -> bool:
    return bool(SIGNATURE.match(head) or HEIC.match(head))


class ImagePages:
    def __init__(self, file: BinaryIO, head: bytes) -> None:
        self._file = file
        self._formats = [_heic_format(file)] if HEIC.match(head) else FORMATS
        with _decoding():
            try:
                self._first = Image.open(file, formats=self._formats)
            except UnidentifiedImageError:
                if is_image(head):
                    raise InputError("damaged", "the image is truncated or damaged") from None
                raise InputError("unsupported_format", "not a PDF or an image in a supported format") from None
        # The later frames of other formats are previews, depth maps or animation.
        self._frames = _tiff_frames(self._first) if isinstance(self._first, TiffImagePlugin.TiffImageFile) else [0]
        self.count = len(self._frames)

    def frame(self, number: int) -> Image.Image:
        """As it is stored, and not yet decoded. It lasts until the next is asked for."""
        if not (frame := self._frames[number - 1]):
            return Image.open(self._file, formats=self._formats)
        # Seeking to the current frame does nothing, even where that frame failed to open.
        self._first.seek(0)
        self._first.seek(frame)
        return self._first

    def scan(self, number: int) -> Scan:
        with _decoding():
            source = self.frame(number)
            check_pixels(*source.size)
            across, down = _resolution(source)
            if source.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8):
                across, down = down, across
            ImageOps.exif_transpose(source, in_place=True)
            image = flattened(source)
            if image is self._first:
                image = image.copy()  # the next frame is decoded over this one
        if across and 1.1 < max(across, down) / min(across, down) < 5:  # a fax's pixels are not square
            finest = max(across, down)
            size = round(image.width * finest / across), round(image.height * finest / down)
            check_pixels(*size)
            image = image.resize(size, Image.Resampling.BILINEAR)
        return Scan(image, round(max(across, down)) or None)

    def picture(self, number: int) -> Image.Image:
        return self.scan(number).image

    def close(self) -> None:
        """Pillow holds nothing but the caller's file."""


def flattened(image: Image.Image) -> Image.Image:
    """Any mode as 8-bit grey or RGB."""
    if image.mode.startswith(("I", "F")):
        # Scanners put 10, 12 or 16 bits in these, so the range in use is what counts.
        values = np.asarray(image, np.float32)
        return Image.fromarray(cv2.convertScaleAbs(values, alpha=255 / max(float(values.max()), 1)))
    if image.has_transparency_data:
        image = image if image.mode == "RGBA" else image.convert("RGBA")
        alpha = image.getchannel("A")
        if alpha.getextrema() == (255, 255):
            return image.convert("RGB")
        # White lettering on nothing would vanish on white paper.
        all_light = not any(image.convert("L").histogram(alpha)[:200])
        paper = Image.new("RGB", image.size, "black" if all_light else "white")
        paper.paste(image, mask=alpha)
        return paper
    return image if image.mode in ("L", "RGB") else image.convert("L" if image.mode == "1" else "RGB")


def _tiff_frames(image: TiffImagePlugin.TiffImageFile) -> list[int]:
    """The frames that are pages. One that cannot be reached counts too, so that it is reported and not lost."""
    frames = [0]
    for frame in count(1):
        with suppress(Exception), warnings.catch_warnings(action="ignore"):
            try:
                image.seek(frame)
            except EOFError:
                break
            if image.tag_v2.get(ExifTags.Base.NewSubfileType, 0) & THUMBNAIL_BIT:
                continue
        frames.append(frame)
        check_pages(len(frames))
        if image.tell() != frame:
            break
    return frames


def _resolution(image: Image.Image) -> tuple[float, float]:
    across, down = map(float, image.info.get("dpi", (0, 0)))
    return (across, down) if 1 < across < 1e5 and 1 < down < 1e5 else (0, 0)


def _heic_format(file: BinaryIO) -> str:
    try:
        import pillow_heif
    except ImportError:
        raise InputError("missing_extra", "HEIC needs the `heic` extra, scanmill[heic]") from None
    # libheif fills in what a truncated file lacks without a word, so the sizes of its boxes are checked here.
    size, end = file.seek(0, os.SEEK_END), 0
    while end < size:
        file.seek(end)
        header = file.read(16)
        length = int.from_bytes(header[:4])
        end += (int.from_bytes(header[8:]) if length == 1 else length) or size - end
        if end > size and header[4:8] == b"mdat":
            raise InputError("damaged", "the image is truncated")
    pillow_heif.register_heif_opener()
    return "HEIF"


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # odd metadata is no concern of the user's
            yield
    except (InputError, MemoryError):
        raise
    except Image.DecompressionBombError:
        raise InputError("too_large", f"the image is over the limit of {MAX_PIXELS:,} pixels") from None
    except Exception as error:  # decoders raise nearly every built-in exception on bad data
        raise InputError("damaged", f"the image is truncated or damaged ({error})") from None
