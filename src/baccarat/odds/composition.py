"""What is left in a shoe, as far as the cards seen can tell."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from baccarat.game.cards import ANY_TEN, DECK, RANKS, SUITS, Card
from baccarat.game.coup import MOST_CARDS
from baccarat.game.errors import MalformedInputError
from baccarat.game.rules import check_decks
from baccarat.game.words import counted

Detail = Literal["values", "ranks", "suits"]
DETAILS: tuple[Detail, ...] = ("values", "ranks", "suits")


@dataclass(frozen=True, slots=True)
class Composition:
    """The cards left. Beyond `known`, the counts are one possibility of several."""

    counts: tuple[int, ...]
    """Copies of each card, in the order of `DECK`."""
    known: Detail = "suits"

    @property
    def size(self) -> int:
        return sum(self.counts)

    def knows(self, detail: Detail) -> bool:
        return DETAILS.index(detail) <= DETAILS.index(self.known)

    def without(self, place: int) -> "Composition":
        counts = list(self.counts)
        counts[place] -= 1
        return replace(self, counts=tuple(counts))


def what_is_left(decks: int, seen: Sequence[Card] = ()) -> Composition:
    check_decks(decks)
    check_copies(decks, seen)
    left = dict.fromkeys(DECK, decks)
    known: Detail = "suits"
    vague = []
    # The best-known cards go first, so that a vaguer one cannot take a copy that they need.
    for card in sorted(seen, key=lambda card: (card.rank == ANY_TEN, card.suit is None)):
        could_be = [card] if card.suit else [each for each in DECK if _could_be(card, each)]
        left[max(could_be, key=left.__getitem__)] -= 1
        if card.suit is None:
            vague.append((card, could_be))
    for card, could_be in vague:
        if any(left[each] for each in could_be):  # once all are gone, which was which is moot
            known = "values" if card.rank == ANY_TEN else "ranks"
    composition = Composition(tuple(left.values()), known)
    if composition.size < MOST_CARDS:
        raise MalformedInputError(
            f"That leaves {counted(composition.size, 'card')} of {counted(decks, 'deck')}. "
            f"A coup can take {MOST_CARDS}, so at least {MOST_CARDS} must be left."
        )
    return composition


def _could_be(seen: Card, card: Card) -> bool:
    return card.value == 0 if seen.rank == ANY_TEN else card.rank == seen.rank


def check_copies(decks: int, seen: Sequence[Card]) -> None:
    def check(count: int, held: int, what: str, cure: str = "") -> None:
        if count > held:
            raise MalformedInputError(
                f"{count:,} {what} were seen, but a shoe of {counted(decks, 'deck')} holds "
                f"only {held}. {cure or 'Check the cards and the number of decks.'}"
            )

    for card, count in Counter(card for card in seen if card.suit).items():
        check(count, decks, f"copies of {card}")
    ranks = Counter(card.rank for card in seen)
    for rank in RANKS:
        cure = f"Write {ANY_TEN} for a card that may be a ten or a face." if rank == "T" else ""
        check(ranks[rank], decks * len(SUITS), f"cards of rank {rank}", cure)
    tens = sum(card.value == 0 for card in DECK) * decks
    check(sum(card.value == 0 for card in seen), tens, "tens and faces")
