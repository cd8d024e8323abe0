"""What a table is, at one moment."""

from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal

from baccarat.common.errors import IllegalActionError
from baccarat.common.sentences import say
from baccarat.game.coup import Coup, Side
from baccarat.game.money import LARGEST_AMOUNT, ZERO
from baccarat.game.rules import RuleSet
from baccarat.game.shoe import Shoe
from baccarat.table.expected import ExpectedCost
from baccarat.table.felt import next_to_turn

USUAL_BUY_IN = Decimal("1000.00")
FEWEST_BETS = 20
"""A buy-in is enough for this many of the smallest bet."""

Style = Literal["mini", "big"]
Phase = Literal["shuffling", "cutting", "betting", "squeezing"]
Stakes = tuple[tuple[str, Decimal], ...]
"""Bets by their names in the rule set, each with its stake."""

SEATS: dict[Style, int] = {"mini": 7, "big": 14}
MOST_REMEMBERED = 100
"""Of the absent, and as many again of those who have cashed out. Every order saves them all."""
_NO_COST = ExpectedCost()


def total_staked(stakes: Stakes) -> Decimal:
    return sum((stake for _, stake in stakes), ZERO)


@dataclass(frozen=True, slots=True)
class SeatState:
    number: int
    balance: Decimal
    """All of the seat's money, the chips on the felt included."""
    bought_in: Decimal
    name: str = ""
    owner: str = ""
    """Whatever the front end knows the player by."""
    bets: Stakes = ()
    last_bets: Stakes = ()
    ready: bool = False
    leaving: bool = False
    """Has left in mid-coup. The bets still play, and then the seat is freed."""
    sitting_out: bool = False
    """Nobody waits for the seat, and it is handed no cards, until its player acts again."""
    owed: Decimal = ZERO
    """Commission on the markers."""
    coups_bet: int = 0
    staked: Decimal = ZERO
    commission: Decimal = ZERO
    """All the commission charged so far, collected or not."""
    expected_cost: ExpectedCost = _NO_COST

    @property
    def available(self) -> Decimal:
        """The most that the seat may have on the felt: it cannot stake what it owes."""
        return self.balance - self.owed

    @property
    def net(self) -> Decimal:
        return self.available - self.bought_in


@dataclass(frozen=True, slots=True)
class Standing:
    """What one player has won or lost at a table, after commission."""

    owner: str
    name: str
    net: Decimal
    coups_bet: int


@dataclass(frozen=True, slots=True)
class TableState:
    rules: RuleSet
    markers: bool = False
    """Whether commission is tracked with markers, rather than taken from each win."""
    style: Style = "mini"
    name: str = ""
    chosen_buy_in: Decimal | None = None
    phase: Phase = "shuffling"
    seats: tuple[SeatState, ...] = ()
    absent: tuple[SeatState, ...] = ()
    """Players whose places went to newcomers, each as they will find it on their return."""
    cashed_out: tuple[Standing, ...] = ()
    """How those who have left stood, so that leaving and sitting again wipes no loss."""
    shoe_number: int = 0
    seed: int = 0
    """The seed of the latest shuffle."""
    shoe: Shoe | None = None
    """It moves on only when a coup is settled, so nothing read from it can give a card away."""
    coups: tuple[Coup, ...] = ()
    """The settled coups of this shoe."""
    coups_dealt: int = 0
    """From all shoes."""
    placed: tuple[tuple[int, str], ...] = ()
    """Each bet on the felt as (seat, bet), in the order they reached their present stakes."""
    holders: tuple[tuple[Side, int], ...] = ()
    """The seats that turn the hands of the coup in play. The dealer turns any other."""
    face_up: frozenset[int] = frozenset()
    """The cards of the coup in play that have been turned, by their places in dealing order."""

    @property
    def smallest_bet(self) -> Decimal:
        return min(self.rules.limits(bet)[0] for bet in self.rules.bets)

    @property
    def buy_in(self) -> Decimal:
        """What a player is given who does not name a sum."""
        usual = max(USUAL_BUY_IN, min(FEWEST_BETS * self.smallest_bet, LARGEST_AMOUNT))
        return self.chosen_buy_in or usual

    @property
    def playing(self) -> list[SeatState]:
        return [seat for seat in self.seats if not seat.sitting_out]

    @property
    def awaited(self) -> list[SeatState]:
        """The seats that must act before play can go on."""
        if self.phase == "squeezing":
            return [seat for seat in self.seats if seat.number == self.holder(self.in_hand()[0])]
        return [seat for seat in self.playing if not seat.ready]

    @property
    def free_seats(self) -> list[int]:
        taken = {seat.number for seat in self.seats}
        return [number for number in range(1, SEATS[self.style] + 1) if number not in taken]

    def seat_of(self, owner: str) -> SeatState | None:
        return next((seat for seat in self.seats if owner and seat.owner == owner), None)

    def kept_for(self, owner: str) -> SeatState | None:
        return next((seat for seat in self.absent if seat.owner == owner), None)

    def seat(self, number: int) -> SeatState:
        for seat in self.seats:
            if seat.number == number:
                return seat
        raise IllegalActionError(say("empty-seat", "Nobody is in seat {seat}.", seat=number))

    def with_seat(self, seat: SeatState) -> "TableState":
        others = (other for other in self.seats if other.number != seat.number)
        return replace(self, seats=tuple(sorted((*others, seat), key=lambda s: s.number)))

    def without_seat(self, number: int) -> "TableState":
        return replace(
            self,
            seats=tuple(seat for seat in self.seats if seat.number != number),
            placed=tuple(bet for bet in self.placed if bet[0] != number),
        )

    def is_broke(self, seat: SeatState) -> bool:
        """Whether the seat cannot afford the smallest bet at the table."""
        return all(seat.available < self.rules.limits(bet)[0] for bet in self.rules.bets)

    def holder(self, side: Side) -> int | None:
        return dict(self.holders).get(side)

    def next_coup(self) -> Coup:
        """Secret until it is turned."""
        assert self.shoe is not None
        return next(self.shoe.coups())

    def in_hand(self) -> tuple[Side, tuple[int, ...]]:
        """The hand that is being squeezed, and the places of its cards."""
        turning = next_to_turn(self.next_coup(), self.face_up)
        assert turning is not None
        return turning

    def held_by(self, seat: int) -> tuple[int, ...]:
        """The places of the cards that this seat is squeezing, which it alone may see."""
        if self.phase != "squeezing":
            return ()
        side, places = self.in_hand()
        return places if self.holder(side) == seat else ()
