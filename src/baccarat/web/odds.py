"""The odds page's route."""

from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import Field

from baccarat.game.cards import parse_cards
from baccarat.odds.study import study, study_document
from baccarat.web.context import TheHouse
from baccarat.web.designer import Design

router = APIRouter(prefix="/api", tags=["odds"])


class Pricing(Design):
    seen: list[Annotated[str, Field(max_length=4)]] = Field([], max_length=1000)
    compare: bool = False


@router.post("/odds")
def odds(asked: Pricing, house: TheHouse) -> dict[str, Any]:
    """As `baccarat odds --json`, with a `rule_file` and, to compare, the `others`."""
    rules, seen = asked.rule_set(house.menu), parse_cards(asked.seen)
    others = (
        each for key, each in house.menu.rule_sets.items() if asked.compare and key != asked.rules
    )
    return {
        **study_document(study(rules, rules.bets, seen=seen)),
        "side_bet": asked.side_bet and rules.bets[-1].name,
        "rule_file": asked.rule_file(house.menu),
        "others": [study_document(study(each, each.bets, rules.decks, seen)) for each in others],
    }
