"""A scan as PDF images, with its own compressed data wherever PDF can hold that."""

import io
import struct
from collections.abc import Iterator
from typing import Any, BinaryIO, NamedTuple

from pikepdf import Array, Dictionary, Matrix, Name, Pdf, Stream
from PIL import ExifTags, Image, JpegImagePlugin, TiffImagePlugin
from PIL.ExifTags import Base as Tag

# By EXIF orientation: from the stored image's unit square to the one that a viewer shows.
ORIENTATIONS = {
    2: Matrix(-1, 0, 0, 1, 1, 0),
    3: Matrix(-1, 0, 0, -1, 1, 1),
    4: Matrix(1, 0, 0, -1, 0, 1),
    5: Matrix(0, -1, -1, 0, 1, 1),
    6: Matrix(0, -1, 1, 0, 0, 1),
    7: Matrix(0, 1, 1, 0, 0, 0),
    8: Matrix(0, 1, -1, 0, 1, 0),
}
# PDF/A allows no DeviceCMYK beside an sRGB output intent, so inks with no profile are mixed by this function.
CMYK_TO_RGB = b"{ 1 exch sub 4 1 roll" + b" 3 -1 roll 1 exch sub 3 index mul" * 3 + b" 4 -1 roll pop }"
PROFILE_SPACES = {1: b"GRAY", 3: b"RGB ", 4: b"CMYK"}
PROFILE_CLASSES = (b"mntr", b"prtr", b"scnr", b"spac")
REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
JPEG_METADATA, JPEG_UNSUPPORTED, JPEG_SCAN = (0xE1, 0xE2, 0xED), (0xC3, 0xC9, 0xCA, 0xCB), 0xDA
LOSSY_FORMATS, LOSSY_TIFF = ("JPEG", "MPO", "WEBP", "HEIF"), ("jpeg", "tiff_jpeg")
JPEG_QUALITY, JPEG_LONGEST_SIDE = 90, 65_500


class Tile(NamedTuple):
    image: Stream
    place: Matrix  # within the page's unit square


def kept_tiles(pdf: Pdf, file: BinaryIO, image: Image.Image) -> list[Tile]:
    """`image` is the frame, opened from `file` and not decoded. Empty if it has to be encoded again."""
    file.seek(0)
    tiles: list[Tile] = []
    if image.has_transparency_data:
        return tiles
    if isinstance(image, TiffImagePlugin.TiffImageFile):
        tiles = _tiff_strips(pdf, file, image)
    elif isinstance(image, JpegImagePlugin.JpegImageFile) and (data := _bare_jpeg(file.read())):
        inverted: dict[str, Any] = (
            {"Decode": [1, 0] * 4} if image.mode == "CMYK" else {}
        )  # as Adobe writes it, and Pillow reads it
        tiles = [Tile(_stream(pdf, data, image, Filter=Name.DCTDecode, **inverted), Matrix())]
    elif image.format == "PNG" and not image.info.get("interlace") and image.mode in ("1", "L", "P", "RGB"):
        tiles = [Tile(_png(pdf, file.read(), image), Matrix())]
    elif image.get_format_mimetype() == "image/jp2" and image.mode in ("L", "RGB"):  # type: ignore[attr-defined]
        tiles = [Tile(_stream(pdf, file.read(), image, Filter=Name.JPXDecode), Matrix())]
    if not tiles:
        return tiles
    # A PNG's getexif would decode it.
    exif = image.getexif() if image.format != "PNG" or "exif" in image.info else {}
    turn = ORIENTATIONS.get(exif.get(ExifTags.Base.Orientation, 1), Matrix())
    return [Tile(tile.image, tile.place @ turn) for tile in tiles]


def is_lossy(image: Image.Image) -> bool:
    return image.format in LOSSY_FORMATS or image.info.get("compression") in LOSSY_TIFF


def encoded_tiles(pdf: Pdf, picture: Image.Image, lossy: bool, tables: Any = None) -> list[Tile]:
    """Without loss, unless the source had some. `tables` are the source JPEG's, which keep its quality and size."""
    file, picture = io.BytesIO(), picture.copy()  # Pillow's WebP reader relies on the original's info
    picture.info = {}  # its orientation has been applied, and its profile may be for another mode
    if picture.mode == "L" and not any(picture.histogram()[1:255]):
        picture.convert("1", dither=Image.Dither.NONE).save(file, "TIFF", compression="group4", strip_size=1 << 30)
    elif lossy and max(picture.size) < JPEG_LONGEST_SIDE:
        picture.save(file, "JPEG", optimize=True, **{"qtables": tables} if tables else {"quality": JPEG_QUALITY})
    else:
        picture.save(file, "PNG", compress_level=3)
    return kept_tiles(pdf, file, Image.open(file))


