"""What is left in a shoe, as far as the cards seen can tell."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import Sentence, say, say_count
from baccarat.game.cards import ANY_TEN, DECK, RANKS, SUITS, Card
from baccarat.game.coup import MOST_CARDS
from baccarat.game.rules import check_decks

Detail = Literal["values", "ranks", "suits"]
DETAILS: tuple[Detail, ...] = ("values", "ranks", "suits")

_CHECK_THE_CARDS = say("check-the-cards", "Check the cards and the number of decks.")
_WRITE_ANY_TEN = say("write-any-ten", "Write 0 for a card that may be a ten or a face.")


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
            say_count(
                "too-few-left",
                "That leaves {count} card. A coup can take {most}, "
                "so at least {most} must be left.",
                "That leaves {count} cards. A coup can take {most}, "
                "so at least {most} must be left.",
                count=composition.size,
                most=MOST_CARDS,
            )
        )
    return composition


def _could_be(seen: Card, card: Card) -> bool:
    return card.value == 0 if seen.rank == ANY_TEN else card.rank == seen.rank


def check_copies(decks: int, seen: Sequence[Card]) -> None:
    def check(count: int, held: int, cards: Sentence, cure: Sentence = _CHECK_THE_CARDS) -> None:
        if count > held:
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
    check(sum(card.value == 0 for card in seen), tens, say("tens-and-faces", "tens and faces"))
