"""Compares a machine-readable zone's fields with the print beside it, where that is legible."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from scanmill.pipeline.fields.passages import Passage
from scanmill.pipeline.fields.patterns import Pattern
from scanmill.pipeline.fields.verdicts import CONFIDENT, Finding
from scanmill.pipeline.text_line import TextLine

AGREES, DISAGREES = "printed zone", "the printed zone differs"
LEGIBLE = 0.97
RULED_OUT = 1e-3
MONTHS = ["JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"]
DATE = re.compile(
    r"\b(?P<day>\d\d)(?:[ ./,-]{1,2}(?P<month>\d\d)[ ./,-]{1,2}(?=\d{4})"
    rf"|\D{{0,9}}?(?P<name>{'|'.join(MONTHS)})\D{{0,10}})"
    r"(?P<year>(?:19|20)?\d\d)\b",
    re.IGNORECASE,
)
SPELLED_OUT = str.maketrans({"Ä": "AE", "Ö": "OE", "Ü": "UE", "Å": "AA", "Ø": "OE", "Æ": "AE", "Œ": "OE"})
LETTERS_AND_DIGITS = Pattern(".*", lambda char: char.upper() if char.isalnum() else "")


def compared_number(finding: Finding, lines: Sequence[TextLine]) -> Finding:
    number = finding.value or ""
    if len(number) < 6:
        return finding
    token = re.compile(rf"(?<![^\W_])(?=((?:[^\W_] ?){{{len(number) - 1}}}[^\W_])(?![^\W_]))")
    similar = [
        (Passage.of([line])[slice(*match.span(1))], differences)
        for line in lines
        for match in token.finditer(line.text)
        if (differences := sum(map(str.__ne__, match[1].replace(" ", "").upper(), number))) <= 2
    ]
    if any(not differences for _, differences in similar):
        return finding.confirmed(AGREES)
    if any(_is_legible(printed) and LETTERS_AND_DIGITS.support(printed, number) < RULED_OUT for printed, _ in similar):
        return finding.doubted(DISAGREES)
    return finding


def compared_date(finding: Finding, lines: Sequence[TextLine], is_expiry: bool) -> Finding:
    """Labels are often too small to read, so a printed date is taken for this one if two of its three parts match."""
    if len(value := finding.value or "") < 10:
        return finding
    own, contradicted = (value[2:4], value[5:7], value[8:]), False
    for year, month, day, passage in _dates(lines):
        if (printed := (year[-2:], month, day)) == own:
            # Only the printed zone has the century.
            return (replace(finding, value=year + value[4:]) if len(year) == 4 else finding).confirmed(AGREES)
        could_be_issue = is_expiry and (int(own[0]) - int(printed[0])) % 100 <= 15 and printed != own
        contradicted |= sum(map(str.__eq__, own, printed)) == 2 and not could_be_issue and _is_legible(passage)
    return finding.doubted(DISAGREES) if contradicted else finding


def compared_names(surname: Finding, given: Finding, lines: Sequence[TextLine]) -> tuple[Finding, Finding]:
    """Only a whole printed line counts, so that a name that lost a word is not confirmed by the rest of it."""
    printed = [(spelling, line.confidence) for line in lines for spelling in _spellings(line.text.rpartition(":")[2])]
    texts = {text for text, _ in printed}
    if not (surname.value and given.value):  # the print could not show where one ends and the other begins
        return surname, given
    together = f"{surname.value} {given.value}"

    def compared(finding: Finding) -> Finding:
        if finding.value in texts or together in texts:
            return finding.confirmed(AGREES, CONFIDENT)
        rivals = (
            text for text, confidence in printed if confidence > LEGIBLE and f" {finding.value} " not in f" {text} "
        )
        if any(_nearly(text, name) for text in rivals for name in (finding.value or "", together)):
            return finding.doubted(DISAGREES)
        return finding

    return compared(surname), compared(given)


def _is_legible(printed: Passage) -> bool:
    return LETTERS_AND_DIGITS.support(printed, "".join(filter(str.isalnum, printed.text.upper()))) > LEGIBLE


def _nearly(printed: str, name: str) -> bool:
    return abs(len(printed) - len(name)) < 2 and SequenceMatcher(None, printed, name).ratio() >= 0.75


def _spellings(text: str) -> set[str]:
    """States drop accents or spell them out, as they choose."""
    plain = (unicodedata.normalize("NFKD", each) for each in (text.upper(), text.upper().translate(SPELLED_OUT)))
    return {" ".join(re.findall("[A-Z]+", re.sub("[\u0300-\u036f'’]", "", each))) for each in plain}


def _dates(lines: Sequence[TextLine]) -> Iterator[tuple[str, str, str, Passage]]:
    for line in lines:
        for match in DATE.finditer(line.text):
            month = match["month"] or f"{MONTHS.index(match['name'].upper()) + 1:02}"
            yield match["year"], month, match["day"], Passage.of([line])[slice(*match.span())]
