"""Which stretches of a line the quick recogniser's reading cannot be trusted on."""

import math
import string
from typing import NamedTuple

import numpy as np

from scanmill.pipeline.ctc import greedy_peaks
from scanmill.pipeline.neural.model import Model
from scanmill.pipeline.neural.runtime import LATIN_CLASSES, Steps
from scanmill.pipeline.neural.vocabulary import is_listed, rarity


class Trust(NamedTuple):
    """What a step's best class needs, not to be doubted."""

    latin: float
    rivalry: float  # the most that other characters may have
    chinese: float
    # Less will do within a listed word, which a wrong character would hardly spell.
    in_a_word: float
    in_a_chinese_word: float


# The quick recogniser knows accents and Traditional Chinese less well, and the word list has many words both ways.
USUAL, WARY = Trust(0.85, 0.04, 0.5, 0.5, 0.15), Trust(0.95, 0.01, 0.95, 1, 1)
SHORTEST_WORD = 3
TRUSTED_LINE = 0.65  # with less on average, it might be dropped as nonsense
PUNCTUATION = ".,:;!?()\"'“”‘’"
CHARACTERS = ["", *Model.named("neural").alphabet]  # by class; a model with others has no quick recogniser
SPACE, FILLER = CHARACTERS.index(" "), CHARACTERS.index("<")
FIGURES, RULES = (frozenset(map(CHARACTERS.index, chars)) for chars in ("0123456789<", " -–—_=*.·…~"))
NOT_PLAIN_LETTERS = np.array([char not in ("", *string.ascii_letters) for char in CHARACTERS[:LATIN_CLASSES]])
UNFAMILIAR = frozenset(
    label
    for label, char in enumerate(CHARACTERS)
    if char.isalpha() and (char > "z" if label < LATIN_CLASSES else not char.encode("gb2312", "ignore"))
)
NEGLIGIBLE, FAINT_SPACE = math.log(USUAL.rivalry), math.log(0.01)
SHORTEST_RULE = 8  # marks; how many dashes or dots it has is not worth a second reading
LONG_NUMBER = 12  # digits; what is masked or verified rests on the full recogniser's probabilities
CARD_NUMBER = 15
# In steps: how far beyond a doubtful stretch the full recogniser looks, and the reach of a Chinese character.
CONTEXT, REACH = 6, 2
MOST_REREAD = 0.7  # of a line; any more, and it is read whole

Span = tuple[int, int]  # of steps


def is_a_cards_number(steps: Steps, is_sparse: bool) -> bool:
    """Or an ID's. Every field of such a document deserves the full recogniser."""
    if len(steps.classes) < CARD_NUMBER:
        return False
    marks = [label for label in steps.classes.tolist() if label > SPACE]
    is_a_number = sum(map(FIGURES.__contains__, marks)) >= max(CARD_NUMBER, 0.9 * len(marks))
    return (is_a_number and is_sparse) or marks.count(FILLER) > 2


def doubtful_spans(steps: Steps, count: int) -> list[Span]:
    """Each runs from one anchor to the next: a space or a Chinese character that was read surely, or the line's end."""
    classes, positions = steps.classes.tolist(), steps.positions.tolist()
    if sum(map(FIGURES.__contains__, classes)) >= LONG_NUMBER:
        return [(0, count)]
    is_a_rule = sum(map(bool, classes)) > SHORTEST_RULE and RULES.issuperset(filter(None, classes))
    trust = USUAL if UNFAMILIAR.isdisjoint(classes) else WARY
    if is_a_rule or not (doubted := _doubted(steps, trust)):
        return []
    if any(classes) and steps.probabilities[steps.classes > 0].mean() < TRUSTED_LINE:
        return [(0, count)]
    spans, start, first, doubts = [], 0, 0, list[int]()
    for at, (position, label) in enumerate(zip(positions, classes, strict=True)):
        if at in doubted:
            start = min(start, position)
            doubts.append(at)
        elif label == SPACE or label >= LATIN_CLASSES:
            reach = 0 if label == SPACE else REACH
            if doubts and not _is_a_word(steps, slice(first, at), doubts, trust):
                spans.append((start, max(position - reach, positions[doubts[-1]] + 1)))
            start, first, doubts = position + reach + 1, at + 1, []
    if doubts and not _is_a_word(steps, slice(first, None), doubts, trust):
        spans.append((start, count))
    spans = _merged(spans)
    return [(0, count)] if sum(end - start for start, end in windows(spans)) > MOST_REREAD * count else spans


def windows(spans: list[Span]) -> list[Span]:
    return _merged([(max(start - CONTEXT, 0), end + CONTEXT) for start, end in spans])


def _doubted(steps: Steps, trust: Trust) -> set[int]:
    classes, probabilities = steps.classes.tolist(), steps.probabilities.tolist()
    marks = [label for label in classes if label]
    is_chinese = 2 * sum(label >= LATIN_CLASSES for label in marks) > len(marks)
    doubted, earlier = set(), 0
    for at, (label, probability, blank) in enumerate(
        zip(classes, probabilities, steps.latin[:, 0].tolist(), strict=True)
    ):
        if label >= LATIN_CLASSES:
            is_trusted = probability > trust.chinese or (
                probability > trust.in_a_chinese_word and _is_in_a_pair(marks, earlier)
            )
        elif is_chinese and not CHARACTERS[label].isalnum():  # so long as no character is lost to it
            is_trusted = probability > trust.latin or probability * np.exp(steps.latin[at]).sum() > trust.latin
        else:
            is_trusted = probability > trust.latin and 1 - probability * (1 + math.exp(blank)) < trust.rivalry
        if not is_trusted:
            doubted.add(at)
        earlier += label > 0
    if not is_chinese:  # a narrowed space is what it misses most
        doubted.update(np.flatnonzero((steps.latin[:, SPACE] > FAINT_SPACE) & (steps.classes == 0)).tolist())
    return doubted


def _is_in_a_pair(marks: list[int], place: int) -> bool:
    pairs = (marks[low : low + 2] for low in (place - 1, place) if 0 <= low < len(marks) - 1)
    return any(
        LATIN_CLASSES <= min(pair) < max(pair) < len(CHARACTERS) and rarity(CHARACTERS[pair[0]] + CHARACTERS[pair[1]])
        for pair in pairs
    )


def _is_a_word(steps: Steps, stretch: slice, doubts: list[int], trust: Trust) -> bool:
    """Whether it spells a listed word, and only plain letters are doubted."""
    classes, probabilities = steps.classes[stretch].tolist(), steps.probabilities[stretch].tolist()
    if max(classes) >= LATIN_CLASSES or min(probabilities) < trust.in_a_word:
        return False
    peaks = greedy_peaks(steps.positions[stretch].tolist(), classes, probabilities)
    word = "".join([CHARACTERS[classes[peak]] for peak in peaks]).strip(PUNCTUATION)
    if len(word) < SHORTEST_WORD or not is_listed(word):
        return False
    logits = steps.latin[doubts]
    return not (logits[:, NOT_PLAIN_LETTERS] > NEGLIGIBLE).any() and not (logits[:, SPACE] > FAINT_SPACE).any()


def _merged(spans: list[Span]) -> list[Span]:
    merged = spans[:1]
    for start, end in spans[1:]:
        if start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(merged[-1][1], end)
        else:
            merged.append((start, end))
    return merged
