"""Rigs the stages in every process that has this folder on its path, as RIGGED_STAGES says."""

import ctypes
import os
import time

import numpy as np

from scanmill.pipeline import stages
from scanmill.pipeline.results import Page

CRASHING_WIDTH, HANGING_WIDTH = 333, 444
SLEEP_SECONDS = 0.05


def treacherous_detect(sheets, detector, detect=stages.detect):
    if any(sheet.width == CRASHING_WIDTH for sheet in sheets):
        os.kill(os.getpid(), 11)
    if any(sheet.width == HANGING_WIDTH for sheet in sheets):
        ctypes.PyDLL(None).sleep(3600)  # with the GIL held
    detect(sheets, detector)


def broken_detect(sheets, detector):
    raise RuntimeError("the device has fallen off the bus")


def sleeping_rules(sheets, *options):
    time.sleep(SLEEP_SECONDS * len(sheets))
    return [Page(number=sheet.number) for sheet in sheets]


match os.environ["RIGGED_STAGES"]:
    case "treacherous":
        stages.detect = treacherous_detect
    case "broken":
        stages.detect = broken_detect
    case "sleeping":
        stages.rectify = lambda scan, number, *options: stages.Sheet(number, 1, 1, None, np.eye(3), [])
        stages.detect = stages.crop = stages.recognize = lambda *arguments: None
        stages.rules = sleeping_rules
