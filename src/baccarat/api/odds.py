"""The odds page's request."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from baccarat.app import designer
from baccarat.app.menu import Menu
from baccarat.app.odds import price_design
from baccarat.views.odds import DesignOddsJson


class SideBet(BaseModel):
    label: str = Field(max_length=40)
    lines: list[dict[str, Any]] = Field(max_length=20, description="As in a rule file.")


class DesignForm(BaseModel):
    model_config = ConfigDict(extra="forbid")

    rules: str = Field("standard", description="An id from /api/rules.")
    decks: int | None = None
    side_bet: SideBet | None = None
    add: list[Annotated[str, Field(max_length=40)]] = Field(
        [], max_length=100, description="Names from /api/catalogue."
    )

    def design(self) -> designer.Design:
        side_bet = self.side_bet.model_dump() if self.side_bet else None
        return designer.Design(self.rules, self.decks, side_bet, tuple(self.add))


class Pricing(DesignForm):
    seen: list[Annotated[str, Field(max_length=4)]] = Field([], max_length=1000)
    compare: bool = False


def price(asked: Pricing, menu: Menu) -> DesignOddsJson:
    return price_design(menu, asked.design(), asked.seen, asked.compare)
