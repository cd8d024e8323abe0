"""The requests that open a table, and that price what a seat staked there."""

from decimal import Decimal
from fractions import Fraction
from typing import Annotated

from pydantic import BaseModel, Field

from baccarat.api.odds import DesignForm
from baccarat.app import prices, tables
from baccarat.app.limits import SEAT_HELD
from baccarat.game.paytable import MOST_BETS
from baccarat.game.rules import RuleSet
from baccarat.table.expected import ExpectedCost
from baccarat.table.state import Style, TableState
from baccarat.views.expected import ExpectedJson

_Short = Annotated[str, Field(max_length=200)]
_Net = Annotated[str, Field(pattern=r"^-?[0-9]{1,40}\.[0-9]{2}$")]


class NewTable(DesignForm):
    style: Style = "mini"
    markers: bool | None = Field(None, description="By default, only the Big table has them.")
    clock: int = Field(20, ge=1, le=300, description="Seconds to bet or squeeze, in company.")
    seat_held: int = Field(
        SEAT_HELD,
        ge=1,
        le=86_400,
        description="Seconds away or sitting out before a newcomer may have the seat.",
    )
    name: _Short = ""
    minimum: _Short | None = Field(None, description="In place of the rule set's.")
    maximum: _Short | None = None
    buy_in: _Short | None = None

    def table(self, rules: RuleSet) -> TableState:
        """`rules` is its design's rule set, which may take seconds to check."""
        chosen = self.model_dump(include={"name", "minimum", "maximum", "buy_in"})
        return tables.open_table(rules, self.style, self.markers, **chosen)


class ToPrice(BaseModel):
    """A summary's `to_price`, as it came."""

    cost: str = Field(pattern=r"^-?[0-9]{1,100}(/[1-9][0-9]{0,100})?$")
    nets: dict[_Short, list[_Net]] = Field(max_length=MOST_BETS)


def expected(asked: ToPrice, rules: RuleSet) -> ExpectedJson:
    nets = tuple((bet, tuple(map(Decimal, each))) for bet, each in asked.nets.items())
    return prices.price_expected(rules, ExpectedCost(Fraction(asked.cost), nets))
