"""PP-OCR's recogniser, whose output is each step's probabilities."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from scanmill.pipeline.ctc import greedy_peaks
from scanmill.pipeline.engine import Effort, Reading, StripForm
from scanmill.pipeline.geometry import Floats, Pixels
from scanmill.pipeline.lattice import Lattice
from scanmill.pipeline.paddle.models import STRIP_HEIGHT, PaddleModel

FORM = StripForm(STRIP_HEIGHT, colour=True)
WIDTH_STEP = 64
FAINTEST = 1e-4  # it spreads more over its classes than the bundled one, so the lattice stops sooner
CACHED_KERNELS = 2000


def as_planes(image: Pixels) -> Floats:
    """Blue, green and red, from a grey or an RGB image."""
    return np.moveaxis(np.broadcast_to(np.atleast_3d(image), (*image.shape[:2], 3)), 2, 0)[::-1].astype(np.float32, "C")


class PaddleRecognizer:
    form, mixes_strips, has_short_cuts = FORM, False, False

    def __init__(self, model: PaddleModel, threads: int) -> None:
        from scanmill.pipeline.quiet_openvino import Network, openvino

        core = openvino.Core()
        self._network = Network(core, core.read_model(model.path), threads, threads, CACHED_KERNELS)
        self._symbols = ["", *model.settings.characters, " "]
        self._code_points = np.array([0, *(ord(symbol[:1] or " ") for symbol in self._symbols[1:])], np.int32)
        self._map = ThreadPoolExecutor(threads).map if threads > 1 else map

    def recognize(self, strips: Sequence[Pixels], effort: Effort = "usual") -> list[Reading]:
        return list(self._map(self._read, strips))

    def _read(self, strip: Pixels) -> Reading:
        width = strip.shape[1]
        padded = np.zeros((3, STRIP_HEIGHT, width + -width % WIDTH_STEP), np.float32)
        padded[..., :width] = as_planes(strip) / 127.5 - 1
        [steps] = self._network(padded)
        stride = padded.shape[2] / len(steps)
        classes = steps.argmax(1)
        best = steps[np.arange(len(steps)), classes]
        chosen = greedy_peaks(range(len(steps)), classes.tolist(), best.tolist())
        # A symbol may be several code points.
        chars = [(char, step) for step in chosen for char in self._symbols[classes[step]]]
        text = "".join(" " if char.isspace() else char for char, _ in chars)
        places = np.array([step for _, step in chars][len(text) - len(text.lstrip()) : len(text.rstrip())], int)
        positions, labels = np.divmod(np.flatnonzero(steps > FAINTEST), steps.shape[1])
        lattice = Lattice(positions, self._code_points[labels], steps[positions, labels], stride / 2, stride)
        return Reading(text.strip(), best[places], np.minimum((places + 0.5) * stride, width - 1), lattice)
