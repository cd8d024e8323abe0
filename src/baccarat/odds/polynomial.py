"""A bet's mean result for many shoes at once, in floating point.

How many deals show a given multiset of six cards depends only on that multiset: there are 5,005 of
values, and 18,564 of ranks. Each is a multiset of the first few kinds of card with one of the
others, so its ways are the product of two numbers from short lists.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement, product

import numpy as np
from numpy.typing import NDArray

from baccarat.game.cards import BY_VALUE, DECK, RANKS
from baccarat.game.coup import MOST_CARDS
from baccarat.game.paytable import Bet, looks_at_cards, unit_net
from baccarat.game.tableau import Tableau
from baccarat.odds.composition import Detail
from baccarat.odds.kernel import RUN, weigh
from baccarat.odds.lines import Ints, lines_met
from baccarat.odds.pricing import line_pays
from baccarat.odds.rank_lines import RANK_STARTS, lines_by_ranks
from baccarat.odds.turning import lines_by_values
from baccarat.odds.ways import STARTS, start_ends

Floats = NDArray[np.float64]

COLUMNS: dict[Detail, tuple[int, ...]] = {
    "values": tuple((card.value - 1) % len(BY_VALUE) for card in DECK),
    "ranks": tuple(RANKS.index(card.rank) for card in DECK),
    "suits": tuple(range(len(DECK))),
}
"""Where each card of `DECK` is counted in a row: ace to ten, ace to king, or each by itself."""

_KINDS: dict[Detail, Sequence[int]] = {"values": (9, *range(9)), "ranks": range(len(RANKS))}
"""The column of each value, or of each rank."""
_CODES = (MOST_CARDS + 1) ** np.arange(len(RANKS))
"""By kind. The sum of these over a multiset's cards names it."""


class Polynomials:
    """For bets on values or on ranks: each one's net result, to each of `powers`."""

    def __init__(
        self, bets: Sequence[Bet], tableau: Tableau, detail: Detail, powers: Sequence[int] = (1,)
    ) -> None:
        self._steps, self._runs, _ = _plan(detail)
        nets = [_nets(bet, tableau, detail, power) for bet, power in product(bets, powers)]
        self._nets = np.stack(nets, axis=1)

    def means(self, counts: Floats) -> Floats:
        """A row for each row of counts, and a column for each bet and power."""
        sums, sizes = np.empty((len(counts), self._nets.shape[1])), counts.sum(axis=1)
        weigh(counts, self._steps, self._runs, self._nets, sums)
        deals = sizes.copy()
        for drawn in range(1, MOST_CARDS):
            deals *= sizes - drawn
        sums /= deals[:, None]
        return sums


@cache
def _plan(detail: Detail) -> tuple[Ints, Ints, Ints]:
    """The kernel's steps and runs, and the code of the multiset in each term of each run."""
    places: dict[tuple[int, ...], int] = {(): 0}
    columns, steps, halves = _KINDS[detail], [], []
    for kinds in (range(len(columns) // 2), range(len(columns) // 2, len(columns))):
        sizes = [list(combinations_with_replacement(kinds, n)) for n in range(MOST_CARDS + 1)]
        halves.append(sizes)
        for *earlier, kind in (multiset for size in sizes[1:] for multiset in size):
            steps.append((places[*earlier,], columns[kind], earlier.count(kind)))
            places[*earlier, kind] = len(steps)
    runs, codes = [], []
    for low, high in zip(halves[0], reversed(halves[1]), strict=True):
        outer, inner = sorted((low, high), key=len)
        for first in range(0, len(inner), RUN):
            for multiset in outer:
                runs.append((places[multiset], places[inner[first]]))
                codes.append([multiset + other for other in inner[first : first + RUN]])
    return np.array(steps, np.int64), np.array(runs, np.int64), _CODES[codes].sum(axis=2)


def _nets(bet: Bet, tableau: Tableau, detail: Detail, power: int) -> Floats:
    """For each term, summed over the orderings of that multiset."""
    orderings = _orderings(bet, tableau, detail)
    nets = np.zeros(len(orderings))
    for reaching, pays in zip(orderings.T, line_pays(bet), strict=True):
        nets += reaching * float(unit_net(bet, pays) ** power)
    return nets.reshape(-1, RUN)


@lru_cache(maxsize=64)
def _orderings(bet: Bet, tableau: Tableau, detail: Detail) -> Ints:
    """By term and line: the orderings of that multiset which reach it."""
    if detail == "ranks":
        starts, lines = RANK_STARTS, lines_by_ranks(bet, tableau)
    elif looks_at_cards(bet):
        starts, lines = STARTS, lines_by_values(bet, tableau)
    else:
        starts, lines = STARTS, lines_met(bet, tableau).lines[start_ends(tableau), 0]
    codes, drawn = _plan(detail)[2].ravel(), _CODES[: len(_KINDS[detail])]
    order = codes.argsort()
    dealt = _CODES[starts].sum(axis=1)[:, None] + np.add.outer(drawn, drawn).ravel()
    orderings = np.where(starts[:, 0::2] == starts[:, 1::2], 1, 2).prod(axis=1)
    terms = order[np.searchsorted(codes, dealt, sorter=order)]
    counts = np.zeros((len(codes), len(bet.lines) + 1), np.int64)
    np.add.at(counts, (terms, lines), orderings[:, None])
    return counts
