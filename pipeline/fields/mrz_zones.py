"""Finds machine-readable zones, and cuts their rows into the stretches that ICAO 9303 names."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from iso3166 import countries_by_alpha3

from scanmill.pipeline.fields.passages import Passage, View
from scanmill.pipeline.fields.patterns import Pattern
from scanmill.pipeline.text_line import TextLine, digit_count

ANY, LETTER = "[A-Z0-9<]", "[A-ZÑ]"
NAME = rf"{LETTER}+(?:<{LETTER}+)*"
NAMES = rf"(?:{NAME})?(?:<<{NAME}){{0,3}}<*"
NUMBER, DATE, SEX, STATE = rf"{ANY}{{9}}[0-9<]", r"[0-9<]{7}", "[MFX<]", "[A-Z][A-Z<]{2}"
ISSUE = rf"(?<code>[PVIAC][A-Z0-9<])(?<issuer>{STATE})"
PERSON = rf"(?<birth>{DATE})(?<sex>{SEX})(?<expiry>{DATE})"

ZONE_LIKE = re.compile(r"[A-Z0-9<]")
STATES = {*countries_by_alpha3, "D<<", "RKS", "EUE", "UNO", "UNA", "UNK", "XXA", "XXB", "XXC", "XXX", "UTO"}
STATES |= {"GBD", "GBN", "GBO", "GBP", "GBS"}
ROW_LENGTHS = (30, 36, 44)
LEAST_FIT = 1e-8  # the probability that a data row needs under its pattern


def state_odds(code: str) -> float:
    """Specimens and new bodies have codes of their own, so one that is not listed is only unlikely."""
    return 1 if code in STATES else 0.02


def _row(expression: str) -> Pattern:
    """Runs of fillers are easily miscounted, so a row of another length is only unlikely."""

    def odds(text: str) -> float:
        row = text.strip("#")
        return (1 if len(row) in ROW_LENGTHS else 0.002) * (state_odds(row[2:5]) if ISSUE in expression else 1)

    return Pattern(rf"#{{0,2}}(?<whole>{expression})#{{0,4}}", prior=odds, allows_strays=True, width=4)


NAME_ROW = _row(rf"{ISSUE}(?<names>{NAMES})")
DATA_ROW = _row(rf"(?<number>{NUMBER})(?<nationality>{STATE}){PERSON}(?<optional>{ANY}{{3,19}})(?<composite>[0-9<])")
VISA_ROW = _row(rf"(?<number>{NUMBER})(?<nationality>{STATE}){PERSON}(?<optional>{ANY}{{2,20}})")
TD1_ROWS = (
    _row(rf"{ISSUE}(?<number>{NUMBER})(?<optional>{ANY}{{2,19}})"),
    _row(rf"{PERSON}(?<nationality>{STATE})(?<optional_2>{ANY}{{6,15}})(?<composite>[0-9<])"),
    _row(rf"(?<names>{NAMES})"),
)
FRENCH_ROWS = (
    _row(rf"(?<code>ID)(?<issuer>FRA)(?<surname>{NAME}<*)(?<optional>(?:{ANY}{{3}}[0-9]{{3}})?)"),
    _row(
        rf"(?<number>[0-9]{{4}}[A-Z0-9]{{3}}[0-9]{{6}})(?<given>{LETTER}[A-Z<]{{9,16}})(?<birth>{DATE})(?<sex>[MF])(?<composite>[0-9])"
    ),
)


@dataclass
class Zone:
    format: str
    view: View
    rows: list[Passage]
    parts: dict[str, Passage]  # by the names in the patterns; those of a row that was not found are missing


def find_zones(lines: Sequence[TextLine]) -> Iterator[Zone]:
    pieces = [line for line in lines if len(ZONE_LIKE.findall(line.text)) >= 0.6 * len(line.text) > 1]
    used: set[TextLine] = set()
    for anchor in sorted(pieces, key=lambda line: -len(line.text)):
        if anchor in used or digit_count(anchor.text) < 6 or len(anchor.text) < 12:
            continue
        view = View(lines, anchor)
        near = [line for line in view.within(-60, 100, -5, 5) if line in pieces and 0.6 < view.boxes[line].height < 1.7]
        rows = [_trimmed(row) for row in view.rows((line for line in near if line not in used), widest_gap=2)]
        own = [row for row in rows if anchor in row.lines]
        if own and (zone := _zone_around(own[0], rows, view)):
            used.update(line for row in zone.rows for line in row.lines)
            yield zone


def _trimmed(row: Passage) -> Passage:
    """Without the words beside a zone that are only in line with it."""
    core = Passage.of(line for line in row.lines if re.search(r"<|\d{4}", line.text))
    return core if len(core) >= ROW_LENGTHS[0] and len(row.text.replace(" ", "")) not in ROW_LENGTHS else row


def _zone_around(data: Passage, rows: list[Passage], view: View) -> Zone | None:
    length = len(data.text.replace(" ", ""))
    above, below = _neighbour(data, rows, view, -1), _neighbour(data, rows, view, 1)
    is_visa = bool(above and re.match(r"\W?V", above.text))
    layouts: list[tuple[str, tuple[Pattern, ...], range]] = [
        ("two rows", (NAME_ROW, VISA_ROW if is_visa else DATA_ROW), range(30, 54)),
        ("TD1", TD1_ROWS, range(24, 37)),
        ("French", FRENCH_ROWS, range(31, 42)),
    ]
    fits = [
        (candidates[0], name, patterns)
        for name, patterns, lengths in layouts
        if length in lengths and (candidates := patterns[1].decode(data))
    ]
    if not fits:
        return None
    best, name, patterns = max(fits, key=lambda fit: fit[0].probability)
    if best.probability < LEAST_FIT or not ("<" in best.text or (above and "<" in above.text)):
        return None
    parts = patterns[1].groups(data, best)
    if digit_count(best.text) < 8:
        return None
    if name == "two rows":
        name = (("TD2", "TD3"), ("MRV-B", "MRV-A"))[is_visa][len(parts["whole"]) >= 40]
    zone = Zone(name, view, [data], parts)
    for row, pattern in zip((above, below), patterns[::2], strict=False):
        if row and (candidates := pattern.decode(row)):
            zone.rows.append(row)
            zone.parts = pattern.groups(row, candidates[0]) | zone.parts
    return zone if len(zone.rows) > 1 or len(parts["whole"]) in ROW_LENGTHS else None


def _neighbour(data: Passage, rows: list[Passage], view: View, side: int) -> Passage | None:
    """The next row that way, if it starts where this one does."""
    own = view.box(data)

    def step(row: Passage) -> float:
        return side * (view.box(row[:8]).y - view.box(data[:8]).y)

    aligned = [
        row for row in rows if len(row) > 7 and abs(view.box(row).left - own.left) < 2.5 and 0.6 < step(row) < 3.2
    ]
    return min((row for row in aligned if "<" in row.text or len(row) > 26), key=step, default=None)
