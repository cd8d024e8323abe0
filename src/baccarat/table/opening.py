"""A new table, with what its host chose."""

from baccarat.common.errors import IllegalActionError
from baccarat.common.sentences import say
from baccarat.common.typed import tidy_name
from baccarat.game.money import Amount, parse_money
from baccarat.game.rules import RuleSet
from baccarat.table.state import Style, TableState

LONGEST_PLAYER_NAME = 20
LONGEST_TABLE_NAME = 40

BUY_IN = say("buy-in", "buy-in")


def empty_table(
    rules: RuleSet,
    style: Style = "mini",
    markers: bool | None = None,
    name: str = "",
    buy_in: Amount | None = None,
) -> TableState:
    """Not yet shuffled. By default, only the Big table has markers."""
    table = TableState(
        rules,
        markers=style == "big" if markers is None else markers,
        style=style,
        name=tidy_name(name, LONGEST_TABLE_NAME),
        chosen_buy_in=None if buy_in is None else parse_money(buy_in, BUY_IN),
    )
    if table.buy_in < table.smallest_bet:
        fault = say(
            "buy-in-below-minimum",
            "A buy-in of {buy_in} is below the smallest bet, {minimum}. Choose a larger one.",
        )
        raise IllegalActionError(fault.fill(buy_in=table.buy_in, minimum=table.smallest_bet))
    return table
