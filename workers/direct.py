"""Reads sources with no ledger and no servers, and hands their pages on in order as they are read."""

import logging
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import count, islice, tee
from typing import TypeVar

from scanmill.pipeline.engine import EngineChoice
from scanmill.pipeline.errors import InputError, ScanmillError
from scanmill.pipeline.exports import Destination
from scanmill.pipeline.fields.kinds import Kinds
from scanmill.pipeline.results import Error, Page
from scanmill.pipeline.source import Inventory, Source
from scanmill.pipeline.stages import Sheet, read_sheets
from scanmill.workers import watchdog
from scanmill.workers.fetching import Fetcher
from scanmill.workers.lanes import CrashError, Lanes
from scanmill.workers.overlays import draw_overlay

# Up to this many pages are read sooner by this process's threads than by starting more processes.
FEW_PAGES = 6
GPU_BATCH_PAGES = 8
INVENTORY_BATCH = 4
MOST_TOGETHER = 8  # pages or files in one trip to a lane, which costs as much as a small page does
PROCESS_DIED = InputError("crashed", "the process that was reading it died")

Item = TypeVar("Item")
Result = TypeVar("Result")
logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Options:
    engine: EngineChoice
    password: str | None = None
    single_line: bool = False
    reveal_card_numbers: bool = False
    overlays: Destination | None = None
    kinds: Kinds | None = None

    @property
    def batch_pages(self) -> int:
        return GPU_BATCH_PAGES if self.engine.on_gpu else 1


@dataclass(frozen=True)
class PageRef:
    source: Source
    number: int
    page_count: int


Opened = tuple[Source, Inventory, Iterator[Page]]


def read_sources(sources: Sequence[Source], options: Options, jobs: int) -> Generator[Opened]:
    """Each source's pages must be taken before the next source is."""
    if len(sources) == 1:
        with closing(Fetcher(options.password)) as fetcher:
            source, inventory = sources[0], _inventory(sources[0], fetcher)
            if inventory.page_count <= FEW_PAGES or source.content is not None:
                options = replace(options, engine=replace(options.engine, threads=jobs))
                yield source, inventory, _pages(_refs([(source, inventory)]), options, fetcher)
                return
    with Lanes(jobs) as lanes:
        known = iter([(source, inventory)]) if len(sources) == 1 else _inventories(lanes, sources, options)
        to_read, to_report = tee(known)
        read = partial(_read_in_lane, options=options)
        trips = _trips(_refs(to_read), jobs, options.batch_pages)
        pages = _isolating(lanes, read, trips, lambda ref: _failed(ref, PROCESS_DIED))
        for source, inventory in to_report:
            yield source, inventory, islice(pages, inventory.page_count)


def _inventories(lanes: Lanes, sources: Sequence[Source], options: Options) -> Iterator[tuple[Source, Inventory]]:
    batches = _trips(iter(sources), lanes.count, INVENTORY_BATCH)
    look = partial(_inventory_in_lane, password=options.password)
    found = _isolating(lanes, look, batches, lambda source: Inventory(error=Error.of(PROCESS_DIED, source.label)))
    return zip(sources, found, strict=True)


def _refs(known: Iterable[tuple[Source, Inventory]]) -> Iterator[PageRef]:
    return (
        PageRef(source, index + 1, found.page_count) for source, found in known for index in range(found.page_count)
    )


def _trips(items: Iterator[Item], lanes: int, fewest: int) -> Iterator[list[Item]]:
    """Short at first, so that output starts soon, and at the end, so that the lanes finish together."""
    waiting: deque[Item] = deque()
    for done in count():
        waiting.extend(islice(items, 2 * lanes * min(done // lanes + fewest, MOST_TOGETHER) - len(waiting)))
        if not waiting:
            return
        yield [waiting.popleft() for _ in range(min(max(len(waiting) // (2 * lanes), fewest), len(waiting)))]


def _isolating(
    lanes: Lanes,
    function: Callable[[list[Item]], list[Result]],
    batches: Iterator[list[Item]],
    failure: Callable[[Item], Result],
) -> Iterator[Result]:
    """The results, item by item. After a crash each item gets one more try on its own."""
    for batch, future in lanes.in_order(function, batches):
        try:
            yield from future.result()
        except CrashError:
            for item in batch:
                try:
                    yield from lanes.submit(function, [item]).result()
                except CrashError:
                    yield failure(item)


@cache
def _lane_fetcher(password: str | None) -> Fetcher:
    return Fetcher(password)


def _inventory_in_lane(sources: list[Source], password: str | None) -> list[Inventory]:
    with watchdog.watching(), closing(Fetcher(password)) as fetcher:
        return [_inventory(source, fetcher) for source in sources]


def _read_in_lane(refs: list[PageRef], options: Options) -> list[Page]:
    with watchdog.watching():
        return list(_pages(iter(refs), options, _lane_fetcher(options.password)))


def _pages(refs: Iterator[PageRef], options: Options, fetcher: Fetcher) -> Iterator[Page]:
    while batch := list(islice(refs, options.batch_pages)):
        yield from _read(batch, options, fetcher)
        watchdog.progress()


def _inventory(source: Source, fetcher: Fetcher) -> Inventory:
    try:
        return fetcher.inventory(source)
    except ScanmillError:
        raise
    except Exception as error:
        return Inventory(error=Error.of(_crash(error), source.label))


def _read(refs: list[PageRef], options: Options, fetcher: Fetcher) -> list[Page]:
    engine = options.engine.load()
    try:
        items = [fetcher.sheet(ref.source, ref.number, options.single_line, engine.wants_colour) for ref in refs]
        read = iter(
            read_sheets(
                [item for item in items if isinstance(item, Sheet)], engine, options.kinds, options.reveal_card_numbers
            )
        )
    except ScanmillError:
        raise
    except Exception as error:
        if len(refs) > 1:
            return [page for ref in refs for page in _read([ref], options, fetcher)]
        return [_failed(refs[0], _crash(error))]
    pages = [next(read) if isinstance(item, Sheet) else item for item in items]
    if options.overlays:
        for ref, page in zip(refs, pages, strict=True):
            draw_overlay(ref.source, page, ref.page_count, options.overlays, fetcher)
    return pages


def _crash(error: Exception) -> InputError:
    """Names the type alone, because a message may quote the document."""
    logger.debug("reading failed", exc_info=error)
    return InputError("crashed", f"reading it raised {type(error).__name__}")


def _failed(ref: PageRef, error: InputError) -> Page:
    return Page.failed(ref.number, error, ref.source.label)
