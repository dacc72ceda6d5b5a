"""Payment cards, flat or embossed, with the number on one line or stacked."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date

from scanmill.pipeline.card_numbers import GROUPINGS, LONGEST, SHORTEST, network_of, passes_luhn
from scanmill.pipeline.fields.dates import iso
from scanmill.pipeline.fields.passages import Box, Passage, View
from scanmill.pipeline.fields.patterns import Candidate, Pattern, digits
from scanmill.pipeline.fields.verdicts import NOT_FOUND, Finding, Found, checked, likeliest, unchecked
from scanmill.pipeline.text_line import TextLine, digit_count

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
MOST_MISSES = 6  # a card's number is among the largest figures on its page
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
        if 2 * digit_count(line.text) > min(len(line.text), 2 * SHORTEST) > 2 and not MONTH.search(line.text[:9])
    ]
    used: set[TextLine] = set()
    misses = 0
    for anchor in sorted(figures, key=lambda line: -abs(line.quad[3] - line.quad[0]) * len(line.text) ** 0.3):
        if anchor not in used and misses < MOST_MISSES:
            view = View(lines, anchor)
            number = _number_at(anchor, [line for line in figures if line not in used and line in view.boxes], view)
            card = _card(number, lines, view, forced) if number else None
            misses += card is None
            if card and number:
                used.update(line for passage in (number, *card.security_codes) for line in passage.lines)
                yield card


def _number_at(anchor: TextLine, figures: list[TextLine], view: View) -> Passage | None:
    """The row of figures that holds the anchor or, if that is short, the stack of like rows."""
    alike = [line for line in figures if 0.7 < view.boxes[line].height < 1.4]
    # What is in line with a whole number is another card's.
    rows = view.rows([anchor] if _is_long(anchor) else alike, widest_gap=7)
    own = next(row for row in rows if anchor in row.lines)
    if digit_count(own.text) < SHORTEST - 1:
        box = view.box(own)
        stack = [
            row
            for row in rows
            if abs((other := view.box(row)).left - box.left) < 0.8
            and abs(other.right - box.right) < 1.5
            and abs(other.y) < 7
        ]
        if SHORTEST - 2 <= sum(digit_count(row.text) for row in stack) <= LONGEST:
            return Passage.of(line for row in stack for line in row.lines)
    month = MONTH.search(own.text, SHORTEST)
    before_expiry = own[: month.start()] if month and "/" in month[0] else own
    number = max(before_expiry.find_all(FIGURES), key=lambda each: digit_count(each.text), default=Passage())
    return number if digit_count(number.text) >= LEAST_DIGITS else None


def _surroundings(number: Passage, lines: Sequence[TextLine], view: View, is_stacked: bool) -> list[TextLine]:
    """The other lines that may be on its card, whichever way they run, less those nearer to another card's number."""
    own, box = set(number.lines), view.box(number)
    width, middle = max(box.right - box.left, 13), complex((box.left + box.right) / 2, box.y)
    centres = {line: view.point(sum(line.quad.tolist()) / 4) for line in lines if line not in own}
    rivals = [centre for line, centre in centres.items() if _is_long(line) and abs(centre - middle) > 0.4 * width]
    return [
        line
        for line, centre in centres.items()
        if box.left - (1.3 if is_stacked else 0.35) * width < centre.real < box.right + 0.7 * width
        and -0.75 * width < centre.imag - box.y < 0.55 * width
        and all(abs(centre - middle) < abs(centre - rival) for rival in rivals)
    ]


def _is_in_a_form(number: Passage, others: list[TextLine], view: View) -> bool:
    left = view.box(number).left
    sizeable = [line for line in others if view.boxes[line].height > 0.55 and line.confidence > 0.8]
    return (
        any(abs(view.boxes[line].y) < 0.5 and view.boxes[line].right < left and len(line.text) > 3 for line in sizeable)
        or len(number) + 3 < sum(len(line.text) for line in number.lines)
        or sum(len(re.findall(r"[:：]|\d[.,]\d\d\b", line.text)) for line in others) > 1
        or sum(len(line.text) for line in sizeable) > MOST_CHARACTERS
    )


def _read_number(printed: Passage) -> tuple[Finding, list[Candidate], list[Passage]]:
    """With the security code that follows it on a signature panel, where it is not the end of a 19-digit number."""
    number, codes, may_be_whole = printed, [], False
    if match := re.fullmatch(r"(\d{4} ?\d{4} ?\d{4} ?\d{4}) (\d{3})", printed.text):
        short_passes, long_passes = (passes_luhn(text.replace(" ", "")) for text in (match[1], match[0]))
        long_is_usual = printed.text[0] == "6"
        if short_passes > long_passes or (short_passes == long_passes and not long_is_usual):
            number, codes, may_be_whole = (
                printed[: match.end(1)],
                [printed[match.start(2) :]],
                long_passes or long_is_usual,
            )
    candidates = NUMBER_PATTERN.decode(number) if digit_count(number.text) >= SHORTEST - 1 else []
    if not candidates or candidates[0].probability < LEAST_FIT:
        return Finding(None, "review", "only part of it is legible", 0, number), [], codes
    finding = checked(number, candidates, passes_luhn)
    return finding.doubted("three more digits follow it") if may_be_whole else finding, candidates, codes


def _card(number: Passage, lines: Sequence[TextLine], view: View, forced: bool) -> Card | None:
    box = view.box(number)
    is_stacked = box.right - box.left < 6
    around = _surroundings(number, lines, view, is_stacked)
    others = [line for line in around if line in view.boxes]
    if not forced and _is_in_a_form(number, others, view):
        return None

    finding, candidates, codes = _read_number(number)
    number, text = finding.passage, "\n".join(line.text for line in others)
    codes += [code for line in around for code in Passage.of([line]).find_all(SECURITY_CODE)]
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
        is_plain
        or (len(lines) <= FEW_LINES and 10 < digit_count(number.text) <= LONGEST and CARD_LIKE.match(number.text))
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


def _is_long(line: TextLine) -> bool:
    return digit_count(line.text) >= 15
