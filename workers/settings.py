"""Settings, from SCANMILL_* environment variables."""

import os
from pathlib import Path
from typing import Any, Literal, Self

from platformdirs import user_data_path
from pydantic import Field, PositiveFloat, PositiveInt, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from scanmill.db.database import Database
from scanmill.pipeline.errors import UsageError
from scanmill.workers.fusion import fused_stages
from scanmill.workers.watchdog import HANG_SECONDS


def data_folder() -> Path:
    folder = user_data_path("scanmill")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def listed(setting: str) -> list[str]:
    return [item.strip() for item in setting.replace("\n", ",").split(",") if item.strip()]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SCANMILL_", env_ignore_empty=True, frozen=True)

    # The addresses may hold passwords, so they stay out of any repr.
    database_url: str = Field(default_factory=lambda: f"sqlite:///{data_folder() / 'ledger.sqlite'}", repr=False)
    broker_url: str | None = Field(default=None, repr=False)
    storage_url: str = Field(default_factory=lambda: str(data_folder() / "storage"))
    device: str = "cpu"
    runtime: Literal["openvino", "torch"] | None = None
    batch_pages: PositiveInt = 8
    window: PositiveInt = 64
    lease_seconds: PositiveFloat = 20
    republish_seconds: PositiveFloat = 20
    hang_seconds: PositiveFloat = HANG_SECONDS
    fuse: str = "none"
    search: bool = True
    allowed_sources: str = ""
    allowed_outputs: str = ""
    kinds: str = ""
    queue_url: str | None = Field(default=None, repr=False)
    queue_prefix: str = Field(default="scanmill", pattern=r"^[\w-]{1,60}$")
    webhook_urls: str = Field(default="", repr=False)
    webhook_secret: str | None = Field(default=None, repr=False)
    api_keys: str = Field(default="", repr=False)
    upload_megabytes: PositiveFloat = 100
    card_keys: str | None = Field(default=None, repr=False)
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = Field(default=None, ge=1, le=65535)

    @field_validator("fuse")
    @classmethod
    def _names_neighbours(cls, setting: str) -> str:
        fused_stages(setting)
        return setting

    @property
    def kind_files(self) -> list[str]:
        return list(filter(None, self.kinds.split(os.pathsep)))

    def ledger(self) -> Database:
        database = Database(self.database_url)
        database.migrate()
        return database

    @classmethod
    def load(cls, **overrides: Any) -> Self:
        """The environment's settings, under any overrides that are not None."""
        try:
            return cls(**{name: value for name, value in overrides.items() if value is not None})
        except ValidationError as error:
            problems = (
                f"SCANMILL_{str(problem['loc'][0]).upper()}: {problem['msg'].removeprefix('Value error, ')}"
                for problem in error.errors()
            )
            raise UsageError("; ".join(problems)) from None
