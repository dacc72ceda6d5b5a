"""Loads and proves a job's engine, so that a fault of the machine is never taken for a page's."""

from scanmill.pipeline.engine import Engine, EngineChoice
from scanmill.pipeline.errors import ScanmillError, UsageError
from scanmill.pipeline.warm_up import read_test_line
from scanmill.workers.options import JobOptions
from scanmill.workers.settings import Settings


class BrokenEngineError(UsageError):
    """The engine loaded, but fails even on a test line."""


def chosen_engine(settings: Settings, name: str, options: JobOptions | None = None) -> EngineChoice:
    options = options or JobOptions()
    return EngineChoice(name, settings.device, settings.runtime, decoder=options.decoder, fallback=options.fallback)


def load_engine(choice: EngineChoice) -> Engine:
    try:
        return choice.load()
    except ScanmillError:
        raise
    except Exception as error:
        raise UsageError(f"engine {choice.name!r} does not load: {_brief(error)}") from None


def checked_engine(settings: Settings, name: str) -> str:
    """What it reads in a test line."""
    engine = load_engine(chosen_engine(settings, name))
    try:
        return read_test_line(engine)
    except ScanmillError:
        raise
    except Exception as error:
        raise BrokenEngineError(f"engine {name!r} does not run on {settings.device}: {_brief(error)}") from None


def _brief(error: Exception) -> str:
    return " ".join([f"{type(error).__name__}:", *str(error).split()])[:300]
