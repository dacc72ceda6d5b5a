"""Finds payment card numbers and security codes in a page's text."""

import re
from collections.abc import Iterator

# By prefix and length. The first that fits counts.
NETWORKS = {
    "visa": r"4(\d{15}|\d{17,18})",
    "mir": r"220[0-4]\d{12,15}",
    "mastercard": r"(5[1-5]\d\d|222[1-9]|22[3-9]\d|2[3-6]\d\d|27[01]\d|2720)\d{12}",
    "amex": r"3[47]\d{13}",
    "jcb": r"35(2[89]|[3-8]\d)\d{12,15}",
    "diners": r"3(0[0-5]|[689]\d)(\d{11}|\d{13}|\d{16})",
    "discover": r"(6011|64[4-9]\d|65\d\d)(\d{12}|\d{15})",
    "unionpay": r"(62|81)\d{14,17}",
    "maestro": r"(5[06-9]|6\d)\d{14,17}",
}
NETWORK = re.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in NETWORKS.items()))
GROUPINGS = {(4, 4, 4, 4), (4, 4, 4, 4, 3), (4, 4, 4, 4, 2), (4, 4, 4, 4, 1), (4, 6, 5), (4, 6, 4), (6, 13)}
SHORTEST, LONGEST = 13, 19

MISREAD = str.maketrans("OoDIl|SBbZ", "0001115862")
GROUP = re.compile(r"(?:(?<![A-Za-z])[OoDIl|SBbZ]{1,2})?\d(?:[\dOoDIl|SBbZ]*\d)?(?:[OoDIl|SBbZ]{1,2}(?![A-Za-z]))?")
# Any other character where a digit of the number must have been.
STRAY = re.compile(
    r"(?<=\d{3})(?:{0})(?=\d)|(?<=\d)(?:{0})(?=\d\d)|(?<=\b\d{3})(?:{0})(?= \d{4})|(?<=\d{4} )(?:{0})(?=\d{3}\b)"
    r"|(?<=\b\d\d)(?:{0})(?=\d\b)".replace("{0}", r"[^\s\d.,:/*\u4e00-\u9fff-]")
)
SEPARATOR = re.compile(r" ?[-–.·]? ?|\n")
CARD_WORDS = re.compile(
    r"\b(card(holder)?|visa|master ?card|maestro|amex|american express|union ?pay|discover|jcb|diners|debit"
    r"|(valid|good)\s*thru|thru|pan|carte|\w*karte|tarjeta|carta)\b|卡|[银銀][联聯]",
    re.IGNORECASE,
)
OTHER_LABEL = re.compile(
    r"(\b(invoice|inv|order|serial|tracking|imei|ean|gtin|isbn|barcode)\b|[发發]票|[订訂][单單])"
    r"( ?(no|nr|number|id|[号號][码碼]?)[ .:：#]*\n?|[ .:：#]*)\Z",
    re.IGNORECASE,
)
# By country and length rather than by check digits, so that a misread IBAN is still left whole.
IBAN_COUNTRIES = {
    15: "NO",
    16: "BE",
    18: "DK|FI|FK|FO|GL|NL|SD",
    19: "MK|SI",
    20: "AT|BA|EE|KZ|LT|LU|MN|XK",
    21: "CH|HR|LI|LV",
    22: "BG|BH|CR|DE|GB|GE|IE|ME|RS|VA",
    23: "AE|GI|IL|IQ|OM|SO|TL",
    24: "AD|CZ|ES|MD|PK|RO|SA|SE|SK|TN|VG",
    25: "LY|PT|ST",
    26: "IS|TR",
    27: "BI|DJ|FR|GR|IT|MC|MR|SM",
    28: "AL|AZ|BY|CY|DO|GT|HN|HU|LB|NI|PL|SV",
    29: "BR|EG|PS|QA|UA",
    30: "JO|KW|MU|YE",
    31: "MT|SC",
    32: "LC",
    33: "RU",
}
IBAN = re.compile(
    "|".join(rf"\b(?:{codes})\d\d(?: ?[A-Z\d]){{{length - 4}}}\b" for length, codes in IBAN_COUNTRIES.items())
)
MRZ_LINE = re.compile(r"^(?=.*<)[A-Z\d<]{28,}$", re.MULTILINE)
CHINESE_ID = re.compile(r"[1-8]\d{5}(19|20)\d\d(0[1-9]|1[012])(0[1-9]|[12]\d|3[01])\d{3,4}")
CODE_LABEL = (
    r"(?:\b(?:CV[VCN]2?|CSC|CID|security\s+code|card\s+verification\s+(?:code|value)|cryptogramme|prüfnummer)"
    r"|安全[码碼])"
)
CODE = r"\d{3,4}|(?=\w*\d\w*\d)[\dOoIlSB]{3,4}|\d \d \d(?: \d)?"
SECURITY_CODE = re.compile(
    rf"{CODE_LABEL}(?: ?(?:code|no|number))?(?: ?\([^()\n]{{0,30}}\))?[\s:：.#=)*_-]{{0,4}}({CODE})(?![\d/])",
    re.IGNORECASE,
)
# In a table the label's value is a few cells on, and a card's back has no label at all.
CODE_HEADING = re.compile(rf"{CODE_LABEL}\W*$(?:\n.*){{0,4}}", re.IGNORECASE | re.MULTILINE)
CARD_BACK = re.compile(r"authori[sz]ed signature|unless signed|持卡人[签簽]名", re.IGNORECASE)
CODE_ALONE = re.compile(r"^(\d{3,4})$", re.MULTILINE)
CODE_ON_PANEL = re.compile(r"^(?:\d{4} )*(\d{3})$", re.MULTILINE)
CODE_AFTER_EXPIRY = re.compile(
    r"[\s,;|]+(?:exp\w*\W{0,3})?[01]\d ?/ ?(?:20)?\d\d[\s,;|]+(\d{3,4})(?![\w/.,:-])", re.IGNORECASE
)


