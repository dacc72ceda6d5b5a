"""What a clerk sees of a page, and what becomes of a correction."""

from datetime import UTC, datetime
from threading import Lock

import cv2
import numpy as np
from PIL import Image

from scanmill.db import cards, jobs, results, reviews
from scanmill.db.batches import source_of
from scanmill.db.events import FieldPlace
from scanmill.db.reviews import Copies
from scanmill.pipeline.errors import InputError, NotFoundError, UsageError
from scanmill.pipeline.exports.redaction import black_out
from scanmill.pipeline.geometry import Track
from scanmill.pipeline.imaging import strip_along
from scanmill.pipeline.masking import masked_correction
from scanmill.pipeline.results import Correction, Page, Quad, RecordField
from scanmill.pipeline.source import Source
from scanmill.workers.fetching import Fetcher
from scanmill.workers.options import JobOptions
from scanmill.workers.steps import Steps
from scanmill.workers.vault import Vault

CROP_MARGIN = 0.5 + 0.35j  # in the field's heights, along it and across
CROP_HEIGHTS = (96, 900)


class Desk:
    def __init__(self, steps: Steps) -> None:
        self._database, self._keys = steps.database, steps.settings.card_keys
        self._fetcher, self._fetching = Fetcher(storage=steps.storage), Lock()

    def picture(self, document_id: int, number: int) -> Image.Image:
        """With card data blacked out."""
        return self._picture(*self._viewable(document_id, number))

    def crop(self, place: FieldPlace) -> Image.Image:
        source, page = self._viewable(place.document, place.page)
        return _cut_out(self._picture(source, page), _field(page, place).quad)

    def reveal(self, place: FieldPlace, who: str) -> tuple[Image.Image | None, str | None]:
        """A card's number as the source shows it and as it was read, whichever of them can still be had."""
        row = results.document_row(self._database, place.document)
        page, sealed = results.one_page(self._database, place.document, place.page)
        field = _field(page, place)
        if (page.records[place.record].kind, place.name) != ("bank_card", "number"):
            raise UsageError("only a card's number can be revealed")
        outline = np.array(field.quad, np.float32)
        # A security code beside the number stays black.
        others = [quad for quad in page.redactions if cv2.pointPolygonTest(outline, tuple(np.mean(quad, 0)), False) < 0]
        number = _field(Vault(self._keys).unseal(sealed), place).settled[0] if sealed and self._keys else None
        try:
            crop = _cut_out(self._picture(source_of(row), page.model_copy(update={"redactions": others})), field.quad)
        except NotFoundError:
            if number is None:
                raise NotFoundError("its source is gone, and the job kept no card numbers") from None
            crop = None
        cards.log_reveal(self._database, who, row.job_id, place.document, place.page)
        return crop, number

    def correct(self, place: FieldPlace, typed: str | None, who: str) -> RecordField:
        job = jobs.find(self._database, results.document_row(self._database, place.document).job_id)
        keeps_numbers = JobOptions.model_validate(job.options or {}).keep_card_numbers
        now = datetime.now(UTC).replace(microsecond=0)

        def corrected(page: Page, reading: str | None, reveal_numbers: bool) -> Page:
            page = page.model_copy(deep=True)
            value = typed and masked_correction(
                page.records[place.record].kind, place.name, reading, typed, reveal_numbers
            )
            field = _field(page, place)
            # A masked reading that is accepted as it stands keeps whatever this copy has of it.
            field.corrections.append(
                Correction(value=field.value if typed == reading else value or None, by=who, at=now)
            )
            return page

        def change(copies: Copies) -> Copies:
            reading = _field(copies.page, place).value
            masked = corrected(copies.page, reading, False)
            if not keeps_numbers:
                return Copies(masked, None)
            vault = Vault(self._keys)
            whole = corrected(vault.unseal(copies.sealed) if copies.sealed else copies.page, reading, True)
            return Copies(masked, None if whole == masked else vault.seal(whole))

        return _field(reviews.correct(self._database, job.id, place, change), place)

    def _viewable(self, document_id: int, number: int) -> tuple[Source, Page]:
        source = results.viewable_source(results.document_row(self._database, document_id))
        return source, results.one_page(self._database, document_id, number)[0]

    def _picture(self, source: Source, page: Page) -> Image.Image:
        if page.error:
            raise NotFoundError("a page that was not read could not be masked, and is not shown")
        try:
            with self._fetching:
                picture = self._fetcher.pages(source).picture(page.number).convert("RGB")
        except InputError as error:
            raise NotFoundError(f"the page's image cannot be had: {error}") from None
        return black_out(picture.resize((page.width, page.height)), page)


def _field(page: Page, place: FieldPlace) -> RecordField:
    try:
        return page.records[place.record].fields[place.name]
    except LookupError:
        raise NotFoundError("the page has no such field") from None


def _cut_out(picture: Image.Image, quad: Quad) -> Image.Image:
    """Upright, with a little of what is around it."""
    corners = np.array([complex(*point) for point in quad])
    ends, height = (corners[:2] + corners[:1:-1]) / 2, abs(corners[3] - corners[0])
    if min(height, abs(ends[1] - ends[0])) < 1:
        return picture
    margin = CROP_MARGIN * min(abs(ends[1] - ends[0]) / (6 * height), 1) if height > 80 else CROP_MARGIN
    return Image.fromarray(
        strip_along(np.asarray(picture), Track(ends, height), int(np.clip(2 * height, *CROP_HEIGHTS)), margin)
    )
