"""A job that every kind of fault strikes, in an order and on workers that a seed chooses."""

import random
import signal
import time
from collections import Counter

import psutil
import redis

from scanmill import Client
from scanmill.db.sweeping import Rank, Work
from scanmill.workers.broker import celery_app, publish
from tests.deployment import CRASHING_SIZE, deployment, query, rigged
from tests.servers import wait_until
from tests.support import PROSE, encoded, labelled, paper

FUSIONS = ("none", "all", "detect+crop+recognize")


class Saboteur:
    def __init__(self, site, client, chance):
        self.site, self.client, self.chance = site, client, chance
        self.pause = client.settings.lease_seconds + 3
        self.workers = [self._new_worker() for _ in range(2)]
        for worker in self.workers:
            worker.ready()

    def faults(self):
        return [getattr(self, name) for name in dir(self) if name.startswith("fault_")]

    def fault_killed_worker(self):
        victim = self._busy_worker()
        victim.kill()
        self.workers[self.workers.index(victim)] = self._new_worker()

    def fault_killed_pool_process(self):
        for process in self._busy_worker().pool():
            process.kill()

    def fault_wiped_redis(self):
        self.site.broker.stop(signal.SIGKILL)
        self.site.broker.start()

    def fault_postgres_restart(self):
        self.site.postgres.stop(signal.SIGQUIT)  # with no checkpoint, as in a crash
        time.sleep(self.pause)
        self.site.postgres.start()

    def fault_s3_outage(self):
        self.site.store.stop(signal.SIGKILL)
        time.sleep(self.pause)
        self.site.store.start()

    def fault_duplicate_deliveries(self):
        under_way = query("SELECT id, stage FROM batches WHERE state <> 'waiting'")
        with celery_app(self.client.settings) as app:
            publish(app, [Work(1, Rank.RETRYING, *batch) for batch in under_way * 3])

    def fault_paused_worker(self):
        sleeper = self._busy_worker()
        sleeper.signal_all(signal.SIGSTOP)
        time.sleep(self.pause)
        sleeper.signal_all(signal.SIGCONT)

    def _new_worker(self):
        # Workers may disagree on fusion, as they do while a new setting is rolled out.
        return self.site.workers.launch(
            environment=rigged("treacherous") | {"SCANMILL_FUSE": self.chance.choice(FUSIONS)}
        )

    def _busy_worker(self):
        """One that is computing or, if the job has run dry meanwhile, any."""
        order = self.chance.sample(self.workers, len(self.workers))
        for worker in order * 200:
            if any(process.status() == psutil.STATUS_RUNNING for process in worker.ready().pool()):
                return worker
            time.sleep(0.01)
        return order[0]


def put_archive(s3, page_count, chance):
    """Single images and books, each page with its own text. Returns the place of the page that crashes its process."""
    made, crashing = 0, None
    while made < page_count:
        size = min(chance.choice([1, 1, 1, 3, 40]), page_count - made)
        images = [labelled(f"{chance.choice(PROSE)[:18]} {made + index}") for index in range(size)]
        name = f"{made:06}.tif"
        if size > 2 and not crashing:
            images[1], crashing = paper(*CRASHING_SIZE), (name, 2)
        s3.put_object(
            Bucket="scans", Key=name, Body=encoded(images[0], "TIFF", save_all=True, append_images=images[1:])
        )
        made += size
    return crashing


def outcomes(client, job):
    return [
        ((document.source.removeprefix("s3://scans/"), page.number), page.error.code if page.error else page)
        for document in client.results(job)
        for page in document.pages
    ]


def fault_run(page_count, seed, rounds=1):
    """Asserts that every page ends once, as in an undisturbed run. Returns how often each thing was logged."""
    chance = random.Random(seed)
    with deployment() as site:
        crashing = put_archive(site.s3, page_count, chance)
        calm = Client(broker_url="", database_url=f"sqlite:///{site.folder}/calm.sqlite")
        calm.wait(calm_job := calm.submit("s3://scans"))
        expected = [(place, "crashed" if place == crashing else page) for place, page in outcomes(calm, calm_job)]

        client = Client()
        saboteur = Saboteur(site, client, chance)
        job = client.submit("s3://scans")
        faults = chance.sample(saboteur.faults() * rounds, rounds * len(saboteur.faults()))
        for index, fault in enumerate(faults):
            due = 0.5 * page_count * index / len(faults)
            wait_until(lambda due=due: client.status(job).pages.done >= due, 600)
            assert client.status(job).status == "running", f"the job was over before {fault.__name__}"
            fault()
        status = client.wait(job)

        assert len(expected) == page_count and outcomes(client, job) == expected
        assert (status.pages.done, status.pages.failed, status.failures) == (page_count - 1, 1, {"crashed": 1})
        assert query("SELECT count(*) FROM pages") == [(page_count,)] and query("SELECT id FROM batches") == []
        assert site.s3.list_objects_v2(Bucket="scratch")["KeyCount"] == 0
        with redis.from_url(site.broker.address) as broker:
            wait_until(lambda: not broker.keys("scanmill:[cg]pu*"))
        logs = "".join(worker.log.read_text() for worker in site.workers.started)
        secrets = [site.postgres.address.split(":")[2].split("@")[0], site.store.address["AWS_SECRET_ACCESS_KEY"]]
        assert not any(text in logs for text in [*secrets, *(line[:18] for line in PROSE)])
        return Counter(e["message"].partition(":")[0][:40] for worker in site.workers.started for e in worker.entries())
