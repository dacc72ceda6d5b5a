"""The fields of a machine-readable zone: TD1, TD2, TD3, MRV-A, MRV-B and the French card."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from scanmill.pipeline.fields import printed_zone
from scanmill.pipeline.fields.checksums import passes_icao
from scanmill.pipeline.fields.dates import expiry_year, if_real, iso, past_year
from scanmill.pipeline.fields.mrz_zones import ANY, DATE, NAMES, NUMBER, SEX, STATE, Zone, find_zones, state_odds
from scanmill.pipeline.fields.passages import Passage
from scanmill.pipeline.fields.patterns import Pattern
from scanmill.pipeline.fields.verdicts import NOT_FOUND, UNSURE, Finding, Found, checked, likeliest, unchecked
from scanmill.pipeline.text_line import TextLine

HINT = re.compile(r"<<|\d{5}.?[MF<].?\d{5}|\d{6}[MF]\d$", re.MULTILINE)
FIELDS = ("document_number", "surname", "given_names", "nationality", "birth_date", "expiry_date", "sex")
RARE_LETTERS = {"O": 0.05, "I": 0.3}  # issuers avoid them in numbers, because they pass for digits
NUMBER_PATTERN = Pattern(NUMBER, odds=RARE_LETTERS)
LONG_NUMBER_PATTERN = Pattern(rf"{ANY}{{9}}<[A-Z0-9]+[0-9]", odds=RARE_LETTERS)
FRENCH_NUMBER_PATTERN = Pattern(r"[0-9]{4}[A-Z0-9]{3}[0-9]{6}", odds=RARE_LETTERS)
DATE_PATTERN, NAMES_PATTERN = Pattern(DATE), Pattern(NAMES)
STATE_PATTERN = Pattern(STATE, prior=state_odds)
OPTIONAL_PATTERN = Pattern(f"{ANY}*", odds=RARE_LETTERS)
# What the composite check digit covers, and how long each of those parts is.
COMPOSITES = {
    "TD1": {"number": 10, "optional": 15, "birth": 7, "expiry": 7, "optional_2": 11},
    "TD2": {"number": 10, "birth": 7, "expiry": 7, "optional": 7},
    "TD3": {"number": 10, "birth": 7, "expiry": 7, "optional": 15},
    "French": {"code": 2, "issuer": 3, "surname": 25, "optional": 6, "number": 13, "given": 14, "birth": 7, "sex": 1},
}
WITHOUT_COMPOSITE = 0.97  # the confidence that a field needs to stand on its own check digit when the composite fails


def find(lines: Sequence[TextLine], forced: bool) -> Iterator[Found]:
    zones = list(find_zones(lines))
    in_zones = {line for zone in zones for row in zone.rows for line in row.lines}
    for zone in zones:
        # With several documents on the page, only the print just above a zone is its own.
        whole = zone.view.box(zone.parts["whole"])
        width = whole.right - whole.left
        own = zone.view.within(whole.left - 0.1 * width, whole.right + 0.1 * width, -0.7 * width, 0)
        printed = [line for line in (own if len(zones) > 1 else lines) if line not in in_zones and "<" not in line.text]
        yield Found("mrz", zone.view.heading, _fields(zone, printed), zone.rows)


def _fields(zone: Zone, printed: Sequence[TextLine]) -> dict[str, Finding]:
    parts = zone.parts
    number, optional = _number(zone)
    guarded = {"number": number} | {
        name: checked(parts[name], DATE_PATTERN.decode(parts[name]), passes_icao)
        for name in ("birth", "expiry")
        if name in parts
    }
    extras = {name: likeliest(part, OPTIONAL_PATTERN.decode(part), str) for name, part in optional.items() if part}
    composite_holds = _composite_holds(zone, guarded | extras)
    if not composite_holds:
        guarded = {
            name: f if f.confidence > WITHOUT_COMPOSITE else f.doubted("composite check digit fails")
            for name, f in guarded.items()
        }
    elif zone.format in ("TD1", "TD2", "TD3"):
        # The composite weighs the dates' digits differently from their own check digits, though not the number's.
        for name in ("birth", "expiry"):
            if guarded[name].reason == UNSURE:
                guarded[name] = guarded[name].confirmed("check digit and composite")
    expiry = _date(guarded["expiry"], None) if "expiry" in guarded else None
    surname, given = printed_zone.compared_names(*_names(zone), printed)
    fields = {
        "format": Finding(zone.format, "read", "from its layout", 1, parts["whole"]),
        "document_code": unchecked(parts.get("code"), Pattern("[PVIAC][A-Z0-9<]"), _unfilled),
        "issuer": unchecked(parts.get("issuer"), STATE_PATTERN, _unfilled),
        "document_number": printed_zone.compared_number(
            guarded["number"].converted(lambda text: text[:-1].replace("<", "")), printed
        ),
        "surname": surname,
        "given_names": given,
        "nationality": unchecked(parts["nationality"], STATE_PATTERN, _unfilled) if "nationality" in parts else None,
        "birth_date": printed_zone.compared_date(
            _date(guarded["birth"], expiry or NOT_FOUND), printed, is_expiry=False
        ),
        "expiry_date": expiry and printed_zone.compared_date(expiry, printed, is_expiry=True),
        "sex": unchecked(parts["sex"], Pattern(SEX), lambda text: text.replace("<", "X")),
    }
    for name, finding in extras.items():
        data = finding.converted(lambda text: _unfilled(text[:-1] if zone.format == "TD3" else text))
        fields[name.replace("optional", "optional_data")] = data if data.value else None
    if not composite_holds:
        last = parts["composite"]
        fields["composite_check"] = Finding(last.text, "review", "composite check digit fails", last.confidence, last)
    return {name: finding for name, finding in fields.items() if finding}


def _number(zone: Zone) -> tuple[Finding, dict[str, Passage]]:
    """With the optional data that it leaves."""
    optional = {name: part for name, part in zone.parts.items() if name.startswith("optional")}
    if (part := zone.parts.get("number")) is None:
        return NOT_FOUND, optional
    if (
        zone.format in ("TD1", "TD2")
        and part.text.endswith("<")
        and (rest := optional["optional"].find("^[A-Z0-9]{2,}"))
    ):
        # A long number runs on, and issuers differ on whether the filler in it counts.
        optional["optional"] = optional["optional"][len(rest) :]
        candidates = LONG_NUMBER_PATTERN.decode(part + rest)
        return checked(
            part + rest, candidates, lambda text: passes_icao(text[:9] + text[10:]) or passes_icao(text)
        ), optional
    pattern = FRENCH_NUMBER_PATTERN if zone.format == "French" else NUMBER_PATTERN
    finding = checked(part, pattern.decode(part), passes_icao)
    return finding if (finding.value or "")[:-1].strip("<") else finding.doubted("blank"), optional


def _composite_holds(zone: Zone, read: dict[str, Finding]) -> bool:
    if zone.format not in COMPOSITES:
        return True
    texts = {name: part.text for name, part in zone.parts.items()} | {name: f.value or "" for name, f in read.items()}
    if zone.format != "French" and len(number := texts.get("number", "")) > 10:
        texts |= {
            "number": number[:10],
            "optional": number[10:] + (read["optional"].value or "" if "optional" in read else ""),
        }
    covered = "".join(_at_length(texts.get(name, ""), length) for name, length in COMPOSITES[zone.format].items())
    return passes_icao(covered + texts["composite"])


def _at_length(text: str, length: int) -> str:
    """A miscount is taken to be in the longest run of fillers."""
    run = max(re.finditer("<+|$", text), key=lambda match: len(match[0]))
    return text[: run.start()] + "<" * (len(run[0]) + length - len(text)) + text[run.end() :]


def _date(finding: Finding, expiry: Finding | None) -> Finding:
    """An expiry date or, given the expiry date, a birth date. Parts that are unknown to the issuer are left off."""
    known = re.match(r"(\d\d)(\d\d)?(\d\d)?", (finding.value or "")[:6])
    if not known or (finding.value or "")[known.end() : 6].strip("<"):
        return replace(finding, value=None).doubted("no such date")
    rest = list(filter(None, known.groups()[1:]))
    year = expiry_year(known[1]) if expiry is None else past_year(known[1])
    if expiry and iso(year, *rest) > min(
        date.today().isoformat(), expiry.value or "9" if expiry.status == "verified" else "9"
    ):
        year -= 100
    return if_real(replace(finding, value=iso(year, *rest)))


def _names(zone: Zone) -> tuple[Finding, Finding]:
    if zone.format == "French":
        surname, given = (_name(zone.parts.get(name), None) for name in ("surname", "given"))
        return surname, given
    surname, given = (_name(zone.parts.get("names"), half) for half in (0, 2))
    if zone.parts.get("names", Passage()).text[-1:].isalpha():  # issuers may shorten any part
        return surname.doubted("may be cut short"), given.doubted("may be cut short")
    if surname.value and not given.value:  # rare in a person, and common in a row that was half read
        return surname.doubted("there is no given name"), replace(given, value=None).doubted("there is no given name")
    return surname, given


def _name(passage: Passage | None, half: int | None) -> Finding:
    if not passage:
        return NOT_FOUND
    value_of = _unfilled if half is None else partial(_half, half=half)
    finding = unchecked(passage, NAMES_PATTERN, value_of)
    split = passage.text.find("<<") if half is not None and "<<" in passage.text else len(passage)
    return replace(finding, passage=(passage[split:] if half else passage[:split]).stripped("<") or passage)


def _half(names: str, half: int) -> str:
    return _unfilled(names.partition("<<")[half])


def _unfilled(text: str) -> str:
    return " ".join(text.replace("<", " ").split())
