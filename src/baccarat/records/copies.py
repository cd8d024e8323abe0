"""More copies of a card than a shoe holds."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from baccarat.common.words import counted
from baccarat.game.cards import ANY_TEN, DECK, Card
from baccarat.records.batch import CARDS, PLAYER, WIDTH, cards_of


def _kinds(card: Card) -> list[str]:
    """What the card counts towards, the most exact first."""
    kinds = [f"copies of {card}"] if card.suit else []
    kinds += [f"cards of rank {card.rank}"] if card.rank != ANY_TEN else []
    return kinds + ["tens and faces"] * (not card.value)


_IN_A_DECK = Counter(kind for card in DECK for kind in _kinds(card))
_SHARE_OF_A_DECK = np.array(
    [[0, *(kind in _kinds(card) for card in CARDS.values())] for kind in _IN_A_DECK]
) / np.array([[count] for count in _IN_A_DECK.values()])


def too_many_copies(packed: bytes, decks: int) -> Iterator[tuple[int, str]]:
    """The coup at which each card or rank first goes over, and the reason."""
    codes = np.frombuffer(packed, np.uint8).reshape(-1, WIDTH)[:, PLAYER:]
    if (_SHARE_OF_A_DECK @ np.bincount(codes.ravel(), minlength=len(CARDS) + 1)).max() <= decks:
        return
    room = {kind: n * decks for kind, n in _IN_A_DECK.items()}
    for number, row in enumerate(codes, 1):
        for card in cards_of(row.tobytes()):
            kinds = [kind for kind in _kinds(card) if kind in room]
            for kind in kinds:
                room[kind] -= 1
            if over := next((kind for kind in kinds if room[kind] < 0), None):
                yield number, f"That makes more {over} than {counted(decks, 'deck')} can hold."
                for kind in kinds[kinds.index(over) :]:  # one card too many is one fault
                    del room[kind]
