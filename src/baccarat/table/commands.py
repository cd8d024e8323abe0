"""What can be asked of a table."""

from dataclasses import dataclass
from decimal import Decimal

from baccarat.table.state import Stakes


@dataclass(frozen=True, slots=True)
class Sit:
    seat: int | None
    """None takes the first that is free."""
    buy_in: Decimal | None = None
    """None takes the table's own."""
    name: str = ""
    owner: str = ""
    long_away: tuple[int, ...] = ()
    """Seats that may be taken if none is free, the longest away first."""


@dataclass(frozen=True, slots=True)
class BuyIn:
    """More play money, for a seat that is broke."""

    seat: int
    amount: Decimal | None = None


@dataclass(frozen=True, slots=True)
class PlaceBets:
    """Replace all of a seat's bets, so that either every one is placed or none is."""

    seat: int
    bets: Stakes


@dataclass(frozen=True, slots=True)
class Ready:
    """Done betting. The deal starts once every seat is that is not sitting out."""

    seat: int


@dataclass(frozen=True, slots=True)
class SitOut:
    """Keep the seat, and let the others play on. Chips that are not yet in play come back."""

    seat: int


@dataclass(frozen=True, slots=True)
class SitIn:
    seat: int


@dataclass(frozen=True, slots=True)
class Leave:
    seat: int


@dataclass(frozen=True, slots=True)
class Shuffle:
    seed: int


@dataclass(frozen=True, slots=True)
class Cut:
    """Cut and burn. With no place given, the dealer cuts."""

    at: int | None = None
    seat: int | None = None


@dataclass(frozen=True, slots=True)
class Deal:
    """No more bets. If nobody has cut a new shoe, the dealer does."""


@dataclass(frozen=True, slots=True)
class Turn:
    """A holder turns up one card, by its place in dealing order, or all those in hand."""

    seat: int
    place: int | None = None


@dataclass(frozen=True, slots=True)
class TimeUp:
    """The dealer deals, or turns the cards. Whoever kept the table waiting sits out."""

    late_comers: tuple[int, ...] = ()
    """Seats that are not to blame, as they came while the clock was running."""


@dataclass(frozen=True, slots=True)
class CloseShoe:
    """End the shoe before its last coup. The dealer may, and so may a player who is alone."""

    seat: int | None = None
    long_away: tuple[int, ...] = ()
    """Seats whose players are not there to mind."""


Command = (
    Sit
    | BuyIn
    | PlaceBets
    | Ready
    | Leave
    | Shuffle
    | Cut
    | Deal
    | Turn
    | TimeUp
    | CloseShoe
    | SitOut
    | SitIn
)
