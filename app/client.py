"""scanmill.Client: jobs, on Celery workers or, with no broker, on this machine."""

import os
import time
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from scanmill.db import jobs
from scanmill.db.jobs import JobStatus
from scanmill.pipeline.engine import EngineChoice
from scanmill.pipeline.errors import UsageError
from scanmill.pipeline.results import Document
from scanmill.workers.executor import POLL_SECONDS, run_here
from scanmill.workers.lanes import usable_cores
from scanmill.workers.listing import list_sources
from scanmill.workers.settings import Settings
from scanmill.workers.steps import Steps


class Client:
    """Takes any setting as a keyword, such as `database_url`; the rest come from the environment."""

    def __init__(self, **settings: Any) -> None:
        self.settings = Settings.load(**settings)
        self.steps = Steps(self.settings)
        self.steps.database.migrate()

    def submit(self, *sources: str | os.PathLike[str], engine: str = "neural") -> str:
        """Record a job and return its id. With no broker, `wait` is what runs it."""
        engine_info = EngineChoice(engine).describe()
        listing = list_sources(sources)
        if (first := next(listing, None)) is None:
            raise UsageError("there are no files to read")
        if self.settings.broker_url:
            from scanmill.workers.chain import celery_app, check_broker, publish

            check_broker(app := celery_app(self.settings))
        else:
            self._processes(None)  # refuses a wrong device before a job is left behind
        engine = engine if engine == "neural" else str(Path(engine).resolve())
        job = jobs.create_job(self.steps.database, engine, engine_info, chain([first], listing))
        if self.settings.broker_url:
            with app:
                publish(app, self.steps.sweep(job))
        return job

    def status(self, job: str) -> JobStatus:
        return jobs.job_status(self.steps.database, job)

    def jobs(self, count: int = 20) -> list[JobStatus]:
        """The latest first."""
        return [self.status(job) for job in jobs.latest_jobs(self.steps.database, count)]

    def wait(
        self, job: str, *, processes: int | None = None, on_progress: Callable[[], object] = lambda: None
    ) -> JobStatus:
        if self.settings.broker_url:
            while jobs.has_work(self.steps.database, job):
                on_progress()
                time.sleep(POLL_SECONDS)
        else:
            run_here(self.steps, self._processes(processes), job, on_progress)
        return self.status(job)

    def results(self, job: str) -> Iterator[Document]:
        """The documents that are finished so far."""
        for _, _, document, pages in jobs.finished_documents(self.steps.database, job):
            yield document.with_pages(pages)

    def work(self, queues: list[str], processes: int | None = None) -> int:
        """Be a Celery worker until told to stop or, with no broker, finish every job. Returns the exit status."""
        processes = self._processes(processes)
        if not self.settings.broker_url:
            run_here(self.steps, processes, None, lambda: None)
            return 0
        from scanmill.workers.worker import run_worker

        return run_worker(self.steps, queues, processes)

    def _processes(self, asked: int | None) -> int:
        choice = EngineChoice(device=self.settings.device, runtime=self.settings.runtime)
        choice.describe()
        return asked or (1 if choice.on_gpu else usable_cores())
