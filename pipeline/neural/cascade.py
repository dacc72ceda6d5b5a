"""The quick recogniser reads every line, and the full one only the words and Chinese characters that it doubts."""

from collections.abc import Callable, Sequence

import numpy as np

from scanmill.pipeline.geometry import Floats, Pixels
from scanmill.pipeline.neural.doubts import Span, doubtful_spans, is_a_cards_number, windows
from scanmill.pipeline.neural.runtime import STRIP_STRIDE, Steps, classes_at, step_count

SAMPLE_COLUMNS = 1700  # most of a row
HARD_PAGE = 0.8  # the share of the sample that is doubted, above which the quick recogniser saves nothing
CARDS_COLUMNS = 6000  # a page with more print than a few cards have is a receipt or a form

Reader = Callable[[Sequence[Floats]], list[Steps]]


def cascaded(inputs: Sequence[Floats], quick: Reader, full: Reader) -> list[Steps]:
    """A page on which a sample of lines is mostly doubted goes straight to the full recogniser."""
    total = sum(columns.shape[1] for columns in inputs)
    stride = max(total // SAMPLE_COLUMNS, 1)
    read = dict(
        zip(sampled := range(stride // 2, len(inputs), stride), quick([inputs[at] for at in sampled]), strict=True)
    )
    doubts = {index: doubtful_spans(read[index], step_count(inputs[index])) for index in sampled}
    doubted = sum(end - start for spans in doubts.values() for start, end in windows(spans))
    rest = [index for index in range(len(inputs)) if index not in read]
    if doubted <= HARD_PAGE * sum(step_count(inputs[index]) for index in sampled):
        read |= zip(rest, quick([inputs[index] for index in rest]), strict=True)
        doubts |= {index: doubtful_spans(read[index], step_count(inputs[index])) for index in rest}
    else:
        doubts |= {index: [(0, step_count(inputs[index]))] for index in rest}
    if any(is_a_cards_number(steps, total <= CARDS_COLUMNS) for steps in read.values()):
        doubts = {index: [(0, step_count(columns))] for index, columns in enumerate(inputs)}
    # A line's doubtful stretches are set end to end, which the full recogniser takes for a shorter line.
    doubts = {index: spans for index, spans in doubts.items() if spans}
    abridged = [
        np.hstack([inputs[index][:, start * STRIP_STRIDE : end * STRIP_STRIDE] for start, end in windows(spans)])
        for index, spans in doubts.items()
    ]
    for (index, spans), steps in zip(doubts.items(), full(abridged), strict=True):
        read[index] = steps if spans == [(0, step_count(inputs[index]))] else _spliced(read[index], steps, spans)
    return [read[index] for index in range(len(inputs))]


def _spliced(quick: Steps, reread: Steps, spans: list[Span]) -> Steps:
    places = np.concatenate([np.arange(*window) for window in windows(spans)])[reread.positions]
    positions = np.concatenate([quick.positions, places])
    is_doubted = np.searchsorted([end for span in spans for end in span], positions, "right") % 2 == 1
    kept = np.flatnonzero(is_doubted == (np.arange(len(positions)) >= len(quick.positions)))
    kept = kept[positions[kept].argsort()]
    others: list[Pixels] = [np.concatenate(pair)[kept] for pair in zip(quick[1:], reread[1:], strict=True)]
    return Steps(positions[kept], *others)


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
