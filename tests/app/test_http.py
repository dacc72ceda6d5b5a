"""`scanmill serve`, as a real process."""

import base64
import io
import json
import os
import random
import re
import sqlite3
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from cryptography.fernet import Fernet

from scanmill import Client
from tests import specimens
from tests.exports import pdfium_text
from tests.servers import wait_until
from tests.support import SAMPLES, encoded, labelled, multipage, read_page, run

CLERK, SENIOR = "c" * 20, "s" * 20
KEYS = f"ann:{CLERK}, bo:{SENIOR}:reveal"
CARD = specimens.bank_card(random.Random(2), wrong=3, style="flat")
NUMBER = CARD.fields["number"]


def ended(api, job):
    return wait_until(lambda: (now := api.get(f"/v1/jobs/{job}").json())["ended_at"] and now)


def uploaded(api, files, **fields):
    response = api.post("/v1/uploads", files=[("files", each) for each in files.items()], data=fields)
    assert response.status_code == 202, response.text
    return ended(api, response.json()["id"])


def digits_in(image):
    return re.sub(r"\D", "", read_page(image, reveal_card_numbers=True).text)


def test_upload_follow_page_through_results_search_and_purge(serve, tmp_path):
    api = serve()
    files = {
        "../book.tif": multipage("TIFF", ["Page one", "Salt fish"]),
        "C:\\scans\\book.tif": b"",
        "发票.png": encoded(labelled("发票")),
    }
    job = uploaded(api, files, key="box 1", reference="ours")
    assert (job["status"], job["reference"], job["failures"]) == ("partial", "ours", {"empty": 1})
    assert uploaded(api, files, key="box 1")["id"] == job["id"]
    assert api.post("/v1/uploads", files={"files": ("a.png", b"other")}, data={"key": "box 1"}).status_code == 409

    path, documents, after = f"/v1/jobs/{job['id']}", [], 0
    while after is not None:
        answer = api.get(f"{path}/results", params={"after": after, "limit": 2}).json()
        documents, after = documents + answer["documents"], answer["next"]
    assert [(each["source"], len(each["pages"])) for each in documents] == [
        ("book.tif", 2),
        ("book.tif", 0),
        ("发票.png", 1),
    ]
    first = api.get(f"{path}/results?format=pdf,alto&limit=2")
    bundle = zipfile.ZipFile(io.BytesIO(first.content))
    assert (
        bundle.namelist() == ["book.tif.alto.xml", "book.tif.pdf"]
        and pdfium_text(bundle.read("book.tif.pdf"), 2) == "Salt fish"
    )
    assert (
        "发票.png.pdf"
        in zipfile.ZipFile(io.BytesIO(api.get(first.url.join(first.links["next"]["url"])).content)).namelist()
    )

    [hit] = api.get("/v1/search?q=FISH").json()["hits"]
    assert api.get(f"/v1/documents/{hit['document']}/export?format=text").text == "Page one\n\fSalt fish\n"
    assert read_page(api.get(f"/v1/documents/{hit['document']}/pages/2/image").content).text == "Salt fish"
    assert run("search", "发票").stdout == "发票.png, page 1: [发票]\n"
    assert api.post(f"{path}/retry").status_code == 200 and ended(api, job["id"])["failures"] == {"empty": 1}

    assert not list(tmp_path.glob("storage/work/*")) and list(tmp_path.glob("storage/kept/*"))
    Client().purge(job["id"])
    assert api.get(path).status_code == 404 and api.get("/v1/search?q=fish").json()["hits"] == []
    assert not list(tmp_path.glob("storage/*/*")) and b"fish" not in b"".join(
        p.read_bytes() for p in tmp_path.glob("ledger*")
    )


def test_one_small_document_is_read_at_once_and_nothing_is_stored(serve):
    api = serve(upload_megabytes="0.5")

    def read(content):
        return api.post("/v1/read", files={"file": ("a", content)})

    assert "4111 11** **** 1111" in read((SAMPLES / "test-card.png").read_bytes()).text
    assert read(b"junk").json()["error"]["code"] == "unsupported_format"
    assert (
        read(multipage("TIFF", ["Page"] * 11, compression="tiff_lzw")).status_code
        == read(bytes(600_000)).status_code
        == 413
    )
    parts = [
        b'--x\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n',
        *[bytes(100_000)] * 6,
        b"\r\n--x--",
    ]
    assert (
        api.post(
            "/v1/read", content=iter(parts), headers={"content-type": "multipart/form-data; boundary=x"}
        ).status_code
        == 413
    )
    assert api.get("/v1/jobs").json() == []


def test_without_keys_only_this_machine_and_its_own_pages_may_call(serve):
    refused = run("serve", "--host", "0.0.0.0")
    assert refused.returncode == 2 and "SCANMILL_API_KEYS" in refused.stderr
    api = serve()
    for headers in [{"host": "example.com"}, {"origin": "https://example.com"}, {"sec-fetch-site": "cross-site"}]:
        assert api.get("/v1/jobs", headers=headers).status_code == 403
    assert api.post("/v1/jobs", json={"sources": [str(SAMPLES)]}).status_code == 403


