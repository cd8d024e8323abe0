"""More copies of a card than a shoe holds."""

from collections import Counter
from collections.abc import Iterator, Sequence

from baccarat.common.sentences import Sentence, say_count
from baccarat.game.cards import ANY_TEN, DECK, Card
from baccarat.records.batch import CARDS, PLAYER, WIDTH, cards_of


def _kinds(card: Card) -> list[Card]:
    """What the card counts towards: itself, its rank, and the tens and faces."""
    kinds = [card] if card.suit else []
    kinds += [Card(card.rank)] if card.rank != ANY_TEN else []
    return kinds + [Card(ANY_TEN)] * (not card.value)


_KINDS = {card: _kinds(card) for card in CARDS.values()}
_IN_A_DECK = Counter(kind for card in DECK for kind in _KINDS[card])
_SHARE_OF_A_DECK = [
    [0, *((kind in kinds) / count for kinds in _KINDS.values())]
    for kind, count in _IN_A_DECK.items()
]


def fullest(shoes: Sequence[bytes | bytearray]) -> list[float]:
    """For each shoe's packed coups, the fewest decks that could hold their cards."""
    import numpy as np

    codes = np.frombuffer(b"".join(shoes), np.uint8).reshape(-1, WIDTH)[:, PLAYER:]
    kinds, sizes = len(_SHARE_OF_A_DECK[0]), [len(shoe) // WIDTH for shoe in shoes]
    places = codes + kinds * np.repeat(np.arange(len(shoes)), sizes)[:, None]
    counts = np.bincount(places.ravel(), minlength=kinds * len(shoes)).reshape(-1, kinds)
    return list(np.einsum("sc,kc->sk", counts, np.array(_SHARE_OF_A_DECK)).max(axis=1).tolist())


def too_many_copies(packed: bytes | bytearray, decks: int) -> Iterator[tuple[int, Sentence]]:
    """The coup at which each card or rank first goes over, and the reason."""
    room = {kind: n * decks for kind, n in _IN_A_DECK.items()}
    for number, start in enumerate(range(0, len(packed), WIDTH), 1):
        for card in cards_of(bytes(packed[start + PLAYER : start + WIDTH])):
            kinds = [kind for kind in _KINDS[card] if kind in room]
            for kind in kinds:
                room[kind] -= 1
            if over := next((kind for kind in kinds if room[kind] < 0), None):
                yield number, _too_many(over, decks)
                for kind in kinds[kinds.index(over) :]:  # one card too many is one fault
                    del room[kind]


def _too_many(kind: Card, decks: int) -> Sentence:
    if kind.suit:
        return say_count(
            "too-many-of-a-card",
            "This shoe now has more copies of {card} than {count} deck can hold.",
            "This shoe now has more copies of {card} than {count} decks can hold.",
            count=decks,
            card=str(kind),
        )
    if kind.rank != ANY_TEN:
        return say_count(
            "too-many-of-a-rank",
            "This shoe now has more cards of rank {rank} than {count} deck can hold.",
            "This shoe now has more cards of rank {rank} than {count} decks can hold.",
            count=decks,
            rank=kind.rank,
        )
    return say_count(
        "too-many-tens",
        "This shoe now has more tens and face cards than {count} deck can hold.",
        "This shoe now has more tens and face cards than {count} decks can hold.",
        count=decks,
    )
