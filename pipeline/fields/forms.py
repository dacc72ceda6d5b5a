"""Users' own kinds: each value follows its label, on the same row or under it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import regex

from scanmill.pipeline.fields.dates import if_real, iso
from scanmill.pipeline.fields.kinds import Form, FormField
from scanmill.pipeline.fields.passages import Passage, View
from scanmill.pipeline.fields.patterns import Pattern, as_printed, unspaced
from scanmill.pipeline.fields.verdicts import CONFIDENT, NOT_FOUND, UNSURE, Finding, Found, unchecked
from scanmill.pipeline.text_line import HAN, TextLine

FILLER = " :：_.·…|"
EMPTY_BOXES, MARKED_BOXES = "☐□口○〇", "☑☒■●✓✔√✗×Xx区図☓"
BOX = Pattern(
    "[01]", lambda char: "0" if char in EMPTY_BOXES else "1" if char in MARKED_BOXES else None if char.strip() else ""
)
DATE = re.compile(r"(?P<republic>民[國国])?\D{0,2}(?P<date>\d{1,4}\D{1,3}\d{1,2}\D{1,3}\d{1,4})")
DATE_PATTERN = Pattern(r"/*[0-9]{1,4}/+[0-9]{1,2}/+[0-9]{1,4}/*", lambda char: char if char in "0123456789" else "/")
REPUBLIC_ERA = 1911
BETWEEN_HAN = re.compile(f"(?<={HAN.pattern}) | (?={HAN.pattern})")
BLANK = Finding(None, "read", "left blank", 1)


class Label(NamedTuple):
    row: int
    start: int
    end: int


@cache
def _wording(text: str, errors: int) -> regex.Pattern[str]:
    letters = " ?".join(map(regex.escape, text.replace(" ", "").strip(FILLER)))
    return regex.compile(rf"(?ei)(?<![a-z])(?:{letters}){{e<={errors}}}(?![a-z])")


def _matches(text: str, wording: str) -> list[regex.Match[str]]:
    """Exactly or, failing that, with a misread character in every five, or in every four of Chinese."""
    errors = len(wording) // (4 if HAN.search(wording) else 5)
    return list(_wording(wording, 0).finditer(text)) or list(_wording(wording, errors).finditer(text))


def find(form: Form, lines: Sequence[TextLine], forced: bool) -> Iterator[Found]:
    text = " ".join(line.text for line in lines)
    if not lines or not (forced or all(_matches(text, wording) for wording in form.identify)):
        return
    headings = [line for line in lines if _matches(line.text, form.identify[0])] or [
        max(lines, key=lambda line: len(line.text))
    ]
    taken: set[TextLine] = set()
    for heading in headings:
        if heading in taken:
            continue
        view = View(lines, heading)
        taken.update(view.boxes)
        rows = view.rows(view.boxes)
        titles = [index for index, row in enumerate(rows) if _matches(row.text, form.identify[0])]
        for start, end in pairwise([0, *titles[1:], len(rows)]):
            sheet = _Sheet(form, rows[start:end], view)
            # A letter that only mentions the form has its title, but not its labels.
            if forced or 2 * len(sheet.labels) >= len(form.fields):
                yield Found(form.name, view.heading, {name: sheet.finding(name) for name in form.fields})


class _Sheet:
    def __init__(self, form: Form, rows: list[Passage], view: View) -> None:
        self._form, self._rows, self._view = form, rows, view
        self.labels: dict[str, Label] = {}
        # Longer labels first, so that "Name" is not found inside "Name of witness".
        for name, field in sorted(form.fields.items(), key=lambda item: -max(map(len, item[1].label))):
            if label := self._label(field):
                self.labels[name] = label

    def finding(self, name: str) -> Finding:
        field, label = self._form.fields[name], self.labels.get(name)
        if label is None:
            return replace(NOT_FOUND, reason="its label was not found")
        if field.type == "checkbox":
            return _box_before(self._rows[label.row], label.start).converted(
                lambda state: "yes" if state == "1" else "no"
            )
        parts = self._value(label, field.lines)
        if not parts:
            where = self._rows[label.row][label.start : label.end]
            return replace(BLANK if field.optional else replace(NOT_FOUND, reason="blank"), passage=where)
        value = sum(parts, Passage())
        if field.choices:
            return _choice(parts, field)
        if field.type == "date":
            return _date(value, field)
        if field.pattern:
            printed = regex.fullmatch(field.pattern, value.text)
            return unchecked(value, Pattern(field.pattern, as_printed if printed or " " in field.pattern else unspaced))
        return unchecked(value, value_of=lambda text: BETWEEN_HAN.sub("", " ".join(text.split())))

    def _label(self, field: FormField) -> Label | None:
        found = []
        for index, row in enumerate(self._rows):
            for match in (match for wording in field.label for match in _matches(row.text, wording)):
                start, end = match.span()
                if not any(
                    other.row == index and other.start < end and start < other.end for other in self.labels.values()
                ):
                    # A label stands at the start of a cell, or before a colon; the same words may occur in a value.
                    starts_cell = start < 2 or row.glyphs[start - 1].line is not row.glyphs[start - 2].line
                    colon = (
                        row.text[end:].lstrip()[:1] in ("", ":", "：")
                        or row.glyphs[end].line is not row.glyphs[end - 1].line
                    )
                    found.append((sum(match.fuzzy_counts) - starts_cell - colon, Label(index, start, end)))
        return min(found)[1] if found else None

    def _value(self, label: Label, most_rows: int) -> list[Passage]:
        """What follows the label, up to the next, and then what lies under both."""
        row, view = self._rows[label.row], self._view
        following = [
            other.start for other in self.labels.values() if other.row == label.row and other.start >= label.end
        ]
        stop = min(following, default=len(row))
        parts = [part] if (part := row[label.end : stop].stripped(FILLER)) else []
        own = view.box(row[label.start : label.end])
        left, right = own.left - own.height, view.x(row.glyphs[stop]) - own.height if following else float("inf")
        last = own.y
        for index in range(label.row + 1, len(self._rows)):
            below = self._rows[index]
            inside = [place for place, glyph in enumerate(below.glyphs) if left < view.x(glyph) < right]
            if not inside:
                continue
            is_labelled = any(
                other.row == index and inside[0] <= other.start <= inside[-1] for other in self.labels.values()
            )
            if len(parts) >= most_rows or is_labelled or view.box(below).y - last > 2.6 * own.height:
                break
            parts += filter(None, [below[inside[0] : inside[-1] + 1].stripped(FILLER)])
            last = view.box(below).y
        return parts


def _box_before(row: Passage, start: int) -> Finding:
    box = row[:start].find(r"(?<![A-Za-z])(\S) ?$", 1)
    finding = unchecked(box, BOX)
    return (
        finding if finding.value else replace(finding, reason="its box was not found", passage=box or row[start:][:1])
    )


def _choice(rows: list[Passage], field: FormField) -> Finding:
    boxes: dict[str, Finding] = {}
    taken: set[tuple[int, int]] = set()
    for choice in sorted(field.choices or [], key=len, reverse=True):
        places = [(index, match) for index, row in enumerate(rows) for match in _matches(row.text, choice)]
        index, match = next(((i, m) for i, m in places if (i, m.start()) not in taken), (0, None))
        boxes[choice] = _box_before(rows[index], match.start()) if match else NOT_FOUND
        taken.update((index, place) for place in (range(*match.span()) if match else ()))
    marked = [choice for choice in field.choices or [] if boxes[choice].value == "1"]
    confidence = min(box.confidence for box in boxes.values())
    finding = Finding(
        "; ".join(marked) or None, "read", "nothing to check it against", confidence, sum(rows, Passage())
    )
    if unread := [choice for choice, box in boxes.items() if box.value is None]:
        return finding.doubted(f"the box for {unread[0]} was not found")
    if confidence < CONFIDENT:
        return finding.doubted(UNSURE)
    if len(marked) > 1 and not field.multiple:
        return finding.doubted("more than one box is marked")
    return finding if marked or field.optional else finding.doubted("no box is marked")


def _date(value: Passage, field: FormField) -> Finding:
    match = DATE.search(value.text)
    finding = unchecked(
        value[slice(*match.span("date"))] if match else value,
        DATE_PATTERN,
        lambda text: " ".join(re.findall(r"\d+", text)),
    )
    if not (match and finding.value):
        return replace(finding, value=None).doubted("not a date")
    first, second, _ = parts = finding.value.split()
    order = field.order or (
        "ymd" if len(first) > 2 or match["republic"] or "年" in value.text else "mdy" if int(second) > 12 else "dmy"
    )
    year, month, day = (parts[order.index(letter)] for letter in "ymd")
    republic = match["republic"] or len(year) == 3
    finding = if_real(
        replace(finding, value=iso(int(year) + (REPUBLIC_ERA if republic else 2000 * (len(year) < 3)), month, day))
    )
    if len(year) < 3 and not republic:
        return finding.doubted("the century is not given")
    if order == "dmy" and not field.order and int(first) <= 12 and int(first) != int(second):
        return finding.doubted("day and month could be either way round; give the field an order")
    return finding
