"""The tests that look past a card's value, and the kinds of card that a bet tells apart."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from baccarat.game.cards import BY_VALUE, DECK, RANKS, Card
from baccarat.game.coup import Coup, Hand
from baccarat.game.facts import PAIR_FACTS, PAIRS, possible_facts
from baccarat.game.has import PLACES, Has, agreed
from baccarat.game.paytable import Bet, Line
from baccarat.odds.composition import Detail

_LOOKS_AT = dict(zip(PAIR_FACTS, ("player-opening", "banker-opening", "opening"), strict=True))


@dataclass(frozen=True, slots=True)
class PairTest:
    """One of a line's tests on pairs, asked as a `Has` is."""

    name: str
    values: frozenset[object]

    @property
    def places(self) -> tuple[int, ...]:
        return PLACES[_LOOKS_AT[self.name]]

    def group(self, card: Card) -> Hashable:
        minds_suits = 0 < len(self.values.intersection(PAIRS)) < len(PAIRS)
        return card if minds_suits else card.rank

    def holds_for(self, cards: Sequence[Card]) -> bool | None:
        coup = Coup(Hand(tuple(cards[:2]), 0), Hand(tuple(cards[-2:]), 0), "tie")
        return agreed(getattr(facts, self.name) in self.values for facts in possible_facts(coup))


CardTest = Has | PairTest
"""Each minds only the `group` of every card in its places, and not their order."""


def on_values(line: Line) -> Line:
    """The line with only those tests that the cards' values decide."""
    return Line(tuple(test for test in line.tests if test[0] not in PAIR_FACTS), line.pays)


def card_tests(line: Line) -> list[CardTest]:
    """The rest, those on the fewest cards first."""
    pairs = (PairTest(name, values) for name, values in line.tests if name in PAIR_FACTS)
    tests: list[CardTest] = [*pairs, *line.has]
    return sorted(tests, key=lambda test: len(test.places))


@lru_cache(maxsize=256)
def kinds_of(bet: Bet) -> tuple[int, ...]:
    """For each card of `DECK`, the place there of the first card that is the same to this bet."""
    return kinds_for(frozenset(test for line in bet.lines for test in card_tests(line)))


@lru_cache(maxsize=1024)
def kinds_for(tests: frozenset[CardTest]) -> tuple[int, ...]:
    """The same, for only some of its tests."""
    looks = list(zip((card.value for card in DECK), *map(_groups, tests), strict=True))
    return tuple(map(looks.index, looks))


@lru_cache(maxsize=2048)
def _groups(test: CardTest) -> tuple[Hashable, ...]:
    return tuple(map(test.group, DECK))


def detail_needed(bet: Bet) -> Detail:
    """How much of a card it takes to know which kind it is."""
    kinds = kinds_of(bet)
    if len({(card.rank, kind) for card, kind in zip(DECK, kinds, strict=True)}) > len(RANKS):
        return "suits"
    return "ranks" if len(set(kinds)) > len(BY_VALUE) else "values"
