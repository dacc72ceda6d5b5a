"""Users' own kinds."""

import pytest
from PIL import Image

from scanmill import Client, UsageError
from scanmill.pipeline.fields import survey
from scanmill.pipeline.fields.kinds import Kinds
from tests.support import ROOT, SAMPLES, paper, read_page, text_lines, write

DEFINITION, REPORT = (ROOT / "examples" / f"accident-report.{suffix}" for suffix in ("toml", "png"))
EXPECTED = {
    "case_number": "KH-204817",
    "accident_date": "2025-03-12",
    "name": "王小明",
    "phone": "0900-000-123",
    "place": "第三號倉庫裝卸區",
    "weather": "雨天",
    "cause": "跌倒; 碰撞",
    "hospital": "yes",
    "police": "no",
}


def defined(tmp_path, fields):
    (path := tmp_path / "claim.toml").write_text(
        f'name = "claim"\nidentify = "Claim form"\n[fields]\n{fields}', "utf-8"
    )
    return path


@pytest.mark.parametrize("turn", [0, 4, 180])
def test_the_accident_report(turn):
    image = Image.open(REPORT).rotate(turn, Image.Resampling.BICUBIC, True, fillcolor="white")
    [record] = read_page(image, kinds=[DEFINITION]).records
    values = {name: field.value for name, field in record.fields.items()}
    description = values.pop("description")
    assert values == EXPECTED and description.startswith("搬運貨物時") and "前往醫院檢查" in description


def test_other_pages_are_not_taken_for_it_and_two_copies_give_two_records():
    assert read_page(SAMPLES / "chinese-form.png", kinds=DEFINITION.parent).records == []
    sheet = paper(1240, 2000)
    for top in (0, 1000):
        sheet.paste(Image.open(REPORT), (0, top))
    assert [record.fields["weather"].value for record in read_page(sheet, kinds=[DEFINITION]).records] == ["雨天"] * 2


@pytest.mark.parametrize(
    ("field", "text", "value", "status"),
    [
        ('label = "Name"', "Witness name: Bo\nName: Ann Lee", "Ann Lee", "read"),
        ('label = "Name"', "Name\nAnn Lee", "Ann Lee", "read"),
        ('label = "Policy holder"', "Po1icy holder ____ Ann", "Ann", "read"),
        ('label = "Name"', "Name: ____", None, "review"),
        ('label = "Name", optional = true', "Name: ____", None, "read"),
        ("label = 'Policy', pattern = '\\d{4}'", "Policy: 12 34", "1234", "read"),
        ("label = 'Policy', pattern = '\\d{4}'", "Policy: none", None, "review"),
        ('label = "Date", type = "date"', "Date: 25/03/2026", "2026-03-25", "read"),
        ('label = "Date", type = "date"', "Date: 01/02/2026", "2026-02-01", "review"),
        ('label = "Date", type = "date", order = "mdy"', "Date: 01/02/2026", "2026-01-02", "read"),
        ('label = "Date", type = "date"', "Date: 2026-02-30", "2026-02-30", "review"),
        ('label = "Hurt", choices = ["Yes", "No", "Not known"]', "Hurt: ☐ Yes ☐ Not known ☒ No", "No", "read"),
        ('label = "Hurt", choices = ["Yes", "No"]', "Hurt: ☑ Yes ☑ No", "Yes; No", "review"),
        ('label = "Hurt", choices = ["Yes", "No"]', "Hurt: Yes ☐ No", None, "review"),
        ('label = "I agree", type = "checkbox"', "Tax I agree", None, "review"),
    ],
)
def test_values(tmp_path, field, text, value, status):
    kinds = Kinds.load(None, [defined(tmp_path, f'it = {{ {field} }}\nwitness = {{ label = "Witness name" }}')])
    [found] = survey(text_lines(f"CLAIM FORM\n{text}"), kinds).wanted
    assert (found.fields["it"].value, found.fields["it"].status) == (value, status)


def test_a_users_own_field_cannot_keep_card_data(tmp_path):
    path = defined(tmp_path, "card = { label = 'Card', pattern = '\\d{16}' }\ncode = { label = 'CVV' }")
    page = read_page(write(paper(), 30, 30, ["Claim form", "Card: 4111 1111 1111 1111", "CVV: 737"]), kinds=[path])
    assert [field.value for field in page.records[0].fields.values()] == ["4111 11** **** 1111", "***"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("a = { lable = 'A' }", "fields.a.lable"),
        ("a = { label = 'A', pattern = '(' }", "regular expression"),
        ("a = {", "claim.toml: "),
    ],
)
def test_a_wrong_definition_is_refused_with_the_cause(tmp_path, fields, cause):
    with pytest.raises(UsageError, match=cause):
        Kinds.load(None, [defined(tmp_path, fields)])


def test_a_job_carries_its_kinds_with_it(tmp_path):
    (copy := tmp_path / "copy.toml").write_bytes(b"\xef\xbb\xbf" + DEFINITION.read_bytes().replace(b"\n", b"\r\n"))
    client = Client()
    job = client.submit(REPORT, kinds=[copy], decoder="beam")
    copy.unlink()
    client.wait(job)
    assert next(client.results(job)).pages == [read_page(REPORT, kinds=[DEFINITION], decoder="beam")]