def _stream(pdf: Pdf, data: bytes, image: Image.Image, size: tuple[int, int] | None = None, **entries: Any) -> Stream:
    width, height = size or image.size
    entries = {"BitsPerComponent": 8, "Width": width, "Height": height} | entries
    if "ColorSpace" not in entries:
        entries["ColorSpace"] = _colour_space(pdf, image, len(image.getbands()))
    return pdf.make_stream(data, Type=Name.XObject, Subtype=Name.Image, **entries)


def _colour_space(pdf: Pdf, image: Image.Image, channels: int) -> Any:
    profile = image.info.get("icc_profile") or b""
    if profile[16:20] == PROFILE_SPACES[channels] and profile[12:16] in PROFILE_CLASSES and profile[8] < 5:
        return Array([Name.ICCBased, pdf.make_stream(profile, N=channels)])
    if channels == 4:
        mixing = pdf.make_stream(CMYK_TO_RGB, FunctionType=4, Domain=[0, 1] * 4, Range=[0, 1] * 3)
        return Array([Name.DeviceN, [Name.Cyan, Name.Magenta, Name.Yellow, Name.Black], Name.DeviceRGB, mixing])
    return Name.DeviceGray if channels == 1 else Name.DeviceRGB


def _bare_jpeg(data: bytes) -> bytes | None:
    """Without EXIF, which some viewers would apply a second time. None for a coding that PDF lacks."""
    kept, place = [data[:2]], 2
    while data[place] == 0xFF and (marker := data[place + 1]) not in (JPEG_SCAN, 0xFF):
        if marker in JPEG_UNSUPPORTED:
            return None
        end = place + 2 + int.from_bytes(data[place + 2 : place + 4])
        kept += [data[place:end]] * (marker not in JPEG_METADATA)
        place = end
    # Phones append further pictures, which were not read and so could not be masked.
    return b"".join([*kept, data[place : data.find(b"\xff\xd9", place) + 2 if b"\xff\xd9" in data[place:] else None]])


def _png(pdf: Pdf, data: bytes, image: Image.Image) -> Stream:
    chunks = list(_chunks(data))
    depth, channels = chunks[0][1][8], 3 if image.mode == "RGB" else 1
    space = _colour_space(pdf, image, 3 if image.mode == "P" else channels)
    if image.mode == "P":
        palette = next(body for name, body in chunks if name == b"PLTE")
        space = Array([Name.Indexed, space, len(palette) // 3 - 1, palette])
    rows = Dictionary(Predictor=15, Colors=channels, BitsPerComponent=depth, Columns=image.width)
    compressed = b"".join(body for name, body in chunks if name == b"IDAT")
    return _stream(
        pdf, compressed, image, Filter=Name.FlateDecode, DecodeParms=rows, BitsPerComponent=depth, ColorSpace=space
    )


def _chunks(png: bytes) -> Iterator[tuple[bytes, bytes]]:
    place = 8
    while place + 8 <= len(png):
        length, name = struct.unpack_from(">I4s", png, place)
        yield name, png[place + 8 : place + 8 + length]
        place += 12 + length


def _tiff_strips(pdf: Pdf, file: BinaryIO, image: TiffImagePlugin.TiffImageFile) -> list[Tile]:
    """Group 4 in several strips would show seams, and is encoded again as one, to the same pixels."""
    tags, compression = image.tag_v2, image.info.get("compression")
    width, height, photometric = tags[Tag.ImageWidth], tags[Tag.ImageLength], tags.get(Tag.PhotometricInterpretation, 0)
    places = list(zip(tags.get(Tag.StripOffsets, ()), tags.get(Tag.StripByteCounts, ()), strict=False))
    is_fax = compression == "group4" and len(places) == 1 and image.mode == "1"
    is_jpeg = (
        compression == "jpeg"
        and image.mode in ("L", "RGB")
        and photometric
        and tags.get(Tag.PlanarConfiguration, 1) == 1
    )
    step, tiles = min(tags.get(Tag.RowsPerStrip, height), height), []
    for index, (offset, length) in enumerate(places if is_fax or is_jpeg else ()):
        file.seek(offset)
        data, rows = file.read(length), min(step, height - index * step)
        if is_fax:
            data = data.translate(REVERSED_BITS) if tags.get(Tag.FillOrder) == 2 else data
            coding = Dictionary(K=-1, Columns=width, Rows=rows, BlackIs1=bool(photometric))
            entries = {"Filter": Name.CCITTFaxDecode, "BitsPerComponent": 1}
        else:
            data = tables[:-2] + data[2:] if (tables := tags.get(Tag.JPEGTables)) else data
            coding, entries = Dictionary(ColorTransform=int(photometric == 6)), {"Filter": Name.DCTDecode}
        place = Matrix(1, 0, 0, rows / height, 0, 1 - (index * step + rows) / height)
        tiles.append(Tile(_stream(pdf, data, image, (width, rows), DecodeParms=coding, **entries), place))
    return tiles
