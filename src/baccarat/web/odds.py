"""The odds page's route."""

from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from baccarat.app import designer
from baccarat.app.odds import price_design
from baccarat.game.rules import RuleSet
from baccarat.views.odds import DesignOddsJson
from baccarat.web.context import House, TheHouse

router = APIRouter(prefix="/api", tags=["odds"])


class SideBet(BaseModel):
    label: str = Field(max_length=40)
    lines: list[dict[str, Any]] = Field(max_length=20, description="As in a rule file.")


class DesignForm(BaseModel):
    model_config = ConfigDict(extra="forbid")

    rules: str = Field("standard", description="An id from /api/rules.")
    decks: int | None = None
    side_bet: SideBet | None = None

    def design(self) -> designer.Design:
        side_bet = self.side_bet.model_dump() if self.side_bet else None
        return designer.Design(self.rules, self.decks, side_bet)

    async def rule_set(self, house: House) -> RuleSet:
        if self.decks is None and self.side_bet is None:
            return house.menu.find(self.rules)
        return await house.odds_workers.call(self.design().rule_set, house.menu)


class Pricing(DesignForm):
    seen: list[Annotated[str, Field(max_length=4)]] = Field([], max_length=1000)
    compare: bool = False


@router.post("/odds")
async def odds(asked: Pricing, house: TheHouse) -> DesignOddsJson:
    """As `baccarat odds --json`, with a `rule_file` and, to compare, the `others`."""
    design = asked.design()
    return await house.odds_workers.call(
        price_design, house.menu, design, asked.seen, asked.compare
    )
