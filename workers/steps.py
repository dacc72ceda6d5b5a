"""One turn of work on a batch, under a lease. Celery tasks and the in-process executor both come here."""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache, partial

from scanmill.db import batches, outcomes
from scanmill.db.batches import CHAIN, Lease, Stage
from scanmill.db.database import Database
from scanmill.db.intake import TakenOverError
from scanmill.pipeline import stages
from scanmill.pipeline.engine import EngineChoice
from scanmill.pipeline.errors import ServiceError, UsageError
from scanmill.pipeline.results import Page
from scanmill.pipeline.stages import Sheet
from scanmill.workers import metrics, uploads, watchdog
from scanmill.workers.engines import checked_engine, chosen_engine, load_engine
from scanmill.workers.exporting import export_documents, export_tables
from scanmill.workers.fetching import Fetcher
from scanmill.workers.fusion import queue_of
from scanmill.workers.leases import back_off, persistently, renewing
from scanmill.workers.options import JobOptions
from scanmill.workers.parcels import Parcel
from scanmill.workers.settings import Settings
from scanmill.workers.storage import get_sealed, job_prefix, open_storage, put_sealed
from scanmill.workers.submission import Lister
from scanmill.workers.vault import Vault

logger = logging.getLogger(__name__)


class ParcelLostError(ServiceError):
    """The batch must start again from its sources."""


