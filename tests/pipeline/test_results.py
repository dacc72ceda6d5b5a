import json
from pathlib import Path

from scanmill import Document
from tests.support import ROOT


def test_the_published_schema_is_current():
    assert json.loads((ROOT / "docs/result.schema.json").read_text("utf-8")) == Document.model_json_schema()


def test_a_stored_version_1_result_opens_whole():
    stored = json.loads(Path(__file__).with_name("result-v1.json").read_text("utf-8"))
    assert Document.model_validate(stored).model_dump(mode="json", exclude_unset=True) == stored
