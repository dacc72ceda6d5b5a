"""The quick recogniser reads every line, and the full one only the words and Chinese characters that it doubts."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from scanmill.pipeline.geometry import Floats, Pixels
from scanmill.pipeline.neural.model import Model
from scanmill.pipeline.neural.runtime import LATIN_CLASSES, STRIP_STRIDE, Steps, classes_at, step_count

# A step is doubted if its best class has less than this, or other characters have more than RIVALRY.
TRUSTED, TRUSTED_CHINESE, RIVALRY = 0.93, 0.8, 0.015
# Every alphabet begins with the bundled one.
CLASS_OF = {char: index for index, char in enumerate(Model.named("neural").alphabet[:LATIN_CLASSES], 1)}
SPACE, FILLER = CLASS_OF[" "], CLASS_OF["<"]
FIGURES, RULES = (frozenset(map(CLASS_OF.get, chars)) for chars in ("0123456789<", " -–—_=*.·…~"))
SHORTEST_RULE = 8  # marks; how many dashes or dots it has is not worth a second reading
LONG_NUMBER = 12  # digits; what is masked or verified rests on the full recogniser's probabilities
CARD_NUMBER = 15
# In steps: how far beyond a doubtful stretch the full recogniser looks, and the reach of a Chinese character.
CONTEXT, REACH = 6, 2
SAMPLE_COLUMNS = 1700  # most of a row
HARD_PAGE = 0.6  # the share of the sample that is doubted, above which the quick recogniser saves nothing
MOST_REREAD = 0.7  # of a line; any more, and it is read whole

Span = tuple[int, int]  # of steps
Reader = Callable[[Sequence[Floats]], list[Steps]]


def cascaded(inputs: Sequence[Floats], quick: Reader, full: Reader) -> list[Steps]:
    """A page on which a sample of lines is mostly doubted goes straight to the full recogniser."""
    total = sum(columns.shape[1] for columns in inputs)
    stride = max(total // SAMPLE_COLUMNS, 1)
    read = dict(
        zip(sampled := range(stride // 2, len(inputs), stride), quick([inputs[at] for at in sampled]), strict=True)
    )
    doubts = {index: doubtful_spans(read[index], step_count(inputs[index])) for index in sampled}
    doubted = sum(end - start for spans in doubts.values() for start, end in _windows(spans))
    rest = [index for index in range(len(inputs)) if index not in read]
    if doubted <= HARD_PAGE * sum(step_count(inputs[index]) for index in sampled):
        read |= zip(rest, quick([inputs[index] for index in rest]), strict=True)
        doubts |= {index: doubtful_spans(read[index], step_count(inputs[index])) for index in rest}
    else:
        doubts |= {index: [(0, step_count(inputs[index]))] for index in rest}
    if any(map(_is_a_cards_number, read.values())):
        doubts = {index: [(0, step_count(columns))] for index, columns in enumerate(inputs)}
    # A line's doubtful stretches are set end to end, which the full recogniser takes for a shorter line.
    doubts = {index: spans for index, spans in doubts.items() if spans}
    abridged = [
        np.hstack([inputs[index][:, start * STRIP_STRIDE : end * STRIP_STRIDE] for start, end in _windows(spans)])
        for index, spans in doubts.items()
    ]
    for (index, spans), steps in zip(doubts.items(), full(abridged), strict=True):
        read[index] = steps if spans == [(0, step_count(inputs[index]))] else _spliced(read[index], steps, spans)
    return [read[index] for index in range(len(inputs))]


def _is_a_cards_number(steps: Steps) -> bool:
    """Or an ID's. Every field of such a document deserves the full recogniser."""
    if len(steps.classes) < CARD_NUMBER:
        return False
    marks = [label for label in steps.classes.tolist() if label > SPACE]
    return sum(map(FIGURES.__contains__, marks)) >= max(CARD_NUMBER, 0.9 * len(marks)) or marks.count(FILLER) > 2


def _windows(spans: list[Span]) -> list[Span]:
    return _merged([(max(start - CONTEXT, 0), end + CONTEXT) for start, end in spans])


def _spliced(quick: Steps, reread: Steps, spans: list[Span]) -> Steps:
    places = np.concatenate([np.arange(*window) for window in _windows(spans)])[reread.positions]
    positions = np.concatenate([quick.positions, places])
    is_doubted = np.searchsorted([end for span in spans for end in span], positions, "right") % 2 == 1
    kept = np.flatnonzero(is_doubted == (np.arange(len(positions)) >= len(quick.positions)))
    kept = kept[positions[kept].argsort()]
    others: list[Pixels] = [np.concatenate(pair)[kept] for pair in zip(quick[1:], reread[1:], strict=True)]
    return Steps(positions[kept], *others)


def doubtful_spans(steps: Steps, count: int) -> list[Span]:
    """Each runs from one anchor to the next: a space or a Chinese character that was read surely, or the line's end."""
    classes = steps.classes.tolist()
    if sum(map(FIGURES.__contains__, classes)) >= LONG_NUMBER:
        return [(0, count)]
    if sum(map(bool, classes)) > SHORTEST_RULE and RULES.issuperset(filter(None, classes)):
        return []
    spans, start, last_doubt = [], 0, None
    for position, label, probability, blank in zip(
        steps.positions.tolist(), classes, steps.probabilities.tolist(), steps.latin[:, 0].tolist(), strict=True
    ):
        rivals = 1 - probability * (1 + math.exp(blank))
        if probability < TRUSTED_CHINESE if label >= LATIN_CLASSES else probability < TRUSTED or rivals > RIVALRY:
            start, last_doubt = min(start, position), position
        elif label == SPACE or label >= LATIN_CLASSES:
            reach = 0 if label == SPACE else REACH
            if last_doubt is not None:
                spans.append((start, max(position - reach, last_doubt + 1)))
            start, last_doubt = position + reach + 1, None
    spans = _merged(spans if last_doubt is None else [*spans, (start, count)])
    return [(0, count)] if sum(end - start for start, end in _windows(spans)) > MOST_REREAD * count else spans


def sharpen(positions: Pixels, table: Floats, rivals: Pixels) -> None:
    """Lacking an LSTM, the quick recogniser often shares a character between two steps. The surer one gets it all.

    `table` has each step's probabilities for the Latin classes and then for its rivals, and is changed in place.
    """
    columns = table[:, 1:].argmax(1) + 1
    classes, shares = classes_at(columns, rivals), table[np.arange(len(table)), columns]
    is_same = (np.diff(positions) == 1) & (classes[1:] == classes[:-1])
    gives_on, gives_back = np.zeros((2, len(table)), bool)
    gives_on[:-1], gives_back[1:] = is_same & (shares[:-1] < shares[1:]), is_same & (shares[1:] <= shares[:-1])
    # Between two surer steps, the doubt is a real one: whether the letter is doubled.
    for givers, side in ((np.flatnonzero(gives_on & ~gives_back), 1), (np.flatnonzero(gives_back & ~gives_on), -1)):
        takers = givers + side
        taken = np.minimum(shares[givers], table[takers, 0])
        table[takers, 0] -= taken
        table[takers, columns[takers]] += taken
    givers = np.flatnonzero(gives_on ^ gives_back)
    table[givers, 0] += table[givers, columns[givers]]
    table[givers, columns[givers]] = 0


def _merged(spans: list[Span]) -> list[Span]:
    merged = spans[:1]
    for start, end in spans[1:]:
        if start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(merged[-1][1], end)
        else:
            merged.append((start, end))
    return merged
