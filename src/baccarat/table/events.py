"""What happens at a table."""

from dataclasses import dataclass
from decimal import Decimal

from baccarat.game.cards import Card
from baccarat.game.coup import Coup
from baccarat.game.settlement import Settlement
from baccarat.game.shoe import Shoe
from baccarat.table.state import SeatState, Standing, TableState


@dataclass(frozen=True, slots=True)
class BoughtIn:
    seat: int
    amount: Decimal


@dataclass(frozen=True, slots=True)
class ShoeOpened:
    number: int
    burn_card: Card | None
    burned: int


@dataclass(frozen=True, slots=True)
class CardsMoved:
    """A moment in a coup. The coup itself is secret: `felt.show` gives what can be seen."""

    coup: Coup
    face_up: frozenset[int]


@dataclass(frozen=True, slots=True)
class CoupDealt:
    number: int
    coup: Coup


@dataclass(frozen=True, slots=True)
class Settled:
    seat: int
    settlement: Settlement
    marked: Decimal
    """The commission that went on the markers instead of coming out of the win."""

    @property
    def paid(self) -> Decimal:
        """The change in the seat's balance."""
        return self.settlement.net + self.marked


@dataclass(frozen=True, slots=True)
class CutCardShown:
    one_more: bool


@dataclass(frozen=True, slots=True)
class ShoeClosed:
    number: int
    shoe: Shoe
    coups: tuple[Coup, ...]
    standings: tuple[Standing, ...]


@dataclass(frozen=True, slots=True)
class MarkersCollected:
    seat: int
    amount: Decimal


@dataclass(frozen=True, slots=True)
class Left:
    seat: SeatState
    """As it stood once its markers were paid."""


@dataclass(frozen=True, slots=True)
class SatOut:
    seat: int
    name: str
    timed_out: bool


@dataclass(frozen=True, slots=True)
class SeatGivenUp:
    """A newcomer has the place of someone long away, whose money is kept."""

    seat: int
    name: str


Event = (
    BoughtIn
    | ShoeOpened
    | CardsMoved
    | CoupDealt
    | Settled
    | CutCardShown
    | ShoeClosed
    | MarkersCollected
    | Left
    | SatOut
    | SeatGivenUp
)
Outcome = tuple[TableState, list[Event]]
