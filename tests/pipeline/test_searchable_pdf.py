import io

import numpy as np
import pikepdf
import pytest
from PIL import Image, ImageCms, ImageOps

from scanmill import Document
from scanmill.pipeline.loading import open_pages
from tests.exports import is_found_in_its_line, not_pdfa, pdfium_text, poppler_text, rendered
from tests.support import PROSE, SAMPLES, encoded, labelled, multipage, paper, pdf, read_page, run, write

CARD = "4111 1111 1111 1111"
PAGE = write(write(paper(900, 400, "#fff4e0"), 30, 30, PROSE), 600, 330, "Received", ink="#c02020")
BILEVEL = PAGE.convert("L").point(lambda value: 255 * (value > 140)).convert("1")


def oriented(orientation, kind, image=PAGE, **options):
    exif = Image.Exif()
    exif[274] = {6: 8, 8: 6}.get(orientation, orientation)
    stored = ImageOps.exif_transpose(Image.open(io.BytesIO(encoded(image, exif=exif))))
    exif[274] = orientation
    return encoded(stored, kind, exif=exif, **options)


def with_old_parts(content):
    with pikepdf.open(io.BytesIO(content)) as document:
        document.docinfo.Title = "Ledger 7"
        with document.open_outline() as outline:
            outline.root.append(pikepdf.OutlineItem("Chapter one", 0))
        document.save(file := io.BytesIO())
    return file.getvalue()


def scan(text):
    return write(paper(1200, 600), 90, 90, text, 48)


