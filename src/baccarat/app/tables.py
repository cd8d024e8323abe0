"""Opening a table, and carrying out its clients' orders."""

import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from baccarat.app import limits
from baccarat.common.errors import IllegalActionError, MalformedInputError
from baccarat.common.sentences import say
from baccarat.game.money import parse_money
from baccarat.game.rules import RuleSet
from baccarat.library.playing import fresh_seed
from baccarat.table import commands
from baccarat.table.dealer import attend, when_time_is_up
from baccarat.table.events import Outcome
from baccarat.table.legal import refusal
from baccarat.table.machine import apply
from baccarat.table.state import Style, TableState
from baccarat.views.orders import OrderJson, OrderName
from baccarat.views.table import OwnJson, own_json


def open_table(rules: RuleSet, style: Style, markers: bool | None) -> TableState:
    """By default, only the Big table has markers."""
    table = TableState(rules, style == "big" if markers is None else markers, style)
    return apply(table, commands.Shuffle(fresh_seed()))[0]


def obey(table: TableState, order: OrderJson, owner: str, present: Collection[str]) -> Outcome:
    """`present` holds the owners who are connected."""
    if order.get("round") not in (None, table.coups_dealt):
        raise IllegalActionError(say("too-late", "That was for a coup that has now been dealt."))
    if not (command := _meanings(table, owner, present).get(order["type"])):
        raise IllegalActionError(say("not-seated", "Take a seat first."))
    return attend(table, replace(command, **_details(order)), _next_seed)


def stop_waiting(table: TableState) -> Outcome:
    return attend(table, when_time_is_up(table), _next_seed)


def own_part(table: TableState, owner: str, present: Collection[str], paused: bool) -> OwnJson:
    """What only this client is told: its seat, and the orders that it may give now."""
    meanings = {} if paused else _meanings(table, owner, present)
    legal = [name for name, command in meanings.items() if not refusal(table, command)]
    return own_json(table, table.seat_of(owner), legal)


def _next_seed(_: TableState) -> int:
    return fresh_seed()


def _meanings(
    table: TableState, owner: str, present: Collection[str]
) -> Mapping[OrderName, commands.Command]:
    """The command that each of this owner's orders means, before any details."""
    if not (seat := table.seat_of(owner)):
        return {"sit": commands.Sit(None, owner=owner)}
    away = tuple(other.number for other in table.seats if other.owner not in present)
    return _seated_meanings(owner, seat.number, away)


@lru_cache(maxsize=4096)  # asked for every client, at every change
def _seated_meanings(
    owner: str, seat: int, away: tuple[int, ...]
) -> Mapping[OrderName, commands.Command]:
    return {
        "sit": commands.Sit(None, owner=owner),
        "bets": commands.PlaceBets(seat, ()),
        "ready": commands.Ready(seat),
        "cut": commands.Cut(),
        "turn": commands.Turn(seat),
        "buy-in": commands.BuyIn(seat),
        "leave": commands.Leave(seat),
        "new-shoe": commands.CloseShoe(seat, away),
    }


def _details(order: OrderJson) -> dict[str, Any]:
    if order["type"] == "sit":
        return {"name": _name(order.get("name", ""))}
    if order["type"] == "bets":
        return {"bets": tuple((bet, parse_money(stake)) for bet, stake in order["bets"].items())}
    if order["type"] == "cut":
        return {"at": order.get("at")}
    return {"place": order.get("place")} if order["type"] == "turn" else {}


def _name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if len(name) > limits.NAME_LENGTH or not name.replace("\u200d", "").isprintable():
        fault = say("bad-name", "A name is plain text of up to {most} characters.")
        raise MalformedInputError(fault.fill(most=limits.NAME_LENGTH))
    return name
