"""The line of a pay table that each way of ending reaches, as arrays that `Line.matches` fills."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from baccarat.game.ends import PAIRINGS, ends_of, paired
from baccarat.game.facts import PAIR_FACTS
from baccarat.game.paytable import Bet, Line, looks_at_cards
from baccarat.game.tableau import Tableau
from baccarat.odds.card_tests import detail_needed, on_values
from baccarat.odds.composition import Detail

Ints = NDArray[np.int64]


def line_matches(line: Line, tableau: Tableau) -> NDArray[np.bool_]:
    """Whether the line matches, by end and pairing. Its `has` is not asked."""
    ends = ends_of(tableau).facts
    on_ends = on_values(line)
    on_pairs = Line(tuple(test for test in line.tests if test[0] in PAIR_FACTS), line.pays)
    pairings = (paired(ends[0], pairing) for pairing in PAIRINGS)
    return np.outer(list(map(on_ends.matches, ends)), list(map(on_pairs.matches, pairings)))


@dataclass(frozen=True, slots=True)
class LinesMet:
    lines: Ints
    """The first line that matches, by end and pairing. One past the last where none does."""
    needs: Detail
    """How much of each card must be known to tell."""


@lru_cache(maxsize=256)
def lines_met(bet: Bet, tableau: Tableau) -> LinesMet:
    """For a bet that does not look at cards."""
    lines = np.full((len(ends_of(tableau).facts), len(PAIRINGS)), len(bet.lines), np.int64)
    for place, line in reversed(list(enumerate(bet.lines))):
        lines[line_matches(line, tableau)] = place
    unsuited = [(player == "none", banker == "none", match) for player, banker, match in PAIRINGS]
    if (lines != lines[:, [unsuited.index(pairing) for pairing in unsuited]]).any():
        return LinesMet(lines, "suits")
    return LinesMet(lines, "ranks" if (lines != lines[:, :1]).any() else "values")


def detail_of(bet: Bet, tableau: Tableau) -> Detail:
    """How much must be known of each card to settle it."""
    return detail_needed(bet) if looks_at_cards(bet) else lines_met(bet, tableau).needs
