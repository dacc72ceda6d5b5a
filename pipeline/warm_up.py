"""Reads a line that is drawn on the spot, to load an engine's kernels and to prove that it runs."""

import cv2
import numpy as np
from PIL import Image

from scanmill.pipeline.engine import Engine
from scanmill.pipeline.loading import Scan
from scanmill.pipeline.stages import read_sheets, rectify

TEST_LINE = "Ready to read 2468"


def read_test_line(engine: Engine) -> str:
    paper = np.full((128, 448), 255, np.uint8)
    cv2.putText(paper, TEST_LINE, (30, 76), cv2.FONT_HERSHEY_SIMPLEX, 1, (0,), 2, cv2.LINE_AA)
    [page] = read_sheets([rectify(Scan(Image.fromarray(paper)), 1)], engine)
    return page.text
