"""The mean result of a bet on the kinds of pair alone, such as Perfect Pair, for many shoes."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from baccarat.game.cards import RANKS, SUITS
from baccarat.game.ends import PAIRINGS
from baccarat.game.facts import PAIRS
from baccarat.game.paytable import Bet, looks_at_cards, unit_net
from baccarat.game.tableau import Tableau
from baccarat.odds.lines import Ints, lines_met
from baccarat.odds.polynomial import Floats
from baccarat.odds.pricing import line_pays
from baccarat.odds.ways import pair_ways


def on_pairs_alone(bet: Bet, tableau: Tableau) -> bool:
    if looks_at_cards(bet):
        return False
    lines = lines_met(bet, tableau).lines
    return bool((lines == lines[0]).all())


class SuitedPairs:
    """As `Polynomials`, from a count of each card of the deck."""

    def __init__(self, bets: Sequence[Bet], tableau: Tableau) -> None:
        self._nets = [
            [
                float(unit_net(bet, line_pays(bet)[line]))
                for line in lines_met(bet, tableau).lines[0]
            ]
            for bet in bets
        ]

    def means(self, counts: Floats) -> Floats:
        ways = _pairing_ways(counts.astype(np.int64))
        sums = [
            sum(ways[each] * net for each, net in zip(PAIRINGS, nets, strict=True))
            for nets in self._nets
        ]
        means: Floats = np.stack(sums, axis=1) / np.sum(list(ways.values()), axis=0)[:, None]
        return means


@cache
def _ways_of_a_rank(most: int) -> tuple[Ints, Ints]:
    """`pair_ways` for every way to have up to so many of each suit."""
    return pair_ways(np.indices([most + 1] * len(SUITS)).reshape(len(SUITS), -1).T)


def _pairing_ways(counts: Ints) -> dict[tuple[str, str, bool], Ints]:
    """Ordered deals of four cards, by pairing and row."""
    size, most = counts.sum(axis=1), int(counts.max(initial=0))
    by_suit = counts.reshape(-1, len(SUITS), len(RANKS)).transpose(1, 0, 2)
    each_rank = np.ravel_multi_index(tuple(by_suit), [most + 1] * len(SUITS))
    one, two = (table[each_rank] for table in _ways_of_a_rank(most))
    pairs, matched = one.sum(axis=1), two.sum(axis=1)
    apart = pairs[:, :, None] * pairs[:, None] - np.einsum("nrk,nrl->nkl", one, one)
    alone = pairs * ((size - 2) * (size - 3))[:, None] - (matched + apart).sum(axis=2)
    ways: dict[tuple[str, str, bool], Ints] = {}
    for row, kind in enumerate(PAIRS):
        ways[kind, "none", False] = ways["none", kind, False] = alone[:, row]
        for column, other in enumerate(PAIRS):
            ways[kind, other, True] = matched[:, row, column]
            ways[kind, other, False] = apart[:, row, column]
    ways["none", "none", False] = size * (size - 1) * (size - 2) * (size - 3) - sum(ways.values())
    return ways
