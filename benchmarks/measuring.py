"""Times commands from outside, so that every engine is measured in the same way."""

import os
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

import psutil

Command = Sequence[str | Path]
QUIET = {"OPENVINO_TELEMETRY_OPTOUT": "1", "ORT_DISABLE_TELEMETRY": "1", "PYTHONDONTWRITEBYTECODE": "1"}


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # the peak of all processes' resident memory added up, sampled


def run_together(commands: Sequence[Command], environment: dict[str, str] | None = None) -> Cost:
    peak, sampled = 0, 0.0
    with TemporaryFile() as log:
        started = time.perf_counter()
        env = os.environ | QUIET | (environment or {})
        processes = [psutil.Popen(command, env=env, stdout=subprocess.DEVNULL, stderr=log) for command in commands]
        while running := [process for process in processes if process.poll() is None]:
            if time.perf_counter() - sampled > 0.2:
                with suppress(psutil.Error):
                    family = [member for process in running for member in (process, *process.children(recursive=True))]
                    peak = max(peak, sum(member.memory_info().rss for member in family))
                sampled = time.perf_counter()
            time.sleep(0.01)
        seconds = time.perf_counter() - started
        if any(process.returncode for process in processes):
            log.seek(0)
            raise SystemExit(f"{commands[0][0]} failed:\n{log.read().decode(errors='replace')[-2000:]}")
    return Cost(seconds, peak / 1e6)
