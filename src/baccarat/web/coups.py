"""Dealing a coup from cards that a page chooses, one at a time."""

from fastapi import APIRouter, Request

from baccarat.api import cards
from baccarat.api.bodies import checked
from baccarat.api.cards import SomeCards
from baccarat.app.coups import deal_part
from baccarat.views.coups import PartCoupJson
from baccarat.web.bodies import takes
from baccarat.web.context import TheHouse

router = APIRouter(prefix="/api", tags=["coups"])

_SMALL_BYTES = 1024  # room for all the cards and an id


@router.post("/coup", openapi_extra=takes(SomeCards))
async def deal_so_far(request: Request, house: TheHouse) -> PartCoupJson:
    """The coup as far as these cards go, and whose card the tableau calls for `next`, if any."""
    if len(body := await request.body()) <= _SMALL_BYTES:
        asked = checked(SomeCards, body)
        if asked.rules in house.menu.rule_sets:  # a rule set as JSON may take seconds to check
            return deal_part(house.menu, asked.rules, asked.cards)
    return await house.card_workers.call(cards.deal, body, house.menu)
