"""A table for one. Nothing is held here: a request brings what is stored, and takes the changes."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from decimal import Decimal
from typing import Any, cast

from pydantic import TypeAdapter, ValidationError

from baccarat.api.messages import MESSAGE, unreadable
from baccarat.api.tables import NewTable, ToPrice, expected
from baccarat.app import prices, shoes
from baccarat.app.limits import SEAT_HELD
from baccarat.app.menu import Menu
from baccarat.app.tables import NO_SUCH_TABLE, obey, own_part, whole_table
from baccarat.common.errors import BaccaratError, NotFoundError, sentence_of
from baccarat.common.sentences import say
from baccarat.game.money import ZERO
from baccarat.game.ruletext import rules_from_text, rules_text
from baccarat.offline.saved import KeptShoeJson, KeptTableJson, ledger_json, restore_ledger
from baccarat.table.events import Event, ShoeClosed
from baccarat.table.history import PlayedShoe, ledger_entries
from baccarat.table.saved import (
    restore_standing,
    restore_table,
    saved_standing_json,
    saved_table_json,
)
from baccarat.table.standings import standings
from baccarat.table.state import TableState
from baccarat.views.expected import ExpectedJson
from baccarat.views.history import ShoeHistoryJson, shoe_history_json
from baccarat.views.odds import OddsJson
from baccarat.views.orders import OrderJson, ReplyJson, reply_json
from baccarat.views.table import (
    ClosedShoesJson,
    StateJson,
    TableJson,
    UpdateJson,
    closed_shoes_json,
    news_json,
    setup_json,
    state_json,
)

SHOES_KEPT = 20
"""For each table. A browser has about five megabytes for everything."""

_OWNER = "player"  # not a browser's key, so that a backup's seat is yours on any device
_TABLE, _SHOE = TypeAdapter(KeptTableJson), TypeAdapter(KeptShoeJson)
_DAMAGED = say(
    "kept-table-damaged", "What this browser stored of that table cannot be read. Open a new one."
)
_SHOE_GONE = say("shoe-not-kept", "This device keeps only the latest {most} shoes of a table.")


def new_table(new: NewTable, menu: Menu) -> KeptTableJson:
    table = new.table(new.design().rule_set(menu))
    return {
        "style": table.style,
        "markers": table.markers,
        "name": table.name,
        "buy_in": None if table.chosen_buy_in is None else str(table.chosen_buy_in),
        "rules": rules_text(table.rules),
        "state": saved_table_json(table),
        "ledger": ledger_json(ZERO, ()),
        "closed": [],
    }


class KeptTable:
    def __init__(self, parts: Mapping[str, Any]) -> None:
        """`parts` has the `table`, and closed shoes by their numbers."""
        if "table" not in parts:
            raise NotFoundError(NO_SUCH_TABLE)
        with _reading():
            self._parts, self._kept = parts, _TABLE.validate_python(parts["table"])
            kept = self._kept
            buy_in = None if kept["buy_in"] is None else Decimal(kept["buy_in"])
            rules = rules_from_text(kept["rules"])
            empty = TableState(rules, kept["markers"], kept["style"], kept["name"], buy_in)
            self._table = restore_table(empty, kept["state"])
            self._opening, self._entries = restore_ledger(kept["ledger"])

    def whole(self) -> TableJson:
        table = self._table
        setup = setup_json(table, NewTable.model_fields["clock"].default, SEAT_HELD)
        with _reading():
            own = own_part(table, _OWNER, (), paused=False)
            return whole_table(table, self._state(table), own, setup, self._played_if_kept)

    def obey(self, message: bytes) -> tuple[list[UpdateJson | ReplyJson], dict[str, object]]:
        """What to tell the page, and the parts to store first, in order. None forgets one."""
        try:
            # js/tables.js sees to pings and bends itself.
            order = cast(OrderJson, MESSAGE.validate_json(message))
        except ValidationError as error:
            return [unreadable(message, error)], {}
        try:
            after, happened = obey(self._table, order, _OWNER, ())
        except BaccaratError as error:
            return [reply_json(order["id"], sentence_of(error))], {}
        update: UpdateJson = {
            **news_json(self._state(after), self._table, happened),
            **own_part(after, _OWNER, (), paused=False),
        }
        return [update, reply_json(order["id"])], self._changes(after, happened)

    def next_coup_odds(self, bet: str, quick: bool, full_shoe: bool) -> OddsJson:
        bets = prices.bets_asked(self._table.rules, bet, quick)
        return prices.table_odds(self._table, bets, full_shoe)

    def expected(self, asked: ToPrice) -> ExpectedJson:
        return expected(asked, self._table.rules)

    def closed_shoes(self) -> ClosedShoesJson:
        return closed_shoes_json(self._kept["closed"])

    def history(self, number: int, quick: bool) -> ShoeHistoryJson:
        if number > self._table.shoe_number:
            raise NotFoundError(shoes.NO_SUCH_SHOE.fill(shoe=number))
        return shoe_history_json(self._table, *self._played(number), quick)

    def record(self, number: int) -> str:
        if number >= self._table.shoe_number:
            raise NotFoundError(shoes.STILL_SECRET.fill(shoe=number))
        return self._closed(number)["record"]

    def _state(self, table: TableState) -> StateJson:
        return state_json(table, self._kept["rules"], {_OWNER}, None, None)

    def _closed(self, number: int) -> KeptShoeJson:
        if str(number) not in self._parts:
            raise NotFoundError(_SHOE_GONE.fill(most=SHOES_KEPT))
        with _reading():
            return _SHOE.validate_python(self._parts[str(number)])

    def _played(self, number: int) -> tuple[PlayedShoe, Decimal]:
        """With the balance as it began."""
        table = self._table
        if number == table.shoe_number:
            played = PlayedShoe(table.rules, number, table.coups, self._entries, standings(table))
            return played, self._opening
        closed = self._closed(number)
        with _reading():
            coups, day = shoes.read_closed(closed["record"])
            opening, entries = restore_ledger(closed["ledger"])
            stood = tuple(map(restore_standing, closed["standings"]))
        return PlayedShoe(table.rules, number, coups, entries, stood, closed_on=day), opening

    def _played_if_kept(self, number: int) -> PlayedShoe:
        """A full store may have lost the last shoe, which must not cost the table."""
        try:
            return self._played(number)[0]
        except NotFoundError:
            return PlayedShoe(self._table.rules, number, (), (), ())

    def _changes(self, after: TableState, happened: list[Event]) -> dict[str, object]:
        entries = self._entries + tuple(e for _, e in ledger_entries(self._table, after, happened))
        kept = self._kept.copy()
        kept["state"], kept["ledger"] = saved_table_json(after), ledger_json(self._opening, entries)
        if not (event := next((each for each in happened if isinstance(each, ShoeClosed)), None)):
            return {"table": kept}
        shoe: KeptShoeJson = {
            "record": shoes.write_closed(event, kept["rules"]),
            "standings": list(map(saved_standing_json, event.standings)),
            "ledger": kept["ledger"],
        }
        closed = [(event.number, len(event.coups)), *kept["closed"]]
        kept["ledger"] = ledger_json(sum((entry.net for entry in entries), self._opening), ())
        kept["closed"] = closed[:SHOES_KEPT]
        dropped = {str(number): None for number, _ in closed[SHOES_KEPT:]}
        return {**dropped, str(event.number): shoe, "table": kept}


@contextmanager
def _reading() -> Iterator[None]:
    """A restored backup may hold anything."""
    try:
        yield
    except (ValueError, ArithmeticError, AssertionError, AttributeError, BaccaratError):
        raise NotFoundError(_DAMAGED) from None
