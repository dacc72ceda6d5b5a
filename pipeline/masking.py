"""Takes card data out of a page's lines before anything is written."""

from scanmill.pipeline.card_numbers import card_numbers, security_codes
from scanmill.pipeline.geometry import Points
from scanmill.pipeline.text_line import TextLine

SHOWN_FIRST, SHOWN_LAST = 6, 4


def mask_card_data(lines: list[TextLine], reveal_numbers: bool = False) -> list[Points]:
    """Masks `lines`, which are in reading order, and returns the quads of the words that it changed."""
    text = "\n".join(line.text for line in lines)
    hidden = {place for code in security_codes(text) for place in code}
    if not reveal_numbers:
        hidden.update(place for number in card_numbers(text) for place in number[SHOWN_FIRST:-SHOWN_LAST])
    if not hidden:
        return []
    quads = []
    start = 0
    for line in lines:
        for index, word in enumerate(line.words):
            if not hidden.isdisjoint(range(start, start + len(word))):
                line.words[index] = "".join("*" if at in hidden else char for at, char in enumerate(word, start))
                quads.append(line.word_quads[index])
            start += len(word) + 1
    return quads
