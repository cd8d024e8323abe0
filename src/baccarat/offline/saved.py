"""A table for one, as the browser stores it. A stored format: a new key must be `NotRequired`."""

from collections.abc import Iterable
from decimal import Decimal

from typing_extensions import TypedDict

from baccarat.table.history import EntryKind, LedgerEntry
from baccarat.table.saved import SavedStandingJson, SavedTableJson
from baccarat.table.state import Style

_EntryJson = tuple[EntryKind, int | None, str, str, str, str]


class LedgerJson(TypedDict):
    """The player's money in one shoe."""

    opening: str
    entries: list[_EntryJson]


class KeptTableJson(TypedDict):
    style: Style
    markers: bool
    name: str
    buy_in: str | None
    rules: str
    """Shoes are hashed with this very text."""
    state: SavedTableJson
    ledger: LedgerJson
    closed: list[tuple[int, int]]
    """The number and coups of each closed shoe that is still kept, newest first."""


class KeptShoeJson(TypedDict):
    record: str
    standings: list[SavedStandingJson]
    ledger: LedgerJson


def ledger_json(opening: Decimal, entries: Iterable[LedgerEntry]) -> LedgerJson:
    return {
        "opening": str(opening),
        "entries": [
            (kind, coup, bet, str(stake), str(amount), str(marked))
            for kind, coup, bet, stake, amount, marked in entries
        ],
    }


def restore_ledger(saved: LedgerJson) -> tuple[Decimal, tuple[LedgerEntry, ...]]:
    entries = (
        LedgerEntry(kind, coup, bet, *map(Decimal, money))
        for kind, coup, bet, *money in saved["entries"]
    )
    return Decimal(saved["opening"]), tuple(entries)
