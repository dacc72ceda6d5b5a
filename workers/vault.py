"""Pages with their card numbers whole, which a job keeps only encrypted, and only where there are keys."""

import getpass
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from cryptography.fernet import Fernet, InvalidToken, MultiFernet

from scanmill.db import cards
from scanmill.db.database import Database
from scanmill.pipeline.errors import UsageError
from scanmill.pipeline.results import Page


class Vault:
    """The first key encrypts, and any of them decrypts."""

    def __init__(self, keys: str | None) -> None:
        if not keys:
            raise UsageError("kept card numbers need SCANMILL_CARD_KEYS, which is not set here")
        try:
            self._cipher = MultiFernet([Fernet(key) for key in keys.replace(",", " ").split()])
        except ValueError:
            raise UsageError("SCANMILL_CARD_KEYS must be Fernet keys, with commas between them") from None

    def seal(self, page: Page) -> bytes:
        return self._cipher.encrypt(page.model_dump_json().encode())

    def unseal(self, sealed: bytes) -> Page:
        with _needing_its_key():
            return Page.model_validate_json(self._cipher.decrypt(sealed))

    def reveal(self, database: Database, job_id: str, document_id: int, sealed: bytes) -> Page:
        """It is on record before it is returned."""
        page = self.unseal(sealed)
        cards.log_reveal(database, f"{getpass.getuser()}@{socket.gethostname()}", job_id, document_id, page.number)
        return page

    def rotated(self, sealed: bytes) -> bytes:
        with _needing_its_key():
            return self._cipher.rotate(sealed)


@contextmanager
def _needing_its_key() -> Iterator[None]:
    try:
        yield
    except InvalidToken:
        raise UsageError("a page was encrypted under a key that is not in SCANMILL_CARD_KEYS") from None