def passes_luhn(digits: str) -> bool:
    return sum(sum(divmod(int(digit) * (1 + place % 2), 10)) for place, digit in enumerate(reversed(digits))) % 10 == 0


def network_of(digits: str) -> str | None:
    match = NETWORK.fullmatch(digits)
    return match and match.lastgroup


def security_codes(text: str, numbers: list[list[int]]) -> Iterator[range]:
    """Given the page's card numbers."""
    labelled = list(SECURITY_CODE.finditer(text))
    matches = labelled + [match for number in numbers if (match := CODE_AFTER_EXPIRY.match(text, number[-1] + 1))]
    for heading in CODE_HEADING.finditer(text):
        if not any(match.start() == heading.start() for match in labelled):
            matches += CODE_ALONE.finditer(text, *heading.span())
    if len(text) < 1500 and CARD_BACK.search(text) and CARD_WORDS.search(text):
        matches += CODE_ON_PANEL.finditer(text)
    return (range(*match.span(1)) for match in matches)


def card_numbers(text: str) -> Iterator[list[int]]:
    """The positions of each number's digits. Lines are parted by newlines, and a number may run over several."""
    on_a_card_page = bool(CARD_WORDS.search(text))
    exempt = {
        place for pattern in (IBAN, MRZ_LINE) for match in pattern.finditer(text) for place in range(*match.span())
    }
    if on_a_card_page:
        text = STRAY.sub("0", text)
    for run in _runs(text, exempt):
        best = [_best_window(text, run, start, on_a_card_page) for start in range(len(run))]
        # A number that checks out overrules the guesses that overlap it, unless they too have a network's prefix.
        # Of other guesses there is no telling which is the number, so the middle of each is hidden.
        proven = {
            group.start() for strength, groups in best if strength == 2 and _is_issued(groups) for group in groups
        }
        chosen = [
            groups
            for strength, groups in best
            if strength and (_is_issued(groups) or proven.isdisjoint(group.start() for group in groups))
        ]
        for groups in chosen:
            yield [place for group in groups for place in range(*group.span())]


def _is_issued(groups: list[re.Match[str]]) -> bool:
    return bool(network_of("".join(group[0] for group in groups).translate(MISREAD)))


def _best_window(
    text: str, run: list[re.Match[str]], start: int, on_a_card_page: bool
) -> tuple[int, list[re.Match[str]]]:
    """The groups from `start` that are most like a card number, then on the fewest lines, then longest."""
    windows = (run[start:end] for end in range(min(start + LONGEST, len(run)), start, -1))
    evidence = [(_evidence(text, groups, run, on_a_card_page), groups) for groups in windows]
    return max(evidence, key=lambda pair: (pair[0], -text.count("\n", pair[1][0].start(), pair[1][-1].end())))


def _runs(text: str, exempt: set[int]) -> Iterator[list[re.Match[str]]]:
    """Groups of digits with no more than a separator between them, where there are digits enough."""
    runs: list[list[re.Match[str]]] = []
    for group in GROUP.finditer(text):
        if group.start() not in exempt:
            if not runs or not SEPARATOR.fullmatch(text, runs[-1][-1].end(), group.start()):
                runs.append([])
            runs[-1].append(group)
    return (run for run in runs if sum(len(group[0]) for group in run) >= SHORTEST)


def _evidence(text: str, groups: list[re.Match[str]], run: list[re.Match[str]], on_a_card_page: bool) -> int:
    """2 if these groups check out as a card number, 1 if they only look like one, and 0 if neither."""
    digits = "".join(group[0] for group in groups).translate(MISREAD)
    if not SHORTEST <= len(digits) <= LONGEST:
        return 0
    start, end = groups[0].start(), groups[-1].end()
    before, printed = text[max(start - 40, 0) : start], text[start:end]
    labelled = bool(CARD_WORDS.search("\n".join(before.split("\n")[-2:])))
    sizes = tuple(len(group[0]) for group in groups)
    grouped = sizes in GROUPINGS
    if CHINESE_ID.fullmatch(digits) or (OTHER_LABEL.search(before) and not (grouped and passes_luhn(digits))):
        return 0
    # Among other figures, as in a table, only a card's own grouping counts.
    stands_alone = len(groups) == len(run) or (text[start - 1 : start] in "\n" and text[end : end + 1] in "\n")
    tidy = "." not in printed and ("\n" not in printed or (labelled and printed.count("\n") == 1) or max(sizes) == 1)
    if not (grouped or len(groups) == 1 or (stands_alone and tidy) or (min(sizes) > 3 and tidy)):
        return 0
    if "\n" in printed and not (on_a_card_page or stands_alone):
        return 0
    issued = bool(network_of(digits))
    if passes_luhn(digits) and (issued or labelled):
        return 2
    if grouped:
        return on_a_card_page or (issued and "\n" not in printed)
    # A misread card number may have lost or gained a digit, or a space.
    return len(digits) > 14 and (labelled or (on_a_card_page and digits[0] in "3456" and 2 < len(groups) < 6))
