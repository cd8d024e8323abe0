"""What a client may send, and the table command that each message means."""

import unicodedata
from collections.abc import Collection, Mapping, Sequence
from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from baccarat.game.errors import IllegalActionError, MalformedInputError
from baccarat.game.money import LARGEST_AMOUNT, parse_money
from baccarat.table import commands
from baccarat.table.state import BUY_IN, Seat, Table
from baccarat.web import limits
from baccarat.web.identity import Key

_Share = Annotated[float, Field(ge=-3, le=3, allow_inf_nan=False)]
_Place = Annotated[int, Field(ge=0, le=5)]


class _Message(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Hello(_Message):
    type: Literal["hello"]
    key: Key


class Ping(_Message):
    type: Literal["ping"]


class Bend(_Message):
    """A holder's grip on a card, for the others to watch. It changes nothing."""

    type: Literal["bend"]
    place: _Place
    grip: tuple[_Share, _Share, _Share, _Share] | None


class Order(_Message):
    """A message that changes the table. It takes effect once for each id."""

    id: Annotated[str, Field(min_length=1, max_length=64)]
    round: int | None = None
    """If given, the order is refused unless the table is still at this round."""


class _Sit(Order):
    type: Literal["sit"]
    name: str = ""


class _Bets(Order):
    type: Literal["bets"]
    bets: dict[str, str]


class _Cut(Order):
    type: Literal["cut"]
    at: int | None = None


class _Turn(Order):
    type: Literal["turn"]
    place: _Place | None = None


class _Plain(Order):
    type: Literal["ready", "buy-in", "leave", "new-shoe"]


Message = Ping | Bend | _Sit | _Bets | _Cut | _Turn | _Plain
MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def first_fault(faults: Sequence[Mapping[str, Any]]) -> str:
    place = ".".join(str(part)[:40] for part in faults[0]["loc"] if part != "body")
    text = str(faults[0]["msg"]).removeprefix("Value error, ")[:300].rstrip(".") + "."
    return f"{place}: {text}" if place else text


def seat_of(table: Table, owner: str) -> Seat | None:
    return next((seat for seat in table.seats if seat.owner == owner), None)


def buy_in_at(table: Table) -> Decimal:
    """More than usual where the usual would not last twenty of the smallest bets."""
    smallest = min(table.rules.limits(bet)[0] for bet in table.rules.bets)
    return max(BUY_IN, min(20 * smallest, LARGEST_AMOUNT))


def to_command(
    order: Order, table: Table, owner: str, present: Collection[str]
) -> commands.Command:
    if order.round not in (None, table.coups_dealt):
        raise IllegalActionError("That was for a coup that has now been dealt.")
    if isinstance(order, _Sit):
        return commands.Sit(None, buy_in_at(table), _name(order.name), owner)
    if not (seat := seat_of(table, owner)):
        raise IllegalActionError("Take a seat first.")
    match order:
        case _Bets(bets=bets):
            stakes = tuple((name, parse_money(stake)) for name, stake in bets.items())
            return commands.PlaceBets(seat.number, stakes)
        case _Cut(at=at):
            return commands.Cut(at)
        case _Turn(place=place):
            return commands.Turn(seat.number, place)
        case _Plain(type="ready"):
            return commands.Ready(seat.number)
        case _Plain(type="buy-in"):
            return commands.BuyIn(seat.number, buy_in_at(table))
        case _Plain(type="leave"):
            return commands.Leave(seat.number)
    if any(other is not seat and other.owner in present for other in table.seats):
        raise IllegalActionError("Only a player who is alone may end a shoe early.")
    return commands.CloseShoe()


def _name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if len(name) > limits.NAME_LENGTH or not name.replace("\u200d", "").isprintable():
        raise MalformedInputError(f"A name is plain text of up to {limits.NAME_LENGTH} characters.")
    return name
