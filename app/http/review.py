"""The review queue, corrections, and revealing a card's number."""

import base64
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Path, Response
from pydantic import BaseModel, Field

from scanmill.db import jobs, reviews
from scanmill.db.events import FieldPlace
from scanmill.http.documents import JPEG, as_jpeg
from scanmill.http.services import After, DocumentId, Limit, PageNumber, Shared, Who
from scanmill.pipeline.exports.markup import printable
from scanmill.pipeline.results import RecordField

FIELD = "/documents/{document}/pages/{number}/records/{record}/fields/{name}"

router = APIRouter()


class Typed(BaseModel):
    value: str | None = Field(max_length=2000, description="Null or empty if the document has no such value.")


class Revealed(BaseModel):
    image: str | None = Field(description="A data: URL of the number in its source, if that can still be had.")
    number: str | None = Field(description="As it was read, if the job kept it.")


class Me(BaseModel):
    name: str
    may_reveal: bool


def _place(
    document: DocumentId, number: PageNumber, record: Annotated[int, Path(ge=0, le=9999)], name: str
) -> FieldPlace:
    return FieldPlace(document=document, page=number, record=record, name=name)


Place = Annotated[FieldPlace, Depends(_place)]


@router.get("/me")
def me(who: Who) -> Me:
    return Me(**who._asdict())


@router.get("/reviews")
def waiting(shared: Shared, job: str | None = None, after: After = 0, limit: Limit = 20) -> reviews.Reviews:
    """The fields whose status is `review` and that have no correction. `after` is the last one's id."""
    return reviews.waiting(shared.database, job and jobs.find(shared.database, job).id, after, limit)


@router.get(f"{FIELD}/image", response_class=Response, responses=JPEG)
def crop(place: Place, shared: Shared) -> Response:
    return Response(as_jpeg(shared.desk.crop(place)), media_type="image/jpeg")


@router.post(f"{FIELD}/corrections", status_code=201)
def correct(place: Place, typed: Typed, shared: Shared, who: Who) -> RecordField:
    return shared.desk.correct(place, printable(" ".join((typed.value or "").split())), who.name)


@router.post(f"{FIELD}/reveal")
def reveal(place: Place, shared: Shared, who: Who) -> Revealed:
    """Needs a key with the `reveal` right, and is logged."""
    if not who.may_reveal:
        raise HTTPException(403, "this needs an API key with the reveal right")
    picture, number = shared.desk.reveal(place, who.name)
    return Revealed(
        image=f"data:image/jpeg;base64,{base64.b64encode(as_jpeg(picture)).decode()}" if picture else None,
        number=number,
    )
