"""A model folder: both networks' weights, and a model.json that names them and gives their alphabet."""

from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ValidationError

from scanmill.pipeline.errors import UsageError


class Model(BaseModel):
    format: Literal[1]
    name: str
    version: str
    alphabet: str  # class 0 is the CTC blank; class i is alphabet[i - 1]

    @classmethod
    def named(cls, name: str) -> Self:
        try:
            return cls.model_validate_json((model_folder(name) / "model.json").read_bytes())
        except (OSError, ValidationError) as error:
            raise UsageError(f"engine {name!r} is neither `neural` nor a model folder: {error}") from None


def model_folder(name: str) -> Path:
    return Path(__file__).with_name("weights") if name == "neural" else Path(name)
