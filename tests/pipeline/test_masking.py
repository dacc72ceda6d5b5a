import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scanmill.pipeline.fields import survey
from scanmill.pipeline.fields.kinds import Kinds
from scanmill.pipeline.masking import Mask
from tests.support import text_lines


def masked(text, reveal=False):
    lines = text_lines(text)
    mask = Mask(lines, survey(lines, Kinds()), reveal)
    return "\n".join(" ".join(mask.words(line)) for line in lines)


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
        "Paid with 4111 1I11 11l1 1111|Paid with 4111 1I** **** 1111",
        "Debit: 5360 160№ 2345 6789|Debit: 5360 16** **** 6789",
        "VISA\n1111 2222 3333\nVALID THRU 12/29|VISA\n**** **** ****\nVALID THRU 12/29",
        "VISA\n4000 1234 567 9010|VISA\n**** **** *** ****",
        "Visa no. 4000 1234 567 9010|Visa no. 4000 12** *** 9010",
        "Card no: 1234567812345678|Card no: 123456******5678",
        "Order paid: 4111111111111111|Order paid: 411111******1111",
        "Invoice total\n4111 1111 1111 1111|Invoice total\n4111 11** **** 1111",
        "ID12 4111 1111 1111 1111|ID12 4111 11** **** 1111",
        "Card AB13 4111111111111111|Card AB13 411111******1111",
        "MC01 5555 5555 5555 4444|MC01 5555 55** **** 4444",
        "Visa 2024 4111 1111 1111 1111|Visa 2024 4111 11** **** 1111",
        "4111 1111 1111 1111 12/29 737|4111 11** **** 1111 12/29 ***",
        "Expiry\nCVV\n12/29\n737|Expiry\nCVV\n12/29\n***",
        "CVC (3 digits): 7 3 7|CVC (3 digits): * * *",
        "Authorized signature\n1111 737\nThis card is ours|Authorized signature\n1111 ***\nThis card is ours",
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
    assert re.sub(r"[^\d*]", "", result) in (f"{number[:6]}******{number[-4:]}", "*" * 16)


@given(
    st.from_regex(r"(4[0-9]|5[1-5])[0-9]{14}", fullmatch=True),
    st.lists(st.integers(1000, 9999), min_size=2, max_size=2),
)
def test_figures_beside_a_number_never_shift_its_mask_whether_or_not_it_checks_out(number, figures):
    result = masked(f"Paid by Visa {figures[0]} {' '.join(re.findall('....', number))} {figures[1]}")
    assert "".join(result.split()[4:8])[6:12] == "******"


@given(st.text("0123456789 -\nOIl.Card", max_size=80))
def test_masking_only_ever_turns_characters_into_stars(text):
    plain = "\n".join(" ".join(row.split()) for row in text.split("\n") if row.strip())
    assert all(after in (before, "*") for before, after in zip(plain, masked(text), strict=True))
