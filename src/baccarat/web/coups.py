"""Dealing a coup from cards that a page chooses, one at a time."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from baccarat.app.coups import deal_part
from baccarat.views.coups import PartCoupJson
from baccarat.web.context import TheHouse

router = APIRouter(prefix="/api", tags=["coups"])


class SomeCards(BaseModel):
    cards: Annotated[list[Annotated[str, Field(max_length=4)]], Field(max_length=60)]
    rules: str = Field("standard", description="An id from /api/rules, or a rule set as JSON.")


@router.post("/coup")
async def deal_so_far(body: SomeCards, house: TheHouse) -> PartCoupJson:
    """The coup as far as these cards go, and whose card the tableau calls for `next`, if any."""
    if body.rules not in house.menu.rule_sets:  # a rule set as JSON may take seconds to check
        return await house.card_workers.call(deal_part, house.menu, body.rules, body.cards)
    return deal_part(house.menu, body.rules, body.cards)