DRAW_SCAN = "q 400 0 0 200 0 0 cm /I Do Q "
KEPT = {
    **{f"turned-{n}.jpg": oriented(n, "JPEG") for n in range(1, 9)},
    "profile.jpg": encoded(
        PAGE, "JPEG", progressive=True, icc_profile=ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    ),
    "cmyk.jpg": encoded(PAGE.convert("CMYK"), "JPEG"),
    "colour.png": encoded(PAGE),
    "palette.png": encoded(PAGE.quantize(16)),
    "bilevel.png": encoded(BILEVEL),
    "fax.tif": encoded(BILEVEL, "TIFF", compression="group4"),
    "turned-fax.tif": oriented(6, "TIFF", BILEVEL, compression="group4"),
    "jpeg-strips.tif": encoded(PAGE, "TIFF", compression="jpeg"),
    "wavelet.jp2": encoded(PAGE, "JPEG2000"),
}
IMAGES = KEPT | {
    "strips.tif": encoded(BILEVEL, "TIFF", compression="group4", strip_size=2000),
    "lzw.tif": encoded(PAGE, "TIFF", compression="tiff_lzw", dpi=(600, 600)),
    "clear.png": encoded(PAGE.convert("RGBA")),
    "lossy.webp": encoded(PAGE, "WEBP"),
    "skewed.png": encoded(PAGE.rotate(2, Image.Resampling.BICUBIC, True, fillcolor="white")),
    "sideways.png": encoded(PAGE.rotate(90, expand=True)),
    "upside-down.png": encoded(PAGE.rotate(180)),
    "chinese.png": (SAMPLES / "chinese-form.png").read_bytes(),
    "book.tif": multipage("TIFF", ["Page one", "Page two"]),
    "card.jpg": encoded(Image.open(SAMPLES / "test-card.png"), "JPEG"),
}
PDFS = {
    "old-layer.pdf": with_old_parts(
        pdf(DRAW_SCAN + "BT 3 Tr /F 16 Tf 30 150 Td (Stale words) Tj ET", scan("Harbour ledger"))
    ),
    "text-under.pdf": pdf("BT /F 16 Tf 30 150 Td (Stale words) Tj ET " + DRAW_SCAN, scan("Harbour ledger")),
    "mixed.pdf": pdf(DRAW_SCAN + "BT /F 16 Tf 30 40 Td (Typeset stamp) Tj ET 2 0 0 2 0 0 cm", scan("Harbour ledger")),
    **{
        f"rotate-{turn}.pdf": pdf(DRAW_SCAN, scan("Harbour ledger"), f"/Rotate {turn} /CropBox [20 30 380 190]")
        for turn in (90, 180, 270)
    },
    "card-typeset.pdf": with_old_parts(pdf(f"BT /F 16 Tf 30 150 Td (Paid with {CARD} today) Tj ET")),
    "card-scanned.pdf": pdf(DRAW_SCAN, scan(f"Paid with {CARD} today")),
    "card-barred.pdf": pdf(f"BT /F 16 Tf 30 150 Td (Paid with a card) Tj 0 -60 Td ({CARD}) Tj ET 20 70 300 50 re f"),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pdf")
    for name, content in (IMAGES | PDFS).items():
        (folder / name).write_bytes(content)
    result = run("read", folder, "--out", folder / "out", "--format", "pdf,json")
    assert result.returncode == 0, result.stderr
    return folder / "out"


def pages(folder, name):
    return Document.model_validate_json((folder / f"{name}.json").read_bytes()).pages


def test_those_made_from_images_are_pdfa(folder):
    assert not_pdfa([folder / f"{name}.pdf" for name in IMAGES]) == {}


@pytest.mark.parametrize("name", IMAGES | PDFS)
def test_every_line_is_found_where_it_is_and_the_page_looks_as_it_did(folder, name):
    for page in pages(folder, name):
        assert page.lines and all(
            is_found_in_its_line(folder / f"{name}.pdf", page, line) == [True] * 2 for line in page.lines
        )
        if not page.redactions:
            before = open_pages(io.BytesIO((IMAGES | PDFS)[name])).picture(page.number)
            small = [
                np.asarray(image.convert("RGB").resize((60, 30), Image.Resampling.BOX), float)
                for image in (before, rendered(folder / f"{name}.pdf", page.number, page.width))
            ]
            assert abs(small[0] - small[1]).mean() < 3


@pytest.mark.parametrize("name", KEPT)
def test_the_scans_own_data_is_kept(folder, name):
    output = (folder / f"{name}.pdf").read_bytes()
    assert KEPT[name][len(KEPT[name]) // 2 :][:48] in output
    assert len(output) < 1.1 * len(KEPT[name]) + 20_000


def test_chinese_copies_out_without_spaces(folder):
    assert all("船舶登記冊第三卷" in extract(folder / "chinese.png.pdf") for extract in (pdfium_text, poppler_text))


@pytest.mark.parametrize(("name", "words"), [("old-layer", ""), ("text-under", ""), ("mixed", " Typeset stamp")])
def test_a_pdf_ends_with_one_text_layer_however_often_it_is_read(folder, name, words, tmp_path):
    once = folder / f"{name}.pdf.pdf"
    assert run("read", once, "--out", tmp_path, "--format", "pdf").returncode == 0
    for path in (once, tmp_path / f"{once.name}.pdf"):
        assert poppler_text(path).split() == f"Harbour ledger{words}".split()


@pytest.mark.parametrize("name", ["old-layer", "card-typeset"])
def test_bookmarks_and_metadata_stay(folder, name):
    with pikepdf.open(folder / f"{name}.pdf.pdf") as document, document.open_outline() as outline:
        assert (document.docinfo.Title, outline.root[0].title) == ("Ledger 7", "Chapter one")
        assert outline.root[0].destination[0].objgen == document.pages[0].obj.objgen


@pytest.mark.parametrize("name", [name for name in IMAGES | PDFS if name.startswith("card")])
def test_a_card_number_is_in_neither_the_text_nor_any_image(folder, name):
    assert "1111 1111" not in poppler_text(folder / f"{name}.pdf")
    with pikepdf.open(folder / f"{name}.pdf") as document:
        [image] = [
            each for each in document.objects if isinstance(each, pikepdf.Stream) and each.get("/Subtype") == "/Image"
        ]
        assert (
            "1111 1111"
            not in read_page(pikepdf.PdfImage(image).as_pil_image().convert("L"), reveal_card_numbers=True).text
        )


def test_an_encrypted_pdf_stays_encrypted(tmp_path):
    with pikepdf.open(io.BytesIO(PDFS["old-layer.pdf"])) as document:
        document.save(tmp_path / "a.pdf", encryption=pikepdf.Encryption(user="sesame", owner="other"))
    assert run("read", tmp_path / "a.pdf", "--password", "sesame", "--out", tmp_path, "--format", "pdf").returncode == 0
    with pytest.raises(pikepdf.PasswordError):
        pikepdf.open(tmp_path / "a.pdf.pdf")
    assert "Harbour" in poppler_text(tmp_path / "a.pdf.pdf", "-upw", "sesame")


def test_no_input_is_overwritten_and_the_other_formats_are_still_written(tmp_path):
    labelled("Scan").save(tmp_path / "a.png")
    (tmp_path / "a.png.pdf").write_bytes(PDFS["mixed.pdf"])
    result = run("read", tmp_path, "--out", tmp_path, "--format", "pdf,text")
    assert result.returncode == 1 and "would replace another of the inputs" in result.stderr
    assert (tmp_path / "a.png.pdf").read_bytes() == PDFS["mixed.pdf"] and (
        tmp_path / "a.png.txt"
    ).read_text() == "Scan\n"


def test_a_second_run_does_not_read_the_first_ones_output(tmp_path):
    labelled("Scan").save(tmp_path / "a.png")
    assert [run("read", tmp_path, "--out", tmp_path / "out", "--format", "pdf").returncode for _ in range(2)] == [0, 0]
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["a.png.pdf"]
