"""Finds the documents on a page, and their fields."""

from collections.abc import Sequence
from typing import NamedTuple

from scanmill.pipeline.fields import bank_card, cn_id, forms, hk_id, mrz
from scanmill.pipeline.fields.bank_card import Card
from scanmill.pipeline.fields.kinds import NO_KIND, Kinds
from scanmill.pipeline.fields.verdicts import NOT_FOUND, Found
from scanmill.pipeline.text_line import TextLine

# Each has a HINT, a quick test that nearly every ordinary page fails, and the FIELDS that it always gives.
IDENTITIES = {"mrz": mrz, "cn_id": cn_id, "hk_id": hk_id}


class Survey(NamedTuple):
    """Identities and cards are looked for whichever kind is wanted, because masking depends on them."""

    wanted: list[Found]
    identities: list[Found]
    cards: list[Card]


def survey(lines: Sequence[TextLine], kinds: Kinds) -> Survey:
    text, forced = "\n".join(line.text for line in lines), kinds.forced
    identities: list[Found] = [
        found
        for name, kind in IDENTITIES.items()
        if kind.HINT.search(text) or name == forced
        for found in kind.find(lines, name == forced)
    ]
    claimed = {line for found in identities for passage in found.not_card_numbers for line in passage.lines}
    unclaimed = [line for line in lines if line not in claimed]
    cards = (
        list(bank_card.find(unclaimed, forced == "bank_card"))
        if bank_card.HINT.search(text) or forced == "bank_card"
        else []
    )
    own = [
        found for form in kinds.forms if forced in (None, form.name) for found in forms.find(form, lines, bool(forced))
    ]
    wanted = [
        found
        for found in (*identities, *(card for card in cards if card.is_plain), *own)
        if forced in (None, found.kind)
    ]
    if forced and forced != NO_KIND and not wanted:
        expected = {form.name: form.fields for form in kinds.forms}.get(forced) or (
            IDENTITIES | {"bank_card": bank_card}
        )[forced].FIELDS
        wanted = [Found(forced, 1, dict.fromkeys(expected, NOT_FOUND))]
    return Survey(wanted, identities, cards)
