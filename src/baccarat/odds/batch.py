"""House edges for many shoes at once, in floating point.

How many deals show a given multiset of six values depends only on that multiset, and there are
5,005 of them. Each is a multiset of the first five values with one of the other five, so its ways
are the product of two numbers from short lists.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import ArrayLike, NDArray

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.game.cards import BY_VALUE, DECK
from baccarat.game.coup import MOST_CARDS
from baccarat.game.paytable import Bet, looks_at_cards, unit_net
from baccarat.game.rules import MOST_DECKS
from baccarat.game.tableau import Tableau
from baccarat.odds.card_tests import detail_needed
from baccarat.odds.kernel import RUN, weigh
from baccarat.odds.lines import Ints, lines_met
from baccarat.odds.pricing import line_pays
from baccarat.odds.turning import lines_by_values
from baccarat.odds.ways import STARTS, start_ends

Floats = NDArray[np.float64]

_CHUNK = 4096  # rows checked and converted at a time, so that memory stays flat
_COLUMN_VALUES = (*range(1, 10), 0)
_MOST = np.array([MOST_DECKS * sum(card.value == v for card in DECK) for v in _COLUMN_VALUES])
_CODES = (MOST_CARDS + 1) ** np.arange(10)
"""By value. The sum of these over a multiset's cards names it."""


def house_edges(compositions: ArrayLike, bets: Sequence[Bet], tableau: Tableau) -> Floats:
    """A row for each composition, and a column for each bet."""
    rows = _as_rows(compositions)
    steps, runs, _ = _plan()
    nets = np.stack([_nets(bet, tableau) for bet in bets], axis=1)
    edges = np.empty((len(rows), len(bets)))
    for first in range(0, len(rows), _CHUNK):
        counts = np.ascontiguousarray(rows[first : first + _CHUNK], np.float64)
        sizes = _checked_sizes(counts, first)
        out = edges[first : first + _CHUNK]
        weigh(counts, steps, runs, nets, out)
        deals = -sizes
        for drawn in range(1, MOST_CARDS):
            deals *= sizes - drawn
        out /= deals[:, None]
    return edges


@cache
def _plan() -> tuple[Ints, Ints, Ints]:
    """The kernel's steps and runs, and the code of the multiset in each term of each run."""
    places: dict[tuple[int, ...], int] = {(): 0}
    steps, halves = [], []
    for values in (range(5), range(5, 10)):
        sizes = [list(combinations_with_replacement(values, n)) for n in range(MOST_CARDS + 1)]
        halves.append(sizes)
        for *earlier, value in (multiset for size in sizes[1:] for multiset in size):
            steps.append((places[*earlier,], _COLUMN_VALUES.index(value), earlier.count(value)))
            places[*earlier, value] = len(steps)
    runs, codes = [], []
    for low, high in zip(halves[0], reversed(halves[1]), strict=True):
        outer, inner = sorted((low, high), key=len)
        for first in range(0, len(inner), RUN):
            for multiset in outer:
                runs.append((places[multiset], places[inner[first]]))
                codes.append([multiset + other for other in inner[first : first + RUN]])
    return np.array(steps, np.int64), np.array(runs, np.int64), _CODES[codes].sum(axis=2)


@lru_cache(maxsize=64)
def _nets(bet: Bet, tableau: Tableau) -> Floats:
    """For each term, the bet's net summed over the orderings of that multiset."""
    needs = detail_needed(bet) if looks_at_cards(bet) else lines_met(bet, tableau).needs
    if needs != "values":
        raise MalformedInputError(
            say(
                "beyond-counts",
                "{bet} depends on {needs}, which ten counts do not give. Use baccarat.price "
                "with the cards seen.",
                bet=bet.label,
                needs=needs,
            )
        )
    if looks_at_cards(bet):
        lines = lines_by_values(bet, tableau)
    else:
        lines = lines_met(bet, tableau).lines[start_ends(tableau), 0]
    codes = _plan()[2].ravel()
    order = codes.argsort()
    dealt = _CODES[STARTS].sum(axis=1)[:, None] + np.add.outer(_CODES, _CODES).ravel()
    orderings = np.where(STARTS[:, 0::2] == STARTS[:, 1::2], 1, 2).prod(axis=1)
    terms = order[np.searchsorted(codes, dealt, sorter=order)]
    counts = np.zeros((len(codes), len(bet.lines) + 1), np.int64)
    np.add.at(counts, (terms, lines), orderings[:, None])
    nets = np.zeros(len(codes))
    for orderings, pays in zip(counts.T, line_pays(bet), strict=True):
        nets += orderings * float(unit_net(bet, pays))
    return nets.reshape(-1, RUN)


def _as_rows(compositions: ArrayLike) -> NDArray[np.generic]:
    cure = say("give-rows", "Give a row of ten counts, ace to ten, for each shoe.")
    try:
        rows = np.asarray(compositions)
    except ValueError:
        raise MalformedInputError(
            say("ragged-rows", "The rows differ in length.").then(cure)
        ) from None
    if rows.dtype.kind not in "iuf":
        fault = say("counts-not-numbers", "The counts must be numbers, not {kind}.")
        raise MalformedInputError(fault.fill(kind=rows.dtype.name).then(cure))
    if rows.ndim != 2 or rows.shape[1] != len(BY_VALUE):
        fault = say("wrong-shape", "The shape is {shape}, not (shoes, 10).", shape=rows.shape)
        raise MalformedInputError(fault.then(cure))
    return rows


def _checked_sizes(counts: Floats, first: int) -> Floats:
    """The number of cards in each row."""
    bad = (counts != np.floor(counts)) | (counts < 0) | (counts > _MOST)
    if bad.any():
        row, column = np.argwhere(bad)[0]
        raise MalformedInputError(
            say(
                "bad-count",
                "Row {row}, column {column} is {count}, but a count there is a whole number "
                "from 0 to {most}. Columns run from ace to ten.",
                row=first + row,
                column=column,
                count=f"{counts[row, column]:g}",
                most=_MOST[column],
            )
        )
    sizes: Floats = counts.sum(axis=1)
    if (short := sizes < MOST_CARDS).any():
        raise MalformedInputError(
            say(
                "short-row",
                "Row {row} has {cards} cards. A coup can take {most}, so at least {most} must "
                "be left.",
                row=first + short.argmax(),
                cards=f"{sizes[short][0]:g}",
                most=MOST_CARDS,
            )
        )
    return sizes
