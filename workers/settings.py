"""Settings, from SCANMILL_* environment variables."""

from pathlib import Path
from typing import Any, Self

from platformdirs import user_data_path
from pydantic import Field, PositiveFloat, PositiveInt, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from scanmill.pipeline.engine import RuntimeName
from scanmill.pipeline.errors import UsageError


def data_folder() -> Path:
    folder = user_data_path("scanmill")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SCANMILL_", env_ignore_empty=True, frozen=True)

    # The addresses may hold passwords, so they stay out of any repr.
    database_url: str = Field(default_factory=lambda: f"sqlite:///{data_folder() / 'ledger.sqlite'}", repr=False)
    broker_url: str | None = Field(default=None, repr=False)
    storage_url: str = Field(default_factory=lambda: str(data_folder() / "storage"))
    device: str = "cpu"
    runtime: RuntimeName | None = None
    batch_pages: PositiveInt = 8
    window: PositiveInt = 64
    lease_seconds: PositiveFloat = 20
    republish_seconds: PositiveFloat = 60

    @classmethod
    def load(cls, **overrides: Any) -> Self:
        """The environment's settings, under any overrides that are not None."""
        try:
            return cls(**{name: value for name, value in overrides.items() if value is not None})
        except ValidationError as error:
            problems = (f"SCANMILL_{str(problem['loc'][0]).upper()}: {problem['msg']}" for problem in error.errors())
            raise UsageError("; ".join(problems)) from None
