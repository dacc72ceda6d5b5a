"""Which stages share a task, and which queue each task goes to."""

from collections.abc import Sequence
from itertools import pairwise

from scanmill.db.batches import CHAIN, Stage, stages_from

QUEUES = ("cpu", "gpu")
NETWORK_STAGES: frozenset[Stage] = frozenset(["detect", "recognize"])


def fused_stages(setting: str) -> frozenset[str]:
    """The stages that run in the task of the stage before them."""
    setting = "".join(setting.lower().split())
    fused: set[str] = set()
    for group in {"none": "", "all": "+".join(CHAIN)}.get(setting, setting).split(","):
        pairs = set(pairwise(group.split("+")))
        if (group and not pairs) or not pairs.issubset(pairwise(CHAIN)):
            raise ValueError(f"use none, all, or neighbours from {'+'.join(CHAIN)}, such as detect+crop+recognize")
        fused.update(later for _, later in pairs)
    return frozenset(fused)


def tasks_from(first: Stage, setting: str) -> list[list[Stage]]:
    fused = fused_stages(setting)
    tasks: list[list[Stage]] = []
    for stage in stages_from(first):
        if not tasks or stage not in fused:
            tasks.append([])
        tasks[-1].append(stage)
    return tasks


def queue_of(task: Sequence[Stage]) -> str:
    return "cpu" if NETWORK_STAGES.isdisjoint(task) else "gpu"
