"""Takes an earlier OCR layer out of a page."""

import io
import re
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from pikepdf import Array, Dictionary, Name, Object, Page, Pdf, Stream, parse_content_stream, unparse_content_stream

from scanmill.pipeline.loading.pdf import PdfPages

INVISIBLE = 3
SETS_INVISIBLE, BEGINS_TEXT = re.compile(rb"\b3(\.0*)?\s+Tr\b"), re.compile(rb"\bBT\b")
SHOWING = {"Tj", "TJ", "'", '"'}


def remove_old_text(pdf: Pdf, page: Page, shows_text: bool) -> bool:
    """`shows_text` says that born-digital text is visible on it. Returns whether any text remains."""
    remains = _strip(pdf, page, everything=False)
    if remains and not shows_text and _looks_the_same_without_text(page):  # it lies under the scan
        return _strip(pdf, page, everything=True)
    return remains


def _looks_the_same_without_text(page: Page) -> bool:
    pictures = []
    for stripped in (False, True):
        with Pdf.new() as copy:
            copy.pages.append(page)
            if stripped:
                _strip(copy, copy.pages[0], everything=True)
            copy.save(file := io.BytesIO())
        with closing(PdfPages(file, None)) as rendered:
            pictures.append(rendered.picture(1).convert("L").tobytes())
    return pictures[0] == pictures[1]


def _strip(pdf: Pdf, page: Page, everything: bool) -> bool:
    remains = False
    for holder in [page.obj, *_forms(page.obj, set())]:
        content: Any = holder if isinstance(holder, Stream) else holder.get(Name.Contents, Array())
        data = b"\n".join(part.read_bytes() for part in ([content] if isinstance(content, Stream) else content))
        if not BEGINS_TEXT.search(data):
            continue
        if not (everything or SETS_INVISIBLE.search(data)):
            remains = True
            continue
        stripped, visible = _without_text(holder, everything)
        remains |= visible
        if isinstance(holder, Stream):
            holder.write(stripped)
        else:
            holder.Contents = pdf.make_stream(stripped)
    return remains


def _without_text(holder: Object, everything: bool) -> tuple[bytes, bool]:
    """Invisible text stays where visible text follows on from its end, because that would move."""
    kept: list[Any] = []
    modes, hidden, visible = [0], [], False
    dropped: set[int] = set()
    for instruction in parse_content_stream(holder):
        operator = str(instruction.operator)
        if operator == "q":
            modes.append(modes[-1])
        elif operator == "Q" and len(modes) > 1:
            modes.pop()
        elif operator == "Tr" and instruction.operands:
            modes[-1] = int(instruction.operands[0])
        elif operator in SHOWING and (everything or modes[-1] == INVISIBLE):
            hidden.append(len(kept))
        elif operator in SHOWING:
            hidden, visible = [], True
        elif operator in ("ET", "Tm"):
            dropped.update(hidden)
        kept.append(instruction)
    return unparse_content_stream([each for index, each in enumerate(kept) if index not in dropped]), visible


def _forms(holder: Object, seen: set[tuple[int, int]]) -> Iterator[Object]:
    for item in holder.get(Name.Resources, Dictionary()).get(Name.XObject, Dictionary()).as_dict().values():
        if isinstance(item, Stream) and item.get(Name.Subtype) == Name.Form and item.objgen not in seen:
            seen.add(item.objgen)
            yield item
            yield from _forms(item, seen)
