"""What a system stakes on an outcome, and what it is then paid.

Rounding takes several divisions, so the results of the usual steps are worked out beforehand.
"""

from typing import NamedTuple

import numpy as np

from baccarat.common.jit import inlined, loop, share_with_kernels
from baccarat.game.settlement import pay_win
from baccarat.simulation.kernels.arrays import Array, Record
from baccarat.simulation.kernels.lanes import LANES
from baccarat.simulation.systems.definition import LONGEST_LINE
from baccarat.simulation.systems.staking import (
    STOPPED,
    Series,
    Staking,
    after_bet,
    after_grind,
    after_line,
    after_step,
    ends_of_line,
    new_series,
    wanted_at,
)
from baccarat.simulation.systems.values import MOST_STEPS
from baccarat.simulation.terms import NEVER, stake_within

share_with_kernels(pay_win, stake_within, wanted_at)
share_with_kernels(after_bet, after_grind, after_line, after_step, ends_of_line, new_series)

FLAG_BITS = 2
WON, LOST = 1, 2
"""An outcome's name has these flags, below the place where its known results begin."""
MOST_KNOWN = 2 ** (16 - FLAG_BITS)
AT_LIMIT, UNKNOWN = 1, 2
"""A known stake has these, below its cents."""

_LARGEST = 2**23
"""Cents. A shoe of such results adds up within 31 bits, with room to spare."""

STAKING = np.dtype(
    [(name, np.int64, (MOST_STEPS,) if name == "amounts" else ()) for name in Staking._fields]
)
OUTCOME = np.dtype(
    [
        *((name, np.int64) for name in ("name", "won", "lost", "minimum", "maximum")),
        ("win_terms", np.int64, 6),
    ]
)
"""One line of one bet. The first is no bet, and has no maximum."""
KNOWN = np.dtype(
    [
        ("smallest", np.int64),  # the lowest minimum of the system's bets
        ("top", np.int64),  # steps from this one up share a result
        ("results", np.int64, MOST_KNOWN),  # by outcome and step: the stake, and above it the net
    ]
)
SERIES = np.dtype(
    [
        *((name, np.int64, LANES) for name in Series._fields),
        ("line", np.int64, (LANES, LONGEST_LINE + 8)),  # spaced to fall on different lines of cache
    ]
)
"""Of each lane."""


class Stakes(NamedTuple):
    """`preparing.stakes` fills it. All are by system."""

    stakings: Array
    outcomes: Array
    known: Array


@inlined
def series_of(all_series: Record, lane: int) -> Series:
    return Series(
        all_series.step[lane],
        all_series.to_win[lane],
        all_series.first[lane],
        all_series.length[lane],
    )


@inlined
def keep_series(all_series: Record, lane: int, series: Series) -> None:
    all_series.step[lane], all_series.to_win[lane] = series.step, series.to_win
    all_series.first[lane], all_series.length[lane] = series.first, series.length


@loop
def work_out(
    staking: Record, outcome: Record, step: int, balance: int
) -> tuple[int, int, bool, bool]:
    """The net result and the stake, and whether a limit moved that, and the balance cut it."""
    if not outcome.maximum or step == STOPPED:
        return 0, 0, False, False
    stake, at_limit, short = stake_within(
        wanted_at(staking, step), outcome.minimum, outcome.maximum, balance
    )
    net = -stake * outcome.lost
    if outcome.won:
        pays, to, down, cut, of, up = outcome.win_terms
        net = pay_win(stake, pays, to, down, cut, of, up)[0]
    return net, stake, at_limit, short


@loop
def fill_known(staking: Record, outcomes: Array, top_serves: bool, known: Record) -> None:
    """`top_serves` if every step from the top one up stakes the maximum."""
    for outcome in outcomes:
        for step in range(known.top + 1):
            net, stake, at_limit, _ = work_out(staking, outcome, step, NEVER)
            # A win that is rounded to nothing leaves the stake as it was, unlike other wins.
            usual = (net > 0) == (outcome.won and stake > 0) and max(net, stake) < _LARGEST
            serves = usual and (step < known.top or top_serves)
            result = net << 32 | stake << FLAG_BITS | at_limit * AT_LIMIT if serves else UNKNOWN
            known.results[(outcome.name >> FLAG_BITS) + step] = result
