"""Tables in the database: their state, their ledger, their replies and their closed shoes."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from pydantic import TypeAdapter
from pydantic_core import to_json

from baccarat.app.limits import SEAT_HELD
from baccarat.app.shoes import read_closed, write_closed
from baccarat.game.money import from_cents, to_cents
from baccarat.game.ruletext import rules_from_text, rules_text
from baccarat.table import events
from baccarat.table.history import LedgerEntry, PlayedShoe, ledger_entries
from baccarat.table.saved import (
    SavedStandingJson,
    SavedTableJson,
    restore_standing,
    restore_table,
    saved_standing_json,
    saved_table_json,
)
from baccarat.table.standings import standings
from baccarat.table.state import TableState
from baccarat.web.database import Database, Statement

_SAVED, _STANDINGS = TypeAdapter(SavedTableJson), TypeAdapter(list[SavedStandingJson])


@dataclass(frozen=True, slots=True)
class StoredTable:
    database: Database
    id: int
    clock: int
    seat_held: int
    rules: str
    """Shoes are hashed with this very text, so their records must carry it byte for byte."""

    @classmethod
    async def create(
        cls, database: Database, table: TableState, clock: int, seat_held: int = SEAT_HELD
    ) -> str:
        token = secrets.token_urlsafe(16)
        settings = token, table.style, table.markers, clock, rules_text(table.rules)
        chosen = table.name, table.chosen_buy_in and to_cents(table.chosen_buy_in), seat_held
        await database.write(
            ("INSERT INTO tables VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", (*settings, *chosen)),
            ("INSERT INTO states VALUES (last_insert_rowid(), ?)", [_state(table)]),
        )
        return token

    @classmethod
    def find(cls, database: Database, token: str) -> "StoredTable | None":
        sql = "SELECT id, clock, seat_held, rules FROM tables WHERE token = ?"
        rows = database.query(sql, token)
        return cls(database, *rows[0]) if rows else None

    def load(self) -> TableState:
        """Only the present shoe is dealt again, so this takes no longer as the ledger grows."""
        ((style, markers, name, buy_in, text),) = self.database.query(
            "SELECT style, markers, name, buy_in, state "
            "FROM tables JOIN states ON id = table_id WHERE id = ?",
            self.id,
        )
        rules, buy_in = rules_from_text(self.rules), buy_in and from_cents(buy_in)
        empty = TableState(rules, bool(markers), style, name, buy_in)
        return restore_table(empty, _SAVED.validate_json(text))

    async def save(
        self,
        before: TableState,
        after: TableState,
        happened: list[events.Event],
        reply: tuple[str, str, str] | None = None,
    ) -> None:
        """Store a step in one transaction. `reply` is the owner, the command's id and the text."""
        statements = [
            ("UPDATE states SET state = ? WHERE table_id = ?", (_state(after), self.id)),
            *self._consequences(before, after, happened),
        ]
        if reply:
            statements.append(("INSERT INTO commands VALUES (?, ?, ?, ?)", (self.id, *reply)))
        await self.database.write(*statements)

    async def try_writing(self) -> None:
        """Write a page without changing what is stored."""
        change = "UPDATE tables SET clock = -clock WHERE id = ?", [self.id]
        await self.database.write(change, change)

    def reply_to(self, owner: str, command: str) -> str | None:
        sql = "SELECT reply FROM commands WHERE table_id = ? AND owner = ? AND id = ?"
        return next((reply for (reply,) in self.database.query(sql, self.id, owner, command)), None)

    def played(self, table: TableState, owner: str, number: int) -> PlayedShoe:
        """A shoe of this table, closed or in play, with one player's entries in the ledger."""
        sql = (
            "SELECT kind, coup, coalesce(bet, ''), coalesce(stake, 0), amount, marked FROM ledger "
            "WHERE table_id = ? AND owner = ? AND shoe = ? ORDER BY id"
        )
        entries = tuple(
            LedgerEntry(kind, coup, bet, *map(from_cents, money))
            for kind, coup, bet, *money in self.database.query(sql, self.id, owner, number)
        )
        if number == table.shoe_number:
            return PlayedShoe(table.rules, number, table.coups, entries, standings(table))
        sql = "SELECT record, standings FROM shoes WHERE table_id = ? AND number = ?"
        try:
            ((record, saved),) = self.database.query(sql, self.id, number)
            coups, day = read_closed(record)
            stood = tuple(map(restore_standing, _STANDINGS.validate_json(saved)))
        except (ValueError, ArithmeticError):
            raise self.database.damaged(f"shoe {number} of table {self.id}") from None
        return PlayedShoe(table.rules, number, coups, entries, stood, closed_on=day)

    def balance_before(self, owner: str, shoe: int) -> Decimal:
        """Less any commission owed."""
        sql = (
            "SELECT coalesce(sum(amount - marked), 0) FROM ledger "
            "WHERE table_id = ? AND owner = ? AND shoe < ?"
        )
        return from_cents(self.database.query(sql, self.id, owner, shoe)[0][0])

    def seconds_idle(self, owner: str) -> float:
        """Since this player's money last moved."""
        sql = (
            "SELECT 86400 * (julianday() - julianday(at)) FROM ledger "
            "WHERE table_id = ? AND owner = ? ORDER BY shoe DESC, id DESC LIMIT 1"
        )
        return next((seconds for (seconds,) in self.database.query(sql, self.id, owner)), 0)

    def closed_shoes(self, most: int) -> list[tuple[int, int]]:
        """The number and coups of each, newest first."""
        sql = "SELECT number, coups FROM shoes WHERE table_id = ? ORDER BY number DESC LIMIT ?"
        return self.database.query(sql, self.id, most)

    def record(self, shoe: int) -> str | None:
        sql = "SELECT record FROM shoes WHERE table_id = ? AND number = ?"
        return next((record for (record,) in self.database.query(sql, self.id, shoe)), None)

    def _consequences(
        self, before: TableState, after: TableState, happened: list[events.Event]
    ) -> Iterator[Statement]:
        for owner, entry in ledger_entries(before, after, happened):
            money = to_cents(entry.amount), to_cents(entry.marked)
            bet = (entry.coup, entry.bet, to_cents(entry.stake)) if entry.bet else (None,) * 3
            yield (
                "INSERT INTO ledger (table_id, owner, shoe, kind, amount, marked, coup, bet, stake)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (self.id, owner, before.shoe_number, entry.kind, *money, *bet),
            )
        for event in happened:
            if isinstance(event, events.ShoeClosed):
                stood = to_json(list(map(saved_standing_json, event.standings))).decode()
                shoe = event.number, len(event.coups), write_closed(event, self.rules), stood
                yield "INSERT INTO shoes VALUES (?, ?, ?, ?, ?)", (self.id, *shoe)


def _state(table: TableState) -> str:
    return to_json(saved_table_json(table)).decode()
