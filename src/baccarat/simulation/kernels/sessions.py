"""Sessions of the built-in systems: 32 side by side, each system on the same cards."""

from typing import Any, NamedTuple

import numpy as np

from baccarat.game.settlement import pay_win
from baccarat.odds.jit import inlined, kernel
from baccarat.simulation import session as s
from baccarat.simulation import systems
from baccarat.simulation.kernels.dealer import Array, Dealing, deal_shoes, new_shoes
from baccarat.simulation.kernels.dresser import Wardrobe, dress
from baccarat.simulation.kernels.lanes import LANES
from baccarat.simulation.kernels.tally import Sums, close_batches, count_codes

PROGRESS = np.dtype(
    [
        *((name, np.int64) for name in ("units", "memory", "first", "count")),
        ("line", np.int64, systems.LONGEST_LINE),
    ]
)
"""A `Progression`'s attributes."""

_REMEMBERED = 4096
_martingale, _paroli, _fibonacci, _dalembert, _labouchere, _one_three, _oscar = (
    inlined(kind.advance) for kind in systems.PROGRESSIONS[1:]
)
_choose_side, _pay_win = inlined(systems.choose_side), inlined(pay_win)
_ending_at, _point_after = inlined(s.ending_at), inlined(s.point_after)


class Play(NamedTuple):
    """The systems, and the bets that they can make."""

    systems: Array
    """Each one's place in PROGRESSIONS, streak, whether against, and bets on Player and Banker."""
    fresh: Array
    """Each one's PROGRESS at the start."""
    limits: Array
    """By bet."""
    lines: Array
    """By bet and code."""
    winners: Array
    """By code."""
    pays: Array
    """By bet and line: the `win_terms` of a win; or first 0 for a push, and -1 for a loss."""


@inlined
def _advance(kind: int, progress: Any, won: bool) -> None:
    if kind == 1:
        _martingale(progress, won)
    elif kind == 2:
        _paroli(progress, won)
    elif kind == 3:
        _fibonacci(progress, won)
    elif kind == 4:
        _dalembert(progress, won)
    elif kind == 5:
        _labouchere(progress, won)
    elif kind == 6:
        _one_three(progress, won)
    elif kind == 7:
        _oscar(progress, won)


@inlined
def _net(pays: Array, bet: int, line: int, stake: int, known: Array) -> int:
    """Rounding takes several divisions, and the same stakes come up again and again."""
    key = (stake * pays.shape[0] + bet) * pays.shape[1] + line
    slot = np.uint64(key * 0x2545F491 >> 16) % np.uint64(_REMEMBERED)
    if known[slot, 0] != key:
        t = pays[bet, line]
        net = _pay_win(stake, t[0], t[1], t[2], t[3], t[4], t[5])[0] if t[0] > 0 else t[0] * stake
        known[slot, 0], known[slot, 1] = key, net
    return known[slot, 1]  # type: ignore[no-any-return]


@kernel(_nrt=False, error_model="numpy")
def _play_shoe(
    play: Play,
    system: int,
    terms: s.Terms,
    codes: Array,
    played: int,
    progress: Any,
    figures: Array,
    notes: Array,
    trace: Array,
    known: Array,
) -> None:
    """`notes` carries the highest balance, and the next point of the bands, from shoe to shoe."""
    kind, streak, against, on_player, on_banker = play.systems[system]
    smallest = min(play.limits[on_player, 0], play.limits[on_banker, 0])
    enough = max(play.limits[on_player, 1], play.limits[on_banker, 1]) // terms.unit + 1
    balance, (peak, point), last, length = terms.bankroll + figures[s.NET], notes, 0, 0
    due = _point_after(point, terms.coups)
    for code in codes:
        if code == 0 or figures[s.ENDING]:
            break
        side = _choose_side(streak, against != 0, last, length) if streak else 1
        if side:
            bet = on_player if side == 1 else on_banker
            wanted = min(progress.units, enough) * terms.unit
            stake = min(wanted, play.limits[bet, 1])
            figures[s.AT_LIMIT] += stake != wanted
            figures[s.SHORT] += stake > balance
            stake = min(stake, balance)
            if stake >= play.limits[bet, 0]:
                net = _net(play.pays, bet, play.lines[bet, code], stake, known)
                balance += net
                peak = max(peak, balance)
                figures[s.BETS] += 1
                figures[s.STAKED] += stake
                figures[s.DRAWDOWN] = max(figures[s.DRAWDOWN], peak - balance)
                figures[s.ENDING] = _ending_at(balance, smallest, terms)
                if kind and net:
                    _advance(kind, progress, net > 0)
        winner = play.winners[code]
        if streak and winner != 3:
            last, length = winner, length * (winner == last) + 1
        played += 1
        while due <= played and point < s.POINTS:
            trace[point], point = balance, point + 1
            due = _point_after(point, terms.coups)
    figures[s.NET], notes[0], notes[1] = balance - terms.bankroll, peak, point


@kernel(error_model="numpy")
def play_sessions(
    states: Array,
    rules: Dealing,
    wardrobe: Wardrobe,
    play: Play,
    terms: s.Terms,
    flat_lines: Array,
    each_session: bool,
    sums: Sums,
    figures: Array,
    traces: Array,
) -> int:
    """Fill `figures` and `traces`, by system and session. Returns the shoes begun."""
    shoes, known, begun = new_shoes(), np.zeros((_REMEMBERED, 2), np.int64), 0
    seen = np.zeros((LANES if each_session else 1, flat_lines.shape[1]), np.int32)
    count, wanted = figures.shape[:2]
    progress = np.empty((count, LANES), PROGRESS)
    notes, played = np.empty((count, LANES, 2), np.int64), np.empty(LANES, np.int64)
    for first in range(0, wanted, LANES):
        state, lanes = states[first // LANES], min(LANES, wanted - first)
        notes[:, :, 0], notes[:, :, 1], played[:] = terms.bankroll, 0, 0
        for system in range(count):
            for lane in range(lanes):
                progress[system, lane] = play.fresh[system]
        while played[:lanes].min() < terms.coups:
            coups = deal_shoes(state, rules, shoes, wardrobe.needed)
            if wardrobe.needed:
                dress(state, wardrobe, shoes, coups, rules.burns[0] >= 0)
            for lane in range(lanes):
                codes, session = shoes.ends[:coups, lane], first + lane
                for coup in range(terms.coups - played[lane], coups):
                    codes[coup] = 0
                for system in range(count):
                    _play_shoe(
                        play, system, terms, codes, played[lane], progress[system, lane],
                        figures[system, session], notes[system, lane], traces[system, session],
                        known,
                    )  # fmt: skip
                length = coups
                while length and codes[length - 1] == 0:
                    length -= 1
                played[lane] += length
                begun += length > 0
            count_codes(shoes.ends, coups, lanes, seen)
        close_batches(seen, lanes, flat_lines, sums, True)
        for system in range(count):
            for lane in range(lanes):
                final = terms.bankroll + figures[system, first + lane, s.NET]
                traces[system, first + lane, notes[system, lane, 1] :] = final
    return begun
