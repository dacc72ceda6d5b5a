"""A card goes through real workers, and its number and security code are looked for everywhere."""

import os
import re
import socket
import subprocess
from threading import Thread
from urllib.parse import urlsplit

import pytest
from cryptography.fernet import Fernet
from PIL import Image

from scanmill import Client, UsageError
from scanmill.db import jobs
from tests.deployment import scanmill
from tests.servers import programs
from tests.specimens import put
from tests.support import SAMPLES, paper, run

NUMBER, CODE = "4532015112830366", "7394"
SECRETS = re.compile(rb"4532\W?0151\W?1283|1283\W?0366|(?<![\w.+/=-])7394(?![\w.+/=-])")


def card(path):
    image = paper(1012, 638, "#1d3557")
    for y, text, size in [
        (50, "EXAMPLE BANK", 50),
        (300, " ".join(re.findall("....", NUMBER)), 70),
        (420, "VALID THRU 12/29", 36),
        (480, f"CVV {CODE}", 36),
    ]:
        put(image, 70, y, text, size, "white")
    image.save(path)
    return path


@pytest.mark.parametrize("keys", ["", Fernet.generate_key().decode()], ids=["masked", "kept"])
def test_nothing_that_scanmill_writes_has_the_number_or_the_code(keys, workers, bucket, broker, tmp_path, monkeypatch):
    monkeypatch.setenv("SCANMILL_CARD_KEYS", keys)
    bucket.client.put_bucket_versioning(
        Bucket=bucket.name, VersioningConfiguration={"Status": "Enabled"}
    )  # keeps what is deleted
    address = urlsplit(os.environ["SCANMILL_BROKER_URL"])
    traffic = []
    with socket.create_connection((address.hostname, address.port)) as monitor:
        monitor.sendall(b"MONITOR\r\n")
        Thread(target=lambda: traffic.extend(iter(lambda: monitor.recv(1 << 16), b""))).start()
        worker = workers.launch()
        job = scanmill("submit", source := card(tmp_path / "card.bmp"), "--wait")
        monitor.shutdown(socket.SHUT_RDWR)
    scanmill("results", job, "--out", tmp_path / "out", "--format", "json,text,overlay,alto,hocr,page,csv")

    versions = bucket.client.list_object_versions(Bucket=bucket.name)["Versions"]
    objects = [
        bucket.client.get_object(Bucket=bucket.name, Key=v["Key"], VersionId=v["VersionId"])["Body"].read()
        for v in versions
    ]
    dump = subprocess.check_output([programs() / "pg_dump", "--data-only", os.environ["SCANMILL_DATABASE_URL"]])
    exports = [path.read_bytes() for path in (tmp_path / "out").iterdir() if path.suffix != ".png"]
    assert len(objects) >= 5 and b"453201******0366" in dump and b"scanmill.rules" in b"".join(traffic)
    for content in [*objects, dump, b"".join(traffic), worker.log.read_bytes(), *exports]:
        assert not SECRETS.search(content) and not (keys and keys.encode() in content)
    plain = [b"EXAMPLE", source.read_bytes()[54:90], Image.open(source).convert("L").tobytes()[:36]]
    assert not any(sample in content for content in objects for sample in plain)
    assert not SECRETS.search(scanmill("read", tmp_path / "out/card.bmp.overlay.png", "--reveal-card-numbers").encode())

    revealed = run("results", job, "--reveal-card-numbers")
    assert (NUMBER in revealed.stdout, revealed.returncode) == ((True, 0) if keys else (False, 2))
    assert CODE not in revealed.stdout and scanmill("reveals", job).count("page 1") == bool(keys)


def test_keys_rotate_and_the_log_of_reveals_outlives_the_job():
    old, new = (Fernet.generate_key().decode() for _ in range(2))
    client = Client(card_keys=old)
    client.wait(job := client.submit(SAMPLES / "test-card.png", SAMPLES / "page.png"))

    def number(keys):
        return (
            next(Client(card_keys=keys).results(job, reveal_card_numbers=True))
            .pages[0]
            .records[0]
            .fields["number"]
            .value
        )

    with pytest.raises(UsageError, match="not in SCANMILL_CARD_KEYS"):
        number(new)
    assert Client(card_keys=f"{new}, {old}").rotate_keys() == 1
    assert number(new) == "4111111111111111"
    assert "411111******1111" in next(client.results(job)).model_dump_json()
    client.purge(job)
    assert [(reveal.job, reveal.page) for reveal in client.reveals()] == [(job, 1)]


def test_a_worker_without_the_keys_does_not_drop_the_numbers():
    job = Client(card_keys=Fernet.generate_key().decode()).submit(SAMPLES / "test-card.png")
    with pytest.raises(UsageError, match="SCANMILL_CARD_KEYS"):
        Client().wait(job)
    assert jobs.has_work(Client().steps.database, job)
    with pytest.raises(UsageError, match="Fernet") as refusal:
        Client(card_keys="hunter2").submit(SAMPLES)
    assert "hunter2" not in str(refusal.value)
