"""Sessions of the built-in systems: 32 side by side, each system on the same cards."""

from typing import Any, NamedTuple

import numpy as np

from baccarat.common.jit import inlined, kernel
from baccarat.game.settlement import pay_win
from baccarat.simulation import session as s
from baccarat.simulation import systems
from baccarat.simulation.kernels.card_bets import CardBets, find_lines, new_codes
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
    among_card_bets: Array
    """By bet, as in `Meanings`."""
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
def _play_round(
    play: Play,
    system: int,
    terms: s.Terms,
    codes: Array,
    betting: Array,
    own_codes: Array,
    before: Array,
    progresses: Array,
    all_figures: Array,
    notes: Array,
    traces: Array,
    known: Array,
) -> None:
    """One system over one shoe in each lane, all indexed by lane.

    `notes` carries the highest balance, and the next point of the bands, from shoe to shoe.
    Indexes are unsigned, so that Numba does not check for negative ones.
    """
    kind, streak, against, on_player, on_banker = play.systems[system]
    lines, limits, pays, winners = play.lines, play.limits, play.pays, play.winners
    smallest = min(limits[on_player, 0], limits[on_banker, 0])
    enough = max(limits[on_player, 1], limits[on_banker, 1]) // terms.unit + 1
    floor = max(smallest - 1, terms.stop_at)
    for lane in range(len(all_figures)):
        figures, progress, played, at = (
            all_figures[lane],
            progresses[lane],
            before[lane],
            _index(lane),
        )
        if figures[s.ENDING]:
            continue
        balance, (peak, point), last, length = terms.bankroll + figures[s.NET], notes[lane], 0, 0
        due, bets, staked, drawdown = _point_after(point, terms.coups), 0, 0, figures[s.DRAWDOWN]
        bet, side, place = _index(on_player), 1, _index(0)
        while codes[place, at] and floor < balance < terms.goal_at:
            code = np.uint16(codes[place, at])
            if streak:
                side = _choose_side(streak, against != 0, last, length)
                bet, winner = _index(on_player if side == 1 else on_banker), winners[code]
                length = length if winner == 3 else length * (winner == last) + 1
                last = last if winner == 3 else winner
            if side and betting[place, at]:
                stake = min(progress.units, enough) * terms.unit
                if stake > limits[bet, 1] or stake > balance:
                    figures[s.AT_LIMIT] += stake > limits[bet, 1]
                    figures[s.SHORT] += min(stake, limits[bet, 1]) > balance
                    stake = min(stake, limits[bet, 1], balance)
                if stake >= limits[bet, 0]:
                    # Rounding takes several divisions, and the same stakes come up again and again.
                    if len(own_codes) and play.among_card_bets[bet] >= 0:
                        code = np.uint16(own_codes[play.among_card_bets[bet], place, at])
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
            played, place = played + 1, _index(place + 1)
            while due <= played and point < s.POINTS:
                traces[lane, point], point = balance, point + 1
                due = _point_after(point, terms.coups)
        figures[s.BETS] += bets
        figures[s.STAKED] += staked
        figures[s.DRAWDOWN], figures[s.LASTED] = drawdown, played
        figures[s.NET], figures[s.ENDING] = (
            balance - terms.bankroll,
            _ending_at(balance, smallest, terms),
        )
        notes[lane, 0], notes[lane, 1] = peak, point


@kernel(_nrt=False, error_model="numpy")
def _trim(ends: Array, coups: int, played: Array, most: int, lengths: Array) -> None:
    """End each lane's shoe with a 0 where its session ends, and note how long it then is."""
    for lane in range(LANES):
        length = min(coups, most - played[lane])
        for coup in range(length, coups + 1):
            ends[coup, lane] = 0
        while length and ends[length - 1, lane] == 0:
            length -= 1
        lengths[lane] = length


@kernel(error_model="numpy")
def play_sessions(
    states: Array,
    rules: Dealing,
    wardrobe: Wardrobe,
    card_bets: CardBets,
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
    lengths, own_codes = np.zeros(LANES, np.int64), new_codes(card_bets)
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
            _trim(shoes.ends, coups, played, terms.coups, lengths)
            find_lines(card_bets, shoes, coups, own_codes)
            codes = shoes.ends.copy() if counting.used else shoes.ends
            if counting.used:
                keep_count(counting, rules.up_to[9], shoes, own_codes, coups, lanes, sums)
            for system in range(count):
                _play_round(
                    play, system, terms, codes, shoes.ends, own_codes, played, progress[system],
                    figures[system, first : first + lanes], notes[system], traces[system, first:],
                    known,
                )  # fmt: skip
            played += lengths
            begun += int(np.count_nonzero(lengths[:lanes]))
            count_codes(shoes.ends, coups, lanes, seen)
            for bet in range(len(own_codes)):
                count_codes(own_codes[bet], coups, lanes, seen)
        close_batches(seen, lanes, flat_lines, sums, not counting.used)
        for system in range(count):
            for lane in range(lanes):
                final = terms.bankroll + figures[system, first + lane, s.NET]
                traces[system, first + lane, notes[system, lane, 1] :] = final
    return begun
