"""Synthetic lines and pages per second on one core, which is what limits training on a GPU: generator.py ASSETS"""

import sys
import time
from pathlib import Path

import cv2

from scanmill.training import batches
from scanmill.training.assets import Assets
from scanmill.training.characters import ALPHABET
from scanmill.training.synthetic import Generator
from scanmill.training.synthetic.mix import Mix

if __name__ == "__main__":
    cv2.setNumThreads(0)
    generator = Generator(Assets.load(Path(sys.argv[1])), Mix())
    started = time.process_time()
    lines = sum(len(batches.synthetic_lines(generator, 0.25, ALPHABET, str(seed)).strips) for seed in range(80))
    print(f"{lines / (time.process_time() - started):.0f} lines/s")
    started = time.process_time()
    pages = sum(len(batches.synthetic_pages(generator, 1, str(seed)).images) for seed in range(15))
    print(f"{pages / (time.process_time() - started):.0f} pages/s")
