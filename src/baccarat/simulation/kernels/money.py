"""Carrying each session's money, and its stake, through a round of shoes."""

from typing import NamedTuple

import numpy as np

from baccarat.common.jit import inlined, kernel, loop, share_with_kernels
from baccarat.simulation.kernels.arrays import Array, Record, signed
from baccarat.simulation.kernels.choices import Choices
from baccarat.simulation.kernels.dealer import MOST_COUPS
from baccarat.simulation.kernels.lanes import LANES
from baccarat.simulation.kernels.ledger import DEEPEST_FALL, LEDGER, keep_ledger
from baccarat.simulation.kernels.stakes import (
    AT_LIMIT,
    FLAG_BITS,
    SERIES,
    UNKNOWN,
    Stakes,
    keep_series,
    series_of,
    work_out,
)
from baccarat.simulation.systems.definition import LONGEST_LINE
from baccarat.simulation.systems.staking import STOPPED, after_bet, new_series
from baccarat.simulation.terms import POINTS, Terms, drawdown_after, ending_at, point_after

share_with_kernels(ending_at, point_after)

_FAR = 2**31 - 1


class Group(NamedTuple):
    """One system's sessions of these 32."""

    system: int
    sessions: Array
    balances: Array
    """At each point of the bands, for as many of them as are wanted."""


class Carried(NamedTuple):
    """What sessions take into their next shoe, by system and lane; and room to work."""

    series: Array
    falls: Array
    points: Array
    saved: Array
    """One SERIES, as it was before the shoe."""
    ledger: Array
    won_after: Array
    """By coup, in the shoe that was last played."""


class _Shoe(NamedTuple):
    """What one shoe did to a session."""

    won: int
    staked: int
    bets: int
    at_limit: int
    fall: int
    drawdown: int
    coups: int
    """Before the system stopped, if it did."""


@kernel()
def new_carried(systems: int) -> Carried:
    falls, points = np.empty((systems, LANES), np.int64), np.empty((systems, LANES), np.int64)
    saved = np.zeros(1, SERIES)
    ledger = np.zeros(1, LEDGER)
    won_after = np.empty(MOST_COUPS, np.int64)
    return Carried(np.zeros(systems, SERIES), falls, points, saved, ledger, won_after)


@inlined
def begin_sessions(carried: Carried, system: int) -> None:
    for lane in range(LANES):
        carried.series[system].step[lane] = STOPPED
        carried.falls[system, lane] = carried.points[system, lane] = 0


@inlined
def end_sessions(terms: Terms, group: Group, carried: Carried) -> None:
    for lane in range(len(group.balances)):
        for point in range(carried.points[group.system, lane], POINTS):
            group.balances[lane, point] = terms.bankroll + group.sessions[lane].net


@inlined
def _bounds(stakes: Stakes, system: int, terms: Terms, balance: int) -> tuple[int, int]:
    """It plays on in this shoe while what it has won is strictly between these."""
    staking, floor = stakes.stakings[system], max(stakes.known[system].smallest - 1, terms.stop_at)
    return max(floor - balance, -staking.behind), min(terms.goal_at - balance, staking.ahead)


@inlined
def _copy_series(source: Record, target: Record, lane: int) -> None:
    series = series_of(source, lane)
    keep_series(target, lane, series)
    for place in range(series.first, series.first + series.length):
        target.line[lane, place % LONGEST_LINE] = source.line[lane, place % LONGEST_LINE]


