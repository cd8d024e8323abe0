"""What can be asked of a table."""

from dataclasses import dataclass
from decimal import Decimal

from baccarat.table.state import BUY_IN, Stakes


@dataclass(frozen=True, slots=True)
class Sit:
    seat: int
    buy_in: Decimal = BUY_IN


@dataclass(frozen=True, slots=True)
class BuyIn:
    """More play money, for a seat that is broke."""

    seat: int
    amount: Decimal = BUY_IN


@dataclass(frozen=True, slots=True)
class PlaceBets:
    """Replace all of a seat's bets, so that either every one is placed or none is."""

    seat: int
    bets: Stakes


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


@dataclass(frozen=True, slots=True)
class Deal:
    pass


Command = Sit | BuyIn | PlaceBets | Leave | Shuffle | Cut | Deal
