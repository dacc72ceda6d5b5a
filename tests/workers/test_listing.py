from pathlib import PurePosixPath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scanmill.workers.listing import contained, list_sources


@pytest.fixture(autouse=True)
def tree(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("a/scans/1.png", "a/scans/deep/2.png", "b/scans/1.png", "b/3.png"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "a/scans/deep/loop").symlink_to(tmp_path / "a/scans")


@pytest.mark.parametrize(
    ("places", "names"),
    [
        ("a/scans", "1.png deep/2.png"),
        ("a/scans/1.png b/3.png", "1.png 3.png"),
        ("a/scans b/3.png", "scans/1.png scans/deep/2.png 3.png"),
        ("a/scans/1.png b/scans/1.png", "a/scans/1.png b/scans/1.png"),
        ("a/scans b/scans/", "a/scans/1.png a/scans/deep/2.png b/scans/1.png"),
        ("b b/3.png ./b", "3.png scans/1.png"),
    ],
)
def test_every_file_is_listed_once_under_a_name_of_its_own(places, names):
    assert [source.name for source in list_sources(places.split())] == names.split()


@given(st.text("./\\a"))
def test_no_s3_key_leads_out_of_the_output_folder(key):
    path = PurePosixPath(contained(key))
    assert not path.is_absolute() and ".." not in path.parts and "\\" not in str(path)
    assert len(path.parts) == key.count("/") + 1
