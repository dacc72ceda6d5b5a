import json
from pathlib import Path

import pytest

from scanmill import Document
from scripts.write_schemas import MODELS
from tests.support import ROOT


@pytest.mark.parametrize("name", MODELS)
def test_the_published_schemas_are_current(name):
    assert json.loads((ROOT / f"docs/{name}.schema.json").read_text("utf-8")) == MODELS[name].model_json_schema()


def test_a_stored_version_1_result_opens_whole():
    stored = json.loads(Path(__file__).with_name("result-v1.json").read_text("utf-8"))
    assert Document.model_validate(stored).model_dump(mode="json", exclude_unset=True) == stored
