"""A system's stakes and money over a round of shoes, all 32 at once.

It takes every result to be known, and every stake to be covered, and notes whether that was so.
Where it was not, `kernels/money.py` plays that shoe again, coup by coup.
"""

from typing import Any

import numpy as np

from baccarat.common.jit import compile_apart, loop, share_with_kernels
from baccarat.simulation.kernels.arrays import Array, Record, signed, unsigned
from baccarat.simulation.kernels.dealer import MOST_COUPS
from baccarat.simulation.kernels.lanes import LANES, load, look_up, store, widened
from baccarat.simulation.kernels.stakes import (
    AT_LIMIT,
    FLAG_BITS,
    LOST,
    WON,
    keep_series,
    series_of,
)
from baccarat.simulation.systems.staking import (
    LINE,
    STEPS,
    Series,
    after_grind,
    after_line,
    after_step,
)
from baccarat.simulation.terms import drawdown_after

share_with_kernels(drawdown_after)

DEEPEST_FALL = 2**29
"""It has room for a shoe that begins with less of a fall, and less for a grind to win."""

_BY_LANE = (
    *("low", "high"),  # it plays while what it has won is strictly between these
    *("step", "to_win"),
    *("won", "staked", "bets", "at_limit", "fall", "drawdown"),
    "coups",  # before it stopped, if it did
    "needed",  # the balance that would have covered every stake
    "flags",  # of all the stakes together
)
LEDGER = np.dtype(
    [
        *((name, np.int32, LANES) for name in _BY_LANE),
        ("won_after", np.int32, (MOST_COUPS, LANES)),
        ("results", np.uint16, MOST_COUPS * LANES),  # places among the known
    ]
)
"""Amounts are cents, from the start of the shoe."""


@loop
def _follow_line(
    staking: Record, top: int, series: Series, line: Any, outcomes: Array, results: Array
) -> Series:
    """One lane's, since each has a line of its own. The last two arrays begin at that lane."""
    compile_apart()
    for coup in range((len(outcomes) + LANES - 1) // LANES):
        at = unsigned(coup * LANES)
        outcome = signed(outcomes[at])
        results[at] = (outcome >> FLAG_BITS) + min(series.step, top)
        series = after_line(staking, line, series, outcome & WON, (outcome & LOST) >> 1)
    return series


@loop
def _follow_steps(staking: Record, top: int, outcomes: Array, coups: int, ledger: Record) -> None:
    compile_apart()
    step, to_win, results = load(ledger.step, 0), load(ledger.to_win, 0), ledger.results
    for coup in range(coups):
        outcome = widened(load(outcomes, coup))
        store(results, coup, (outcome >> FLAG_BITS) + min(step, top))
        series, won, lost = Series(step, to_win, 0, 0), outcome & WON, (outcome & LOST) >> 1
        if staking.method == STEPS:
            step, to_win, _, _ = after_step(staking, series, won, lost)
        else:
            step, to_win, _, _ = after_grind(staking, series, won, lost)
    store(ledger.step, 0, step)
    store(ledger.to_win, 0, to_win)


@loop
def _add_up(known: Record, coups: int, ledger: Record) -> None:
    compile_apart()
    low, high, fall = load(ledger.low, 0), load(ledger.high, 0), load(ledger.fall, 0)
    won = staked = bets = at_limit = drawdown = played = needed = flags = widened(0)
    for coup in range(coups):
        stake, net = look_up(ledger.results, coup, known.results)
        playing = (won > low) & (high > won)
        stake, net, played = stake & playing, net & playing, played - playing
        flags, at_limit, stake = flags | stake, at_limit + (stake & AT_LIMIT), stake >> FLAG_BITS
        needed, staked, bets = max(needed, stake - won), staked + stake, bets - (stake > 0)
        won, (fall, drawdown) = won + net, drawdown_after(fall, drawdown, net)
        store(ledger.won_after, coup, won)
    store(ledger.won, 0, won)
    store(ledger.staked, 0, staked)
    store(ledger.bets, 0, bets)
    store(ledger.at_limit, 0, at_limit)
    store(ledger.fall, 0, fall)
    store(ledger.drawdown, 0, drawdown)
    store(ledger.coups, 0, played)
    store(ledger.needed, 0, needed)
    store(ledger.flags, 0, flags)


@loop
def keep_ledger(
    staking: Record, known: Record, outcomes: Array, coups: int, series: Record, ledger: Record
) -> None:
    """`low`, `high` and `fall` must have been filled in. It moves `series` on."""
    if staking.method == LINE:
        for lane in range(LANES):
            own, results = outcomes[lane : coups * LANES], ledger.results[lane:]
            before, line = series_of(series, lane), series.line[lane]
            keep_series(series, lane, _follow_line(staking, known.top, before, line, own, results))
    else:
        for lane in range(LANES):
            ledger.step[lane] = series.step[lane]
            ledger.to_win[lane] = min(series.to_win[lane], DEEPEST_FALL)
        _follow_steps(staking, known.top, outcomes, coups, ledger)
        for lane in range(LANES):
            series.step[lane], series.to_win[lane] = ledger.step[lane], ledger.to_win[lane]
    _add_up(known, coups, ledger)
