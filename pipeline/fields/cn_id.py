"""Both sides of the Chinese resident identity card. Its pale labels may be lost, so the layout counts for more."""

import re
from collections.abc import Iterator, Sequence

from scanmill.pipeline.ctc import BLANK
from scanmill.pipeline.fields.checksums import passes_chinese
from scanmill.pipeline.fields.dates import if_real, iso
from scanmill.pipeline.fields.passages import Passage, View
from scanmill.pipeline.fields.patterns import Pattern, digits, unspaced
from scanmill.pipeline.fields.verdicts import CONFIDENT, NOT_FOUND, Finding, Found, checked, likeliest, unchecked
from scanmill.pipeline.text_line import TextLine, digit_count

FIELDS = ("name", "sex", "ethnicity", "birth_date", "address", "id_number")
HAN = "\u3400-\u9fff"
HINT = re.compile(r"公民|民 ?族|住 ?址|有效期限|签发机关|\d{6}\w{9}")
NUMBER = re.compile(r"\d(?: ?[0-9A-Za-z×]){13,18}")
BIRTH = re.compile(r"(?<!\d)\d{4}\D{1,4}\d{1,2}\D{1,4}\d{1,2}(?!\d)")
PERIOD = re.compile(r"\d{4}\D{0,2}\d\d\D{0,2}\d\d\D{0,3}(?:\d{4}\D{0,2}\d\d\D{0,2}\d\d|长 ?期)")
LABELS = [
    re.compile(label)
    for label in ("姓 ?名", "性 ?别", "民 ?族", "出 ?生", "住 ?址", "公民|份.?号码", "[省市].+[区县镇]")
]
SPECKS = " 。，、.,·•●*"
MOST_CHARACTERS = 130  # on the portrait side; a form with the same labels has more
VALIDITIES = (5, 10, 20)
INDEFINITE = "长期"

NUMBER_PATTERN = Pattern(r"[0-9]{17}[0-9X]|[0-9]{15}", prior=lambda text: 1 if len(text) == 18 else 0.001)
BIRTH_PATTERN = Pattern(r"/*[12][0-9]{3}/+[0-9]{1,2}/+[0-9]{1,2}/*", lambda char: char if char in "0123456789" else "/")
PERIOD_PATTERN = Pattern(
    rf"(?<start>[0-9]{{8}})(?<end>[0-9]{{8}}|{INDEFINITE})",
    lambda char: char if char in INDEFINITE else BLANK if char == "一" else digits(char),
)
NAME_PATTERN, TEXT_PATTERN = Pattern(f"[{HAN}·]+", unspaced), Pattern(r"\S+", unspaced)


def find(lines: Sequence[TextLine], forced: bool) -> Iterator[Found]:
    for line in lines:
        if (match := NUMBER.search(line.text)) and digit_count(match[0]) > 12:
            found = _portrait_side(Passage.of([line])[slice(*match.span())], View(lines, line), forced)
        elif match := PERIOD.search(line.text):
            found = _emblem_side(Passage.of([line])[slice(*match.span())], View(lines, line), forced)
        else:
            continue
        if found:
            yield found


def _portrait_side(number: Passage, view: View, forced: bool) -> Found | None:
    left, right, *_ = view.box(number)
    width = right - left
    on_card = view.within(left - 0.6 * width, right + 0.1 * width, -0.88 * width, 0.05 * width)
    text = "\n".join(line.text for line in on_card)
    # The portrait is on the right, and what is read there is noise.
    rows = view.rows(
        line for line in on_card if view.boxes[line].y < -1 and view.boxes[line].left < left + 0.45 * width
    )
    birth_row = next((index for index, row in enumerate(rows) if row.find(BIRTH)), None)
    sex_row = next(
        (index for index, row in enumerate(rows[:birth_row]) if row.find("[男女] |[男女]民|别 ?[男女]|民 ?族|^[男女]")),
        None,
    )
    evidence = (
        sum(bool(label.search(text)) for label in LABELS) + 2 * (birth_row is not None) + 2 * (sex_row is not None)
    )
    if not forced and (
        evidence < 4
        or len(text) > MOST_CHARACTERS
        or text.count("：") + text.count(":") > 2
        or "身份证号" in text.replace("公民身份证", "")
    ):
        return None
    birth = None if birth_row is None else rows[birth_row].find(BIRTH)
    column = view.box(birth).left - 0.3 if birth else None
    name_row = sex_row if sex_row is not None else None if birth_row is None else birth_row - 1
    names = [row for row in rows[: max(name_row or 0, 0)] if row.find(f"[{HAN}]{{2}}")][-1:]
    address_row = (
        next((index for index, row in enumerate(rows) if row.find("住 ?址")), len(rows))
        if birth_row is None
        else birth_row + 1
    )
    address = [
        _value(row, "住 ?址|址", view, column).stripped(SPECKS)
        for row in rows[address_row:]
        if row.find(f"[{HAN}]|\\d\\d")
    ]
    about = Passage() if sex_row is None else rows[sex_row]
    fields = {
        "name": unchecked(
            _value(names[0], "姓 ?名|^.?名", view, column).find(f"[{HAN}·]+(?: [{HAN}·]+)*") if names else None,
            NAME_PATTERN,
        ),
        "sex": unchecked(about.find("[男女]") or about.find("别 ?(.)", 1), Pattern("[男女]", unspaced)),
        "ethnicity": unchecked(about.find(f"(?:族|[男女] (?!.?[民族])) ?([{HAN}]+)", 1), NAME_PATTERN),
        "birth_date": if_real(unchecked(birth, BIRTH_PATTERN, lambda text: iso(*re.findall(r"\d+", text)))),
        "address": unchecked(sum(address, Passage()), TEXT_PATTERN),
        "id_number": _number(number),
    }
    return Found("cn_id", view.heading, _compared_with_number(fields), [number])


