"""Payment cards, flat or embossed, with the number on one line or stacked."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date

from scanmill.pipeline.card_numbers import GROUPINGS, LONGEST, SHORTEST, network_of, passes_luhn
from scanmill.pipeline.fields.dates import iso
from scanmill.pipeline.fields.passages import Box, Passage, View
from scanmill.pipeline.fields.patterns import Pattern, digits
from scanmill.pipeline.fields.verdicts import NOT_FOUND, Finding, Found, checked, likeliest, unchecked
from scanmill.pipeline.text_line import TextLine

FIELDS = ("number",)
# A page with little on it, or a long number.
HINT = re.compile(r"\A[\s\S]{0,300}\Z|\d{3}\S?\s\S?\d{3}\S{0,3}\s\S?\d{2}|\d{13}")
FIGURES = re.compile(r"\S{0,2}\d\S*(?: \S{0,2}\d\S*)*")
MONTH = re.compile(r"(?<!\d)[01OoIl] ?\d ?[/|-] ?(?:20)?\d ?\d(?![\d/-])")
BRAND = re.compile(
    r"visa|master ?car|maestro|amex|american|express|union ?pay|discover|jcb|diners|debit|credit|\bbank|platinum"
    r"|\b(valid|good)|thru|expires|member|[银銀][行联聯]|[记記用]卡",
    re.IGNORECASE,
)
NOT_A_NAME = re.compile(
    r"\b(visa|master ?car\w*|maestro|amex|american|express|union ?pay|discover|jcb|diners|club|debit|credit|prepaid"
    r"|bank|platinum|gold|classic|signature|infinite|electron|world|business|valid|good|thru|from|end|expires"
    r"|month|year|member|since|use|only|atm|cvv|cvc|security|code|quick|pass)\b",
    re.IGNORECASE,
)
NAME = re.compile(r"[A-Z][A-Za-z.'-]*(?: [A-Z&][A-Za-z.'-]*)+")
SECURITY_CODE = re.compile(r"(?<!\S)(?=\S*\d\S*\d)[^\W_]{3,4}(?!\S)")
MOST_CHARACTERS = 110  # of other print near the number's size; a form or a receipt has more
LEAST_DIGITS = 8
FEW_LINES = 8
LEAST_FIT = 1e-3
LONGEST_VALIDITY = 15  # years
CARD_LIKE = re.compile(r"[3-6]\d{3}\W?(?: \S{1,6}){2,5}$|[3-9]\d{3,5} \d{9,13}$")

LENGTH_ODDS = {16: 1, 19: 0.1}
NUMBER_PATTERN = Pattern(
    f"[0-9]{{{SHORTEST},{LONGEST}}}",
    digits,
    prior=lambda text: 1 if text[0] == "3" and network_of(text) else LENGTH_ODDS.get(len(text), 0.003),
)
MONTH_PATTERN = Pattern(r"(?:0[1-9]|1[012])(?:20)?[0-9]{2}", lambda char: "" if char == "|" else digits(char))
NAME_PATTERN = Pattern(r"[A-Za-zÀ-ž.'& -]+", lambda char: "'" if char == "’" else char)


@dataclass
class Card(Found):
    number: Passage = field(default_factory=Passage)  # as decoded or, if only part of it was read, as printed
    security_codes: list[Passage] = field(default_factory=list)
    is_plain: bool = True  # or it is masked to be safe, but gives no record

    @property
    def is_whole(self) -> bool:
        """If the number is not, there is no telling which of its digits are the first six."""
        number = self.fields["number"].value or ""
        return len(number) == 16 or bool(network_of(number))


def find(lines: Sequence[TextLine], forced: bool) -> Iterator[Card]:
    figures = [
        line
        for line in lines
        if 2 * sum(map(str.isdigit, line.text)) > min(len(line.text), 2 * SHORTEST) > 2
        and not MONTH.search(line.text[:9])
    ]
    used: set[TextLine] = set()
    for anchor in sorted(figures, key=lambda line: -abs(line.quad[3] - line.quad[0]) * len(line.text) ** 0.3)[:6]:
        if anchor not in used:
            view = View(lines, anchor)
            number = _number_at(anchor, [line for line in figures if line not in used and line in view.boxes], view)
            if number and (card := _card(number, lines, view, forced)):
                used.update(line for passage in (number, *card.security_codes) for line, _, _ in passage.stretches())
                yield card


def _number_at(anchor: TextLine, figures: list[TextLine], view: View) -> Passage | None:
    """The row of figures that holds the anchor or, if that is short, the stack of like rows."""
    alike = [line for line in figures if 0.7 < view.boxes[line].height < 1.4]
    rows = view.rows(alike, widest_gap=7)
    own = next(row for row in rows if any(line is anchor for line, _, _ in row.stretches()))
    if _digit_count(own) < SHORTEST - 1:
        box = view.box(own)
        stack = [
            row
            for row in rows
            if abs((other := view.box(row)).left - box.left) < 0.8
            and abs(other.right - box.right) < 1.5
            and abs(other.y) < 7
        ]
        if SHORTEST - 2 <= sum(map(_digit_count, stack)) <= LONGEST:
            return Passage.of(line for row in stack for line, _, _ in row.stretches())
    month = MONTH.search(own.text, SHORTEST)
    before_expiry = own[: month.start()] if month and "/" in month[0] else own
    number = max(before_expiry.find_all(FIGURES), key=_digit_count, default=Passage())
    return number if _digit_count(number) >= LEAST_DIGITS else None


def _card(number: Passage, lines: Sequence[TextLine], view: View, forced: bool) -> Card | None:
    own = {line for line, _, _ in number.stretches()}
    box = view.box(number)
    width = max(box.right - box.left, 13)
    is_stacked = box.right - box.left < 6
    area = (
        box.left - (1.3 if is_stacked else 0.35) * width,
        box.right + 0.7 * width,
        box.y - 0.75 * width,
        box.y + 0.55 * width,
    )
    others = [line for line in view.within(*area) if line not in own]
    text = "\n".join(line.text for line in others)
    sizeable = [line for line in others if view.boxes[line].height > 0.55 and line.confidence > 0.8]
    labelled = any(
        abs(view.boxes[line].y) < 0.5 and view.boxes[line].right < box.left and len(line.text) > 3 for line in sizeable
    )
    is_form = (
        labelled
        or len(number) + 3 < sum(len(line.text) for line in own)
        or len(re.findall(r"[:：]|\d[.,]\d\d\b", text)) > 1
    )
    if not forced and (is_form or sum(len(line.text) for line in sizeable) > MOST_CHARACTERS):
        return None

    codes = [code for line in others for code in Passage.of([line]).find_all(SECURITY_CODE)]
    codes += [
        code
        for line in lines
        if line not in view.boxes and _inside(view.point(line.quad.mean()), area)
        for code in Passage.of([line]).find_all(SECURITY_CODE)
    ]
    # A signature panel has the code straight after the number.
    match = re.fullmatch(r"(\d{4} ?\d{4} ?\d{4} ?\d{4}) (\d{3})", number.text)
    is_whole = match and (number.text[0] == "6" or passes_luhn(number.text.replace(" ", "")))
    if match and (passes_luhn(match[1].replace(" ", "")) or not is_whole):
        number, codes = number[: match.end(1)], [*codes, number[match.start(2) :]]
    candidates = NUMBER_PATTERN.decode(number) if _digit_count(number) >= SHORTEST - 1 else []
    candidates = candidates if candidates and candidates[0].probability > LEAST_FIT else []
    finding = (
        checked(number, candidates, passes_luhn)
        if candidates
        else Finding(None, "review", "only part of it is legible", 0, number)
    )
    below = [line for line in others if view.boxes[line].y > view.box(number[:4]).y - 8 * is_stacked]
    expiry, holder = _expiry(others), _holder(below, view, box)
    value = finding.value or ""
    grouped = tuple(map(len, number.text.split())) in GROUPINGS
    evidence = (
        min(len(BRAND.findall(text)), 2)
        + bool(expiry)
        + bool(holder)
        + grouped
        + 2 * bool(grouped and network_of(value) and passes_luhn(value))
        + bool(network_of(value))
    )
    is_plain = forced or evidence >= (3 if value else 3 + (not BRAND.search(text)))
    if not (
        is_plain or (len(lines) <= FEW_LINES and 10 < _digit_count(number) <= LONGEST and CARD_LIKE.match(number.text))
    ):
        return None

    fields = {"number": finding if network_of(value) else finding.doubted("no network issues such a number")}
    if network_of(value):
        fields["network"] = likeliest(number, candidates, lambda text: network_of(text) or "")
    if expiry or re.search("thru", text, re.IGNORECASE):
        fields["expiry"] = expiry or NOT_FOUND
    if holder:
        fields["holder"] = holder
    chosen = next((candidate for candidate in candidates if candidate.text == value), None)
    decoded = number.reread(chosen.text, chosen.places) if chosen else number
    codes = [code for code in codes if code.text not in (value[:4], value[-4:])]
    return Card("bank_card", view.heading, fields, number=decoded, security_codes=codes, is_plain=is_plain)


def _expiry(lines: list[TextLine]) -> Finding | None:
    """Of a start and an end, the later."""

    def value_of(text: str) -> str:
        return iso(f"20{text[-2:]}", text[:2])

    months = [
        unchecked(month, MONTH_PATTERN, value_of) for line in lines for month in Passage.of([line]).find_all(MONTH)
    ]
    latest = max(months, key=lambda month: month.value or "", default=None)
    has_start = any(re.search(r"\b(from|since)\b", line.text, re.IGNORECASE) for line in lines)
    others_doubtful = any(month.status == "review" for month in months)
    if latest and (others_doubtful or (has_start and len(months) == 1)):
        return latest.doubted("may be the start date")
    if latest and (latest.value or "") > str(date.today().year + LONGEST_VALIDITY):
        return latest.doubted("too far ahead")
    return latest


def _holder(lines: list[TextLine], view: View, number: Box) -> Finding | None:
    """The largest name, towards the left."""
    names = []
    for row in view.rows(
        [line for line in lines if view.boxes[line].height > 0.35 and not NOT_A_NAME.search(line.text)], widest_gap=1.5
    ):
        if (
            (name := row.find(NAME))
            and len(name) > max(4, 0.6 * len(row))
            and view.box(name).left < (number.left + number.right) / 2
        ):
            names.append(name)
    if not names:
        return None
    name = max(names, key=lambda name: view.box(name).height * min(len(name), 12))
    finding = unchecked(name, NAME_PATTERN, lambda text: " ".join(text.split()))
    return finding if len(names) == 1 else finding.doubted("more than one line could be the name")


def _inside(point: complex, area: tuple[float, float, float, float]) -> bool:
    return area[0] < point.real < area[1] and area[2] < point.imag < area[3]


def _digit_count(passage: Passage) -> int:
    return sum(map(str.isdigit, passage.text))
