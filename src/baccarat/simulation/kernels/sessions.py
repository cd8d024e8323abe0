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
from baccarat.simulation.kernels.tally import Count, Sums, close_batches, count_codes, keep_count

PROGRESS = np.dtype(
    [
        *((name, np.int64) for name in ("units", "memory", "first", "count")),
        ("line", np.int64, systems.LONGEST_LINE),
    ]
)
"""A `Progression`'s attributes."""

_REMEMBERED = 2048
_index = np.uint32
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


@kernel(_nrt=False, error_model="numpy")
def _net(terms: Array, stake: int) -> int:
    if terms[0] <= 0:
        return int(terms[0] * stake)
    return _pay_win(stake, terms[0], terms[1], terms[2], terms[3], terms[4], terms[5])[0]


@kernel(_nrt=False, error_model="numpy")
def _play_shoe(
    play: Play,
    system: int,
    terms: s.Terms,
    codes: Array,
    betting: Array,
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
    due, bets, staked, drawdown = _point_after(point, terms.coups), 0, 0, figures[s.DRAWDOWN]
    lines, limits, pays = play.lines, play.limits, play.pays
    for place in range(0 if figures[s.ENDING] else len(codes)):
        code = _index(codes[place])  # unsigned, so that Numba does not check for a negative index
        if code == 0:
            break
        side = _choose_side(streak, against != 0, last, length) if streak else 1
        bet = _index(on_player if side == 1 else on_banker)
        stake = min(progress.units, enough) * terms.unit if side and betting[place] else 0
        if stake > limits[bet, 1] or stake > balance:
            figures[s.AT_LIMIT] += stake > limits[bet, 1]
            figures[s.SHORT] += min(stake, limits[bet, 1]) > balance
            stake = min(stake, limits[bet, 1], balance)
        if stake >= limits[bet, 0]:
            # Rounding takes several divisions, and the same stakes come up again and again.
            line = _index(lines[bet, code])
            key = stake << 13 | np.int64(bet) << 7 | np.int64(line)
            slot = _index(key * 0x2545F4914F6CDD1D >> 40 & _REMEMBERED - 1)
            if known[slot, 0] != key:
                known[slot, 0], known[slot, 1] = key, _net(pays[bet, line], stake)
            net = known[slot, 1]
            balance, bets, staked = balance + net, bets + 1, staked + stake
            peak = max(peak, balance)
            drawdown = max(drawdown, peak - balance)
            if kind and net:
                _advance(kind, progress, pays[bet, line, 0] > 0)
        winner = play.winners[code]
        if streak:
            length = length if winner == 3 else length * (winner == last) + 1
            last = last if winner == 3 else winner
        played += 1
        figures[s.LASTED] = played
        while due <= played and point < s.POINTS:
            trace[point], point = balance, point + 1
            due = _point_after(point, terms.coups)
        ending = _ending_at(balance, smallest, terms)
        if ending:
            figures[s.ENDING] = ending
            break
    figures[s.BETS] += bets
    figures[s.STAKED] += staked
    figures[s.DRAWDOWN] = drawdown
    figures[s.NET], notes[0], notes[1] = balance - terms.bankroll, peak, point


@kernel(error_model="numpy")
def play_sessions(
    states: Array,
    rules: Dealing,
    wardrobe: Wardrobe,
    play: Play,
    terms: s.Terms,
    counting: Count,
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
    column = np.zeros(len(shoes.ends), np.int16)
    progress = np.empty((count, LANES), PROGRESS)
    notes, played = np.empty((count, LANES, 2), np.int64), np.empty(LANES, np.int64)
    for first in range(0, wanted, LANES):
        state, lanes = states[first // LANES], min(LANES, wanted - first)
        notes[:, :, 0], notes[:, :, 1], played[:] = terms.bankroll, 0, 0
        for system in range(count):
            for lane in range(lanes):
                progress[system, lane] = play.fresh[system]
        while played[:lanes].min() < terms.coups:
            coups = deal_shoes(state, rules, shoes, wardrobe.needed or counting.used)
            if wardrobe.needed:
                dress(state, wardrobe, shoes, coups, rules.burns[0] >= 0)
            for lane in range(lanes):
                codes, betting, session = column[:coups], shoes.ends[:coups, lane], first + lane
                for coup in range(coups):
                    codes[coup] = betting[coup] = betting[coup] * (
                        played[lane] + coup < terms.coups
                    )
                if counting.used:
                    keep_count(counting, rules.up_to[9], shoes, coups, lane, sums)
                for system in range(count):
                    _play_shoe(
                        play, system, terms, codes, betting, played[lane], progress[system, lane],
                        figures[system, session], notes[system, lane], traces[system, session],
                        known,
                    )  # fmt: skip
                length = coups
                while length and codes[length - 1] == 0:
                    length -= 1
                played[lane] += length
                begun += length > 0
            count_codes(shoes.ends, coups, lanes, seen)
        close_batches(seen, lanes, flat_lines, sums, not counting.used)
        for system in range(count):
            for lane in range(lanes):
                final = terms.bankroll + figures[system, first + lane, s.NET]
                traces[system, first + lane, notes[system, lane, 1] :] = final
    return begun
