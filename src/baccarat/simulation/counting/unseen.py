"""The cards that were unseen before every coup of some shoes, from which its exact odds follow."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from baccarat.game.cards import DECK
from baccarat.game.rules import RuleSet
from baccarat.odds.composition import Detail
from baccarat.odds.polynomial import COLUMNS, Floats
from baccarat.simulation.kernels.arrays import Array
from baccarat.simulation.kernels.dealer import MOST_COUPS
from baccarat.simulation.kernels.lanes import LANES
from baccarat.simulation.kernels.rounds import deal_round
from baccarat.simulation.kernels.unseen import list_unseen
from baccarat.simulation.preparing.rounds import RoundTables, round_tables

GAIN_SCALE = 10**9
"""A coup's expected gain is summed in these parts of a unit, so that the sums are exact."""


class Unseen(NamedTuple):
    """Of one round of shoes."""

    counts: Floats
    """A row for each coup, shoe after shoe, with the columns of `COLUMNS`."""
    lengths: Array


def full_shoe(rules: RuleSet, detail: Detail) -> Floats:
    return rules.decks * np.bincount(COLUMNS[detail]).astype(np.float64)


def unseen_cards(rules: RuleSet, detail: Detail, state: Array, size: int) -> Iterator[Unseen]:
    """For so many shoes of a stream, which is left as it was."""
    tables, state = _tables(rules, detail != "values"), state.copy()
    shoes, wanted = tables.new_shoes(), np.full(LANES, MOST_COUPS, np.uint16)
    columns, full = np.array(COLUMNS[detail]), full_shoe(rules, detail)
    if detail == "values":  # the dealer's cards are then their values
        columns[[card.value for card in DECK]] = COLUMNS[detail]
    for done in range(0, max(size, 1), LANES):  # an empty piece still loads the kernels
        wanted[size - done :] = 0
        deal_round(state, tables.rounds, shoes, wanted)
        yield Unseen(
            list_unseen(shoes, columns, full), shoes.lengths[: size - done].astype(np.int64)
        )


@lru_cache(maxsize=4)
def _tables(rules: RuleSet, whole_cards: bool) -> RoundTables:
    return round_tables(rules, keep_cards=True, whole_cards=whole_cards)


def in_parts(gains: Floats) -> Array:
    return np.rint(GAIN_SCALE * gains).astype(np.int64)
