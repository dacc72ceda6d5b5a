"""Takes card data out of a page's lines and fields before anything is written."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from scanmill.pipeline.card_numbers import LONGEST, SHORTEST, card_numbers, security_codes
from scanmill.pipeline.fields import Survey
from scanmill.pipeline.fields.bank_card import Card
from scanmill.pipeline.fields.verdicts import Finding, Found
from scanmill.pipeline.geometry import Points
from scanmill.pipeline.text_line import TextLine

SHOWN_FIRST, SHOWN_LAST = 6, 4
Character = tuple[TextLine, int]


class Mask:
    """For lines in reading order."""

    def __init__(self, lines: Sequence[TextLine], found: Survey, reveal_numbers: bool = False) -> None:
        self._reveal_numbers = reveal_numbers
        text = "\n".join(line.text for line in lines)
        numbers = list(card_numbers(text))
        codes = [place for code in security_codes(text, numbers) for place in code]
        self._hidden: set[Character] = set()
        if codes or numbers:
            characters = [(line, index) for line in lines for index in range(len(line.text) + 1)]
            spared = {
                each
                for document in found.identities
                for passage in document.not_card_numbers
                for each in passage.printed()
            }
            self._hidden.update(characters[place] for place in codes)
            for number in [] if reveal_numbers else numbers:
                if not spared.issuperset(characters[place] for place in number):
                    self._hidden.update(characters[place] for place in number[SHOWN_FIRST:-SHOWN_LAST])
        for card in found.cards:
            self._hidden.update(each for code in card.security_codes for each in code.printed())
            self._hidden.update(() if reveal_numbers else _middle_of(card))
        self._lines = {line for line, _ in self._hidden}

    def words(self, line: TextLine) -> list[str]:
        if line not in self._lines:
            return line.words
        return _starred(line.text, {index for each, index in self._hidden if each is line}).split(" ")

    def quads(self, lines: Sequence[TextLine]) -> list[Points]:
        """Of the words that it changes."""
        changed = (
            zip(line.words, self.words(line), line.word_quads, strict=True) for line in lines if line in self._lines
        )
        return [quad for words in changed for word, masked, quad in words if word != masked]

    def field(self, document: Found, name: str) -> Finding:
        finding = document.fields[name]
        if isinstance(document, Card) and name in ("number", "network"):
            if name == "network" or self._reveal_numbers:
                return finding
            hidden = slice(SHOWN_FIRST, -SHOWN_LAST) if document.is_whole else slice(None)
            return finding.converted(lambda number: _starred(number, range(len(number))[hidden]))
        printed = list(finding.passage.printed())
        if finding.value and not self._hidden.isdisjoint(printed):
            return replace(finding, value="".join(" ".join(self.words(line))[index] for line, index in printed))
        if self._reveal_numbers or document.not_card_numbers:
            return finding
        # A pattern can make a whole number of what the line's own text does not show as one.
        return finding.converted(
            lambda value: _starred(
                value, {place for number in card_numbers(value) for place in number[SHOWN_FIRST:-SHOWN_LAST]}
            )
        )


def _middle_of(card: Card) -> list[Character]:
    """The lines may have more or fewer characters than the number, so what shows is limited by both."""
    printed = [(line, index) for line, index in card.fields["number"].passage.printed() if line.text[index] not in " -"]
    if not card.is_whole:
        return printed
    return [*printed[SHOWN_FIRST:-SHOWN_LAST], *card.number[SHOWN_FIRST:-SHOWN_LAST].printed()]


def _starred(text: str, places: Collection[int]) -> str:
    return "".join("*" if index in places and char not in " -" else char for index, char in enumerate(text))


def masked_correction(kind: str, name: str, reading: str | None, typed: str, reveal_numbers: bool = False) -> str:
    """What a clerk typed in place of `reading`, which is masked already."""
    figures = [index for index, char in enumerate(typed) if char.isdigit()]
    was_masked = "*" in (reading or "") and kind != "hk_id"  # whose symbols are stars
    numbers = [] if (kind, name) == ("hk_id", "commercial_code") else list(card_numbers(typed))
    hidden = {place for code in security_codes(typed, numbers) for place in code}
    if was_masked or (kind, name) == ("bank_card", "number"):
        numbers.append(figures)
        hidden.update(() if SHORTEST <= len(figures) <= LONGEST else figures)
    hidden.update(place for number in numbers if not reveal_numbers for place in number[SHOWN_FIRST:-SHOWN_LAST])
    return _starred(typed, hidden)
