"""A rule set as a request names it, and the request for its odds."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from baccarat.app.designer.design import Design
from baccarat.app.designer.pricing import price_design
from baccarat.app.menu import Menu
from baccarat.game.rulefile import LARGEST_FILE
from baccarat.views.odds import DesignOddsJson


class SideBet(BaseModel):
    label: str = Field(max_length=40)
    lines: list[dict[str, Any]] = Field(max_length=20, description="As in a rule file.")


class RulesForm(BaseModel):
    model_config = ConfigDict(extra="forbid")

    rules: str = Field("standard", description="An id from /api/rules.")
    rule_file: str | None = Field(
        None,
        max_length=LARGEST_FILE,
        description="A rule file's text, in place of `rules`. It may extend only a built-in.",
    )
    decks: int | None = None
    add: list[Annotated[str, Field(max_length=40)]] = Field(
        [], max_length=100, description="Names from /api/catalogue."
    )

    def design(self) -> Design:
        return Design(self.rules, self.decks, add=tuple(self.add), text=self.rule_file)


class DesignForm(RulesForm):
    side_bet: SideBet | None = None

    def design(self) -> Design:
        side_bet = self.side_bet.model_dump() if self.side_bet else None
        return replace(super().design(), side_bet=side_bet)


class Pricing(DesignForm):
    seen: list[Annotated[str, Field(max_length=4)]] = Field([], max_length=1000)
    compare: bool = False


def price(asked: Pricing, menu: Menu) -> DesignOddsJson:
    return price_design(menu, asked.design(), asked.seen, asked.compare)
