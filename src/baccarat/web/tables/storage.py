"""Tables in the database: their state, their ledger, their replies and their closed shoes."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from pydantic_core import from_json, to_json

from baccarat.game.money import ZERO, from_cents, to_cents
from baccarat.game.ruletext import rules_from_text, rules_text
from baccarat.records.fairness import record_shoe
from baccarat.records.model import entries_of
from baccarat.records.native import write_native
from baccarat.table import events
from baccarat.table.saved import restore_table, saved_table_json
from baccarat.table.state import TableState
from baccarat.web.database import Database, Statement


@dataclass(frozen=True, slots=True)
class StoredTable:
    database: Database
    id: int
    clock: int
    rules: str
    """Shoes are hashed with this very text, so their records must carry it byte for byte."""

    @classmethod
    async def create(cls, database: Database, table: TableState, clock: int) -> str:
        token = secrets.token_urlsafe(16)
        settings = token, table.style, table.markers, clock, rules_text(table.rules)
        await database.write(
            ("INSERT INTO tables VALUES (NULL, ?, ?, ?, ?, ?)", settings),
            ("INSERT INTO states VALUES (last_insert_rowid(), ?)", [_state(table)]),
        )
        return token

    @classmethod
    def find(cls, database: Database, token: str) -> "StoredTable | None":
        rows = database.query("SELECT id, clock, rules FROM tables WHERE token = ?", token)
        return cls(database, *rows[0]) if rows else None

    def load(self) -> TableState:
        """Only the present shoe is dealt again, so this takes no longer as the ledger grows."""
        ((style, markers, text),) = self.database.query(
            "SELECT style, markers, state FROM tables JOIN states ON id = table_id WHERE id = ?",
            self.id,
        )
        empty = TableState(rules_from_text(self.rules), bool(markers), style)
        return restore_table(empty, from_json(text))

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

    def results(self, owner: str, shoe: int) -> dict[int, Decimal]:
        """What a player won or lost on each coup of a shoe, after commission."""
        sql = (
            "SELECT coup, sum(amount - marked) FROM ledger "
            "WHERE table_id = ? AND owner = ? AND shoe = ? AND kind = 'bet' GROUP BY coup"
        )
        rows = self.database.query(sql, self.id, owner, shoe)
        return {coup: from_cents(net) for coup, net in rows}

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
        owners = {seat.number: seat.owner for seat in (*before.seats, *after.seats)}

        def entry(
            seat: int,
            kind: str,
            amount: Decimal,
            marked: Decimal = ZERO,
            bet: tuple[object, ...] = (),
        ) -> Statement:
            money = to_cents(amount), to_cents(marked)
            return (
                "INSERT INTO ledger (table_id, owner, shoe, kind, amount, marked, coup, bet, stake)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (self.id, owners[seat], before.shoe_number, kind, *money, *(bet or (None,) * 3)),
            )

        for event in happened:
            match event:
                case events.BoughtIn(seat, amount):
                    yield entry(seat, "buy-in", amount)
                case events.Settled(seat, settlement, marked):
                    bet = len(before.coups) + 1, settlement.bet, to_cents(settlement.stake)
                    yield entry(seat, "bet", event.paid, marked, bet)
                case events.MarkersCollected(seat, amount):
                    yield entry(seat, "markers", -amount, -amount)
                case events.Left(left):
                    yield entry(left.number, "cash-out", -left.balance)
                case events.ShoeClosed(number, shoe, coups):
                    record = record_shoe(shoe, coups, self.rules, str(number), str(date.today()))
                    text = "".join(write_native(entries_of([record])))
                    yield (
                        "INSERT INTO shoes VALUES (?, ?, ?, ?)",
                        (self.id, number, len(coups), text),
                    )


def _state(table: TableState) -> str:
    return to_json(saved_table_json(table)).decode()
