"""The shoe: shuffle, cut, burn, cut card and the three endings."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from hashlib import shake_256
from operator import itemgetter

from baccarat.common.errors import IllegalActionError, MalformedInputError
from baccarat.common.sentences import say
from baccarat.common.words import quote
from baccarat.game.cards import DECK, Card
from baccarat.game.coup import MOST_CARDS, Coup, deal_coup, remembering
from baccarat.game.rules import Ending, RuleSet

SEED_BITS = 256


def check_seed(seed: int) -> None:
    if type(seed) is not int or not 0 <= seed < 2**SEED_BITS:
        raise MalformedInputError(
            say("seed-range", "A seed is a whole number from 0 to 2^{bits} - 1, not {given}.").fill(
                bits=SEED_BITS, given=quote(seed)
            )
        )


def shuffle(decks: int, seed: int) -> tuple[Card, ...]:
    """Sort the cards by keys drawn from SHAKE-256, so that a seed names one order for good."""
    check_seed(seed)
    cards = DECK * decks
    stream = shake_256(f"baccarat shuffle {seed}".encode()).digest(8 * len(cards))
    keys = list(struct.unpack(f">{len(cards)}Q", stream))  # a list is the quicker sort key
    return tuple(itemgetter(*sorted(range(len(cards)), key=keys.__getitem__))(cards))


@dataclass(frozen=True, slots=True)
class Shoe:
    """A shuffled, cut and burned shoe. It never changes: dealing gives a new one."""

    rules: RuleSet = field(repr=False)
    seed: int
    cut: int
    """How many cards the cut moved from the front to the back."""
    cards: tuple[Card, ...] = field(repr=False)
    """Every card, in order, the burned ones included."""
    position: int
    """How many cards have left the shoe."""
    coups_to_come: int | None = None
    """Unknown until the cut card shows."""

    @property
    def burn_card(self) -> Card | None:
        """The card turned up to set the burn."""
        return self.cards[0] if self.rules.burn else None

    @property
    def burned(self) -> int:
        """How many cards were burned unseen."""
        return burn_count(self.cards[0]) if self.rules.burn else 0

    @property
    def seen(self) -> tuple[Card, ...]:
        """The cards that a player has seen: the burn card, and every card dealt."""
        turned = self.cards[: self.rules.burn]
        return turned + self.cards[len(turned) + self.burned : self.position]

    @property
    def cards_left(self) -> int:
        return len(self.cards) - self.position

    @property
    def finished(self) -> bool:
        return self.coups_to_come == 0

    def deal(self) -> tuple[Coup, "Shoe"]:
        """The next coup, and the shoe after it."""
        for coup, position, coups_to_come in self._deals():
            return coup, replace(self, position=position, coups_to_come=coups_to_come)
        raise IllegalActionError(say("shoe-finished", "This shoe is finished. Shuffle a new one."))

    def coups(self) -> Iterator[Coup]:
        """Every coup from here to the end of the shoe."""
        return map(itemgetter(0), self._deals())

    def _deals(self) -> Iterator[tuple[Coup, int, int | None]]:
        cards, rules, remember = self.cards, self.rules, remembering(self.rules)
        cut_card = len(cards) - rules.cut_card
        start, to_come = self.position, self.coups_to_come
        while to_come != 0:
            coup = remember(deal_coup(cards[start : start + MOST_CARDS], rules.tableau))
            end = start + len(coup.player.cards) + len(coup.banker.cards)
            if to_come is not None:
                to_come -= 1
            elif end > cut_card:
                to_come = coups_after_cut_card(rules.ending, shows_first=start == cut_card)
            yield coup, end, to_come
            start = end


def prepare_shoe(rules: RuleSet, seed: int, cut: int | None = None) -> Shoe:
    """Shuffle, cut (in the middle, unless told where) and burn."""
    cards = shuffle(rules.decks, seed)
    if cut is None:
        cut = len(cards) // 2
    if type(cut) is not int or not 0 <= cut < len(cards):
        raise MalformedInputError(
            say("cut-range", "A cut moves 0 to {most} cards to the back, not {given}.").fill(
                most=len(cards) - 1, given=quote(cut)
            )
        )
    cards = cards[cut:] + cards[:cut]
    return Shoe(rules, seed, cut, cards, 1 + burn_count(cards[0]) if rules.burn else 0)


def coups_after_cut_card(ending: Ending, shows_first: bool) -> int:
    """How many coups follow the one in which the cut card shows."""
    return 0 if ending == "finish" or (ending == "default" and shows_first) else 1


def burn_count(turned: Card) -> int:
    return turned.value or 10
