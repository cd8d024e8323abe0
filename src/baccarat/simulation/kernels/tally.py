"""Counting which line of each flat bet the coups reached, with or without a count of the cards."""

from typing import NamedTuple

import numpy as np

from baccarat.common.jit import kernel, loop
from baccarat.simulation.kernels.arrays import Array, signed
from baccarat.simulation.kernels.dealer import MOST_COUPS, Shoes
from baccarat.simulation.kernels.lanes import LANES, any_set, load
from baccarat.simulation.kernels.rounds import Rounds, deal_round

BLOCK = 4096
"""Shoes dealt from one random stream."""
BATCH = 128
"""Shoes that make one observation for the standard error, in all but short runs."""

TALLY = np.dtype(
    [
        ("codes", np.int64),  # the plane that it tallies
        ("counted", np.bool_),
        ("calls", np.int64),  # if so, that count's two planes
        ("rows", np.int64),
    ]
)
TOTALS = np.dtype([(name, np.int64) for name in ("shoes", "coups", "batches")])


class FlatBets(NamedTuple):
    """Bets that go by the same codes, and the same count, share a tally."""

    tallies: Array
    """Each is a TALLY."""
    tally_of: Array
    lines: Array
    """By bet and code. It is -1 for a code that is not that bet's."""
    each_lane: bool
    """Whether each shoe, or session, is a batch by itself."""


class Sums(NamedTuple):
    """Integers alone, so that adding them in any grouping gives the same answer."""

    totals: Array
    """One TOTALS."""
    lines: Array
    """By bet and line."""
    squares: Array
    """By bet and two lines: the sum over batches of the product of their counts."""
    by_count: Array
    """By tally, row of the count's table, and code."""


@kernel()
def new_batches(bets: FlatBets) -> Array:
    """By tally, batch and code."""
    shape = len(bets.tallies), LANES if bets.each_lane else 1, bets.lines.shape[1]
    return np.zeros(shape, np.int32)


@loop
def tally_round(bets: FlatBets, shoes: Shoes, coups: int, batches: Array, sums: Sums) -> None:
    begun = dealt = 0
    for lane in range(LANES):
        begun, dealt = begun + (shoes.lengths[lane] > 0), dealt + signed(shoes.lengths[lane])
    sums.totals[0].shoes += begun
    sums.totals[0].coups += dealt
    for place in range(len(bets.tallies)):
        tally, seen, by_count = bets.tallies[place], batches[place], sums.by_count[place]
        codes = shoes.planes[tally.codes]
        calls, rows, together = shoes.planes[tally.calls], shoes.planes[tally.rows], seen[0]
        if not (tally.counted or bets.each_lane):
            for coup in range(coups):
                for lane in range(LANES):
                    together[codes[coup, lane]] += 1
            continue
        for coup in range(coups):
            if bets.each_lane:
                for lane in range(LANES):
                    seen[lane, codes[coup, lane]] += calls[coup, lane] if tally.counted else 1
            else:
                for lane in range(LANES if any_set(load(calls, coup) > 0) else 0):
                    together[codes[coup, lane]] += calls[coup, lane]
            for lane in range(LANES if tally.counted else 0):
                by_count[rows[coup, lane], codes[coup, lane]] += 1


@kernel(error_model="numpy")
def close_batches(bets: FlatBets, batches: Array, lanes: int, sums: Sums) -> None:
    counts = np.zeros(sums.lines.shape[1], np.int64)
    for batch in range(min(lanes, batches.shape[1])):
        sums.totals[0].batches += 1
        for bet in range(len(bets.lines)):
            counts[:], seen, lines = 0, batches[bets.tally_of[bet], batch], bets.lines[bet]
            for code in range(1, len(lines)):
                if lines[code] >= 0:
                    counts[lines[code]] += seen[code]
            for first in range(len(counts)):
                sums.lines[bet, first] += counts[first]
                for second in range(len(counts) if counts[first] else 0):
                    sums.squares[bet, first, second] += counts[first] * counts[second]
    batches[:] = 0


@kernel(error_model="numpy")
def tally_shoes(
    states: Array, size: int, rounds: Rounds, bets: FlatBets, shoes: Shoes, sums: Sums
) -> None:
    """`states` has one for each BLOCK."""
    batches, wanted = new_batches(bets), np.full(LANES, MOST_COUPS, np.uint16)
    for done in range(0, size, LANES):
        lanes = min(LANES, size - done)
        wanted[lanes:] = 0
        coups = deal_round(states[done // BLOCK], rounds, shoes, wanted)
        tally_round(bets, shoes, coups, batches, sums)
        if bets.each_lane or (done + lanes) % BATCH == 0 or done + lanes == size:
            close_batches(bets, batches, lanes, sums)
