"""From a request to its event, and search over a million pages. Each measurement is a subcommand."""

import argparse
import json
import os
import random
import string
import tempfile
import time
from itertools import accumulate
from pathlib import Path
from statistics import median

from sqlalchemy import insert

from scanmill.db import jobs, search, tables
from scanmill.db.database import Database
from scanmill.pipeline.results import EngineInfo
from tests import servers
from tests.back_office import RedisEnd
from tests.deployment import deployment

PHOTOS = Path(__file__).resolve().parents[2] / "shared/corpus/fields/mrz"
PAGES, PAGES_PER_DOCUMENT, WORDS_PER_PAGE = 1_000_000, 1000, 60


def latency() -> None:
    """Each of the corpus's passport and ID photos, over Redis Streams, to one idle worker with default settings."""
    with deployment(fsync=True) as site:
        os.environ.update(SCANMILL_QUEUE_URL=site.broker.address, SCANMILL_ALLOWED_SOURCES="s3://scans")
        site.workers.start(processes=2)
        site.workers.start(command="relay")
        office, seconds = RedisEnd(site.broker.address, "scanmill"), []
        for photo in sorted(path for path in PHOTOS.iterdir() if path.suffix in (".jpg", ".png")):
            site.s3.upload_file(str(photo), "scans", photo.name)
            started = time.perf_counter()
            office.send(json.dumps({"key": photo.name, "sources": [f"s3://scans/{photo.name}"]}))
            while not office.take("events"):
                time.sleep(0.005)
            seconds.append(time.perf_counter() - started)
        print(f"{len(seconds)} photos: median {median(seconds):.2f} s, slowest {max(seconds):.2f} s")


def million() -> None:
    """Pages of words drawn by Zipf's law from 200,000, a tenth of them Chinese."""
    chance = random.Random(1)
    han = [chr(code) for code in range(0x4E00, 0x5A00)]
    words = [
        "".join(chance.choices(han, k=2) if rank % 10 == 9 else chance.choices(string.ascii_lowercase, k=7)) + ","
        for rank in range(200_000)
    ]
    weights = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))
    ranks = {
        "the commonest word": [0],
        "three common words": [1, 2, 3],
        "a middling word": [1000],
        "a rare word": [150_000],
    }
    ranks |= {
        "a common and a rare word": [0, 150_000],
        "three words seldom together": [40, 50, 60],
        "a Chinese word": [4999],
    }
    queries = {name: " ".join(words[rank] for rank in chosen) for name, chosen in ranks.items()} | {
        "no such word": "absent"
    }
    with servers.postgres_server() as postgres, tempfile.TemporaryDirectory() as folder:
        for url in (postgres.address + "postgres", f"sqlite:///{folder}/ledger"):
            (database := Database(url)).migrate()
            lease = jobs.create_job(database, jobs.NewJob("neural", EngineInfo(name="neural", version="1"), ""), 1)
            assert lease
            row = {"job_id": lease.job_id, "address": "", "label": "", "name": "", "optional": False, "status": "done"}
            with database.transaction() as connection:  # built afterwards, which is quicker and gives the same index
                connection.exec_driver_sql("DROP INDEX IF EXISTS page_terms")
            for document in range(1, PAGES // PAGES_PER_DOCUMENT + 1):
                texts = (
                    " ".join(chance.choices(words, cum_weights=weights, k=WORDS_PER_PAGE))
                    for _ in range(PAGES_PER_DOCUMENT)
                )
                with database.transaction() as connection:
                    connection.execute(insert(tables.documents).values(id=document, **row))
                    search.index_pages(connection, ((lease.job_id, document, *page) for page in enumerate(texts, 1)))
            if url.startswith("postgres"):
                with database.transaction() as connection:
                    connection.exec_driver_sql("SET LOCAL maintenance_work_mem = '1GB'")
                    connection.exec_driver_sql("CREATE INDEX page_terms ON page_texts USING gin (terms); ANALYZE")
            for name, query in queries.items():
                times = []
                for _ in range(9):
                    started = time.perf_counter()
                    hits = search.search(database, query).hits
                    times.append(1000 * (time.perf_counter() - started))
                print(
                    f"{url[:6]}, {name}: {len(hits)} hits, median {median(times):.0f} ms, slowest {max(times):.0f} ms",
                    flush=True,
                )
            database.close()


if __name__ == "__main__":
    measurements = {each.__name__: each for each in (latency, million)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", choices=measurements)
    for name in parser.parse_args().names:
        measurements[name]()
