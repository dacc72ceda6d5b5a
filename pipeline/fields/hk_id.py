"""The Hong Kong identity card, of 2003 and of 2018."""

import re
from collections.abc import Iterator, Sequence

from scanmill.pipeline.ctc import BLANK
from scanmill.pipeline.fields.checksums import passes_hong_kong
from scanmill.pipeline.fields.dates import if_real, iso, past_year
from scanmill.pipeline.fields.passages import Passage, View
from scanmill.pipeline.fields.patterns import Pattern, as_printed, capitals, digits, unspaced
from scanmill.pipeline.fields.verdicts import Finding, Found, checked, unchecked
from scanmill.pipeline.text_line import HAN, TextLine

FIELDS = ("name", "birth_date", "sex", "symbols", "first_issue", "issue_date", "id_number")
HINT = re.compile(r"\d{4}(?: ?[(（]|\S{0,2}[)）])")
NUMBER = re.compile(r"(?<!\w)\w{1,2} ?\w{2}\d{4}(?: ?[(（] ?\S ?\S?|\S{0,2}[)）])")
EVIDENCE = [
    re.compile(text, re.IGNORECASE)
    for text in ("香港|HONG ?KONG", "身份證|IDENTITY ?CARD", "出生|of ?Birth", "簽發|of ?Issue")
]
STARS = "*★大"  # a five-pointed one is also read as these
MOST_CHARACTERS = 330
FIRST_YEAR = "1983"
BIRTH, ISSUE, FIRST_ISSUE = (
    r"\b\d\d ?\W ?\d\d ?\W ?\d{4}\b",
    r"(?<![\d(-])\d\d ?\W ?\d\d ?\W ?\d\d(?![\d-])",
    r"[(（] ?(\d\d ?\W ?\d\d)\b",
)
NAME = r"[A-Z][A-Z' -]*[A-Z] ?[,，.] ?[A-Z][A-Za-z]+(?:[ -][A-Z]?[a-z]+| [A-Z]+\b(?<!SAMPLE))*"

NUMBER_PATTERN = Pattern(r"[A-Z]{1,2}[0-9]{6}[0-9A-Z]", lambda char: BLANK if char in "()（）" else capitals(char))
NAME_PATTERN = Pattern(r"[A-Z' -]+, ?[A-Za-z -]+", lambda char: "," if char in "，." else as_printed(char))


def find(lines: Sequence[TextLine], forced: bool) -> Iterator[Found]:
    for line in lines:
        if number := NUMBER.search(line.text) and Passage.of([line]).find(NUMBER):
            view = View(lines, line)
            left, right, *_ = view.box(number)
            width = right - left  # about 0.28 of the card's
            on_card = sorted(
                view.within(left - 2.8 * width, right + 0.3 * width, -2.3 * width, 1),
                key=lambda each: view.boxes[each].y,
            )
            card = Passage.of(on_card)
            evidence = sum(bool(card.find(sign)) for sign in (*EVIDENCE, re.compile(BIRTH))) + 2 * bool(
                card.find(FIRST_ISSUE)
            )
            if forced or (evidence >= 4 and card.find(f"{FIRST_ISSUE}|{ISSUE}") and len(card) < MOST_CHARACTERS):
                fields = _fields(number, [Passage.of([each]) for each in on_card])
                names = fields.get("commercial_code")
                yield Found("hk_id", view.heading, fields, [number, *([names.passage] if names else [])])


def _fields(number: Passage, lines: list[Passage]) -> dict[str, Finding]:
    def first(pattern: str, group: int = 0) -> Passage | None:
        return next(filter(None, (line.find(pattern, group) for line in lines)), None)

    def dated(passage: Passage | None, length: int) -> Finding:
        def value_of(text: str) -> str:
            year = text[4:] if length == 8 else past_year(text[-2:])
            return iso(year, *([text[:2]] if length == 4 else [text[2:4], text[:2]]))

        return if_real(unchecked(passage, Pattern(f"[0-9]{{{length}}}", digits), value_of))

    name = first(NAME)
    above = lines[: next((index for index, line in enumerate(lines) if line.find(NAME)), 0)]
    chinese = [
        found
        for line in above
        if not line.find("香港|居民|身份|樣") and (found := line.find(f"{HAN.pattern}(?: ?{HAN.pattern}){{1,5}}"))
    ]
    code = first(r"^\W?(\d{4}(?: ?\d{4}){1,5})\W?$", 1)
    fields = {
        "name": unchecked(name, NAME_PATTERN, lambda text: " ".join(text.replace(",", ", ").split())),
        "name_zh": unchecked(chinese[-1], Pattern(f"{HAN.pattern}+", unspaced)) if chinese else None,
        "commercial_code": code
        and unchecked(code, Pattern("(?:[0-9]{4})+", digits), lambda text: " ".join(re.findall("....", text))),
        "birth_date": dated(first(BIRTH), 8),
        "sex": unchecked(first(r"(?:[男女] ?|^|\d )([MF])$", 1), Pattern("[MF]")),
        "symbols": unchecked(
            first(rf"^\W?[{STARS}]{{1,3}} ?[ACRU][A-Z]{{1,3}}\b|^[ACRU][A-Z]?[XYZW][A-Z]?$|^[ACRU][OW]$"),
            Pattern(r"(?:\*{3})?[A-Z]+", lambda char: "*" if char in STARS else char),
        ),
        "first_issue": dated(first(FIRST_ISSUE, 1), 4),
        "issue_date": dated(first(ISSUE), 6),
        "id_number": checked(
            number, NUMBER_PATTERN.decode(number), lambda text: text[-1] <= "A" and passes_hong_kong(text)
        ).converted(lambda text: f"{text[:-1]}({text[-1]})"),
    }
    if (issued := fields["issue_date"]) and (issued.value or FIRST_YEAR) < FIRST_YEAR:
        fields["issue_date"] = issued.doubted("earlier than these cards")
    sex = fields["sex"]
    if sex and sex.value and (in_chinese := first("([男女]) ?(?:[MF]|$)", 1)):
        agrees = in_chinese.text == {"M": "男", "F": "女"}[sex.value]
        fields["sex"] = (
            sex.confirmed("agrees with the Chinese") if agrees else sex.doubted("disagrees with the Chinese")
        )
    return {name: finding for name, finding in fields.items() if finding}
