"""CTC decoding. A step gives each symbol's probability, and the empty string is the blank."""

import math
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

Step = Mapping[str, float]
BLANK = ""
HOPELESS = 1e-10  # beside the best prefix


class Hypothesis(NamedTuple):
    text: str
    log_probability: float  # over the alignments that stayed in the beam
    steps: tuple[int, ...]  # at which each character is read


def greedy_peaks(positions: Iterable[int], classes: Sequence[int], probabilities: Sequence[float]) -> list[int]:
    """From each step's best class, the index of each character. One that lasts several steps gets its surest."""
    chosen: list[int] = []
    previous = None
    for index, (position, label) in enumerate(zip(positions, classes, strict=True)):
        if not label:
            continue
        if previous != (position - 1, label):
            chosen.append(index)
        elif probabilities[index] > probabilities[chosen[-1]]:
            chosen[-1] = index
        previous = position, label
    return chosen


def log_probability(steps: Sequence[Step], text: str) -> float:
    """The forward algorithm: the sum over every alignment that spells `text`."""
    states = [BLANK, *(symbol for char in text for symbol in (char, BLANK))]
    # A blank may be skipped only between two different characters.
    skips = [index > 1 and state not in (BLANK, states[index - 2]) for index, state in enumerate(states)]
    alphas, scale = [1.0] + [0.0] * (len(states) - 1), 0.0
    for step in steps:
        alphas = [
            (alpha + before + skipped * may_skip) * step.get(state, 0)
            for alpha, before, skipped, may_skip, state in zip(
                alphas, [0, *alphas], [0, 0, *alphas], skips, states, strict=False
            )
        ]
        if not (total := sum(alphas)):
            return -math.inf
        alphas, scale = [alpha / total for alpha in alphas], scale + math.log(total)
    return scale + math.log(ending) if (ending := sum(alphas[-2:])) else -math.inf


class _Prefix:
    __slots__ = ("in_blank", "in_symbol", "steps", "strongest")

    def __init__(self) -> None:
        self.in_blank = self.in_symbol = self.strongest = 0.0
        self.steps: tuple[int, ...] = ()

    def add(self, in_blank: float, in_symbol: float, steps: tuple[int, ...]) -> None:
        self.in_blank += in_blank
        self.in_symbol += in_symbol
        if in_blank + in_symbol > self.strongest:
            self.strongest, self.steps = in_blank + in_symbol, steps


def beam_search(
    steps: Sequence[Step], width: int, progress_of: Callable[[str], Hashable | None] = lambda text: True
) -> list[Hypothesis]:
    """Prefix beam search, best first.

    `progress_of` gives None for a prefix that no acceptable text begins with, and otherwise says how far it has got.
    The best prefix of each progress stays in the beam, or likelier ones that never finish would crowd it out.
    """
    beam: list[tuple[str, float, float, tuple[int, ...]]] = [("", 1, 0, ())]
    scale = 0.0
    for index, step in enumerate(steps):
        if len(step) == 1 and step.get(BLANK):  # as half of a line's steps are, and they change no rank
            beam = [(text, blank + symbol, 0, places) for text, blank, symbol, places in beam]
            scale += math.log(step[BLANK])
            continue
        prefixes: dict[str, _Prefix] = {}
        symbols = [item for item in step.items() if item[0] != BLANK]
        for text, in_blank, in_symbol, places in beam:
            total, last = in_blank + in_symbol, text[-1:]
            prefixes[text] = same = prefixes.get(text) or _Prefix()
            same.add(total * step.get(BLANK, 0), in_symbol * step.get(last, 0), places)
            for symbol, probability in symbols:
                gained = (in_blank if symbol == last else total) * probability
                if gained > HOPELESS and progress_of(longer := text + symbol) is not None:
                    prefixes[longer] = grown = prefixes.get(longer) or _Prefix()
                    grown.add(0, gained, (*places, index))
        ranked = sorted(prefixes.items(), key=lambda item: -item[1].in_blank - item[1].in_symbol)
        if not (best := ranked[0][1].in_blank + ranked[0][1].in_symbol):
            return []
        scale += math.log(best)
        beam, reached = [], set()
        for text, prefix in ranked:
            if prefix.strongest > HOPELESS * best and (len(beam) < width or progress_of(text) not in reached):
                beam.append((text, prefix.in_blank / best, prefix.in_symbol / best, prefix.steps))
                reached.add(progress_of(text))
    return [Hypothesis(text, scale + math.log(blank + symbol), places) for text, blank, symbol, places in beam]
