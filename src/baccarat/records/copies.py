"""More copies of a card than a shoe holds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from operator import attrgetter

from baccarat.common.words import counted
from baccarat.game.cards import ANY_TEN, DECK, Card

_NAME = attrgetter("rank", "suit")


def _kinds(card: Card) -> list[str]:
    """What the card counts towards, the most exact first."""
    kinds = [f"copies of {card}"] if card.suit else []
    kinds += [f"cards of rank {card.rank}"] if card.rank != ANY_TEN else []
    return kinds + ["tens and faces"] * (not card.value)


_IN_A_DECK = Counter(kind for card in DECK for kind in _kinds(card))
_KINDS = {
    _NAME(card): _kinds(card) for card in (*DECK, *(Card(c.rank) for c in DECK), Card(ANY_TEN))
}


def too_many_copies(
    dealt: Sequence[tuple[int, tuple[Card, ...]]], decks: int
) -> Iterator[tuple[int, str]]:
    """The coup at which each card or rank first goes over, and the reason."""
    counts = dict.fromkeys(_IN_A_DECK, 0)
    for name, count in Counter(
        map(_NAME, chain.from_iterable(cards for _, cards in dealt))
    ).items():
        for kind in _KINDS[name]:
            counts[kind] += count
    room = {kind: n * decks for kind, n in _IN_A_DECK.items() if counts[kind] > n * decks}
    for number, cards in dealt if room else ():
        for card in cards:
            kinds = [kind for kind in _kinds(card) if kind in room]
            for kind in kinds:
                room[kind] -= 1
            if over := next((kind for kind in kinds if room[kind] < 0), None):
                yield number, f"That makes more {over} than {counted(decks, 'deck')} can hold."
                for kind in kinds[kinds.index(over) :]:  # one card too many is one fault
                    del room[kind]
