"""Counting the ordered six-card deals that give each outcome, exactly.

Twelve decks have under 6e16 such deals, so 64-bit integers hold every count.
"""

from functools import lru_cache
from itertools import combinations, combinations_with_replacement, product

import numpy as np

from baccarat.game.cards import RANKS, SUITS, Card
from baccarat.game.ends import PAIRINGS, ends_of
from baccarat.game.facts import PAIRS, PairKind, pair_kind
from baccarat.game.tableau import Tableau
from baccarat.odds.composition import Composition
from baccarat.odds.lines import Ints

_VALUES = [Card(rank).value for rank in RANKS]

# A start is the values of both hands' first two cards, without their order within a hand.
_VALUE_PAIRS: list[tuple[int, ...]] = list(combinations_with_replacement(range(10), 2))
STARTS = np.array([(*player, *banker) for player, banker in product(_VALUE_PAIRS, repeat=2)])
_TAKEN = np.eye(10, dtype=np.int64)[STARTS].sum(axis=1)

# A two-card hand is two different ranks, or one rank and a kind of pair.
_UNPAIRED = np.array(list(combinations(range(len(RANKS)), 2)))
_HANDS: list[tuple[int, int, PairKind]] = [
    (int(first), int(second), "none") for first, second in _UNPAIRED
]
_HANDS += [(rank, rank, kind) for rank in range(len(RANKS)) for kind in PAIRS]
_HAND_RANKS = np.eye(len(RANKS), dtype=np.int64)[[hand[:2] for hand in _HANDS]].sum(axis=1)
_KIND_OF = np.array(
    [[[pair_kind(first, second) == kind for second in SUITS] for first in SUITS] for kind in PAIRS],
    np.int64,
)


def _places() -> Ints:
    """For each Player's and Banker's hand, their start and pairing as one index."""
    pairings = {pairing: place for place, pairing in enumerate(PAIRINGS)}
    values = [_VALUE_PAIRS.index(tuple(sorted((_VALUES[a], _VALUES[b])))) for a, b, _ in _HANDS]
    starts = np.add.outer(np.array(values) * len(_VALUE_PAIRS), values).ravel()
    pairing = [
        pairings[player[2], banker[2], player[0] == player[1] == banker[0] == banker[1]]
        for player, banker in product(_HANDS, repeat=2)
    ]
    places: Ints = starts * len(PAIRINGS) + pairing
    return places


_PLACES = _places()


@lru_cache(maxsize=16)
def start_ends(tableau: Tableau) -> Ints:
    """The end reached, by start and by the 5th and 6th values as one index."""
    totals = STARTS.reshape(-1, 2, 2).sum(axis=2) % 10
    reached = np.array(ends_of(tableau).reached, np.int64).reshape(10, 10, 100)
    by_start: Ints = reached[totals[:, 0], totals[:, 1]]
    return by_start


@lru_cache(maxsize=64)
def count_ways(composition: Composition, tableau: Tableau) -> Ints:
    """The number of deals, by end and pairing."""
    cards = np.array(composition.counts, np.int64).reshape(len(SUITS), len(RANKS)).T
    opening = np.zeros(len(STARTS) * len(PAIRINGS), np.int64)
    np.add.at(opening, _PLACES, _hand_ways(cards).ravel())
    (places,) = opening.nonzero()
    starts, pairings = np.divmod(places, len(PAIRINGS))
    values = np.zeros(10, np.int64)
    np.add.at(values, _VALUES, cards.sum(axis=1))
    draws, reached = _two_card_ways(values - _TAKEN).reshape(-1, 100), start_ends(tableau)
    ways = np.zeros((len(ends_of(tableau).facts), len(PAIRINGS)), np.int64)
    for pairing in range(len(PAIRINGS)):
        here = pairings == pairing
        deals = opening[places[here], None] * draws[starts[here]]
        np.add.at(ways[:, pairing], reached[starts[here]].ravel(), deals.ravel())
    return ways


def _two_card_ways(counts: Ints) -> Ints:
    """The ways to draw one kind of card and then another, for counts along the last axis."""
    return counts[..., :, None] * (counts[..., None, :] - np.eye(counts.shape[-1], dtype=np.int64))


def pair_ways(cards: Ints) -> tuple[Ints, Ints]:
    """From cards by rank and suit: the ways to deal each kind of pair, and each two of one rank."""
    two_suits = _two_card_ways(cards)
    # Two pairs of one rank compete for its suits.
    suit = np.eye(len(SUITS), dtype=np.int64)
    second_pair = _two_card_ways(cards[:, None, None] - suit[:, None] - suit)
    matched = np.einsum("rab,kab,rabcd,lcd->rkl", two_suits, _KIND_OF, second_pair, _KIND_OF)
    return np.einsum("rab,kab->rk", two_suits, _KIND_OF), matched


def _hand_ways(cards: Ints) -> Ints:
    """The ways to deal each Player's hand with each Banker's hand, from cards by rank and suit."""
    ranks, unpaired = cards.sum(axis=1), len(_UNPAIRED)
    pairs, matched = pair_ways(cards)
    alone = np.concatenate([2 * ranks[_UNPAIRED].prod(axis=1), pairs.ravel()])
    ways: Ints = np.outer(alone, alone)
    # An unpaired hand is drawn from the ranks that the other hand leaves.
    ways[:, :unpaired] = alone[:, None] * 2 * (ranks - _HAND_RANKS)[:, _UNPAIRED].prod(axis=2)
    ways[:unpaired, unpaired:] = ways[unpaired:, :unpaired].T
    for rank, block in enumerate(matched):
        kinds = slice(unpaired + rank * len(PAIRS), unpaired + (rank + 1) * len(PAIRS))
        ways[kinds, kinds] = block
    return ways
