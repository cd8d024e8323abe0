"""Many coups as one block of bytes, twelve to a coup: quick to build, and an array to NumPy."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from baccarat.game.cards import ANY_TEN, DECK, RANKS, Card
from baccarat.game.coup import Winner
from baccarat.game.recorded import RecordedBet, RecordedCoup
from baccarat.records.model import Entry

WIDTH = 12
WINNER, PLAYER_TOTAL, BANKER_TOTAL, PLAYER_PAIR, BANKER_PAIR, NATURAL = range(6)
PLAYER, BANKER = 6, 9
"""Where each thing lies in a coup's bytes. A hand takes three. What is not recorded is 0."""

LONGER_THAN_ANY_SHOE = 1000

CARDS = dict(enumerate((*DECK, *map(Card, (*RANKS, ANY_TEN))), 1))
CODES = {str(card): code for code, card in CARDS.items()}
WINNERS: tuple[Winner | None, ...] = (None, "player", "banker", "tie")


class Batch(NamedTuple):
    """Coups that follow one another in one shoe."""

    packed: bytes
    bets: Sequence[tuple[RecordedBet, ...]] = ()
    """For each coup, or for none."""

    def coups(self) -> Iterator[RecordedCoup]:
        for number, start in enumerate(range(0, len(self.packed), WIDTH)):
            coup = unpack(self.packed[start : start + WIDTH])
            yield coup._replace(bets=self.bets[number]) if self.bets else coup


Part = Entry | Batch


def one_by_one(parts: Iterable[Part]) -> Iterator[Entry]:
    for part in parts:
        yield from part.coups() if isinstance(part, Batch) else (part,)


def pack(coup: RecordedCoup) -> bytes:
    """All but its bets."""
    noted = (0 if value is None else int(value) % 255 + 1 for value in coup[3:8])
    hands = (bytes(CODES[str(card)] for card in hand[:3]).ljust(3, b"\0") for hand in coup[1:3])
    return b"".join([bytes([WINNERS.index(coup.winner), *noted]), *hands])


def unpack(packed: bytes) -> RecordedCoup:
    winner, *noted = _noted(packed[:PLAYER])
    return RecordedCoup(winner, cards_of(packed[PLAYER:BANKER]), cards_of(packed[BANKER:]), *noted)


def cards_of(codes: bytes) -> tuple[Card, ...]:
    return tuple([CARDS[code] for code in codes if code])


@lru_cache(maxsize=4096)
def _noted(packed: bytes) -> tuple[Any, ...]:
    totals = (code - 1 if code else None for code in packed[PLAYER_TOTAL:PLAYER_PAIR])
    flags = (code > 1 if code else None for code in packed[PLAYER_PAIR:])
    return WINNERS[packed[WINNER]], *totals, *flags
