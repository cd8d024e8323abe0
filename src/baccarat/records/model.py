"""A shoe as somebody recorded it, which may be partial, and may be wrong."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import NamedTuple

from baccarat.game.cards import Card
from baccarat.game.coup import Coup, Winner
from baccarat.game.errors import MalformedInputError


class RecordedBet(NamedTuple):
    """The score keeper's own bet, and its profit or loss if that was noted."""

    bet: str
    stake: Decimal
    net: Decimal | None = None


class RecordedCoup(NamedTuple):
    """Just what the record says. None, or no cards, is what it leaves unsaid."""

    winner: Winner | None = None
    player: tuple[Card, ...] = ()
    banker: tuple[Card, ...] = ()
    player_total: int | None = None
    banker_total: int | None = None
    player_pair: bool | None = None
    banker_pair: bool | None = None
    natural: bool | None = None
    bets: tuple[RecordedBet, ...] = ()


@dataclass(frozen=True, slots=True)
class RecordedShoe:
    coups: tuple[RecordedCoup, ...] = field(default=(), repr=False)
    name: str = ""
    date: str = ""
    place: str = ""
    notes: str = ""
    rules: str = field(default="", repr=False)
    """A built-in rule set's name, or a whole rule set as JSON."""
    decks: int | None = None
    seed: int | None = None
    cut: int | None = None
    hash: str = ""


TEXT_DETAILS = ("name", "date", "place", "notes", "rules", "hash")
NUMBER_DETAILS = ("decks", "seed", "cut")
DETAILS = (*TEXT_DETAILS, *NUMBER_DETAILS)


class Unreadable(NamedTuple):
    """A line that could not be read. The message names it."""

    message: str


Entry = RecordedShoe | RecordedCoup | Unreadable
"""Records are read as a stream, in which a shoe comes without its coups, and they follow it."""


def record_coup(coup: Coup) -> RecordedCoup:
    return RecordedCoup(coup.winner, coup.player.cards, coup.banker.cards)


def entries_of(shoes: Iterable[RecordedShoe]) -> Iterator[RecordedShoe | RecordedCoup]:
    for shoe in shoes:
        yield replace(shoe, coups=())
        yield from shoe.coups


def shoes_of(entries: Iterable[Entry]) -> Iterator[RecordedShoe]:
    """Whole shoes, from a stream. A line that could not be read stops it."""
    shoe, coups = None, list[RecordedCoup]()
    for entry in entries:
        if isinstance(entry, Unreadable):
            raise MalformedInputError(entry.message)
        if isinstance(entry, RecordedCoup):
            shoe = shoe or RecordedShoe()
            coups.append(entry)
            continue
        if shoe:
            yield replace(shoe, coups=tuple(coups))
        shoe, coups = entry, []
    if shoe:
        yield replace(shoe, coups=tuple(coups))