@pytest.mark.parametrize("kept", [False, True])
def test_a_card_is_shown_blacked_out_revealed_only_by_right_and_corrected_masked(
    serve, bucket, tmp_path, monkeypatch, kept
):
    monkeypatch.setenv("SCANMILL_CARD_KEYS", Fernet.generate_key().decode() if kept else "")
    api = serve(api_keys=KEYS, allowed_sources=f"{bucket.url}/in")
    assert [api.get(path).status_code for path in ("/v1/jobs", "/v1/reviews", "/")] == [401, 401, 200]
    api.headers["authorization"] = f"Bearer {CLERK}"
    bucket.put("in/card.png", encoded(CARD.image))
    job = ended(api, api.post("/v1/jobs", json={"sources": [f"{bucket.url}/in/card.png"]}).json()["id"])["id"]
    uploaded(api, {"card.png": encoded(CARD.image)})
    in_s3, from_upload = (
        "/v1/documents/{document}/pages/{page}/records/{record}/fields/{name}".format(**each)
        for each in api.get("/v1/reviews").json()["fields"]
        if each["name"] == "number"
    )
    for field in (in_s3, from_upload):
        for image in (f"{field}/image", field.partition("/records")[0] + "/image"):
            shown = digits_in(api.get(image).content)
            assert NUMBER[:4] in shown and NUMBER[8:12] not in shown

    senior = {"authorization": f"Bearer {SENIOR}"}
    assert api.post(f"{in_s3}/reveal").status_code == 403
    revealed = api.post(f"{in_s3}/reveal", headers=senior).json()
    assert digits_in(base64.b64decode(revealed["image"].partition(",")[2])) == NUMBER
    assert revealed["number"] == (NUMBER if kept else None)
    assert api.post(f"{from_upload}/reveal", headers=senior).status_code == (200 if kept else 404)
    assert [each.who for each in Client().reveals(job)] == ["bo"]

    accepted = api.post(f"{from_upload}/corrections", json={"value": f"{NUMBER[:6]}******{NUMBER[-4:]}"}).json()
    assert accepted["corrections"][0]["value"] == accepted["value"]
    api.post(f"{in_s3}/corrections", json={"value": "4532 0151 1283 0366"}).raise_for_status()
    field = api.get(f"/v1/jobs/{job}/results").json()["documents"][0]["pages"][0]["records"][0]["fields"]["number"]
    [correction] = field["corrections"]
    assert (field["value"][:6], correction["value"], correction["by"]) == (NUMBER[:6], "4532 01** **** 0366", "ann")
    assert not any(each["name"] == "number" for each in api.get(f"/v1/reviews?job={job}").json()["fields"])
    assert '"4532 01** **** 0366","corrected"' in api.get(in_s3.partition("/pages")[0] + "/export?format=csv").text
    if kept:
        assert api.post(f"{in_s3}/reveal", headers=senior).json()["number"] == "4532 0151 1283 0366"
    with sqlite3.connect(tmp_path / "ledger.sqlite") as ledger:
        assert (
            json.loads(ledger.execute("SELECT body FROM outbox ORDER BY id DESC").fetchone()[0])["type"]
            == "field.corrected"
        )
    written = b"".join(path.read_bytes() for path in [*tmp_path.glob("ledger*"), api.log])
    assert b"0151 1283" not in written and NUMBER.encode() not in written


def test_schemathesis_finds_no_server_error(serve, postgres, bucket, tmp_path):
    api = serve(api_keys=KEYS, allowed_sources=bucket.url, allowed_outputs=bucket.url)
    api.headers["authorization"] = f"Bearer {SENIOR}"
    job = uploaded(api, {"card.png": encoded(CARD.image)})["id"]
    options = [
        "--checks",
        "not_a_server_error",
        "--max-examples",
        "12",
        "--seed",
        "1",
        "--phases",
        "examples,coverage,fuzzing",
    ]
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{api.base_url}/openapi.json", *options]
    # Once with any ids, and once with real ones, so that it gets past "not found".
    for parameters in ("", f'job = "{job}"\ndocument = 1\nnumber = 1\nrecord = 0\nname = "number"'):
        (tmp_path / "schemathesis.toml").write_text(f"[parameters]\n{parameters}")
        arguments = [
            *command,
            "--header",
            f"Authorization: Bearer {SENIOR}",
            *["--include-path-regex", "[{]"] * bool(parameters),
        ]
        result = subprocess.run(
            arguments, cwd=tmp_path, capture_output=True, text=True, env=os.environ | {"NO_PROXY": "*"}
        )
        assert result.returncode == 0, result.stdout[-5000:] + result.stderr + api.log.read_text()[-3000:]
