"""Bets that look at cards, as the kernel needs them. `Has` itself fills the tables."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from baccarat.game.cards import DECK
from baccarat.game.coup import MOST_CARDS
from baccarat.game.has import Has
from baccarat.game.paytable import Bet
from baccarat.simulation.kernels.card_bets import CardBets
from baccarat.simulation.kernels.dealer import Array

_DEALT_TO = ((0, 3, 1, 4, 5, None), (0, 3, 1, 4, 2, 5))
"""The place that each card is dealt to, when Player stands and when Player draws."""


def card_bets_of(bets: Sequence[Bet], others_hold: Array, player_drew: Array) -> CardBets:
    """Both arrays have a column for each shared code, and the bets' own codes follow those."""
    lines = [line for bet in bets for line in bet.lines]
    tests, sizes = [has for line in lines for has in line.has], range(MOST_CARDS + 1)
    looks = [place in has.places for has in tests for places in _DEALT_TO for place in places]
    accepts = [has.accepts(size, dealt) for has in tests for size in sizes for dealt in sizes]
    return CardBets(
        first_code=len(player_drew) + _firsts([len(bet.lines) + 1 for bet in bets])[:-1],
        first_line=_firsts([len(bet.lines) for bet in bets]),
        first_has=_firsts([len(line.has) for line in lines]),
        others_hold=np.ascontiguousarray(others_hold.T, np.bool_),
        player_drew=player_drew.astype(np.int64),
        looks=np.array(looks, np.bool_).reshape(-1, len(_DEALT_TO), MOST_CARDS),
        groups=np.array(list(map(_groups, tests)), np.int64).reshape(-1, len(DECK)),
        accepts=np.array(accepts, np.bool_).reshape(-1, len(sizes), len(sizes)),
    )


def _firsts(lengths: list[int]) -> Array:
    return np.array([0, *accumulate(lengths)], np.int64)


def _groups(has: Has) -> list[int]:
    groups = list(map(has.group, DECK))
    return list(map(sorted({"", *groups}).index, groups))
