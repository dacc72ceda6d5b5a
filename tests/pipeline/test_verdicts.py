"""Patterns and check digits, on lines whose probabilities are set by hand."""

import random
from datetime import date

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scanmill.pipeline.fields import survey
from scanmill.pipeline.fields.checksums import passes_chinese, passes_hong_kong, passes_icao
from scanmill.pipeline.fields.kinds import Kinds
from scanmill.pipeline.lattice import Lattice
from tests.specimens import with_check, zone_rows
from tests.support import text_lines

TD3 = ["P<UTOERIKSSON<<ANNA<MARIA<<<<<<<<<<<<<<<<<<<", "L898902C36UTO7408122F1204159ZE184226B<<<<<10"]


def fields(rows, doubts=None):
    """`doubts` gives the probabilities at some places of the last row."""
    lines = text_lines("\n".join(rows))
    steps = [(doubts or {}).get(place, {char: 1}) for place, char in enumerate(rows[-1])]
    entries = [(2 * place, ord(char), p) for place, step in enumerate(steps) for char, p in step.items()]
    lines[-1].lattices = [Lattice(*map(np.array, zip(*entries, strict=True)), origin=7, stride=7)]
    [found] = survey(lines, Kinds()).wanted
    return {name: (field.value, field.status, field.reason) for name, field in found.fields.items()}


def with_data(start, text):
    return [TD3[0], TD3[1][:start] + text + TD3[1][start + len(text) :]]


def test_published_check_digits():
    assert passes_icao("L898902C36") and not passes_icao("L898902C37")
    assert passes_chinese("11010519491231002X") and not passes_chinese("110105194912310021")
    assert passes_hong_kong("A1234563") and passes_hong_kong("AB1234569") and not passes_hong_kong("A1234564")


def test_a_letter_where_a_digit_must_be_gives_way_to_the_likeliest_digit_not_to_its_lookalike():
    read = fields(with_data(16, "O"), {16: {"O": 0.6, "8": 0.399, "0": 0.001}})
    assert read["birth_date"] == ("1974-08-12", "verified", "check digit")


def test_a_check_digit_chooses_between_supported_readings_but_does_not_then_verify():
    read = fields(with_data(1, "3"), {1: {"3": 0.6, "8": 0.4}})
    assert read["document_number"] == ("L898902C3", "review", "chosen by its check digit")


def test_a_clearly_printed_invalid_number_stays_as_printed():
    read = fields(with_data(1, "3"), {1: {"3": 0.98, "8": 0.02}})
    assert read["document_number"] == ("L398902C3", "review", "check digit fails")
    assert read["composite_check"][1] == "review"


@pytest.mark.parametrize(("place", "seen", "rival"), [(0, "1", "L"), (1, "S", "8")])
def test_a_doubt_that_the_check_digit_cannot_see_is_left_for_review(place, seen, rival):
    assert fields(with_data(place, seen), {place: {seen: 0.9, rival: 0.1}})["document_number"][1] == "review"


@pytest.mark.parametrize(("composite", "status"), [("0", "verified"), ("1", "review")])
def test_a_doubtful_date_needs_the_composite_as_well_as_its_own_check_digit(composite, status):
    assert fields(with_data(43, composite), {16: {"8": 0.7, "3": 0.3}})["birth_date"][:2] == ("1974-08-12", status)


def test_no_check_digit_verifies_a_name_a_sex_or_a_nationality():
    verified = {name for name, (_, status, _) in fields(TD3).items() if status == "verified"}
    assert verified == {"document_number", "birth_date", "expiry_date"}


@pytest.mark.parametrize("fillers", [3, 7])
def test_miscounted_fillers_do_no_harm(fillers):
    read = fields([TD3[0][:-4], TD3[1].replace("<<<<<", "<" * fillers)])
    assert read == fields(TD3) and "composite_check" not in read


def test_the_traps_of_icao_9303():
    data = f"{with_check('C01X00T47')}D<<{with_check('74<<<<')}<{with_check('310101')}{'<' * 15}"
    read = fields(
        ["PPD<<MUSTERMANN<<ERIKA<ANNELIESE<MARGARETHEL", data + with_check(data[:10] + data[13:20] + data[21:])[-1]]
    )
    values = {name: value for name, (value, _, _) in read.items()}
    assert (values["issuer"], values["nationality"], values["birth_date"], values["sex"]) == ("D", "D", "1974", "X")
    assert read["given_names"][1:] == ("review", "may be cut short") and "composite_check" not in read
    assert fields(with_data(13, with_check("741312")))["birth_date"][1:] == ("review", "no such date")


@pytest.mark.parametrize(
    ("printed", "value", "status"),
    [
        ("6212 3456 7890 1265 001", "6212345678901265001", "verified"),  # its first sixteen digits pass too
        ("6212 3456 7890 1265 737", "6212345678901265", "review"),
        ("4111 1111 1111 1111 737", "4111111111111111", "verified"),
    ],
)
def test_three_digits_after_sixteen_are_a_security_code_or_the_end_of_a_long_number(printed, value, status):
    assert fields(["EXAMPLE BANK", "VALID THRU 12/29", printed])["number"][:2] == (value, status)


names = st.from_regex(r"[A-Z]{2,6}( [A-Z]{2,4})?", fullmatch=True)


@given(
    st.sampled_from(["TD1", "TD2", "TD3", "MRV-A", "MRV-B", "French"]),
    st.from_regex(r"[A-HJ-N]{0,3}[0-9]{6}", fullmatch=True),
    names,
    names,
    st.dates(date(1950, 1, 1), date(2019, 12, 31)),
    st.dates(date(2020, 1, 1), date(2040, 1, 1)),
    st.booleans(),
)
def test_every_layout_gives_back_what_was_put_in(layout, number, surname, given_names, birth, expiry, is_long):
    if layout == "French" or (layout == "TD1" and is_long):
        number = str(random.Random(number).randrange(10**11, 10**12))
    read = fields(zone_rows(layout, number, surname, given_names, birth, expiry, "M"))
    expected = {"format": layout, "document_number": number, "surname": surname, "given_names": given_names}
    expected |= {"birth_date": str(birth), "sex": "M"} | ({} if layout == "French" else {"expiry_date": str(expiry)})
    assert {name: read[name][0] for name in expected} == expected
    assert not any(status == "review" for _, status, _ in read.values())


@given(
    st.lists(st.text("0123456789 <<AMF/-()年月男住址:", min_size=1, max_size=46).filter(str.strip), max_size=6),
    st.sampled_from([None, "mrz", "cn_id", "hk_id", "bank_card"]),
)
def test_any_text_can_be_surveyed_and_a_forced_kind_always_gives_its_record(rows, kind):
    found = survey(text_lines("\n".join(rows)), Kinds(forced=kind)).wanted
    assert kind is None or {document.kind for document in found} == {kind}
