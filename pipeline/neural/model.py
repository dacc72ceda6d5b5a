"""A model folder: both networks' weights, and a model.json that names them and gives their alphabet."""

import unicodedata
from functools import partial
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ValidationError

from scanmill.pipeline.errors import UsageError

BUNDLED = Path(__file__).with_name("weights")


class Model(BaseModel):
    format: Literal[1]
    name: str
    version: str
    # Class 0 is the CTC blank and class i is alphabet[i - 1], so a decomposed accent would shift all after it.
    alphabet: Annotated[str, AfterValidator(partial(unicodedata.normalize, "NFC"))]

    @classmethod
    def named(cls, name: str) -> Self:
        path = model_folder(name) / "model.json"
        try:
            return cls.model_validate_json(path.read_text("utf-8-sig"))
        except ValidationError as error:
            problems = (" ".join([*map(str, problem["loc"]), problem["msg"]]) for problem in error.errors())
            raise UsageError(f"{path}: {'; '.join(problems)}") from None
        except UnicodeError:
            raise UsageError(f"{path} is not UTF-8") from None
        except OSError as error:
            raise UsageError(
                f"engine {name!r} is not `neural`, `classical`, a model folder or a PaddleOCR model: {error}"
            ) from None


def model_folder(name: str) -> Path:
    return BUNDLED if name == "neural" else Path(name)
