"""Drawn documents, through the whole pipeline."""

import random
from datetime import date

import numpy as np
import pytest

from scanmill import UsageError
from tests import specimens
from tests.support import PROSE, SAMPLES, paper, pdf, read_page, run, write

MAKERS = {
    **{
        layout: lambda chance, layout=layout, **options: specimens.travel_document(chance, layout=layout, **options)
        for layout in ("TD1", "TD2", "TD3", "MRV-A", "MRV-B", "French")
    },
    **{
        style: lambda chance, style=style, **options: specimens.bank_card(chance, style=style, **options)
        for style in ("flat", "embossed", "stacked")
    },
    "cn_id": specimens.chinese_id,
    "hk_id": specimens.hong_kong_id,
}


def fields_of(image, **options):
    [record] = read_page(image, reveal_card_numbers=True, **options).records
    return record.fields


def values(record, names):
    return {name: record.fields[name].value for name in names}


@pytest.mark.parametrize("wrong", [0, 3])
@pytest.mark.parametrize("maker", MAKERS)
def test_a_document_is_read_as_printed_and_its_number_is_verified_only_if_it_checks_out(maker, wrong):
    image, kind, expected = MAKERS[maker](random.Random(2), wrong=wrong)
    [record] = read_page(image, reveal_card_numbers=True).records
    assert (record.kind, values(record, expected)) == (kind, expected)
    assert record.fields[specimens.CHECKSUMMED[kind][0]].status == ("review" if wrong else "verified")


@pytest.mark.parametrize(("years", "status"), [(20, "verified"), (0, "read"), (7, "review")])
def test_the_emblem_side(years, status):
    image, _, expected = specimens.chinese_id_back(random.Random(1), years)
    fields = fields_of(image)
    assert {name: field.value for name, field in fields.items()} == expected
    assert fields["valid_until"].status == status


def test_a_photocopy_gives_a_record_for_each_side_and_card_even_upside_down():
    chance, sheet = random.Random(3), paper(2480, 2000)
    documents = [
        specimens.chinese_id(chance),
        specimens.chinese_id_back(chance),
        specimens.bank_card(chance, style="flat"),
    ]
    for document, place, turn in zip(documents, [(150, 100), (150, 850), (1300, 1200)], (0, 180, 3), strict=True):
        sheet.paste(document.image.rotate(turn, 3, True, fillcolor="white"), place)
    records = read_page(sheet, reveal_card_numbers=True).records
    assert [(r.kind, values(r, d.fields)) for r, d in zip(records, documents, strict=True)] == [
        d[1:] for d in documents
    ]
    top_left, _, bottom_right, _ = records[1].fields["valid_from"].quad
    assert top_left[0] > bottom_right[0] and 850 < bottom_right[1] < top_left[1] < 1000


