"""Has a second engine reread the lines that the first is unsure of."""

from collections.abc import Sequence
from itertools import chain

from scanmill.pipeline.engine import Fallback, Reading
from scanmill.pipeline.second_looks import Lines, read_grouped

UNSURE = 0.8  # of a line's least sure letter or digit
LEAST_KEPT = 0.6  # of the first reading's length: a reading that skips what is hard is surer, and worse
TRUSTED = 0.9  # below this, the first reading's length means nothing


def fall_back(pages: Sequence[Lines], fallback: Fallback) -> None:
    unsure = [
        [
            (line, line.fallback_strip)
            for line in page
            if line.fallback_strip is not None and line.track.origin == "detector" and _is_unsure(line.reading)
        ]
        for page in pages
    ]
    readings = read_grouped([[strip for _, strip in page] for page in unsure], fallback.recognizer)
    for (line, strip), reading in zip(chain(*unsure), chain(*readings), strict=True):
        is_whole = len(reading.text.replace(" ", "")) >= LEAST_KEPT * len(line.reading.text.replace(" ", ""))
        if reading.confidence > line.reading.confidence and (is_whole or line.reading.confidence < TRUSTED):
            line.strip, line.reading, line.engine = strip, reading, fallback.name


def _is_unsure(reading: Reading) -> bool:
    confidences = reading.confidences.tolist()
    return (
        min((sure for char, sure in zip(reading.text, confidences, strict=True) if char.isalnum()), default=0) < UNSURE
    )
