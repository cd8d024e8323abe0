"""Checking what a program gives its table, whether as arguments or as saved data."""

from collections.abc import Iterable
from numbers import Integral
from typing import SupportsIndex

from baccarat.common.errors import MalformedInputError
from baccarat.common.integers import plain_int
from baccarat.common.sentences import say
from baccarat.common.surrogates import has_surrogate
from baccarat.common.words import quote, series
from baccarat.game.money import Amount
from baccarat.game.rules import RuleSet
from baccarat.library.arguments import refuse
from baccarat.table.opening import empty_table
from baccarat.table.state import SEATS, Style, TableState


def player_name(name: str) -> str:
    """Never tidied or shortened, so that two players cannot become one."""
    if not isinstance(name, str):
        fault = say("player-not-text", "A player's name is text, not the {kind} {given}.")
        if isinstance(name, Integral):  # 42 and "42" could be two players, or one
            fault = fault.then(say("id-as-text", "For an id, give str(id)."))
        raise MalformedInputError(fault.fill(kind=type(name).__name__, given=quote(name)))
    if not name or has_surrogate(name):  # JSON would join two, and so change the name
        fault = say("bad-player", "A player's name is one or more whole characters, not {given}.")
        raise refuse(fault, name)
    return str.__str__(name)  # the text itself, even of an Enum or a NumPy string


def chosen_table(
    rules: RuleSet, seats: SupportsIndex, markers: bool, buy_in: Amount | None
) -> TableState:
    """Empty, and not yet shuffled."""
    if isinstance(markers, Iterable) or markers not in (True, False):  # NumPy's flags will do
        raise refuse(say("not-markers", "Give markers as True or False, not {given}."), markers)
    return empty_table(rules, _style_with(plain_int(seats)), bool(markers), buy_in=buy_in)


def _style_with(seats: int) -> Style:
    for style, count in SEATS.items():
        if type(seats) is int and seats == count:
            return style
    fault = say("table-size", "A table has {sizes} seats, not {given}.")
    raise refuse(fault.fill(sizes=series(SEATS.values(), "or")), seats)
