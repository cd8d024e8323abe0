"""Bets that look at cards, as the kernel needs them. `Has` itself fills the tables."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from baccarat.game.cards import DECK
from baccarat.game.coup import MOST_CARDS
from baccarat.game.has import Has
from baccarat.game.paytable import Bet
from baccarat.simulation.kernels.arrays import Array
from baccarat.simulation.kernels.card_bets import FLAGS, HAS, PLAYER_DREW, CardBets
from baccarat.simulation.kernels.dealer import NO_CARD

_DEALT_TO = ((0, 3, 1, 4, 5, None), (0, 3, 1, 4, 2, 5))
"""The place that each card is dealt to, when Player stands and when Player draws."""


def card_bets_of(bets: Sequence[Bet], others_hold: Array, player_drew: Array) -> CardBets:
    """Both arrays have a column for each shared code, and the first a row for each line."""
    lines = [line for bet in bets for line in bet.lines]
    asked = [has for line in lines for has in line.has]
    ways = list(dict.fromkeys(map(_groups, asked)))
    tests, places = np.zeros(len(asked), HAS), np.zeros((len(ways), MOST_CARDS), np.bool_)
    sizes = range(MOST_CARDS + 1)
    for test, has in zip(tests, asked, strict=True):
        test["groups"], test["sorts"] = ways.index(_groups(has)), max(_groups(has)) > 1
        test["looks"] = [[place in has.places for place in order] for order in _DEALT_TO]
        test["accepts"] = [sum(has.accepts(n, dealt) << n for n in sizes) for dealt in sizes]
        places[test["groups"]] |= test["looks"].any(axis=0)
    flags = np.tile(player_drew.astype(np.uint16) * PLAYER_DREW, (len(lines) // FLAGS + 1, 1))
    for line, holds in enumerate(others_hold):
        flags[line // FLAGS] |= holds.astype(np.uint16) << line % FLAGS
    return CardBets(
        planes=1 + np.arange(len(bets)),
        first_line=_firsts([len(bet.lines) for bet in bets]),
        first_has=_firsts([len(line.has) for line in lines]),
        flags=flags,
        tests=tests,
        groups=np.array(ways, np.uint16).reshape(-1, NO_CARD + 1),
        places=places,
    )


def _firsts(lengths: list[int]) -> Array:
    return np.array([0, *accumulate(lengths)], np.int64)


def _groups(has: Has) -> tuple[int, ...]:
    """By card, and last for no card."""
    groups = [*map(has.group, DECK), ""]
    return tuple(map(sorted(set(groups)).index, groups))
