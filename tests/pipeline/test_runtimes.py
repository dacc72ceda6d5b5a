import math
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import torch
from PIL import Image

from scanmill.pipeline.engine import Engine, EngineChoice
from scanmill.pipeline.errors import ServiceError, UsageError
from scanmill.pipeline.loading import Scan
from scanmill.pipeline.neural import openvino_runtime
from scanmill.pipeline.neural.detector import NeuralDetector
from scanmill.pipeline.neural.model import Model, model_folder
from scanmill.pipeline.neural.recognizer import NeuralRecognizer
from scanmill.pipeline.neural.runtime import TILE
from scanmill.pipeline.neural.torch_runtime import FIXED_SHAPES, TorchRuntime
from scanmill.pipeline.stages import read_sheets, rectify
from tests.support import SAMPLES, word_f1


def read(engine, *names):
    return read_sheets([rectify(Scan(Image.open(SAMPLES / f"{name}.png")), 1) for name in names], engine)


def batching_engine():
    """The path that CUDA takes, with batches small enough for a CPU."""
    batching = replace(FIXED_SHAPES, image_pixels=2 << 20, strip_columns=2048)
    runtime = TorchRuntime(model_folder("neural"), "cpu", 2, batching)
    return Engine(NeuralDetector(runtime), NeuralRecognizer(runtime, Model.named("neural").alphabet))


@pytest.mark.parametrize("load", [EngineChoice().load, EngineChoice(runtime="torch").load, batching_engine])
def test_a_page_reads_the_same_whatever_it_is_batched_with(load):
    engine = load()
    form, card = read(engine, "chinese-form") + read(engine, "specimen-id")
    assert read(engine, "specimen-id", "test-card", "chinese-form")[::2] == [card, form]
    for page, reference in zip((form, card), read(EngineChoice().load(), "chinese-form", "specimen-id"), strict=True):
        assert word_f1(reference.text, page.text) == 100


def test_threads_do_not_change_the_result():
    assert read(EngineChoice(threads=2).load(), "page") == read(EngineChoice().load(), "page")


def test_skipping_the_chinese_classes_changes_no_text(monkeypatch):
    scouted = read(EngineChoice().load(), "page", "chinese-form")
    for name in ("SCOUT_LEAD", "QUICK_SCOUT_LEAD", "LATIN_LEAD"):
        monkeypatch.setattr(openvino_runtime, name, np.inf)
    assert [page.text for page in read(EngineChoice().load(), "page", "chinese-form")] == [
        page.text for page in scouted
    ]


def scarce_memory(runtime, most_columns):
    """Makes its recogniser fail as CUDA's allocator does. Returns the list of the batch sizes that got through."""
    network, sizes = runtime._recognizer, []

    def limited(batch):
        if len(batch) * batch.shape[-1] > most_columns:
            raise torch.OutOfMemoryError
        sizes.append(len(batch))
        return network(batch)

    runtime._recognizer = limited
    return sizes


def test_running_out_of_gpu_memory_shrinks_the_batch_and_fails_no_page():
    engine = batching_engine()
    [roomy] = read(engine, "specimen-id")
    sizes = scarce_memory(engine.detector._runtime, 1100)
    [page] = read(engine, "specimen-id")
    assert page.text == roomy.text and max(sizes) > 1
    scarce_memory(engine.detector._runtime, 10)
    with pytest.raises(ServiceError, match="out of memory"):
        read(engine, "specimen-id")


def test_the_gpu_sees_a_bounded_set_of_shapes_whatever_the_pages():
    sides = range(1, TILE + 1, 7)
    shapes = {FIXED_SHAPES.for_image(np.broadcast_to(0, (height, width))) for height in sides for width in sides}
    assert len(shapes) <= 49 and max(map(math.prod, shapes)) <= TILE**2


def test_a_missing_gpu_is_an_error():
    with pytest.raises(UsageError, match="CUDA devices"):
        EngineChoice(device=f"cuda:{torch.cuda.device_count()}").describe()


def test_reading_loads_no_service_library_and_no_telemetry():
    script = "import scanmill, sys; scanmill.read('page.png'); print(*filter(sys.modules.get, sys.modules))"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], cwd=SAMPLES, text=True).split())
    assert "openvino" in loaded
    assert not loaded & {"celery", "sqlalchemy", "torch", "boto3", "openvino_telemetry", "huggingface_hub"}
