import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scanmill.pipeline.masking import mask_card_data
from scanmill.pipeline.text_line import TextLine


def masked(text, reveal=False):
    words = [row.split() for row in text.split("\n") if row.strip()]
    lines = [TextLine(row, [1.0] * len(row), np.zeros(4), np.zeros((len(row), 4))) for row in words]
    mask_card_data(lines, reveal)
    return "\n".join(line.text for line in lines)


@pytest.mark.parametrize(
    "pair",
    [
        "4111111111111111|411111******1111",
        "Paid by 5555-5555-5555-4444, thanks|Paid by 5555-55**-****-4444, thanks",
        "3782 822463 10005|3782 82**** *0005",
        "卡號6212345678901265客戶|卡號621234******1265客戶",
        "4111 1111 1111 1111 12/29|4111 11** **** 1111 12/29",
        "17 4111 1111 1111 1111 251|17 4111 11** **** 1111 251",
        "4242\n4242\n4242\n4242|4242\n42**\n****\n4242",
        "Card\n4111 1111\n1111 1111|Card\n4111 11**\n**** 1111",
        "4 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1|4 1 1 1 1 1 * * * * * * 1 1 1 1",
        "4111 1111 1111 1112|4111 11** **** 1112",
        "4111 1I11 11l1 1111|4111 1I** **** 1111",
        "Debit\n5360 160№ 2345 6789|Debit\n5360 16** **** 6789",
        "VISA\n4000 1234 567 9010|VISA\n4000 12** *** 9010",
        "Card no: 1234567812345678|Card no: 123456******5678",
        "Order paid: 4111111111111111|Order paid: 411111******1111",
        "Invoice total\n4111 1111 1111 1111|Invoice total\n4111 11** **** 1111",
        "ID12 4111 1111 1111 1111|ID12 4111 11** **** 1111",
        "Card AB13 4111111111111111|Card AB13 411111******1111",
        "MC01 5555 5555 5555 4444|MC01 5555 55** **** 4444",
        "Visa 2024 4111 1111 1111 1111|Visa 2024 4111 11** **** 1111",
        "CVV: 123\nSecurity code 4567|CVV: ***\nSecurity code ****",
    ],
)
def test_masks(pair):
    text, expected = pair.split("|")
    assert masked(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "4006381333931",
        "Invoice no. 4111111111111111",
        "DE89 4111 1111 1111 1111 00",
        "Card or transfer to AT61 1904 3002 3457 3201 BIC",
        "Carte ou virement FR14 2004 1010 0505 0001 3M02 606",
        "440305199506062561",
        "4111111111111111<<<<<<<<<<<<<<<<<<<6",
        "2019 2020 2021 2022",
        "41.11 11.11 11.11 11.11",
        "Tel 020 7946 0018 0161 496 0000",
        "1111111111111111",
        "VISA 4111 11** **** 1111",
    ],
)
def test_leaves_other_numbers_whole(text):
    assert masked(text) == text


def test_security_codes_are_masked_even_when_numbers_are_revealed():
    assert masked("4111 1111 1111 1111 CVC 737", reveal=True) == "4111 1111 1111 1111 CVC ***"


@given(
    st.from_regex(r"(4[0-9]|5[1-5]|62)[0-9]{13}", fullmatch=True),
    st.sampled_from(["", " ", "-", "\n"]),
    st.sampled_from(["", "No. ", "Total 12.50\n", "Visa\n"]),
)
def test_no_valid_number_shows_more_than_its_first_six_and_last_four(body, separator, before):
    total = sum(sum(divmod(int(digit) * (2 - place % 2), 10)) for place, digit in enumerate(body))
    number = body + str(-total % 10)
    printed = separator.join(re.findall("....", number))
    result = masked(before + printed)[len(before) :]
    assert re.sub(r"[^\d*]", "", result) == f"{number[:6]}******{number[-4:]}"


@given(st.text("0123456789 -\nOIl.Card", max_size=80))
def test_masking_only_ever_turns_characters_into_stars(text):
    plain = "\n".join(" ".join(row.split()) for row in text.split("\n") if row.strip())
    assert all(after in (before, "*") for before, after in zip(plain, masked(text), strict=True))
