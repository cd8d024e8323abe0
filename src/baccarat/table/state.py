"""What a table is, at one moment."""

from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from typing import Literal

from baccarat.game.coup import Coup
from baccarat.game.errors import IllegalActionError
from baccarat.game.money import ZERO, from_cents
from baccarat.game.rules import RuleSet
from baccarat.game.shoe import Shoe

BUY_IN = Decimal("1000.00")

Phase = Literal["shuffling", "cutting", "betting"]
Stakes = tuple[tuple[str, Decimal], ...]
"""Bets by their names in the rule set, each with its stake."""


def total_staked(stakes: Stakes) -> Decimal:
    return sum((stake for _, stake in stakes), ZERO)


@dataclass(frozen=True, slots=True)
class Seat:
    number: int
    balance: Decimal
    """All of the seat's money, the chips on the felt included."""
    bought_in: Decimal
    bets: Stakes = ()
    last_bets: Stakes = ()
    owed: Decimal = ZERO
    """Commission on the markers."""
    coups_bet: int = 0
    staked: Decimal = ZERO
    commission: Decimal = ZERO
    """All the commission charged so far, collected or not."""
    expected_cost: Fraction = Fraction(0)
    """What the bets so far lose on average, at the odds of a full shoe."""

    @property
    def available(self) -> Decimal:
        """The most that the seat may have on the felt: it cannot stake what it owes."""
        return self.balance - self.owed

    @property
    def net(self) -> Decimal:
        return self.available - self.bought_in

    @property
    def expected_net(self) -> Decimal:
        return from_cents(round(-100 * self.expected_cost))


@dataclass(frozen=True, slots=True)
class Table:
    rules: RuleSet
    markers: bool = False
    """Whether commission is tracked with markers, rather than taken from each win."""
    phase: Phase = "shuffling"
    seats: tuple[Seat, ...] = ()
    shoe_number: int = 0
    seed: int = 0
    """The seed of the latest shuffle."""
    shoe: Shoe | None = None
    coups: tuple[Coup, ...] = ()
    """The coups of this shoe."""

    def seat(self, number: int) -> Seat:
        for seat in self.seats:
            if seat.number == number:
                return seat
        raise IllegalActionError(f"Nobody is in seat {number}.")

    def with_seat(self, seat: Seat) -> "Table":
        others = (other for other in self.seats if other.number != seat.number)
        return replace(self, seats=tuple(sorted((*others, seat), key=lambda s: s.number)))

    def is_broke(self, seat: Seat) -> bool:
        """Whether the seat cannot afford the smallest bet at the table."""
        return seat.available < min(self.rules.limits(bet)[0] for bet in self.rules.bets)
