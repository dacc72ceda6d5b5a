"""Which kinds of document to look for, and the TOML files in which users define their own."""

import tomllib
import unicodedata
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Annotated, Literal, Self

import regex
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    model_validator,
)

from scanmill.pipeline.errors import UsageError

BUILT_IN = ("mrz", "cn_id", "hk_id", "bank_card")
NO_KIND = "none"


def _compiles(pattern: str) -> str:
    try:
        regex.compile(pattern)
    except regex.error as error:
        raise ValueError(f"not a regular expression: {error}") from None
    return pattern


Name = Annotated[str, StringConstraints(pattern=r"^\w{1,64}$")]
Wording = Annotated[str, StringConstraints(pattern=r"\w")]
Wordings = Annotated[
    list[Wording], BeforeValidator(lambda value: [value] if isinstance(value, str) else value), Field(min_length=1)
]


class FormField(BaseModel):
    model_config = ConfigDict(extra="forbid")

    label: Wordings  # any one of them
    type: Literal["text", "date", "checkbox"] = "text"
    pattern: Annotated[str, AfterValidator(_compiles)] | None = None
    choices: Wordings | None = None
    multiple: bool = False
    order: Literal["ymd", "dmy", "mdy"] | None = None
    lines: int = Field(default=1, ge=1, le=50)
    optional: bool = False

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if (self.type != "text") + bool(self.pattern) + bool(self.choices) > 1:
            raise ValueError("give only one of type, pattern and choices")
        return self


class Form(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: Name
    identify: Wordings  # all of them
    fields: dict[Name, FormField] = Field(min_length=1)


class Kinds(BaseModel):
    """Whole in itself, so that a job can carry it to workers that do not have the files."""

    forms: list[Form] = []
    forced: str | None = None

    @classmethod
    def load(cls, kind: str | None = None, definitions: Iterable[str | PathLike[str]] = ()) -> Self:
        """`definitions` are files, or folders of them."""
        definitions = [definitions] if isinstance(definitions, str | PathLike) else definitions
        paths = [
            path
            for place in map(Path, definitions)
            for path in (sorted(place.glob("*.toml")) or [place] if place.is_dir() else [place])
        ]
        forms = [_form(path) for path in dict.fromkeys(paths)]
        names = [*BUILT_IN, NO_KIND, *(form.name for form in forms)]
        if repeated := next((name for name in names if names.count(name) > 1), None):
            raise UsageError(f"there are two kinds named {repeated}")
        if kind is not None and kind not in names:
            raise UsageError(f"unknown kind {kind!r}: choose from {', '.join(names)}, or define it with --kinds FILE")
        return cls(forms=forms, forced=kind)


def _form(path: Path) -> Form:
    try:
        return Form.model_validate(tomllib.loads(unicodedata.normalize("NFC", path.read_text("utf-8-sig"))))
    except ValidationError as error:
        problems = (f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}" for problem in error.errors())
        raise UsageError(f"{path}: {'; '.join(problems)}") from None
    except UnicodeError:
        raise UsageError(f"{path} is not UTF-8") from None
    except (OSError, tomllib.TOMLDecodeError) as error:
        raise UsageError(f"{path}: {getattr(error, 'strerror', error)}") from None
