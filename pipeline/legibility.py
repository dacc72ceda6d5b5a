"""Tells a page in a script that the recogniser does not know from a poor page in one that it does.

Confidence alone cannot: Cyrillic comes out as Latin nonsense at 0.9, as sure as a faded typescript.
"""

import re
from collections.abc import Sequence
from typing import Literal

from scanmill.pipeline.engine import Reading

WORD = re.compile(r"[\u4e00-\u9fff]{2}|[^\s\u4e00-\u9fff]{4,}")
LATIN_WORD = re.compile(r"[a-zà-ž]{3,}")
# Kana and Hangul come out as a jumble of Chinese characters, letters and signs.
JUMBLE = re.compile(r"[\u4e00-\u9fff](?=[A-Za-z①-⑩℃〇])|[A-Za-z①-⑩℃〇](?=[\u4e00-\u9fff])")
OTHER_LETTER = re.compile(r"[\u0370-\u1dff\u3040-\u30ff\uac00-\ud7af]")
FEWEST_LETTERS = 30
COMMON_WORDS = frozenset(
    """
    the and for that with was this are from have not you your all will has been which were they their his her our any
    can who what when there would should may please than into also other after about only per new one two out
    date name total amount number address cash tax price item page account invoice receipt payment change thank phone
    street road company office card bank valid birth sex place issue expiry signature nationality passport sum qty
    les des une est pour que qui dans par sur pas plus avec son ses vous nous aux sont cette mais lui elle nom leur
    der die das und den von mit ist des sich nicht ein eine auf dem für als auch aus bei sie wir oder datum betrag
    los las del por con una para como más sus este esta sin sobre fecha nombre che non della sono nel alla gli più
    não uma dos mais foi são seu het een van dat voor zijn niet met och att som för det til med ikke til eller
    nie się jest oraz przez dla jak jsou nebo jako ale pro hogy nem egy vagy meg bir ile için olarak din este care
    että oli ovat kuin kas lai nėra yra arba kui see koji ili kao tudi
    """.split()  # noqa: SIM905 - a list of this length would run to pages
)


def page_warning(readings: Sequence[Reading]) -> Literal["low_confidence", "unreadable"] | None:
    words = [
        (len(word[0]), min(confidences[word.start() : word.end()]))
        for reading in readings
        for confidences in [reading.confidences.tolist()]
        for word in WORD.finditer(reading.text)
        if 2 * sum(map(str.isalpha, word[0])) > len(word[0])
    ]
    letters = sum(length for length, _ in words)
    if letters < FEWEST_LETTERS or sum(length for length, least in words if least > 0.9) > 0.42 * letters:
        return None
    text = " ".join(reading.text for reading in readings)
    if len(OTHER_LETTER.findall(text)) > letters / 10:  # so the recogniser does know another script
        return "low_confidence"
    if sum(length == 2 for length, _ in words) > letters / 4:  # mostly Chinese
        confidence = sum(reading.confidences.sum() for reading in readings) / len(text)
        is_nonsense = confidence < 0.62 or len(JUMBLE.findall(text)) > 0.07 * len(text)
    else:
        latin = set(LATIN_WORD.findall(text.lower()))
        # Nonsense hits on a three-letter word now and then, the more so with a word list to settle it.
        known = sum(1 if len(word) > 3 else 0.3 for word in latin & COMMON_WORDS)
        is_identity_document = "<<" in text  # its small print is beyond reading, but the rest is not
        is_nonsense = known < max(0.015 * len(latin), 0.7) and not is_identity_document
    return "unreadable" if is_nonsense else "low_confidence"
