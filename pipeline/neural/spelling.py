"""Where the recogniser hesitates between letters, or over a space, the commoner spelling wins.

Only what it nearly read is ever chosen, so a misspelling that is plainly printed stays as it is.
"""

import math
import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from scanmill.pipeline.neural.runtime import LATIN_CLASSES, Steps
from scanmill.pipeline.neural.vocabulary import is_in_a_pair, is_listed, rarity

FAINTEST_CHOICE = 0.01  # beside what was read
WEIGHT = 0.5  # of a word's rarity against the image, since the recogniser has learnt some spelling itself
UNLISTED, UNLISTED_LETTER = 8, 1.6  # an unlisted word's rarity, and what each letter adds
CHINESE_WEIGHT, UNLISTED_CHARACTER = 0.5, 16
MOST_EDITS, MOST_CHOICES = 2, 6
STRETCH, LETTERS = re.compile(r"\w+"), re.compile("[A-Za-zÀ-ž]{2}")


class Edit(NamedTuple):
    cost: float  # how much less likely it looks, in logits
    start: int
    end: int
    text: str
    step: int


def respelled(text: str, chosen: list[int], steps: Steps, alphabet: str) -> tuple[str, list[int]]:
    """`chosen` is each character's step."""
    edits = sorted(_edits(text, chosen, steps, alphabet)) if LETTERS.search(text) else []
    if not edits:
        return text, chosen
    joints = {edit.start for edit in edits if text[edit.start : edit.end] == " "}
    joined = "".join("_" if at in joints else char for at, char in enumerate(text)) if joints else text
    for stretch in reversed([*STRETCH.finditer(joined)]):
        start, end = stretch.span()
        choices = [edit for edit in edits if start <= edit.start and edit.end <= end][:MOST_CHOICES]
        if choices and _may_be_respelled(text[start:end]):
            for edit in _best(text[start:end], start, choices):
                text = text[: edit.start] + edit.text + text[edit.end :]
                chosen = chosen[: edit.start] + [edit.step] * len(edit.text) + chosen[edit.end :]
    return text, chosen


def _may_be_respelled(stretch: str) -> bool:
    """Three capitals are mostly an abbreviation, and CVC must stay for what follows it to be masked."""
    return len(stretch) > 2 + stretch.isupper() and stretch.replace(" ", "").isalpha()


def with_likelier_characters(text: str, chosen: list[int], steps: Steps, alphabet: str) -> str:
    """Of Chinese characters that look alike, the one that makes words with its neighbours."""
    for place in (steps.probabilities[chosen] < 1 - FAINTEST_CHOICE).nonzero()[0].tolist():
        before, after = text[place - 1 : place], text[place + 1 : place + 2]
        if text[place] < "\u4e00" or is_in_a_pair(before, text[place], after):
            continue  # one word does not give way to another, as 雨天 would to 兩天
        costs = {
            char: CHINESE_WEIGHT * _oddness_between(before, char, after) - math.log(share)
            for label, share in steps.choices(chosen[place], FAINTEST_CHOICE)
            if label and (char := alphabet[label - 1 : label]) >= "\u4e00"
        }
        if text[place] in costs and all(map(str.isalpha, costs)):
            text = text[:place] + min(costs, key=costs.__getitem__) + text[place + 1 :]
    return text


def _oddness_between(before: str, char: str, after: str) -> float:
    own = rarity(char) or UNLISTED_CHARACTER
    pairs = ((other, rarity(pair)) for other, pair in ((before, before + char), (after, char + after)) if other)
    return own - sum(max(own + (rarity(other) or 0) - together, 0) for other, together in pairs if together)


def _edits(text: str, chosen: list[int], steps: Steps, alphabet: str) -> Iterator[Edit]:
    unsure = (steps.probabilities < 1 - FAINTEST_CHOICE).nonzero()[0]
    if not len(unsure):
        return
    shares = steps.table[unsure, :LATIN_CLASSES] / steps.probabilities[unsure, None]
    classes, positions, unsure_steps = steps.classes.tolist(), steps.positions.tolist(), unsure.tolist()
    for found in (shares.ravel() > FAINTEST_CHOICE).nonzero()[0].tolist():
        step, label = unsure_steps[found // LATIN_CLASSES], found % LATIN_CLASSES
        if label == classes[step]:
            continue
        char, place = alphabet[label - 1] if label else "", bisect_left(chosen, step)
        is_read = chosen[place : place + 1] == [step]
        if not (char.isalpha() or char in ("", " ")) or (classes[step] and not is_read):
            continue
        # A character that spills into the next step is not a second one, and does not go when one step gives it up.
        beside = [
            at for at in (step - 1, step + 1) if 0 <= at < len(classes) and positions[at] - positions[step] == at - step
        ]
        is_a_spill = any(classes[at] == (label or classes[step]) for at in beside)
        # Accents differ between periods and languages.
        if not is_a_spill and not (is_read and _bare(char) == _bare(text[place])):
            yield Edit(-math.log(shares.item(found)), place, place + is_read, char, step)


def _bare(char: str) -> str:
    return unicodedata.normalize("NFD", char)[:1]


def _best(stretch: str, offset: int, choices: list[Edit]) -> Sequence[Edit]:
    """From right to left."""
    choices = sorted(choices, key=lambda edit: (edit.start, edit.end, edit.step), reverse=True)
    best: Sequence[Edit] = ()
    least = WEIGHT * _oddness(stretch)
    for edits in (edits for count in range(MOST_EDITS) for edits in combinations(choices, count + 1)):
        cost, spelt = sum(edit.cost for edit in edits), stretch
        if cost < least and len({edit.step for edit in edits}) == len(edits):
            for edit in edits:
                spelt = spelt[: edit.start - offset] + edit.text + spelt[edit.end - offset :]
            if all(map(is_listed, spelt.split(" "))) and (cost := cost + WEIGHT * _oddness(spelt)) < least:
                best, least = edits, cost
    return best


def _oddness(words: str) -> float:
    return sum(min(rarity(word) or math.inf, UNLISTED + UNLISTED_LETTER * len(word)) for word in words.split())
