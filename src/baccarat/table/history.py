"""A shoe looked back on, with one player's money."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import Literal, NamedTuple

from baccarat.game.coup import Coup
from baccarat.game.money import ZERO, nearest_cent
from baccarat.game.paytable import Bet, looks_at_cards
from baccarat.game.rules import RuleSet
from baccarat.game.settlement import Settlement, settle_bet
from baccarat.odds.full_shoe import expected_cost
from baccarat.table import events
from baccarat.table.state import Standing, TableState

EntryKind = Literal["buy-in", "bet", "markers", "cash-out"]


class LedgerEntry(NamedTuple):
    kind: EntryKind
    coup: int | None
    bet: str
    """Empty, like `coup`, unless it is a bet."""
    stake: Decimal
    amount: Decimal
    """The change in the balance."""
    marked: Decimal
    """The change in the commission owed."""

    @property
    def net(self) -> Decimal:
        return self.amount - self.marked


def ledger_entries(
    before: TableState, after: TableState, happened: Iterable[events.Event]
) -> Iterator[tuple[str, LedgerEntry]]:
    """Each movement of money in one step, with its owner. All belong to the shoe of `before`."""
    owners = {seat.number: seat.owner for seat in (*before.seats, *after.seats)}
    for event in happened:
        match event:
            case events.BoughtIn(seat, amount):
                yield owners[seat], LedgerEntry("buy-in", None, "", ZERO, amount, ZERO)
            case events.Settled(seat, settlement, marked):
                bet = len(before.coups) + 1, settlement.bet, settlement.stake
                yield owners[seat], LedgerEntry("bet", *bet, event.paid, marked)
            case events.MarkersCollected(seat, amount):
                yield owners[seat], LedgerEntry("markers", None, "", ZERO, -amount, -amount)
            case events.Left(left):
                yield left.owner, LedgerEntry("cash-out", None, "", ZERO, -left.balance, ZERO)


class Point(NamedTuple):
    """The balance after a coup, less commission owed, and what the same bets leave on average."""

    coup: int
    balance: Decimal
    expected: Decimal | None


@dataclass(frozen=True)
class PlayedShoe:
    rules: RuleSet
    number: int
    coups: tuple[Coup, ...]
    entries: tuple[LedgerEntry, ...]
    standings: tuple[Standing, ...]
    """As the shoe ended; or so far."""
    closed_on: str | None = None

    @cached_property
    def nets(self) -> dict[int, Decimal]:
        """By the number of each coup that had a bet."""
        return {coup: sum((bet.net for bet in bets), ZERO) for coup, bets in self._bets.items()}

    @property
    def slow_to_price(self) -> bool:
        return any(looks_at_cards(self._offered[entry.bet]) for entry in self.entries if entry.bet)

    def expected_net(self) -> Decimal:
        """It may raise `UnpricedError`."""
        return nearest_cent(-sum(self._expected_costs.values(), Fraction()))

    def paid(self, coup: int) -> list[tuple[Settlement, Decimal]]:
        """Each bet on a coup, and the commission that went on the marker for it."""
        return [
            (
                settle_bet(self.rules, self._offered[bet.bet], bet.stake, self.coups[coup - 1]),
                bet.marked,
            )
            for bet in self._bets.get(coup, ())
        ]

    def course(self, balance: Decimal, priced: bool) -> Iterator[Point]:
        """From this opening balance: a point before and a point after each coup with a bet."""
        luck, last = Fraction(), None

        def point(coup: int) -> Point:
            return Point(coup, balance, balance - nearest_cent(luck) if priced else None)

        for coup, entries in groupby(self.entries, attrgetter("coup")):
            if coup is None:
                for entry in entries:
                    balance += entry.net
                    luck = Fraction() if entry.kind == "cash-out" else luck
                continue
            if (before := point(coup - 1)) != last:
                yield before
            balance += self.nets[coup]
            if priced:
                luck += Fraction(self.nets[coup]) + self._expected_costs[coup]
            yield (last := point(coup))

    @cached_property
    def _offered(self) -> dict[str, Bet]:
        return {bet.name: bet for bet in self.rules.bets}

    @cached_property
    def _bets(self) -> dict[int, list[LedgerEntry]]:
        return {
            coup: list(bets) for coup, bets in groupby(self.entries, attrgetter("coup")) if coup
        }

    @cached_property
    def _expected_costs(self) -> dict[int, Fraction]:
        stakes = {(entry.bet, entry.stake) for entry in self.entries if entry.bet}
        costs = {
            (bet, stake): expected_cost(self.rules, self._offered[bet], stake)
            for bet, stake in stakes
        }
        return {
            coup: sum((costs[bet.bet, bet.stake] for bet in bets), Fraction())
            for coup, bets in self._bets.items()
        }
