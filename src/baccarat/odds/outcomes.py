"""Every way that a coup can end, and the line of a pay table that each one reaches.

An outcome is an *end* (the facts that values decide) with a *pairing* (those that need ranks and
suits). The tables here are filled by `deal_coup` and `Line.matches`, so no rule is written again.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from baccarat.game.cards import BY_VALUE, Card
from baccarat.game.coup import deal_coup
from baccarat.game.facts import PAIR_FACTS, PAIRS, Facts, PairKind, possible_facts
from baccarat.game.paytable import Bet, Line
from baccarat.game.tableau import Tableau
from baccarat.odds.composition import Detail

Ints = NDArray[np.int64]

_KINDS: tuple[PairKind, ...] = ("none", *PAIRS)
PAIRINGS = tuple(
    (player, banker, match)
    for player, banker, match in product(_KINDS, _KINDS, (False, True))
    if not (match and "none" in (player, banker))
)


@dataclass(frozen=True, slots=True)
class Ends:
    facts: tuple[Facts, ...]
    reached: Ints
    """The end reached, by Player's and Banker's two-card totals and the 5th and 6th values."""


@lru_cache(maxsize=16)
def ends_of(tableau: Tableau) -> Ends:
    places: dict[tuple[int, ...], int] = {}
    facts, reached = [], []
    king = Card("K")
    for player, banker, fifth, sixth in product(BY_VALUE, repeat=4):
        coup = deal_coup((player, banker, king, king, fifth, sixth), tableau)
        key = coup.player.total, coup.banker.total, len(coup.player.cards), len(coup.banker.cards)
        if key not in places:
            places[key] = len(places)
            facts.append(possible_facts(coup)[0])
        reached.append(places[key])
    return Ends(tuple(facts), np.array(reached, np.int64).reshape(10, 10, 10, 10))


def line_matches(line: Line, tableau: Tableau) -> NDArray[np.bool_]:
    """Whether the line matches, by end and pairing."""
    ends = ends_of(tableau).facts
    on_ends = Line(tuple(test for test in line.tests if test[0] not in PAIR_FACTS), line.pays)
    on_pairs = Line(tuple(test for test in line.tests if test[0] in PAIR_FACTS), line.pays)
    pairings = (
        ends[0]._replace(player_pair=player, banker_pair=banker, pairs_match=match)
        for player, banker, match in PAIRINGS
    )
    return np.outer(list(map(on_ends.matches, ends)), list(map(on_pairs.matches, pairings)))


@dataclass(frozen=True, slots=True)
class Reach:
    lines: Ints
    """The first line that matches, by end and pairing. One past the last where none does."""
    needs: Detail
    """How much of each card must be known to tell."""


@lru_cache(maxsize=256)
def reach_of(bet: Bet, tableau: Tableau) -> Reach:
    lines = np.full((len(ends_of(tableau).facts), len(PAIRINGS)), len(bet.lines), np.int64)
    for place, line in reversed(list(enumerate(bet.lines))):
        lines[line_matches(line, tableau)] = place
    unsuited = [(player == "none", banker == "none", match) for player, banker, match in PAIRINGS]
    if (lines != lines[:, [unsuited.index(pairing) for pairing in unsuited]]).any():
        return Reach(lines, "suits")
    return Reach(lines, "ranks" if (lines != lines[:, :1]).any() else "values")
