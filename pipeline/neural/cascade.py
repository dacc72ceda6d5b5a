"""The quick recogniser reads every line, and the full one only the words and Chinese characters that it doubts."""

from collections.abc import Callable, Sequence

import numpy as np

from scanmill.pipeline.geometry import Floats, Pixels
from scanmill.pipeline.neural.doubts import Span, doubtful_spans, is_a_cards_number, is_a_zone, trust_in, windows
from scanmill.pipeline.neural.runtime import STRIP_STRIDE, Steps, classes_at, step_count

HARD_PAGE = 0.8  # the share of it that is doubted, above which the rest is not to be trusted either
FAINT = 0.35  # of the page's contrast; such a line passes for show-through unless it is read very surely
CARDS_COLUMNS = 6000  # a page with more print than a few cards have is a receipt or a form
CARD_COLUMNS = 2000  # unless it has a long number for each this many

Reader = Callable[[Sequence[Floats]], list[Steps]]


def cascaded(inputs: Sequence[Floats], contrasts: Sequence[float], quick: Reader, full: Reader) -> list[Steps]:
    if not inputs:
        return []
    read, counts = quick(inputs), [step_count(columns) for columns in inputs]
    trust, faint = trust_in(read), FAINT * sorted(contrasts)[len(contrasts) * 2 // 3]
    doubts = {
        index: [(0, count)] if contrast < faint else doubtful_spans(steps, count, trust)
        for index, (steps, count, contrast) in enumerate(zip(read, counts, contrasts, strict=True))
    }
    doubted = sum(min(end, counts[index]) - start for index, spans in doubts.items() for start, end in windows(spans))
    if doubted > HARD_PAGE * sum(counts) or _has_cards(read, sum(counts) * STRIP_STRIDE):
        return full(inputs)
    # A line's doubtful stretches are set end to end, which the full recogniser takes for a shorter line.
    doubts = {index: spans for index, spans in doubts.items() if spans}
    abridged = [
        np.hstack([inputs[index][:, start * STRIP_STRIDE : end * STRIP_STRIDE] for start, end in windows(spans)])
        for index, spans in doubts.items()
    ]
    for (index, spans), steps in zip(doubts.items(), full(abridged), strict=True):
        read[index] = steps if spans == [(0, counts[index])] else _spliced(read[index], steps, spans)
    return read


def _has_cards(page: Sequence[Steps], columns: int) -> bool:
    """Or IDs. Every field of such a document deserves the full recogniser."""
    numbers = sum(map(is_a_cards_number, page))
    return any(map(is_a_zone, page)) or (numbers > 0 and columns <= max(CARDS_COLUMNS, numbers * CARD_COLUMNS))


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

    `table` is changed in place.
    """
    rows, blanks = np.arange(len(table)), table[:, 0].copy()
    table[:, 0] = -1  # whole rows are searched much faster
    columns, table[:, 0] = table.argmax(1), blanks
    classes, shares = classes_at(rows, columns, rivals), table[rows, columns]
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