class Steps:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings.database_url)
        self.storage = open_storage(settings.storage_url)
        self._fetcher = Fetcher(storage=self.storage)

    def run(self, batch_id: int, task: Sequence[Stage]) -> tuple[Lease | None, bool]:
        """Run these consecutive stages. Returns the lease, if it got one, and whether the batch moved on.

        Raises UsageError, with the batch handed back, if this process cannot do such work.
        """
        lease = batches.claim(self.database, batch_id, task[0], self.settings.lease_seconds)
        if lease is None:
            return None, False
        started = time.perf_counter()
        about = {"job": lease.job_id, "batch": batch_id, "stages": "+".join(task), "members": len(lease.members)}
        with watchdog.watching(self.settings.hang_seconds), renewing(self.database, lease, self.settings.lease_seconds):
            try:
                outcome = self._attempt(lease, task, about)
            except (ServiceError, UsageError) as error:
                logger.warning("postponed: %s", error, extra=about)
                metrics.RETRIES.labels("outage").inc()
                pause, restart = back_off(lease.postponements), isinstance(error, ParcelLostError)
                persistently(partial(batches.postpone, self.database, lease, pause, str(error), restart))
                if isinstance(error, UsageError):
                    raise
                return lease, False
            except (KeyboardInterrupt, SystemExit):
                batches.postpone(self.database, lease, 0, None)
                raise
        if outcome == "error":  # only now, or a last renewal could undo it
            persistently(partial(batches.renew, self.database, lease, 0))
        if outcome != "done":
            metrics.RETRIES.labels(outcome).inc()
        logger.info("task %s", outcome, extra=about | {"seconds": round(time.perf_counter() - started, 3)})
        return lease, outcome == "done"

    def _attempt(self, lease: Lease, task: Sequence[Stage], about: dict[str, object]) -> str:
        try:
            alone: dict[Stage, Callable[[Lease], bool]] = {
                "list": self._list,
                "count": self._count,
                "export": self._export,
                "summary": partial(export_tables, self.database),
            }
            held = self._read(lease, task) if task[0] in CHAIN else alone[task[0]](lease)
        except (ServiceError, UsageError):
            raise
        except Exception as error:
            # The type alone, because a message may quote the document.
            logger.error("a stage raised %s", type(error).__name__, extra=about | {"frames": error.__traceback__})
            if queue_of(task) == "gpu":
                checked_engine(self.settings, lease.engine)
            return "error"
        return "done" if held else "fenced"

    def _list(self, lease: Lease) -> bool:
        lister = Lister(self.database, self.storage, lease)
        with suppress(TakenOverError):
            lister.resume(at_submitter=False)
            lister.finish()
            return True
        return False

    def _count(self, lease: Lease) -> bool:
        found = []
        for member in lease.members:
            with _timed("count", 1):
                # A document that is being retried is taken as it is now.
                source = replace(member.source, version=None) if member.page_count else member.source
                found.append(self._fetcher.inventory(source))
        spent = persistently(partial(outcomes.finish_count, self.database, lease, found, self.settings.batch_pages))
        self._tidy(*map(uploads.folder_of, spent or []))
        return spent is not None

    def _export(self, lease: Lease) -> bool:
        with _timed("export", sum(member.page_count for member in lease.members)):
            spent = export_documents(self.database, self.storage, lease, self._fetcher)
        self._tidy(*map(uploads.folder_of, spent or []))
        return spent is not None

    def _read(self, lease: Lease, task: Sequence[Stage]) -> bool:
        options = JobOptions.model_validate(lease.options)
        choice = chosen_engine(self.settings, lease.engine, options)
        parcel = Parcel() if task[0] == CHAIN[0] else self._parcel(lease)
        # A GPU needs the whole batch at once. A CPU takes a page at a time, and holds only that one's pixels.
        size = 1 if self.settings.device == "cpu" else len(lease.members)
        for start in range(0, len(lease.members), size):
            places = range(len(lease.members))[start : start + size]
            if task[0] == CHAIN[0]:
                self._rectify(lease, places, parcel, choice.wants_colour)
            sheets = [parcel.sheets[place] for place in places if place in parcel.sheets]
            for stage in task:
                if sheets and stage in CHAIN[1:-1]:
                    with _timed(stage, len(sheets)):
                        _apply(stage, sheets, choice)
        if task[-1] != CHAIN[-1]:
            return self._hand_on(lease, parcel, CHAIN[CHAIN.index(task[-1]) + 1])
        return self._finish(lease, parcel, options)

    def _rectify(self, lease: Lease, places: range, parcel: Parcel, colour: bool) -> None:
        for place in places:
            with _timed("rectify", 1):
                item = self._fetcher.sheet(lease.members[place].source, lease.members[place].number, colour=colour)
            if isinstance(item, Page):
                parcel.failures[place] = item.model_dump()
            else:
                parcel.sheets[place] = item

    def _parcel(self, lease: Lease) -> Parcel:
        data = get_sealed(self.storage, lease.input_object or "", lease.cipher_key)
        if (parcel := Parcel.unpacked(data) if data else None) is None:
            raise ParcelLostError("a batch's object is not in storage; all workers must share SCANMILL_STORAGE_URL")
        return parcel

    def _hand_on(self, lease: Lease, parcel: Parcel, stage: Stage) -> bool:
        # Named by token, so that a holder that has been fenced off cannot overwrite its successor's work.
        name = f"{_folder(lease)}{lease.token}"
        put_sealed(self.storage, name, parcel.packed(), lease.cipher_key)
        if persistently(partial(batches.advance, self.database, lease, stage, name, self.settings.republish_seconds)):
            return True
        if not persistently(partial(batches.exists, self.database, lease.batch_id)):
            self._tidy(_folder(lease))  # it ended without us, and was tidied before our put
        return False

    def _finish(self, lease: Lease, parcel: Parcel, options: JobOptions) -> bool:
        vault = Vault(self.settings.card_keys) if options.keep_card_numbers else None
        pages, sealed = [], []
        for place in range(len(lease.members)):
            sheet = parcel.sheets.get(place)
            with _timed("rules", 1):
                [page] = (
                    stages.rules([sheet], options.kinds) if sheet else [Page.model_validate(parcel.failures[place])]
                )
                [whole] = stages.rules([sheet], options.kinds, True) if vault and sheet and page.redactions else [page]
            pages.append(page)
            sealed.append(vault.seal(whole) if vault and whole != page else None)
        spent = persistently(partial(outcomes.finish_pages, self.database, lease, pages, sealed, self.settings.search))
        if spent is None:
            return False
        for page in pages:
            metrics.PAGES.labels(page.status).inc()
        self._tidy(*map(uploads.folder_of, spent), *[_folder(lease)] * bool(lease.input_object))
        return True

    def _tidy(self, *folders: str) -> None:
        """What is missed here has no key any more, and is deleted before the job ends."""
        with suppress(ServiceError):
            for folder in folders:
                self.storage.delete(folder)


@cache
def steps_for(settings: Settings) -> Steps:
    """One set of connections per process."""
    return Steps(settings)


def _apply(stage: Stage, sheets: list[Sheet], choice: EngineChoice) -> None:
    if stage == "detect":
        stages.detect(sheets, load_engine(choice).detector)
    elif stage == "crop":
        stages.crop(sheets, choice.forms)
    else:
        engine = load_engine(choice)
        stages.recognize(sheets, engine.recognizer, engine.fallback)


def _folder(lease: Lease) -> str:
    return f"{job_prefix(lease.job_id)}{lease.batch_id}/"


@contextmanager
def _timed(stage: Stage, pages: int) -> Iterator[None]:
    started = time.perf_counter()
    yield
    for _ in range(pages):
        metrics.STAGE_SECONDS.labels(stage).observe((time.perf_counter() - started) / pages)
    watchdog.progress()
