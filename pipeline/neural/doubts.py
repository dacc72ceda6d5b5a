"""Which stretches of a line the quick recogniser's reading cannot be trusted on."""

import re
from collections.abc import Sequence
from itertools import chain, takewhile
from typing import NamedTuple

from scanmill.pipeline.ctc import greedy_peaks
from scanmill.pipeline.neural.model import Model
from scanmill.pipeline.neural.runtime import LATIN_CLASSES, SURE, Steps
from scanmill.pipeline.neural.vocabulary import is_in_a_pair, is_listed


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
BESIDE_THEM = USUAL._replace(in_a_word=1)  # for the other lines of a page that has those
FEW_UNFAMILIAR = 0.08  # of a page's lines
FAINT_SPACE = 0.01
TELLING_RIVAL = 0.1  # the share allowed to one that the word list cannot rule out
SHORTEST_WORD = 3
TRUSTED_LINE = 0.65  # with less on average, it might be dropped as nonsense
WORD = re.compile(r"[^\W_]+")
TELLING_MARKS = frozenset("-–+$£€¥%☐☑☒")  # which mean something even when they stand alone
CHARACTERS = ["", *Model.named("neural").alphabet]  # by class; a model with others has no quick recogniser
SPACE, FILLER = CHARACTERS.index(" "), CHARACTERS.index("<")
FIGURES, RULES = (frozenset(map(CHARACTERS.index, chars)) for chars in ("0123456789<", " -–—_=*.·…~"))
UNFAMILIAR = frozenset(
    label
    for label, char in enumerate(CHARACTERS)
    if char.isalpha() and (char > "z" if label < LATIN_CLASSES else not char.encode("gb2312", "ignore"))
)
# Rivals that count for what was read: letters in a number, and Chinese punctuation in a Latin line.
STAND_INS = {
    CHARACTERS.index(chars[0]): [*map(CHARACTERS.index, chars[1:])]
    for chars in ("0Oo", "1Il", ",，、", ":：", ";；", "(（", ")）", "?？", "!！")
}
SHORTEST_RULE = 8  # marks; how many dashes or dots it has is not worth a second reading
LONG_NUMBER = 12  # digits; what is masked or verified rests on the full recogniser's probabilities
CARD_NUMBER = 15
# In steps: how far beyond a doubtful stretch the full recogniser looks, and the reach of a Chinese character.
CONTEXT, REACH = 6, 2
MOST_REREAD = 0.85  # of a line; any more, and it is read whole

Span = tuple[int, int]  # of steps


def is_a_cards_number(steps: Steps) -> bool:
    marks = steps.classes[steps.classes > SPACE].tolist()
    return len(marks) >= CARD_NUMBER and sum(map(FIGURES.__contains__, marks)) >= max(CARD_NUMBER, 0.9 * len(marks))


def is_a_zone(steps: Steps) -> bool:
    """A line of a machine-readable one."""
    return len(steps.classes) >= CARD_NUMBER and steps.classes.tolist().count(FILLER) > 2


def trust_in(page: Sequence[Steps]) -> Trust:
    unfamiliar = sum(not UNFAMILIAR.isdisjoint(steps.classes.tolist()) for steps in page)
    return USUAL if unfamiliar < FEW_UNFAMILIAR * len(page) else BESIDE_THEM


def doubtful_spans(steps: Steps, count: int, trust: Trust = USUAL) -> list[Span]:
    """Each runs from one anchor to the next: a space or a Chinese character that was read surely, or the line's end."""
    classes, positions = steps.classes.tolist(), steps.positions.tolist()
    if sum(map(FIGURES.__contains__, classes)) >= LONG_NUMBER:
        return [(0, count)]
    is_a_rule = sum(map(bool, classes)) > SHORTEST_RULE and RULES.issuperset(filter(None, classes))
    trust = trust if UNFAMILIAR.isdisjoint(classes) else WARY
    if is_a_rule or not (doubted := _doubted(steps, classes, trust)):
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
            if doubts and not _is_harmless(steps, slice(first, at), doubts, trust):
                spans.append((start, max(position - reach, positions[doubts[-1]] + 1)))
            start, first, doubts = position + reach + 1, at + 1, []
    if doubts and not _is_harmless(steps, slice(first, None), doubts, trust):
        spans.append((start, count))
    spans = _merged(spans)
    return [(0, count)] if sum(end - start for start, end in windows(spans)) > MOST_REREAD * count else spans