def test_eight_cards_on_a_sheet_each_keep_their_own_fields():
    chance, sheet = random.Random(6), paper(2150, 2750)
    cards = [specimens.bank_card(chance, style="flat") for _ in range(8)]
    for index, card in enumerate(cards):
        sheet.paste(card.image, (40 + 1050 * (index % 2), 40 + 670 * (index // 2)))
    printed = {card.fields["number"]: card.fields for card in cards}
    records = read_page(sheet, reveal_card_numbers=True).records
    assert sorted(record.fields["number"].value for record in records) == sorted(printed)
    found = [
        (record.fields[name].value, printed[record.fields["number"].value][name])
        for record in records
        for name in ("expiry", "holder")
        if name in record.fields
    ]
    # With AVX2's kernels, a stripe across one expiry is read as a hyphen.
    assert len(found) >= 15 and all(value == wanted for value, wanted in found)


def test_a_fields_quad_is_around_its_own_characters():
    quad = np.array(fields_of(SAMPLES / "specimen-id.png")["expiry_date"].quad)
    assert quad[[0, 2]].ravel() == pytest.approx([290, 490, 500, 526], abs=12)


@pytest.mark.parametrize(
    ("printed", "name"),
    [
        ({"Number": "X1234597"}, "document_number"),
        ({"Date of birth": None}, "birth_date"),
        ({"Surname": None}, "surname"),
    ],
)
def test_a_field_that_the_printed_zone_contradicts_goes_to_review(printed, name):
    honest = specimens.travel_document(random.Random(4), layout="TD3", number="X1234567", printed={})
    assert fields_of(honest.image)[name].status == "verified"
    born = date.fromisoformat(honest.fields["birth_date"])
    altered = {"Date of birth": f"{born:%d.%m}.{born.year + 3}", "Surname": honest.fields["surname"][:-1] + "M"}
    forged = specimens.travel_document(
        random.Random(4), layout="TD3", number="X1234567", printed={k: v or altered[k] for k, v in printed.items()}
    )
    field = fields_of(forged.image)[name]
    assert (field.value, field.status, field.reason) == (honest.fields[name], "review", "the printed zone differs")


def test_a_chinese_birth_date_and_sex_are_checked_against_the_number():
    honest = fields_of(specimens.chinese_id(random.Random(5)).image)
    forged = fields_of(specimens.chinese_id(random.Random(5), printed_birth=date(1990, 1, 2)).image)
    statuses = [
        [fields[name].status for name in ("birth_date", "id_number", "sex", "name")] for fields in (honest, forged)
    ]
    assert statuses == [["verified"] * 3 + ["read"], ["review", "review", "verified", "read"]]


def test_a_hong_kong_name_code_of_sixteen_digits_is_not_masked():
    document = next(
        each for seed in range(99) if len((each := specimens.hong_kong_id(random.Random(seed))).fields["name_zh"]) == 4
    )
    page = read_page(document.image)
    assert document.fields["commercial_code"] in page.text and not page.redactions


@pytest.mark.parametrize(
    "lines",
    [
        ["Payment form", "Card number: 4111 1111 1111 1111", "Expiry: 12/29", "Name: JOHN SMITH"],
        [*PROSE, "4111 1111 1111 1111", "VISA 12/29", "TOTAL DUE"],
        [
            "入职登记表",
            "姓名：王伟  性别：男  民族：汉",
            "出生：1949年12月31日",
            "住址：北京市朝阳区建国路",
            "身份证号：11010519491231002X",
        ],
        ["Hong Kong Identity Card No. A123456(3)", "Date of Birth 01-01-1968", *PROSE],
        ["Totals", "2019 2020 2021 2022"],
    ],
)
def test_a_page_that_only_quotes_a_number_gives_no_record(lines):
    page = read_page(write(paper(900, 450), 30, 30, lines))
    assert page.records == [] and "1111 1111" not in page.text


def test_a_kind_can_be_forced_or_switched_off_and_masking_stays():
    for kind, expected in [("none", []), ("mrz", [("mrz", {None})])]:
        page = read_page(SAMPLES / "test-card.png", kind=kind)
        assert [(record.kind, {field.value for field in record.fields.values()}) for record in page.records] == expected
        assert "4111 11** **** 1111" in page.text
    form = write(paper(), 30, 30, ["Card number: 4111 1111 1111 1111", "Expiry: 12/29"])
    assert fields_of(form, kind="bank_card")["number"].value == "4111111111111111"
    with pytest.raises(UsageError, match="unknown kind"):
        read_page(form, kind="passport")


def test_a_cards_unlabelled_security_code_is_masked_even_when_its_number_is_revealed():
    card = specimens.bank_card(random.Random(1), style="flat")
    specimens.put(card.image, 820, 240, "7394", 36, "white")
    page = read_page(card.image, reveal_card_numbers=True)
    assert (
        "****" in page.text
        and "7394" not in page.text
        and page.records[0].fields["number"].value == card.fields["number"]
    )


def test_a_card_with_part_of_its_number_covered_shows_none_of_it():
    card = specimens.bank_card(random.Random(2), style="flat")
    card.image.paste("#222", (60, 310, 280, 400))
    page = read_page(card.image)
    assert page.records[0].fields["number"].value is None
    assert not any(card.fields["number"][start : start + 3] in page.text.replace(" ", "") for start in range(6, 10))


def test_born_digital_text_gives_fields_too():
    rows = ["I<UTOD231458907<<<<<<<<<<<<<<<", "7408122F1204159UTO<<<<<<<<<<<6", "ERIKSSON<<ANNA<MARIA<<<<<<<<<<"]
    fields = fields_of(pdf("BT /F 14 Tf 20 150 Td 20 TL " + " ".join(f"({row}) Tj T*" for row in rows) + " ET"))
    assert (fields["document_number"].value, fields["document_number"].status) == ("D23145890", "verified")


def test_the_command_prints_fields_and_beam_search_reads_the_same_clean_page(tmp_path):
    assert "number   411111******1111  (verified: check digit)" in run("read", SAMPLES / "test-card.png").stdout
    assert run("read", SAMPLES / "page.png", "--decoder", "beam").stdout == run("read", SAMPLES / "page.png").stdout
