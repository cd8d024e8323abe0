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
from baccarat.views.scorecard import CardRulesJson, MarkedCardJson

if TYPE_CHECKING:
    from baccarat.views.totals import TotalsJson


class Shoes(BaseModel):
    shoes: Annotated[list[ShoeDocument], Field(min_length=1)]


class SomeCards(BaseModel):
    cards: Annotated[list[Annotated[str, Field(max_length=4)]], Field(max_length=60)]
    rules: str = Field("standard", description="An id from /api/rules, or a rule set as JSON.")


class MoreBets(BaseModel):
    rules: str = Field("standard", description="As a shoe has them.")
    add: Annotated[list[str], Field(max_length=100, description="From /api/catalogue.")] = []


def mark(body: bytes, odds: bool = True, quick: bool = False) -> MarkedCardJson:
    # Its rules are JSON within JSON, and may spell a surrogate of their own.
    shoe = checked(ShoeDocument, body).recorded()
    return without_surrogates(scorecard.mark_card, shoe, odds, quick)


def add_bets(body: bytes) -> CardRulesJson:
    asked = checked(MoreBets, body)
    return without_surrogates(scorecard.add_bets, asked.rules, asked.add)


def write(body: bytes, form: str) -> str:
    shoes = (shoe.recorded() for shoe in checked(Shoes, body).shoes)
    return without_surrogates(scorecard.write_cards, shoes, form)


def total(body: bytes, quick: bool = False) -> "TotalsJson":
    from baccarat.app.totals import total_cards  # the roads need not wait for the audit to load

    return without_surrogates(total_cards, checked(Shoes, body).shoes, quick)


def deal(body: bytes, menu: Menu) -> PartCoupJson:
    asked = checked(SomeCards, body)
    return deal_part(menu, asked.rules, asked.cards)