@loop
def _play_shoe(
    stakes: Stakes,
    terms: Terms,
    group: Group,
    lane: int,
    outcomes: Array,
    length: int,
    carried: Carried,
) -> _Shoe:
    """Coup by coup, for a shoe that the ledger could not take."""
    system, session, all_series = group.system, group.sessions[lane], carried.series[group.system]
    staking = stakes.stakings[system]
    known = stakes.known[system]
    balance = terms.bankroll + session.net
    _copy_series(carried.saved[0], all_series, lane)
    (low, high), series = _bounds(stakes, system, terms, balance), series_of(all_series, lane)
    won = staked = bets = limited = drawdown = coup = 0
    fall, line = carried.falls[system, lane], all_series.line[lane]
    while coup < length and low < won < high:
        first = signed(outcomes[coup * LANES + lane]) >> FLAG_BITS
        result = known.results[first + min(series.step, known.top)]
        net = result >> 32
        stake = signed(np.int32(result)) >> FLAG_BITS
        at_limit = result & AT_LIMIT
        if result & UNKNOWN or stake > balance + won:
            outcome = stakes.outcomes[system, first // (known.top + 1)]
            net, stake, at_limit, short = work_out(staking, outcome, series.step, balance + won)
            session.short += short
        series = after_bet(staking, line, series, int(net > 0), int(net < 0))
        fall, drawdown = drawdown_after(fall, drawdown, net)
        won = won + net
        staked = staked + stake
        bets = bets + (stake > 0)
        limited = limited + at_limit
        carried.won_after[coup], coup = won, coup + 1
    keep_series(all_series, lane, series)
    return _Shoe(won, staked, bets, limited, fall, drawdown, coup)


@inlined
def _read_ledger(carried: Carried, lane: int, length: int, noting: bool) -> _Shoe:
    ledger = carried.ledger[0]
    for coup in range(length if noting else 0):
        carried.won_after[coup] = ledger.won_after[coup, lane]
    return _Shoe(
        won=signed(ledger.won[lane]),
        staked=signed(ledger.staked[lane]),
        bets=signed(ledger.bets[lane]),
        at_limit=signed(ledger.at_limit[lane]),
        fall=signed(ledger.fall[lane]),
        drawdown=signed(ledger.drawdown[lane]),
        coups=min(signed(ledger.coups[lane]), length),
    )


@inlined
def _open_ledger(stakes: Stakes, terms: Terms, group: Group, carried: Carried) -> None:
    system, ledger, series = group.system, carried.ledger[0], carried.series[group.system]
    for lane in range(len(group.sessions)):
        session = group.sessions[lane]
        if series.step[lane] == STOPPED:
            keep_series(series, lane, new_series(stakes.stakings[system], series.line[lane]))
        _copy_series(series, carried.saved[0], lane)
        low, high = _bounds(stakes, system, terms, terms.bankroll + session.net)
        ledger.low[lane], ledger.high[lane] = max(low, -_FAR), min(high, _FAR)
        ledger.fall[lane] = carried.falls[system, lane]


@inlined
def _note_points(
    terms: Terms, group: Group, lane: int, shoe: _Shoe, coups: int, carried: Carried
) -> None:
    """The last point is left for the final balance."""
    session, point = group.sessions[lane], carried.points[group.system, lane]
    while point < POINTS - 1 and point_after(point, terms.span) <= session.coups + coups:
        coup = min(point_after(point, terms.span) - session.coups, shoe.coups) - 1
        group.balances[lane, point] = terms.bankroll + session.net + carried.won_after[coup]
        point = point + 1
    carried.points[group.system, lane] = point


@loop
def play_round(
    stakes: Stakes, terms: Terms, group: Group, choices: Choices, lengths: Array, carried: Carried
) -> None:
    system, ledger, series = group.system, carried.ledger[0], carried.series[group.system]
    longest = 0
    for lane in range(len(group.sessions)):
        longest = max(longest, 0 if group.sessions[lane].ending else signed(lengths[lane]))
    _open_ledger(stakes, terms, group, carried)
    staking, known = stakes.stakings[system], stakes.known[system]
    keep_ledger(staking, known, choices.outcomes, longest, series, ledger)
    for lane in range(len(group.sessions)):
        session, length = group.sessions[lane], signed(lengths[lane])
        if session.ending:
            continue
        balance = terms.bankroll + session.net
        fits = max(carried.falls[system, lane], carried.saved[0].to_win[lane]) < DEEPEST_FALL
        if fits and ledger.needed[lane] <= balance and not ledger.flags[lane] & UNKNOWN:
            shoe = _read_ledger(carried, lane, length, lane < len(group.balances))
        else:
            shoe = _play_shoe(stakes, terms, group, lane, choices.outcomes, length, carried)
        low, high = _bounds(stakes, system, terms, balance)
        if choices.stopped[lane] or not low < shoe.won < high:
            series.step[lane] = STOPPED
        session.ending = ending_at(balance + shoe.won, known.smallest, terms)
        coups = shoe.coups if session.ending else length  # once stopped, it sits the others out
        if lane < len(group.balances):
            _note_points(terms, group, lane, shoe, coups, carried)
        carried.falls[system, lane], session.drawdown = (
            shoe.fall,
            max(session.drawdown, shoe.drawdown),
        )
        session.net += shoe.won
        session.coups += coups
        session.staked += shoe.staked
        session.at_limit += shoe.at_limit
        session.bets += shoe.bets
