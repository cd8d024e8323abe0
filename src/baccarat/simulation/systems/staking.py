"""How much a system stakes.

These functions use only integers, so a session in Python calls the very ones that the kernel
compiles. There a `Staking` is a record with the same fields.
"""

from collections.abc import MutableSequence
from typing import NamedTuple

from baccarat.game.money import LARGEST_AMOUNT, to_cents
from baccarat.simulation.systems.definition import (
    LONGEST_LINE,
    CancellationLine,
    Definition,
    Grind,
    Move,
)
from baccarat.simulation.terms import NEVER

STEPS, LINE, GRIND = range(3)
"""The ways to stake."""
STOPPED = 0
"""The step of a system that has stopped for the rest of the shoe."""
MOST_UNITS = 2**40

FURTHEST_STEP = 2**29
"""For steps that continue: the kernel's 32 bits hold such a step, and a move back to the start."""

_PAST_ANY_LIMIT = 2 * to_cents(LARGEST_AMOUNT)


class Staking(NamedTuple):
    method: int
    unit: int
    ahead: int
    behind: int
    """These three are in cents."""
    length: int
    amounts: tuple[int, ...]
    """The steps, in hundredths of a unit; or the line; or a grind's target."""
    win: int = 0
    loss: int = 0
    """Steps to move. In a line, 1 for the result that crosses off."""
    last: int = 0
    past_last: int = 0


class Series(NamedTuple):
    """Where the stake has got to."""

    step: int
    """Counted from 1. In a line or a grind it is the units."""
    to_win: int
    """The units that would end a grind's series."""
    first: int
    length: int
    """Of a line, whose numbers are kept beside this, in a ring of LONGEST_LINE."""


def staking_of(system: Definition, unit: int) -> Staking:
    stake, stop = system.stake, system.stop
    ahead, behind = (
        min(-(-to_cents(units) * unit // 100), NEVER) if units else NEVER
        for units in (stop.ahead, stop.behind)
    )
    if isinstance(stake, Grind):
        return Staking(GRIND, unit, ahead, behind, 1, (stake.grind,))
    if isinstance(stake, CancellationLine):
        win = int(stake.cancel == "win")
        return Staking(LINE, unit, ahead, behind, len(stake.line), stake.line, win, 1 - win)
    length, amounts = len(stake.steps), tuple(map(to_cents, stake.steps))
    moves = _move(stake.win), _move(stake.loss)
    if isinstance(stake.end, int):
        ends = length, max(length + stake.end, 1)
    else:
        past = {"start": 1, "stay": length, "stop": STOPPED}
        ends = (length, past[stake.end]) if stake.end in past else (FURTHEST_STEP, FURTHEST_STEP)
    return Staking(STEPS, unit, ahead, behind, length, amounts, *moves, *ends)


def _move(move: Move) -> int:
    return -FURTHEST_STEP if move == "start" else move


def wanted_at(staking: Staking, step: int) -> int:
    """The stake in cents, before the table's limits."""
    if staking.method != STEPS:
        hundredths = 100 * step
    elif step <= staking.length:
        hundredths = staking.amounts[step - 1]
    else:
        last, before = staking.amounts[staking.length - 1], staking.amounts[staking.length - 2]
        hundredths = last + (last - before) * min(step - staking.length, NEVER // last)
    return min(hundredths, 100 * (_PAST_ANY_LIMIT // staking.unit + 1)) * staking.unit // 100


def new_series(staking: Staking, line: MutableSequence[int]) -> Series:
    if staking.method != LINE:
        return Series(1, staking.amounts[0] * (staking.method == GRIND), 0, 0)
    for place in range(staking.length):
        line[place] = staking.amounts[place]
    return ends_of_line(line, 0, staking.length)


# Below, `won` and `lost` are 1 or 0. Arithmetic takes the place of branches, which a processor
# cannot foresee; and so steps and grinds can also be given whole lanes in place of numbers.


def after_step(staking: Staking, series: Series, won: int, lost: int) -> Series:
    step = min(max(series.step + won * staking.win + lost * staking.loss, 1), staking.last + 1)
    step = step + max(step - staking.last, 0) * (staking.past_last - staking.last - 1)
    return Series(step * min(series.step, 1), series.to_win, 0, 0)  # once stopped, it stays so


def after_line(
    staking: Staking, line: MutableSequence[int], series: Series, won: int, lost: int
) -> Series:
    crossed = won * staking.win + lost * staking.loss
    line[(series.first + series.length) % LONGEST_LINE] = series.step  # past the end, unless kept
    length = series.length + won + lost - 3 * crossed
    if not 0 < length < LONGEST_LINE:
        return new_series(staking, line)
    return ends_of_line(line, series.first + crossed, length)


def after_grind(staking: Staking, series: Series, won: int, lost: int) -> Series:
    to_win = series.to_win + (lost - won) * series.step
    over = max(1 - to_win, 0)
    return Series(min(series.step + won, to_win + over), to_win + over * staking.amounts[0], 0, 0)


def after_bet(
    staking: Staking, line: MutableSequence[int], series: Series, won: int, lost: int
) -> Series:
    if staking.method == STEPS:
        return after_step(staking, series, won, lost)
    if staking.method == LINE:
        return after_line(staking, line, series, won, lost)
    return after_grind(staking, series, won, lost)


def ends_of_line(line: MutableSequence[int], first: int, length: int) -> Series:
    last = line[(first + length - 1) % LONGEST_LINE] & ((1 - length) >> 63)  # 0 if it is the first
    return Series(min(line[first % LONGEST_LINE] + last, MOST_UNITS), 0, first, length)
