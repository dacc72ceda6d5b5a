"""Whether a worker is ready, and whether it is getting anywhere. Its processes report through its scratch folder."""

import os
import time

import psutil

from scanmill.workers.metrics import scratch_folder


def report_progress() -> None:
    (scratch_folder() / f"{os.getpid()}.progress").touch()


def report_failure(message: str) -> None:
    (scratch_folder() / "failure").write_text(message)


def failure() -> str | None:
    path = scratch_folder() / "failure"
    return path.read_text() if path.exists() else None


class Health:
    def __init__(self, processes: int, stall_seconds: float) -> None:
        self._processes, self._stall_seconds = processes, stall_seconds
        self._last_blameless = time.time()
        self.consuming = False

    def excuse(self) -> None:
        """The worker has nothing to do just now, or a service is down, which restarting it would not mend."""
        self._last_blameless = time.time()

    def is_ready(self) -> bool:
        return self.consuming and len(self._reports()) >= self._processes

    def is_live(self) -> bool:
        return time.time() - max([self._last_blameless, *self._reports()]) < self._stall_seconds

    def _reports(self) -> list[float]:
        """When each living process that has warmed up last made progress."""
        return [
            path.stat().st_mtime for path in scratch_folder().glob("*.progress") if psutil.pid_exists(int(path.stem))
        ]
