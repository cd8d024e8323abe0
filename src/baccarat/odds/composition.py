"""What is left in a shoe, as far as the cards seen can tell."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import Sentence, say, say_count
from baccarat.game.cards import ANY_TEN, DECK, RANKS, SUITS, Card, could_be
from baccarat.game.coup import MOST_CARDS, SIDES
from baccarat.game.rules import check_decks
from baccarat.game.terms import WINNERS

Detail = Literal["values", "ranks", "suits"]

_CHECK_THE_CARDS = say("check-the-cards", "Check the cards and the number of decks.")
_WRITE_ANY_TEN = say("write-any-ten", "Write 0 for a card that may be a ten or a face card.")


@dataclass(frozen=True, slots=True)
class Composition:
    """The cards left. Where cards were `vague`, the counts are one possibility of several."""

    counts: tuple[int, ...]
    """Copies of each card, in the order of `DECK`."""
    vague: frozenset[Card] = frozenset()
    """Cards seen without a suit or a rank, where that leaves open which are left."""
    player: tuple[Card, ...] = ()
    banker: tuple[Card, ...] = ()
    """Each hand's cards that are showing. They have left the shoe."""

    @property
    def mid_coup(self) -> bool:
        return bool(self.player or self.banker)

    @property
    def showing(self) -> tuple[Card | None, ...]:
        """By place, as `has.PLACES` numbers them."""
        return tuple(
            c for hand in (self.player, self.banker) for c in (*hand, None, None, None)[:3]
        )

    @property
    def to_come(self) -> int:
        """The most cards that the coup can still take."""
        return self.showing.count(None)

    @property
    def size(self) -> int:
        return sum(self.counts)

    def knows(self, detail: Detail) -> bool:
        if detail == "ranks":
            return Card(ANY_TEN) not in self.vague
        return detail == "values" or not self.vague

    def without(self, place: int) -> "Composition":
        counts = list(self.counts)
        counts[place] -= 1
        return replace(self, counts=tuple(counts))


def what_is_left(
    decks: int, seen: Sequence[Card] = (), player: Sequence[Card] = (), banker: Sequence[Card] = ()
) -> Composition:
    """`player` and `banker` are showing in the coup in play, and are not among `seen`."""
    check_decks(decks)
    for side, hand in zip(SIDES, (player, banker), strict=True):
        if len(hand) > MOST_CARDS // 2:
            fault = say("hand-too-long", "A hand has up to three cards. {side} is given {cards}.")
            raise MalformedInputError(fault.fill(side=WINNERS[side], cards=len(hand)))
    gone = [*seen, *player, *banker]
    check_copies(decks, gone)
    left = dict.fromkeys(DECK, decks)
    # The best-known cards go first, so that a vaguer one cannot take a copy that they need.
    for card in sorted(gone, key=lambda card: (card.rank == ANY_TEN, card.suit is None)):
        left[max(could_be(card), key=left.__getitem__)] -= 1
    # Once all are gone, which was which is moot.
    vague = (card for card in set(gone) if not card.suit and any(map(left.get, could_be(card))))
    composition = Composition(tuple(left.values()), frozenset(vague), tuple(player), tuple(banker))
    if (before := composition.size + len(player) + len(banker)) < MOST_CARDS:
        raise MalformedInputError(
            say_count(
                "too-few-left",
                "That leaves {count} card. A coup can take {most}, "
                "so at least {most} must be left.",
                "That leaves {count} cards. A coup can take {most}, "
                "so at least {most} must be left.",
                count=before,
                most=MOST_CARDS,
            )
        )
    return composition


def check_copies(decks: int, seen: Sequence[Card]) -> None:
    def check(count: int, held: int, cards: Sentence, cure: Sentence = _CHECK_THE_CARDS) -> None:
        if count > held:
            # Translators: {seen} is a number, and {cards} is one of the next three messages.
            fault = say_count(
                "too-many-seen",
                "{seen} {cards} were seen, but a shoe of {count} deck holds only {held}.",
                "{seen} {cards} were seen, but a shoe of {count} decks holds only {held}.",
                count=decks,
            )
            raise MalformedInputError(fault.fill(seen=count, cards=cards, held=held).then(cure))

    for card, count in Counter(card for card in seen if card.suit).items():
        check(count, decks, say("copies-of", "copies of {card}", card=card))
    ranks = Counter(card.rank for card in seen)
    for rank in RANKS:
        of_rank = say("cards-of-rank", "cards of rank {rank}", rank=rank)
        cure = _WRITE_ANY_TEN if rank == "T" else _CHECK_THE_CARDS
        check(ranks[rank], decks * len(SUITS), of_rank, cure)
    tens = sum(card.value == 0 for card in DECK) * decks
    check(sum(card.value == 0 for card in seen), tens, say("tens-and-faces", "tens and face cards"))
