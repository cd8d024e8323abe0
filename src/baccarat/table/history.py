"""A shoe looked back on, with one player's money."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Literal, NamedTuple

from baccarat.game.coup import Coup
from baccarat.game.money import ZERO, from_cents
from baccarat.game.rulefile import find_bet
from baccarat.game.rules import RuleSet
from baccarat.game.settlement import Settlement, settle_named
from baccarat.odds.full_shoe import expected_cost
from baccarat.table.state import Standing


class LedgerEntry(NamedTuple):
    kind: Literal["buy-in", "bet", "markers", "cash-out"]
    coup: int | None
    bet: str | None
    stake: Decimal
    amount: Decimal
    """The change in the balance."""
    marked: Decimal
    """The change in the commission owed."""

    @property
    def net(self) -> Decimal:
        return self.amount - self.marked


class Point(NamedTuple):
    """The balance after a coup, less commission owed, and what the same bets leave on average."""

    coup: int
    balance: Decimal
    expected: Decimal


@dataclass(frozen=True, slots=True)
class PlayedShoe:
    rules: RuleSet
    number: int
    coups: tuple[Coup, ...]
    entries: tuple[LedgerEntry, ...]
    standings: tuple[Standing, ...]
    """As the shoe ended; or so far."""
    closed_on: str | None = None

    @property
    def nets(self) -> dict[int, Decimal]:
        """By the number of each coup that had a bet."""
        nets = defaultdict[int, Decimal](lambda: ZERO)
        for entry in self.entries:
            if entry.coup:
                nets[entry.coup] += entry.net
        return dict(nets)

    @property
    def expected_net(self) -> Decimal:
        return _to_the_cent(-sum(map(self._expected_cost, self.entries), Fraction()))

    def paid(self, coup: int) -> list[tuple[Settlement, Decimal]]:
        """Each bet on a coup, and the commission that went on the marker for it."""
        return [
            (settle_named(self.rules, entry.bet, entry.stake, self.coups[coup - 1]), entry.marked)
            for entry in self.entries
            if entry.bet and entry.coup == coup
        ]

    def course(self, balance: Decimal) -> Iterator[Point]:
        """From this opening balance: a point before and a point after each coup with a bet."""
        luck, nets, last = Fraction(), self.nets, None
        for entry in self.entries:
            if entry.coup and entry.coup in nets:
                before = Point(entry.coup - 1, balance, balance - _to_the_cent(luck))
                net = nets.pop(entry.coup)
                bets = (each for each in self.entries if each.coup == entry.coup)
                balance += net
                luck += Fraction(net) + sum(map(self._expected_cost, bets))
                if before != last:
                    yield before
                yield (last := Point(entry.coup, balance, balance - _to_the_cent(luck)))
            elif not entry.coup:
                balance += entry.net
                luck = Fraction() if entry.kind == "cash-out" else luck

    def _expected_cost(self, entry: LedgerEntry) -> Fraction:
        if not entry.bet:
            return Fraction()
        return expected_cost(self.rules, find_bet(self.rules, entry.bet), entry.stake)


def _to_the_cent(amount: Fraction) -> Decimal:
    return from_cents(round(100 * amount))
