"""Stage 2: where the lines are."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from scanmill.pipeline.engine import Detector
from scanmill.pipeline.geometry import Track
from scanmill.pipeline.grids import lines_across
from scanmill.pipeline.joining import joined
from scanmill.pipeline.lone_marks import lone_marks
from scanmill.pipeline.stages.sheet import Sheet


def detect(sheets: Sequence[Sheet], detector: Detector) -> None:
    found = iter(detector.detect([layer for sheet in sheets if not sheet.single_line for layer in sheet.layers]))
    for sheet in sheets:
        if sheet.single_line:
            sheet.tracks = [Track(np.array([0, sheet.width]) + 0.5j * sheet.height, sheet.height)]
            continue
        for index, layer in enumerate(sheet.layers):
            tracks = joined(next(found), layer)
            guesses = lines_across(tracks, layer) + lone_marks(tracks, layer)
            sheet.tracks += [replace(track, layer=index) for track in tracks + guesses]
