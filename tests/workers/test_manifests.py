import csv
import io
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scanmill import UsageError
from scanmill.workers.manifests import open_manifest

A, B = "s3://scans/box 1/a, b.pdf", "s3://scans/box 2/卷.tif"


def listed(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    with open_manifest(name, folder) as manifest:
        return list(manifest.sources())


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("plain.txt", f"{A}\n{B}"),
        ("untidy.txt", f'\ufeff# boxes 1 and 2\r\n "{A}" \r\n\r\n{B}\u00a0\r\n'),
        ("mac.txt", f"{A}\r{B}\r"),
        ("powershell.txt", f"{A}\r\n{B}\r\n".encode("utf-16")),
        ("headed.txt", f"source\n{A}\n{B}"),
        ("excel.csv", f'\ufeffBox,Path,Notes\r\n1,"{A}","two\nlines"\r\n,,\r\n2,{B},\r\n'),
        ("european.csv", f"sep=;\nAccession 2026;;\n\nNr;Datei;Preis\n1;{A};1,50\n2;{B};2,50\n"),
        ("unicode text.txt", f"Box\tWhere\r\n1\t{A}\r\n2\t{B}\r\n".encode("utf-16")),
        ("bare.csv", f'"{A}"\n{B}\n'),
        ("two.csv", f'source,file name\n"{A}",a.pdf\n{B},b.tif\n'),
        ("credit.csv", f'Source,URI\nCity archive,"{A}"\nCounty archive,{B}\n'),
    ],
)
def test_a_manifest_reads_the_same_however_it_was_saved(tmp_path, name, content):
    found = [(source.address, source.name) for source in listed(tmp_path, name, content)]
    assert found == [(A, "box 1/a, b.pdf"), (B, "box 2/卷.tif")]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "source\ncafé.pdf".encode("cp1252"), "CSV UTF-8"),
        ("a.csv", "old,new\na.pdf,b.pdf", "head it `source`"),
        ("a.csv", "box,source\n1,a.pdf\n2,\n", "line 3: column 2 has no address"),
        ("a.csv", 'box,source\n1,"a.pdf\n2,b.pdf\n', "line break"),
        ("a.txt", "a.pdf\nhttps://example.com/b.pdf", "line 2"),
        ("a.txt", "\n\n", "names no files"),
        ("a.txt", "a" * 200_000, "over the limit"),
    ],
    ids=range(7),
)
def test_an_ambiguous_manifest_is_refused_with_the_cause(tmp_path, name, content, cause):
    with pytest.raises(UsageError, match=cause):
        listed(tmp_path, name, content)


def test_paths_start_from_the_manifest_and_may_be_folders(tmp_path):
    (tmp_path / "in/box").mkdir(parents=True)
    for name in ("#1.png", "box/2.png"):
        (tmp_path / "in" / name).touch()
    found = [(source.label, source.name) for source in listed(tmp_path, "in/list.txt", "#1.png\nbox\nmissing.png")]
    assert found == [("in/#1.png", "#1.png"), ("in/box/2.png", "box/2.png"), ("in/missing.png", "missing.png")]


@given(st.lists(st.text("a/.,;\"' 卷", min_size=1), min_size=1, max_size=5, unique=True), st.sampled_from(",;\t"))
def test_every_key_survives_a_spreadsheet_and_gets_a_safe_name_of_its_own(keys, delimiter):
    addresses = [f"s3://b/{key}.pdf" for key in keys]
    csv.writer(table := io.StringIO(), delimiter=delimiter).writerows([("box", "source"), *enumerate(addresses)])
    with tempfile.TemporaryDirectory() as folder:
        sources = listed(Path(folder), "a.csv", table.getvalue())
    assert [source.address for source in sources] == addresses
    assert len({source.name for source in sources}) == len(keys)
    assert not any(part in ("", ".", "..") for source in sources for part in source.name.split("/"))
