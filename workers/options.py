"""How a job's pages are read. The job's row carries this to every worker."""

from pydantic import BaseModel

from scanmill.pipeline.engine import DecoderName
from scanmill.pipeline.fields.kinds import Kinds


class JobOptions(BaseModel):
    decoder: DecoderName = "greedy"
    fallback: str | None = None
    kinds: Kinds = Kinds()
    keep_card_numbers: bool = False
    out: str | None = None  # where the workers write its exports
    formats: list[str] = []
    keep_copies: bool = False  # masked ones, for viewing
