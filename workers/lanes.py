"""A process per core. Each has a pool to itself, so that a crash is known to be the fault of one piece of work."""

import gc
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from queue import LifoQueue
from typing import Any, Self, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

IDLE_SECONDS = 60  # after which a process ends, as it must if its parent was killed
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "OPENCV_FOR_THREADS_NUM": "1"}
# Or glibc hands each page's arrays back to the system, and the next page's fault them all in again.
KEPT_MEMORY = {"MALLOC_MMAP_THRESHOLD_": str(32 << 20), "MALLOC_TRIM_THRESHOLD_": str(96 << 20)}
# Or loky would take the loaded models for a leak.
ENVIRONMENT = ONE_THREAD | KEPT_MEMORY | {"LOKY_MAX_MEMORY_LEAK_SIZE": "4e9"}


class CrashError(Exception):
    """The process died while it ran this piece of work."""


def usable_cores() -> int:
    """Within the process's affinity and its container's quota."""
    import loky

    return int(loky.cpu_count())


class Lanes:
    def __init__(self, count: int) -> None:
        self.count = count
        self._threads = ThreadPoolExecutor(count)
        self._processes = [_new_process() for _ in range(count)]
        self._idle: LifoQueue[int] = LifoQueue()  # the latest to work is warm, and another may not have started
        self._closed = False
        for lane in range(count):
            self._idle.put(lane)

    def submit(self, function: Callable[..., Result], *arguments: Any) -> Future[Result]:
        return self._threads.submit(self._run, function, arguments)

    def in_order(
        self, function: Callable[[Item], Result], items: Iterable[Item]
    ) -> Iterator[tuple[Item, Future[Result]]]:
        """Works only so far ahead of the caller as keeps every lane busy behind a slow item."""
        ahead: deque[tuple[Item, Future[Result]]] = deque()
        for item in items:
            ahead.append((item, self.submit(function, item)))
            if len(ahead) > 4 * self.count:
                yield ahead.popleft()
        while ahead:
            yield ahead.popleft()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in self._processes:
            process.shutdown(kill_workers=True)

    def _run(self, function: Callable[..., Result], arguments: tuple[Any, ...]) -> Result:
        lane = self._idle.get()
        try:
            result: Result = self._processes[lane].submit(function, *arguments).result()
            return result
        except BrokenExecutor:
            if not self._closed:
                self._processes[lane] = _new_process()
            raise CrashError from None
        finally:
            self._idle.put(lane)


def _new_process() -> Any:
    # Unlike multiprocessing, loky neither forks nor runs the caller's script again.
    import loky

    return loky.ProcessPoolExecutor(1, timeout=IDLE_SECONDS, env=ENVIRONMENT, initializer=_start_lane)


def _start_lane() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent
    gc.set_threshold(50_000)  # a page makes thousands of small objects, and hardly a cycle