def _value(row: Passage, label: str, view: View, column: float | None) -> Passage:
    """What follows the label or, where that was misread, what stands in the values' column."""
    if match := re.match(rf".{{0,2}}?(?:{label})", row.text):
        return row[match.end() :].stripped()
    return row[sum(view.x(glyph) < column for glyph in row.glyphs) if column is not None else 0 :].stripped()


def _number(passage: Passage) -> Finding:
    candidates = NUMBER_PATTERN.decode(passage)
    if candidates and len(candidates[0].text) == 15:  # the first generation has no check digit
        return likeliest(passage, candidates, str)
    return checked(passage, [candidate for candidate in candidates if len(candidate.text) == 18], passes_chinese)


def _compared_with_number(fields: dict[str, Finding]) -> dict[str, Finding]:
    number = fields["id_number"]
    if not number.value:
        return fields
    long = number.value if len(number.value) == 18 else f"{number.value[:6]}19{number.value[6:]}"
    encoded = {"birth_date": iso(long[6:10], long[10:12], long[12:14]), "sex": "女男"[int(long[16]) % 2]}
    for name, value in encoded.items():
        if fields[name].value == value:
            # Half of all misread sexes would agree by chance.
            fields[name] = fields[name].confirmed("agrees with the number", *[0.99] * (name == "sex"))
        elif fields[name].value:
            if fields[name].status != "review":
                number = number.doubted(f"disagrees with the {name.replace('_', ' ')}")
            fields[name] = fields[name].doubted("disagrees with the number")
    return fields | {"id_number": number}


def _emblem_side(period: Passage, view: View, forced: bool) -> Found | None:
    left, right, *_ = view.box(period)
    width = max(right - left, 10)
    text = "\n".join(line.text for line in view.within(left - width, left + 1.6 * width, -1.3 * width, 2))
    evidence = sum(bool(re.search(label, text)) for label in ("签发|机关", "有效|期限", "居民身份", "中华人民", "公安"))
    if not forced and (evidence < 3 or len(text) > MOST_CHARACTERS):
        return None
    above = [
        row for row in view.rows(view.within(left - width, left + 1.6 * width, -4.5, -0.7)) if row.find(f"[{HAN}]{{2}}")
    ]
    authority = _value(above[-1], "签?发?机关", view, left - 0.3) if above and "居民" not in above[-1].text else None
    fields = {
        "issuing_authority": unchecked(authority, TEXT_PATTERN),
        "valid_from": NOT_FOUND,
        "valid_until": NOT_FOUND,
    }
    if candidates := PERIOD_PATTERN.decode(period):
        parts = PERIOD_PATTERN.groups(period, candidates[0])
        start = if_real(likeliest(parts["start"], candidates, lambda text: _dated(text[:8])))
        end = likeliest(parts["end"], candidates, lambda text: _dated(text[8:]))
        end = end if end.value == INDEFINITE else if_real(end)
        if start.value and end.value and end.value != INDEFINITE:
            same_day = start.value[4:] == end.value[4:] or start.value.endswith("02-29")
            if same_day and int(end.value[:4]) - int(start.value[:4]) in VALIDITIES:
                start, end = (
                    finding.confirmed("the period is one that is issued", CONFIDENT) for finding in (start, end)
                )
            else:
                start, end = (finding.doubted("no card is issued for this period") for finding in (start, end))
        fields |= {"valid_from": start, "valid_until": end}
    return Found("cn_id", view.heading, fields, [period])


def _dated(text: str) -> str:
    return text if text == INDEFINITE else iso(text[:4], text[4:6], text[6:])