def windows(spans: list[Span]) -> list[Span]:
    return _merged([(max(start - CONTEXT, 0), end + CONTEXT) for start, end in spans])


def _doubted(steps: Steps, classes: list[int], trust: Trust) -> set[int]:
    unsure = (steps.probabilities < SURE).nonzero()[0]
    marks = [*filter(None, classes)]
    is_chinese = bool(marks) and sorted(marks)[(len(marks) - 1) // 2] >= LATIN_CLASSES  # most of them are
    doubted = set()
    for at in unsure.tolist():
        label, probability = classes[at], steps.probabilities.item(at)
        if label >= LATIN_CLASSES:
            is_trusted = probability > trust.chinese or (
                probability > trust.in_a_chinese_word and _is_in_a_pair(marks, at - classes[:at].count(0))
            )
        elif is_chinese and not CHARACTERS[label].isalnum():  # so long as no character is lost to it
            is_trusted = probability > trust.latin or steps.table[at, :LATIN_CLASSES].sum() > trust.latin
        elif label:
            if label in STAND_INS and (label not in FIGURES or _is_in_a_number(classes, at)):
                probability += sum(steps.table.item(at, other) for other in STAND_INS[label])
            is_trusted = probability > trust.latin and 1 - probability - steps.table.item(at, 0) < trust.rivalry
        else:  # a narrowed space is what it misses most
            is_trusted = probability > trust.latin and steps.table.item(at, SPACE) < FAINT_SPACE * probability
        if not is_trusted:
            doubted.add(at)
    return doubted


def _is_in_a_number(classes: list[int], at: int) -> bool:
    """Whether its word has other figures and no letter."""
    sides = (takewhile(SPACE.__ne__, side) for side in (classes[:at][::-1], classes[at + 1 :]))
    others = [label for label in chain(*sides) if label >= LATIN_CLASSES or CHARACTERS[label].isalnum()]
    return len(others) > 1 and FIGURES.issuperset(others)


def _is_in_a_pair(marks: list[int], place: int) -> bool:
    before, char, after = (
        CHARACTERS[marks[at]] if 0 <= at < len(marks) and LATIN_CLASSES <= marks[at] < len(CHARACTERS) else ""
        for at in (place - 1, place, place + 1)
    )
    return bool(char) and char not in (before, after) and is_in_a_pair(before, char, after)


def _is_harmless(steps: Steps, stretch: slice, doubts: list[int], trust: Trust) -> bool:
    """Whether it has only listed words and marks, which the full recogniser reads no better, and no telling rival."""
    classes, probabilities = steps.classes[stretch].tolist(), steps.probabilities[stretch].tolist()
    if max(classes) >= LATIN_CLASSES or min(probabilities) < trust.in_a_word:
        return False
    peaks = greedy_peaks(steps.positions[stretch].tolist(), classes, probabilities)
    words = WORD.findall("".join([CHARACTERS[classes[peak]] for peak in peaks]))
    if not words and any(CHARACTERS[label] in TELLING_MARKS for label in classes):
        return False
    if not all(len(word) >= SHORTEST_WORD and word.isalpha() and is_listed(word) for word in words):
        return False
    for at in doubts:
        own = CHARACTERS[steps.classes.item(at)]
        for label, share in steps.choices(at, USUAL.rivalry):
            rival = CHARACTERS[label] if label < len(CHARACTERS) else ""
            if rival != own and share > _most_for(rival, own, bool(words)):
                return False
    return True


def _most_for(rival: str, own: str, is_in_a_word: bool) -> float:
    """The share that a rival may have, beside the best class."""
    if rival.isalpha() and not rival.isascii():
        return USUAL.rivalry
    is_telling = (
        rival in (" ", own.swapcase())
        or rival in TELLING_MARKS
        or (rival.isalnum() and not is_in_a_word)
        or (rival.isdigit() and not own.isalpha())
    )
    return TELLING_RIVAL if is_telling else 1


def _merged(spans: list[Span]) -> list[Span]:
    merged = spans[:1]
    for start, end in spans[1:]:
        if start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(merged[-1][1], end)
        else:
            merged.append((start, end))
    return merged
