"""Every coup by its cards' values, as arrays, and the deals that give each one."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement, product

import numpy as np
from numpy.typing import NDArray

from baccarat.game.cards import DECK
from baccarat.game.ends import ends_of
from baccarat.game.tableau import Tableau
from baccarat.odds.composition import Composition
from baccarat.odds.lines import Ints

Small = NDArray[np.int8]

NOT_DRAWN = 10
"""In place of a third card's value."""
VALUE_OF = np.array([card.value for card in DECK])


@dataclass(frozen=True, slots=True)
class Coups:
    """A column for each coup. The order of a hand's first two cards is not told apart.

    With no card showing, they come in the order of `ways.STARTS` and the 5th and 6th values.
    """

    values: Small
    """By place, as `has.PLACES` numbers them."""
    ends: Ints
    orders: Ints
    """How many orders of the first cards it stands for."""
    gone: Small
    """By place that is not showing, the cards of its value that earlier such places took. A place
    that is not drawn takes any card, once the others have theirs."""


def coups_of(composition: Composition, tableau: Tableau) -> Coups:
    """Those that agree with the cards showing."""
    values = tuple(card and card.value for card in composition.showing)
    return _coups(values, tableau)


@lru_cache(maxsize=2)
def coup_ways(composition: Composition, tableau: Tableau) -> Ints:
    """For each of those coups, the ordered deals of the cards to come that give it."""
    coups = coups_of(composition, tableau)
    left = np.append(value_counts(composition), composition.size)
    hidden = [card is None for card in composition.showing]
    ways: Ints = coups.orders * (left[coups.values[hidden]] - coups.gone).prod(axis=0)
    return ways


@lru_cache(maxsize=16)
def end_ways(composition: Composition, tableau: Tableau) -> Ints:
    ends = coups_of(composition, tableau).ends
    return summed(coup_ways(composition, tableau), ends, len(ends_of(tableau).facts))


def value_counts(composition: Composition) -> Ints:
    return summed(np.array(composition.counts, np.int64), VALUE_OF, NOT_DRAWN)


def summed(ways: Ints, groups: Ints, size: int) -> Ints:
    """Not `bincount`, which adds in floats."""
    sums = np.zeros(size, np.int64)
    np.add.at(sums, groups, ways)
    return sums


@lru_cache(maxsize=4)
def _coups(showing: tuple[int | None, ...], tableau: Tableau) -> Coups:
    ends = ends_of(tableau)
    starts = np.array([p + b for p, b in product(_hands(showing[:2]), _hands(showing[3:5]))])
    totals = (starts[:, 0] + starts[:, 1]) % 10 * 10 + (starts[:, 3] + starts[:, 4]) % 10
    reached = np.array(ends.reached, np.int64).reshape(100, 10, 10)
    drew = np.array([(end.player_cards == 3, end.banker_cards == 3) for end in ends.facts])
    # A card that is not drawn could be any, so the coups in which it would be a 0 stand for all.
    drawn = drew.sum(axis=1)[reached]
    once = np.ones(reached.shape, bool)
    once[:, 1:], once[:, :, 1:] = drawn[:, 1:] > 0, drawn[:, :, 1:] > 1
    start, fifth, sixth = once[totals].nonzero()
    end = reached[totals[start], fifth, sixth]
    player_drew, banker_drew = drew[end].T
    values = starts.astype(np.int8).T[:, start]
    orders = values[2].astype(np.int64) * values[5]
    values[2] = np.where(player_drew, fifth, NOT_DRAWN)
    values[5] = np.where(banker_drew, np.where(player_drew, sixth, fifth), NOT_DRAWN)
    kept = np.ones(len(end), bool)
    for place, value in enumerate(showing):
        kept &= True if value is None else values[place] == value
    values = np.ascontiguousarray(values[:, kept])
    hidden = values[[value is None for value in showing]]
    return Coups(values, end[kept], orders[kept], _gone(hidden))


def _hands(showing: tuple[int | None, ...]) -> list[tuple[int, int, int]]:
    """The values that a hand's first two cards may have, and in how many orders."""
    first, second = showing
    if first is None:
        return [(a, b, 1 + (a != b)) for a, b in combinations_with_replacement(range(10), 2)]
    return [(first, b, 1) for b in range(10) if second in (None, b)]


def _gone(values: Small) -> Small:
    gone = np.zeros_like(values)
    for place in range(len(values)):
        gone[place] = (values[:place] == values[place]).sum(axis=0)
    drawn = values != NOT_DRAWN
    return np.where(drawn, gone, gone + drawn.sum(axis=0, dtype=np.int8))
