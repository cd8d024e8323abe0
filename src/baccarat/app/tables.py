"""Opening a table, and carrying out its clients' orders."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from baccarat.common.errors import IllegalActionError, MalformedInputError
from baccarat.common.sentences import say
from baccarat.common.typed import tidy_name
from baccarat.game.money import parse_money
from baccarat.game.rules import RuleSet
from baccarat.library.playing import fresh_seed
from baccarat.table import commands
from baccarat.table.dealer import attend
from baccarat.table.events import Outcome
from baccarat.table.history import PlayedShoe
from baccarat.table.legal import refusal
from baccarat.table.machine import apply
from baccarat.table.opening import LONGEST_PLAYER_NAME, empty_table
from baccarat.table.seating import stored_name
from baccarat.table.state import Style, TableState
from baccarat.views.orders import OrderJson, OrderName
from baccarat.views.table import OwnJson, SetupJson, StateJson, TableJson, own_json, table_json

NO_SUCH_TABLE = say(
    "no-such-table", "There is no table at this address. Check the link, or open a new table."
)
_MINIMUM, _MAXIMUM = say("minimum", "minimum"), say("maximum", "maximum")


def open_table(
    rules: RuleSet,
    style: Style,
    markers: bool | None,
    *,
    name: str = "",
    minimum: str | None = None,
    maximum: str | None = None,
    buy_in: str | None = None,
) -> TableState:
    """The host's limits replace the rule set's. A bet with limits of its own keeps them."""
    least = rules.minimum if minimum is None else parse_money(minimum, _MINIMUM)
    most = rules.maximum if maximum is None else parse_money(maximum, _MAXIMUM)
    if least > most and (minimum or maximum):
        fault = say("table-limits-crossed", "The minimum, {least}, is above the maximum, {most}.")
        raise MalformedInputError(fault.fill(least=least, most=most))
    rules = replace(rules, minimum=least, maximum=most)
    table = empty_table(rules, style, markers, name, buy_in)
    return apply(table, commands.Shuffle(fresh_seed()))[0]


def obey(table: TableState, order: OrderJson, owner: str, long_away: Sequence[int]) -> Outcome:
    """`long_away` holds the seats that need no longer be minded, the longest away first."""
    if order.get("round") not in (None, table.coups_dealt):
        raise IllegalActionError(say("too-late", "Too late: that coup has already been dealt."))
    if not (command := _meanings(table, owner, long_away).get(order["type"])):
        raise IllegalActionError(say("not-seated", "Take a seat first."))
    return attend(table, replace(command, **_details(order)), _next_seed)


def stop_waiting(table: TableState, late_comers: tuple[int, ...]) -> Outcome:
    return attend(table, commands.TimeUp(late_comers), _next_seed)


def own_part(table: TableState, owner: str, long_away: Sequence[int], paused: bool) -> OwnJson:
    """What only this client is told: its seat, and the orders that it may give now."""
    meanings = {} if paused else _meanings(table, owner, long_away)
    legal = [name for name, command in meanings.items() if not refusal(table, command)]
    return own_json(table, owner, legal)


def whole_table(
    table: TableState,
    state: StateJson,
    own: OwnJson,
    setup: SetupJson,
    played: Callable[[int], PlayedShoe],
) -> TableJson:
    """For a client that has just come. `played` gives a shoe by its number, with their money."""
    ended = None
    if table.shoe_number > 1 and not table.coups and table.phase != "squeezing":
        ended = played(table.shoe_number - 1)
    ended = ended if ended and ended.coups else None
    return table_json(table, state, own, setup, played(table.shoe_number), ended)


def _next_seed(_: TableState) -> int:
    return fresh_seed()


def _meanings(
    table: TableState, owner: str, long_away: Sequence[int]
) -> Mapping[OrderName, commands.Command]:
    """The command that each of this owner's orders means, before any details."""
    if not (seat := table.seat_of(owner)):
        return {"sit": commands.Sit(None, owner=owner, long_away=tuple(long_away))}
    return _seated_meanings(owner, seat.number, tuple(long_away))


@lru_cache(maxsize=4096)  # asked for every client, at every change
def _seated_meanings(
    owner: str, seat: int, long_away: tuple[int, ...]
) -> Mapping[OrderName, commands.Command]:
    return {
        "sit": commands.Sit(None, owner=owner),
        "bets": commands.PlaceBets(seat, ()),
        "ready": commands.Ready(seat),
        "cut": commands.Cut(seat=seat),
        "turn": commands.Turn(seat),
        "buy-in": commands.BuyIn(seat),
        "sit-out": commands.SitOut(seat),
        "sit-in": commands.SitIn(seat),
        "leave": commands.Leave(seat),
        "new-shoe": commands.CloseShoe(seat, long_away),
    }


def _details(order: OrderJson) -> dict[str, Any]:
    if order["type"] == "sit":
        return {"name": stored_name(tidy_name(order.get("name", ""), LONGEST_PLAYER_NAME))}
    if order["type"] == "bets":
        return {"bets": tuple((bet, parse_money(stake)) for bet, stake in order["bets"].items())}
    if order["type"] == "cut":
        return {"at": order.get("at")}
    return {"place": order.get("place")} if order["type"] == "turn" else {}
