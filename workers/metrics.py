"""What a worker's processes count. In a Celery worker they write to files in its scratch folder, which it serves."""

import os
from pathlib import Path

from prometheus_client import Counter, Histogram

FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"

PAGES = Counter("scanmill_pages", "Pages that this worker finished.", ["status"])
STAGE_SECONDS = Histogram(
    "scanmill_stage_seconds",
    "A stage's time for one page.",
    ["stage"],
    buckets=(0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100),
)
RETRIES = Counter("scanmill_retries", "Tasks that this worker handed back or lost.", ["cause"])


def scratch_folder() -> Path:
    return Path(os.environ[FOLDER_VARIABLE])
