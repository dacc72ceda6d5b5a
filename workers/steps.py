"""One turn of work on a batch, under a lease. Celery tasks and the in-process executor both come here."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from threading import Event, Thread

from scanmill.db import batches, outcomes, sweeping
from scanmill.db.batches import CHAIN, Lease, Stage
from scanmill.db.database import Database
from scanmill.pipeline import stages
from scanmill.pipeline.engine import Engine, EngineChoice
from scanmill.pipeline.errors import ServiceError, UsageError
from scanmill.pipeline.results import Page
from scanmill.workers.fetching import Fetcher
from scanmill.workers.settings import Settings
from scanmill.workers.storage import Parcel, open_storage

OUTAGE_PAUSE_SECONDS = 5

logger = logging.getLogger(__name__)


class Steps:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings.database_url)
        self.storage = open_storage(settings.storage_url)
        self._fetcher = Fetcher()

    def engine(self, name: str) -> Engine:
        return EngineChoice(name, self.settings.device, self.settings.runtime).load()

    def run(self, batch_id: int, group: Sequence[Stage]) -> bool:
        """Run these consecutive stages. True if the batch is then ready for the one after them."""
        lease = batches.claim(self.database, batch_id, group[0], self.settings.lease_seconds)
        if lease is None:
            return False
        try:
            with self._renewing(lease):
                return self._count(lease) if group[0] == "count" else self._read(lease, group)
        except (ServiceError, UsageError) as error:
            logger.warning("batch %d is postponed: %s", batch_id, error)
            batches.postpone(self.database, lease, OUTAGE_PAUSE_SECONDS)
        except Exception as error:
            # The type alone, because a message may quote the document.
            logger.error("batch %d failed at %s with %s", batch_id, group[0], type(error).__name__)
            logger.debug("the traceback", exc_info=True)
            batches.renew(self.database, lease, 0)
        return False

    def sweep(self, job_id: str | None = None, window: int | None = None) -> list[tuple[int, Stage]]:
        """The batches that the caller must now publish or run."""
        for ended in sweeping.recover(self.database):
            self._tidy(*ended)
        return sweeping.dispatch(self.database, window or self.settings.window, self.settings.republish_seconds, job_id)

    def _count(self, lease: Lease) -> bool:
        found = [
            (member, self._fetcher.inventory(member.source))
            for member in batches.members(self.database, lease.batch_id)
        ]
        return outcomes.finish_count(self.database, lease, found, self.settings.batch_pages)

    def _read(self, lease: Lease, group: Sequence[Stage]) -> bool:
        parcel = self._parcel(lease)
        if parcel is None:
            logger.warning("batch %d starts again: storage does not have %s", lease.batch_id, lease.input_object)
            batches.postpone(self.database, lease, OUTAGE_PAUSE_SECONDS, restart=True)
            return False
        sheets = list(parcel.sheets.values())
        if "detect" in group:
            stages.detect(sheets, self.engine(lease.engine).detector)
        if "crop" in group:
            stages.crop(sheets, EngineChoice(lease.engine).strip_height())
        if "recognize" in group:
            stages.recognize(sheets, self.engine(lease.engine).recognizer)
        if "rules" in group:
            return self._finish(lease, parcel, stages.rules(sheets))
        # Named by token, so that a holder that has been fenced off cannot overwrite its successor's work.
        name = f"{_folder(lease.job_id, lease.batch_id)}/{lease.token}"
        self.storage.put(name, parcel.sealed(lease.cipher_key))
        following = CHAIN[CHAIN.index(group[-1]) + 1]
        if batches.advance(self.database, lease, following, name, self.settings.republish_seconds):
            return True
        if not batches.members(self.database, lease.batch_id):  # it ended without us, and was tidied before our put
            self._tidy(lease.job_id, lease.batch_id)
        return False

    def _parcel(self, lease: Lease) -> Parcel | None:
        """What the stage before left or, at the start, the rectified pages."""
        if lease.input_object:
            data = self.storage.get(lease.input_object)
            return None if data is None else Parcel.opened(data, lease.cipher_key)
        parcel = Parcel()
        for place, member in enumerate(batches.members(self.database, lease.batch_id)):
            item = self._fetcher.sheet(member.source, member.number)
            if isinstance(item, Page):
                parcel.failures[place] = item.model_dump()
            else:
                parcel.sheets[place] = item
        return parcel

    def _finish(self, lease: Lease, parcel: Parcel, read: list[Page]) -> bool:
        pages = dict(zip(parcel.sheets, read, strict=True))
        pages |= {place: Page.model_validate(failure) for place, failure in parcel.failures.items()}
        members = batches.members(self.database, lease.batch_id)
        held = outcomes.finish_pages(
            self.database, lease, [(member, pages[place]) for place, member in enumerate(members)]
        )
        if held and lease.input_object:
            self._tidy(lease.job_id, lease.batch_id)
        return held

    def _tidy(self, job_id: str, batch_id: int) -> None:
        try:
            self.storage.delete_folder(_folder(job_id, batch_id))
        except ServiceError as error:
            logger.warning("the objects of batch %d are left behind, without their key: %s", batch_id, error)

    @contextmanager
    def _renewing(self, lease: Lease) -> Iterator[None]:
        finished = Event()

        def renew() -> None:
            while not finished.wait(self.settings.lease_seconds / 4):
                with suppress(ServiceError):
                    batches.renew(self.database, lease, self.settings.lease_seconds)

        thread = Thread(target=renew, daemon=True)
        thread.start()
        try:
            yield
        finally:
            finished.set()
            thread.join()


@cache
def steps_for(settings: Settings) -> Steps:
    """One set of connections per process."""
    return Steps(settings)


def _folder(job_id: str, batch_id: int) -> str:
    return f"work/{job_id}-{batch_id}"
