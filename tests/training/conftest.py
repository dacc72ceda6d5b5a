import shutil

import pytest
from PIL import Image

from scanmill.pipeline.exports.overlay import FONT
from tests.support import SAMPLES, run


@pytest.fixture(scope="session")
def assets(tmp_path_factory):
    """From one font and one picture."""
    root, out = tmp_path_factory.mktemp("fonts"), tmp_path_factory.mktemp("assets")
    for group in ("cjk", "book", "hand", "common"):
        (root / group).mkdir()
        shutil.copy(FONT, root / group / f"{group}.ttf")
    (root / "common/broken.otf").write_bytes(b"not a font")
    Image.open(SAMPLES / "test-card.png").convert("RGB").save(root / "photo.jpg")
    result = run("train", "assets", root, "--out", out, "--languages", "en,fr")
    assert "4 typefaces and 1 photo" in result.stderr, result.stderr
    return out
