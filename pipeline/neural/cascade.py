"""The quick recogniser reads every line, and the full one only the words and Chinese characters that it doubts."""

import math
from collections.abc import Callable

import numpy as np

from scanmill.pipeline.geometry import Floats
from scanmill.pipeline.neural.runtime import LATIN_CLASSES, STRIP_STRIDE, Steps

TRUSTED, TRUSTED_CHINESE = 0.95, 0.9
SPACE, FILLER, ZERO, NINE = (ord(char) - 31 for char in " <09")  # every alphabet begins with ASCII
LONG_NUMBER = 12  # digits; what is masked or verified rests on the full recogniser's probabilities
# In steps: how far beyond a doubtful stretch the full recogniser looks, and the reach of a Chinese character.
CONTEXT, REACH = 3, 2
MOST_REREAD = 0.8  # of a line; any more, and it is read whole

Span = tuple[int, int]  # of steps


def with_doubts_reread(quick: Steps, columns: Floats, full: Callable[[Floats], Steps]) -> Steps:
    """The doubtful stretches are cut out and set end to end, which the full recogniser takes for a shorter line."""
    count = -(-columns.shape[1] // STRIP_STRIDE)
    spans = doubtful_spans(quick, count)
    if not spans:
        return quick
    windows = _merged([(max(start - CONTEXT, 0), min(end + CONTEXT, count)) for start, end in spans])
    if sum(end - start for start, end in windows) > MOST_REREAD * count:
        return full(columns)
    reread = full(np.hstack([columns[:, start * STRIP_STRIDE : end * STRIP_STRIDE] for start, end in windows]))
    places = np.concatenate([np.arange(*window) for window in windows])[reread.positions]
    doubted = np.zeros(count, bool)
    for start, end in spans:
        doubted[start:end] = True
    positions = np.concatenate([quick.positions, places])
    kept = np.flatnonzero(np.concatenate([~doubted[quick.positions], doubted[places]]))
    kept = kept[positions[kept].argsort()]
    return Steps(positions[kept], *(np.concatenate(pair)[kept] for pair in zip(quick[1:], reread[1:], strict=True)))


def doubtful_spans(steps: Steps, count: int) -> list[Span]:
    """Each runs from one anchor to the next: a space or a Chinese character that was read surely, or the line's end."""
    classes = steps.classes
    if np.count_nonzero((classes >= ZERO) & (classes <= NINE) | (classes == FILLER)) >= LONG_NUMBER:
        return [(0, count)]
    unsure = np.flatnonzero(steps.probabilities < TRUSTED).tolist()
    if not (doubts := [index for index in unsure if not _is_harmless(steps, index)]):
        return []
    is_anchor = (classes == SPACE) | (classes >= LATIN_CLASSES)
    is_anchor[unsure] &= steps.probabilities[unsure] > TRUSTED_CHINESE
    is_anchor[doubts] = False
    anchors, reaches = steps.positions[is_anchor], np.where(classes[is_anchor] == SPACE, 0, REACH)
    starts, ends = [0, *(anchors + reaches + 1).tolist()], [*(anchors - reaches).tolist(), count]
    places = steps.positions[doubts]
    gaps = np.searchsorted(anchors, places).tolist()
    return _merged([(min(starts[gap], at), max(ends[gap], at + 1)) for gap, at in zip(gaps, places.tolist(), strict=True)])


def _is_harmless(steps: Steps, index: int) -> bool:
    """Whether the only doubt is if a character that is surely read at the next step also lasts for this one."""
    own, probability = steps.classes[index], steps.probabilities[index]
    if own >= LATIN_CLASSES and probability > TRUSTED_CHINESE:
        return True
    for other in (index - 1, index + 1):
        if 0 <= other < len(steps.classes) and abs(steps.positions[other] - steps.positions[index]) == 1:
            label = steps.classes[other]
            if label and own in (0, label):
                here, there = (_probability(steps, at, label) for at in (index, other))
                if here + _probability(steps, index, 0) > TRUSTED and 1 - (1 - here) * (1 - there) > TRUSTED:
                    return True
    return False


def _probability(steps: Steps, index: int, label: int) -> float:
    if label < LATIN_CLASSES:
        logit = steps.latin[index, label]
    else:
        logit = steps.rival_logits[index][steps.rivals[index] == label].max(initial=-np.inf)
    return math.exp(logit) * float(steps.probabilities[index])


def _merged(spans: list[Span]) -> list[Span]:
    merged = spans[:1]
    for start, end in spans[1:]:
        if start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(merged[-1][1], end)
        else:
            merged.append((start, end))
    return merged
