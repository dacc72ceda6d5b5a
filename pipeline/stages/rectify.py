"""Stage 1: a decoded page to grey, seen from straight ahead.

Turns and skew are left in. The detector measures them, and the crop takes them out, so the page is resampled once.
"""

import numpy as np

from scanmill.pipeline.colour import grey_layers
from scanmill.pipeline.geometry import Floats
from scanmill.pipeline.loading import Scan
from scanmill.pipeline.perspective import straightened
from scanmill.pipeline.stages.sheet import Sheet


def rectify(scan: Scan, number: int, single_line: bool = False, colour: bool = False) -> Sheet:
    layers = [np.asarray(scan.image.convert("L"))] if single_line else grey_layers(scan.image)
    if colour := colour and scan.image.mode == "RGB":
        layers.append(np.asarray(scan.image))
    to_page: Floats = np.eye(3)
    if not single_line and not scan.typeset:
        layers, to_page = straightened(layers)
    sheet = Sheet(number, *scan.image.size, scan.dpi, to_page, layers, list(scan.typeset), single_line=single_line)
    sheet.colour = layers.pop() if colour else None
    return sheet
