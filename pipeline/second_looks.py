"""Rereads lines that the detector may have taken the wrong way, upside down or vertical, and doubtful long numbers.

The recogniser is the better judge of direction. A few lines are tried first, so that an ordinary page pays little.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice

import cv2
import numpy as np

from scanmill.pipeline.engine import Effort, Reading, Recognizer
from scanmill.pipeline.geometry import Pixels, Track, quarter_turns
from scanmill.pipeline.imaging import as_grey
from scanmill.pipeline.lattice import Lattice
from scanmill.pipeline.text_line import digit_count
from scanmill.pipeline.vertical import is_chinese, stood_up

PROMISING, DOUBTFUL, SURE, UPRIGHT, CERTAIN = 0.7, 0.8, 0.9, 0.97, 0.99
TRIAL_LINES, TRIAL_HEIGHTS = 3, 10
FEW_CHARACTERS = 16
CARD_LINES, CARD_LINE = 20, 32  # the most lines on a card, and the most characters in one of its fields
LONG_NUMBER = re.compile(r"<<|(?:\d ?){15}|\d{6}[MF]\d")


@dataclass
class Candidate:
    track: Track
    strip: Pixels
    reading: Reading
    vertical: bool = False
    other_looks: tuple[Lattice, ...] = ()
    fallback_strip: Pixels | None = None
    engine: str | None = None  # the fallback, if the strip and the reading are its

    def turned_over(self) -> "Candidate":
        strip, spare = self.strip, self.fallback_strip
        spare = None if spare is None else cv2.flip(spare, -1)
        return replace(self, track=self.track.reversed(), strip=cv2.flip(strip, -1), fallback_strip=spare)


Lines = list[Candidate]


def read_grouped(
    groups: Sequence[Sequence[Pixels]], recognizer: Recognizer, effort: Effort = "usual"
) -> list[list[Reading]]:
    """One call for many pages' strips, so that a GPU's batches fill, unless one page could then affect another."""
    if recognizer.mixes_strips:
        return [recognizer.recognize(group, effort) for group in groups]
    readings = iter(recognizer.recognize([strip for group in groups for strip in group], effort))
    return [list(islice(readings, len(group))) for group in groups]


def turn_over(pages: Sequence[Lines], recognizer: Recognizer) -> None:
    def flipped(groups: list[Lines]) -> list[Lines]:
        return _reread([[line.turned_over() for line in group] for group in groups], recognizer)

    def wins(line: Candidate, rival: Candidate) -> bool:
        confidence = line.reading.confidence
        return _letter_count(line) > 2 and confidence > min(SURE, max(rival.reading.confidence + 0.3, DOUBTFUL))

    doubtful = [
        [c for c in page if c.reading.confidence < DOUBTFUL and c.track.length > 2 * c.track.height] for page in pages
    ]
    tried = [_worth_a_trial(lines, page, recognizer) for page, lines in zip(pages, doubtful, strict=True)]
    suspects = []
    for page, lines, trials in zip(pages, tried, flipped([[*map(_beginning, lines)] for lines in tried]), strict=True):
        wrong = [line.track.heading for line, trial in zip(lines, trials, strict=True) if wins(trial, line)]
        if sum(len(line.reading.text) for line in page) < FEW_CHARACTERS:  # too few to prove a page upside down
            wrong.append(-1)
        wrong += _sideways_headings(page)
        suspects.append([line for line in page if any((line.track.heading / h).real > 0.9 for h in wrong)])
    # Where most of them read surely, only the odd line is upside down, such as a fax's header.
    are_upright = [
        2 * _size([c for c in lines if c.reading.confidence > UPRIGHT]) > _size(lines) and len(lines) > TRIAL_LINES
        for lines in suspects
    ]
    suspects = [
        [line for line in lines if not is_upright or line.reading.confidence < SURE]
        for lines, is_upright in zip(suspects, are_upright, strict=True)
    ]
    for lines, others, is_upright in zip(suspects, flipped(suspects), are_upright, strict=True):
        gains = [other.reading.confidence - line.reading.confidence for line, other in zip(lines, others, strict=True)]
        gained = sum(gain * line.strip.size for line, gain in zip(lines, gains, strict=True))
        all_wrong = not is_upright and gained > -0.01 * _size(lines)
        for line, other, gain in zip(lines, others, gains, strict=True):
            # Lines such as 6 and 906 read well both ways, and follow the others.
            if (all_wrong and gain > -0.1) or (gain > 0.1 and wins(other, line)):
                vars(line).update(vars(other))


def stand_up(pages: Sequence[Lines], recognizer: Recognizer) -> None:
    """Horizontal Chinese turns to nonsense when its characters are stood up; vertical Chinese reads on."""

    def upright(groups: list[Lines]) -> list[Lines]:
        stood = [[replace(c, strip=stood_up(as_grey(c.strip), c.reading)) for c in group] for group in groups]
        return _reread(stood, recognizer)

    families = [family for page in pages for family in _families([c for c in page if is_chinese(c.reading)])]
    trials = upright([[*map(_beginning, _longest(family, 2))] for family in families])
    vertical = [
        family
        for family, trial in zip(families, trials, strict=True)
        if any(is_chinese(line.reading) and line.reading.confidence > SURE for line in trial)
    ]
    for family, others in zip(vertical, upright(vertical), strict=True):
        for line, other in zip(family, others, strict=True):
            line.vertical = True
            if np.sum(other.reading.confidences**2) > np.sum(line.reading.confidences**2):
                line.reading = other.reading


def look_in_negative(pages: Sequence[Lines], recognizer: Recognizer) -> None:
    """Embossed and worn figures fail in other ways when light and dark change places, so fields weigh both looks."""

    def unsure(page: Lines) -> Lines:
        is_card = len(page) <= CARD_LINES and sum(digit_count(line.reading.text) for line in page) > 11
        chosen = [
            c for c in page if (is_card and len(c.reading.text) <= CARD_LINE) or LONG_NUMBER.search(c.reading.text)
        ]
        return [
            line for line in chosen if not line.engine and line.reading.text and line.reading.confidences.min() < 0.99
        ]

    groups = [unsure(page) for page in pages]
    negatives = read_grouped([[255 - line.strip for line in group] for group in groups], recognizer, "full")
    for line, reading in zip(chain(*groups), chain(*negatives), strict=True):
        line.other_looks = (reading.lattice,) if reading.lattice else ()


def _worth_a_trial(doubtful: Lines, page: Lines, recognizer: Recognizer) -> Lines:
    is_all_doubtful = 2 * len(doubtful) > len(page)  # it may be upside down, and its longest lines may be mere rules
    lines = [
        line for family in _families(doubtful) for line in _longest(family, TRIAL_LINES * (3 if is_all_doubtful else 1))
    ]
    if is_all_doubtful or not (lines and recognizer.has_short_cuts):
        return lines
    # Among lines that read well, a doubtful one is nearly always just that, which the quick recogniser can tell.
    usual = max(_families(page), key=len)[0].track.heading
    alike, others = ([c for c in lines if ((c.track.heading / usual).real > 0.9) == side] for side in (True, False))
    [glances] = _reread([[_beginning(line).turned_over() for line in alike]], recognizer, "quick")
    return others + [
        line
        for line, glance in zip(alike, glances, strict=True)
        if glance.reading.confidence > PROMISING and _letter_count(glance) > 2
    ]


def _sideways_headings(page: Lines) -> list[complex]:
    """Of the odd line, such as a number stamped along the edge. The detector can hardly tell which way figures read."""
    families = sorted(_families(page), key=len)
    return [
        lines[0].track.heading
        for lines in families[:-1]
        if len(lines) <= TRIAL_LINES and any(len(c.reading.text) > 2 and c.reading.confidence < CERTAIN for c in lines)
    ]


def _families(lines: Lines) -> list[Lines]:
    """The lines that run each way."""
    families: dict[int, Lines] = {}
    for line in lines:
        families.setdefault(quarter_turns(line.track.heading), []).append(line)
    return list(families.values())


def _beginning(line: Candidate) -> Candidate:
    """Enough of it for a trial."""
    return replace(line, strip=line.strip[:, : TRIAL_HEIGHTS * len(line.strip)])


def _letter_count(line: Candidate) -> int:
    """With figures. A row of dashes reads as well either way up."""
    return sum(map(str.isalnum, line.reading.text))


def _size(lines: Lines) -> int:
    return sum(line.strip.size for line in lines)


def _longest(lines: Lines, count: int) -> Lines:
    return sorted(lines, key=lambda line: -line.strip.size)[:count]


def _reread(groups: list[Lines], recognizer: Recognizer, effort: Effort = "full") -> list[Lines]:
    readings = read_grouped([[line.strip for line in group] for group in groups], recognizer, effort)
    return [[replace(c, reading=r) for c, r in zip(*pair, strict=True)] for pair in zip(groups, readings, strict=True)]
