"""python rapidocr_reader.py OUT IMAGE...: RapidOCR's default models on OpenVINO, with one thread."""

import json
import sys
from pathlib import Path

from rapidocr import EngineType, RapidOCR

if __name__ == "__main__":
    parameters = {f"{part}.engine_type": EngineType.OPENVINO for part in ("Det", "Cls", "Rec")}
    reader = RapidOCR(params=parameters | {"EngineConfig.openvino.inference_num_threads": 1})
    for image in map(Path, sys.argv[2:]):
        result = reader(image)
        found = zip(result.txts, result.boxes.tolist(), strict=True) if result.txts else ()
        lines = [{"text": text, "quad": quad} for text, quad in found]
        Path(sys.argv[1], f"{image.stem}.json").write_text(json.dumps({"lines": lines}))
