"""The request that opens a table."""

from typing import Annotated

from pydantic import Field

from baccarat.api.odds import DesignForm
from baccarat.app import tables
from baccarat.app.limits import SEAT_HELD
from baccarat.game.rules import RuleSet
from baccarat.table.state import Style, TableState

_Short = Annotated[str, Field(max_length=200)]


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
