import io
import struct
import sys
import zlib

import numpy as np
import pillow_heif
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageOps, TiffImagePlugin

import scanmill
from scanmill.pipeline.errors import InputError
from scanmill.pipeline.loading import has_known_signature, open_pages, scan
from tests.support import encoded, labelled, multipage, read_page

pillow_heif.register_heif_opener()
TEXT = "Received 12 March"
IMAGE = labelled(TEXT)


def turned(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return encoded(IMAGE.rotate(90, expand=True), kind, exif=exif)


def on_nothing(ink):
    return encoded(Image.merge("LA", [Image.new("L", IMAGE.size, ink), ImageOps.invert(IMAGE)]))


FILES = {
    **{kind: encoded(IMAGE, kind) for kind in ("JPEG", "PNG", "TIFF", "JPEG2000", "WEBP", "GIF", "BMP", "PPM", "HEIF")},
    "CMYK": encoded(IMAGE.convert("CMYK"), "JPEG"),
    "G4": encoded(IMAGE.convert("1", dither=Image.Dither.NONE), "TIFF", compression="group4"),
    "16 bits": encoded(Image.fromarray(np.asarray(IMAGE).astype(np.uint16) * 200 + 9000)),
    "12 bits in 16": encoded(Image.fromarray(np.asarray(IMAGE).astype(np.uint16) * 16), "TIFF"),
    "black on nothing": on_nothing(0),
    "white on nothing": on_nothing(255),
    "EXIF orientation": turned("JPEG"),
    "TIFF orientation": turned("TIFF"),
    "fax resolution": encoded(IMAGE.resize((500, 60)), "TIFF", dpi=(200, 100)),
    "phone JPEG with a second picture": encoded(IMAGE, "MPO", save_all=True, append_images=[labelled("preview")]),
}


@pytest.mark.parametrize("name", FILES)
def test_every_form_reads_like_the_plain_image(name):
    page = read_page(FILES[name])
    assert (page.text, page.width, page.height, page.rotation) == (TEXT, 500, 120, 0)
    assert has_known_signature(FILES[name][:1024])


@pytest.mark.parametrize("name", FILES)
def test_a_truncated_image_fails(name):
    data = FILES[name]
    document = scanmill.read(data[: len(data) // 3])
    assert (document.status, document.error.code) == ("failed", "damaged")


def test_a_tiff_gives_its_pages_and_not_its_thumbnails():
    file = io.BytesIO()
    with TiffImagePlugin.AppendingTiffWriter(file) as writer:
        for text, kind in [("Page one", 2), ("thumbnail", 1), ("Page two", 2)]:
            labelled(text).save(writer, "TIFF", tiffinfo={ExifTags.Base.NewSubfileType: kind})
            writer.newFrame()
    assert [(page.number, page.text) for page in scanmill.read(file.getvalue()).pages] == [
        (1, "Page one"),
        (2, "Page two"),
    ]


def test_a_tiff_cut_short_keeps_its_first_pages_and_reports_the_loss():
    data = multipage("TIFF", ["Page one", "Page two", "Page three"], compression="tiff_lzw")
    document = scanmill.read(data[: len(data) * 5 // 6])
    assert document.status == "partial"
    assert [page.error.code if page.error else page.text for page in document.pages] == [
        "Page one",
        "Page two",
        "damaged",
    ]


@pytest.mark.parametrize("side", [25_000, 100_000])
def test_too_many_pixels_are_refused_from_the_header(side):
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0)
    error = scanmill.read(FILES["PNG"][:12] + header + struct.pack(">I", zlib.crc32(header)) + FILES["PNG"][33:]).error
    assert error.code == "too_large" and "600,000,000" in error.message


def test_too_many_bytes_are_refused(tmp_path):
    with (tmp_path / "huge.tif").open("wb") as file:
        file.truncate(scan.MAX_BYTES + 1)
    assert scanmill.read(tmp_path / "huge.tif").error.code == "too_large"


@pytest.mark.parametrize("kind", ["TIFF", "PDF"])
def test_too_many_pages_are_refused(kind, monkeypatch):
    monkeypatch.setattr(scan, "MAX_PAGES", 2)
    assert scanmill.read(multipage(kind, "abc")).error.code == "too_large"


def test_heic_names_its_extra_when_that_is_missing(monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    error = scanmill.read(FILES["HEIF"]).error
    assert error.code == "missing_extra" and "scanmill[heic]" in error.message


@pytest.mark.parametrize("name", ["JPEG", "PNG", "G4", "GIF", "TIFF orientation"])
@given(changes=st.dictionaries(st.integers(-150, 150), st.integers(0, 255), min_size=1, max_size=4))
def test_a_corrupted_file_decodes_or_is_refused(name, changes):
    data = bytearray(FILES[name])
    for place, value in changes.items():
        data[place] = value
    try:
        assert open_pages(io.BytesIO(data)).scan(1).image.mode in ("L", "RGB")
    except InputError as error:
        assert error.code in ("damaged", "unsupported_format", "too_large")
