"""Dealing a coup from cards that a page chooses, one at a time."""

from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from baccarat.game.cards import Card, parse_cards
from baccarat.game.coup import MOST_CARDS, deal_coup, total_of
from baccarat.records.fairness import rules_from_text
from baccarat.table.felt import SIDES, places_of, show
from baccarat.training.cards import tableau_cell
from baccarat.web.context import TheHouse
from baccarat.web.tables.views import felt_view

router = APIRouter(prefix="/api", tags=["coups"])


class SomeCards(BaseModel):
    cards: Annotated[list[Annotated[str, Field(max_length=4)]], Field(max_length=60)]
    rules: str = Field("standard", description="An id from /api/rules, or a rule set as JSON.")


@router.post("/coup")
async def deal_so_far(body: SomeCards, house: TheHouse) -> dict[str, Any]:
    """The coup as far as these cards go, and whose card the tableau calls for `next`, if any."""
    rules = (
        rules_from_text(body.rules) if body.rules.startswith("{") else house.menu.find(body.rules)
    )
    cards = parse_cards(body.cards)
    # Who gets the next card never depends on that card, so any will stand in for it.
    coup = deal_coup(cards + (Card("K"),) * MOST_CARDS, rules.tableau)
    used = min(len(cards), len(coup.cards))
    return {
        "felt": felt_view(show(coup, rules.tableau, frozenset(range(used)))),
        "next": next((side for side in SIDES if used in places_of(coup, side)), None),
        "used": used,
        "cells": [f"player:{total_of(coup.player.cards[:2])}", tableau_cell(coup, used)]
        if used >= 4 and not coup.natural
        else [],
    }
