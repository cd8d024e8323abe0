"""A program's table as plain data. This is a stored format: a new key needs a new version.

It holds less than `table/saved.py` does for the server, because a program's table is always
between coups and nobody is waited for. What cannot be written down cannot be damaged.
"""

import json
from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from typing import TYPE_CHECKING

from baccarat.common.errors import BaccaratError, MalformedInputError, located, sentence_of
from baccarat.common.sentences import Sentence, say
from baccarat.common.validation import at_key
from baccarat.common.words import quote
from baccarat.game.money import parse_money
from baccarat.game.rules import RuleSet
from baccarat.game.ruletext import rules_from_text, rules_text
from baccarat.library.arguments import refuse
from baccarat.library.table_arguments import chosen_table
from baccarat.table import commands
from baccarat.table.machine import apply
from baccarat.table.saved import dealt_again
from baccarat.table.state import SEATS, SeatState, TableState

if TYPE_CHECKING:
    from baccarat.library.table_schema import PlayerJson, ShoeInPlayJson, WholeTableJson

FORMAT = "baccarat table"
VERSION = 1

_NOT_OURS = say("not-a-saved-table", "This is not a saved table.")
_DAMAGED = say("damaged-table", "The saved table is damaged.")


def whole_table_json(table: TableState, seeded: bool) -> "WholeTableJson":
    """A store may sort keys and round large numbers, so lists and text hold what would suffer."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "seats": SEATS[table.style],
        "markers": table.markers,
        "buy_in": f"{table.buy_in:.2f}",
        "seeded": seeded,
        "shoe": {"number": table.shoe_number, "seed": str(table.seed), "coups": len(table.coups)},
        "players": list(map(_player_json, table.seats)),
        "rules": rules_text(table.rules),
    }


def _player_json(seat: SeatState) -> "PlayerJson":
    return {
        "name": seat.owner,
        "seat": seat.number,
        "balance": f"{seat.balance:.2f}",
        "owed": f"{seat.owed:.2f}",
        "bought_in": f"{seat.bought_in:.2f}",
        "bets": [{"bet": bet, "stake": f"{stake:.2f}"} for bet, stake in seat.bets],
    }


def read_table(data: object) -> tuple[TableState, bool]:
    """The table, and whether it is seeded. Players sit and bet again, so the machine checks it."""
    from baccarat.library.table_schema import check_table

    data = _of_our_format(data)
    try:
        saved = check_table(data)
        with located(at_key("rules")):
            rules = _whole_rules(saved["rules"])
        table = chosen_table(rules, saved["seats"], saved["markers"], saved["buy_in"])
        table = _with_shoe(table, saved["shoe"])
    except BaccaratError as error:
        raise _damage(error) from None
    for place, player in enumerate(saved["players"]):
        try:
            table = _with_player(table, player)
        except BaccaratError as error:
            raise _damage(error, at_key(f"players.{place}")) from None
    return table, saved["seeded"]


def _of_our_format(data: object) -> dict[object, object]:
    if not isinstance(data, Mapping):  # named by its type, as its text might show the seed
        cause = say(
            "table-not-a-mapping",
            "Give the dict from to_dict(), not a value of type {kind}. "
            "If it is JSON, read it first with json.loads.",
        )
        raise MalformedInputError(_NOT_OURS.then(cause.fill(kind=type(data).__name__)))
    if not isinstance(name := data.get("format"), str) or name != FORMAT:
        cause = say(
            "table-format", 'Give the dict from Table.to_dict(), whose "format" is "{format}".'
        )
        raise MalformedInputError(_NOT_OURS.then(cause.fill(format=FORMAT)))
    if type(version := data.get("version")) is int and version > VERSION:
        fault = say(
            "table-too-new",
            "This table was saved in version {given} of the format, and this baccarat reads "
            "up to version {known}. Upgrade baccarat to open it.",
        )
        raise MalformedInputError(fault.fill(given=quote(version).words, known=VERSION))
    return dict(data)


def _damage(error: BaccaratError, place: Sentence | None = None) -> MalformedInputError:
    return MalformedInputError(_DAMAGED.then(sentence_of(error).at(place)))


def _whole_rules(text: str) -> RuleSet:
    """A record may give a name instead. A table may not: what a name means could change."""
    try:
        whole = isinstance(json.loads(text), dict)
    except (ValueError, RecursionError):
        whole = False
    if not whole:
        raise refuse(
            say("rules-not-whole", "This should be whole rules in JSON, not {given}."), text
        )
    return rules_from_text(text)


def _with_shoe(table: TableState, saved: "ShoeInPlayJson") -> TableState:
    table = replace(table, shoe_number=saved["number"] - 1)
    for command in commands.Shuffle(int(saved["seed"])), commands.Cut():
        table, _ = apply(table, command)
    assert table.shoe is not None
    if saved["coups"] >= (last := len(list(table.shoe.coups()))):
        fault = say("past-the-shoe", "This shoe is over after coup {last}, so is not in play.")
        raise MalformedInputError(fault.fill(last=last).at(at_key("shoe.coups")))
    return dealt_again(table, table.shoe, saved["coups"])


def _with_player(table: TableState, saved: "PlayerJson") -> TableState:
    name, number = saved["name"], saved["seat"]
    balance, owed = Decimal(saved["balance"]), Decimal(saved["owed"])
    if table.seat_of(name):
        raise MalformedInputError(say("player-twice", "{given} has two seats.", given=quote(name)))
    if owed > balance:
        fault = say("owes-too-much", "The {owed} that is owed is more than the balance, {balance}.")
        raise MalformedInputError(fault.fill(owed=owed, balance=balance))
    if owed and not (table.markers and table.coups):
        fault = say("owes-for-nothing", "Commission is owed, but this shoe has had no marker.")
        raise MalformedInputError(fault)
    if not (bought_in := Decimal(saved["bought_in"])):
        raise MalformedInputError(say("never-bought-in", "The player never bought in."))
    table, _ = apply(table, commands.Sit(number, owner=name))
    seat = replace(table.seat(number), balance=balance, owed=owed, bought_in=bought_in)
    stakes = tuple((each["bet"], parse_money(each["stake"])) for each in saved["bets"])
    return apply(table.with_seat(seat), commands.PlaceBets(number, stakes))[0]
