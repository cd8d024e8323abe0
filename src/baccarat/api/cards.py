"""The requests that hold cards. A large one takes seconds to check, so each comes as bytes."""

from typing import TYPE_CHECKING, Annotated

from pydantic import BaseModel, Field

from baccarat.api.bodies import checked
from baccarat.app import scorecard
from baccarat.app.coups import deal_part
from baccarat.app.menu import Menu
from baccarat.common.surrogates import without_surrogates
from baccarat.records.document import ShoeDocument
from baccarat.views.coups import PartCoupJson
from baccarat.views.scorecard import MarkedCardJson

if TYPE_CHECKING:
    from baccarat.views.totals import TotalsJson


class Shoes(BaseModel):
    shoes: Annotated[list[ShoeDocument], Field(min_length=1)]


class SomeCards(BaseModel):
    cards: Annotated[list[Annotated[str, Field(max_length=4)]], Field(max_length=60)]
    rules: str = Field("standard", description="An id from /api/rules, or a rule set as JSON.")


def mark(body: bytes, odds: bool = True) -> MarkedCardJson:
    # Its rules are JSON within JSON, and may spell a surrogate of their own.
    return without_surrogates(scorecard.mark_card, checked(ShoeDocument, body).recorded(), odds)


def write(body: bytes, form: str) -> str:
    shoes = (shoe.recorded() for shoe in checked(Shoes, body).shoes)
    return without_surrogates(scorecard.write_cards, shoes, form)


def total(body: bytes) -> "TotalsJson":
    from baccarat.app.totals import total_cards  # the roads need not wait for the audit to load

    return without_surrogates(total_cards, checked(Shoes, body).shoes)


def deal(body: bytes, menu: Menu) -> PartCoupJson:
    asked = checked(SomeCards, body)
    return deal_part(menu, asked.rules, asked.cards)
