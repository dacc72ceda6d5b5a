"""What the commands say."""

import sys
from typing import Never, TextIO

from tqdm import tqdm


def progress_bar(total: int) -> "tqdm[Never]":
    """Shown on a terminal, once the run has proved to be a long one."""
    return tqdm(total=total, unit="page", delay=2, leave=False, disable=None)


def say(message: str, file: TextIO | None = None) -> None:
    # File names are the user's, and must not reach the terminal as escape sequences.
    tqdm.write("".join(char if char.isprintable() else ascii(char)[1:-1] for char in message), file or sys.stderr)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
