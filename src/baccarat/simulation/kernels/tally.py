"""Counting which line of each bet the coups reached, with or without a count of the cards."""

from typing import NamedTuple

import numpy as np

from baccarat.common.jit import kernel
from baccarat.game.cards import DECK
from baccarat.game.coup import MOST_CARDS
from baccarat.simulation.kernels.card_bets import CardBets, find_lines, new_codes
from baccarat.simulation.kernels.dealer import (
    MOST_COUPS,
    NO_CARD,
    Array,
    Dealing,
    Shoes,
    deal_shoes,
    new_shoes,
)
from baccarat.simulation.kernels.dresser import Wardrobe, dress
from baccarat.simulation.kernels.lanes import LANES

BLOCK = 4096
"""Shoes dealt from one random stream."""
BATCH = 128
"""Shoes that make one observation for the standard error, in all but short runs."""
HIGHEST_COUNT = 15

_DECK_SIZE = len(DECK)


class Sums(NamedTuple):
    """Integers alone, so that adding them in any grouping gives the same answer."""

    totals: Array
    """Coups, and batches."""
    lines: Array
    """By bet and line."""
    squares: Array
    """By bet and two lines: the sum over batches of the product of their counts."""
    by_count: Array
    """By true count and code."""


class Count(NamedTuple):
    used: bool
    tags: Array
    """By card, times `scale`."""
    scale: int
    trigger: int
    trigger_scale: int


@kernel(_nrt=False, error_model="numpy")
def count_codes(ends: Array, coups: int, lanes: int, seen: Array) -> None:
    """`seen` has a row for each lane, or one for all."""
    if len(seen) == 1 and lanes == LANES:
        row = seen[0]
        for coup in range(coups):
            for lane in range(LANES):
                row[np.uint16(ends[coup, lane])] += 1
    else:
        for coup in range(coups):
            for lane in range(lanes):
                seen[lane if len(seen) > 1 else 0, ends[coup, lane]] += 1


@kernel(error_model="numpy")
def close_batches(seen: Array, batches: int, lines: Array, sums: Sums, all_coups: bool) -> None:
    counts = np.zeros(sums.lines.shape[1], np.int64)
    for batch in range(min(batches, len(seen))):
        sums.totals[1] += 1
        for bet in range(len(lines)):
            counts[:] = 0
            for code in range(1, lines.shape[1]):
                if lines[bet, code] >= 0:
                    counts[lines[bet, code]] += seen[batch, code]
            sums.totals[0] += counts.sum() * (all_coups and bet == 0)
            for first in range(len(counts)):
                sums.lines[bet, first] += counts[first]
                for second in range(len(counts) if counts[first] else 0):
                    sums.squares[bet, first, second] += counts[first] * counts[second]
    seen[:] = 0


@kernel(error_model="numpy")
def keep_count(
    count: Count, size: int, shoes: Shoes, own_codes: Array, coups: int, lanes: int, sums: Sums
) -> None:
    """Wipe the coups that are not bet. Indexes are unsigned, so Numba does not check their sign."""
    ends, cards, tags, by_count = shoes.ends, shoes.cards, count.tags, sums.by_count
    running, unseen, dealt = np.empty(LANES, np.int64), np.empty(LANES, np.int64), 0
    for lane in range(lanes):
        turned = cards[MOST_COUPS, 0, lane]
        running[lane], unseen[lane] = tags[turned], size - (turned != NO_CARD)
    for coup in range(coups):
        for lane in range(lanes):
            code = np.uint16(ends[coup, lane])
            if code == 0:
                continue
            per_deck, of = running[lane] * _DECK_SIZE, unseen[lane] * count.scale
            row = int(min(max(per_deck / of + HIGHEST_COUNT, 0.0), 2.0 * HIGHEST_COUNT))
            by_count[np.uint32(row), code] += 1
            betting = per_deck * count.trigger_scale >= count.trigger * of
            ends[coup, lane] = code * betting
            for bet in range(len(own_codes)):
                by_count[np.uint32(row), np.uint16(own_codes[bet, coup, lane])] += 1
                own_codes[bet, coup, lane] *= betting
            change = 0
            for place in range(MOST_CARDS):
                change += tags[np.uint16(cards[coup, place, lane])]
            running[lane] += change
            unseen[lane] -= (
                4 + (cards[coup, 4, lane] != NO_CARD) + (cards[coup, 5, lane] != NO_CARD)
            )
            dealt += 1
    sums.totals[0] += dealt


@kernel(error_model="numpy")
def tally_blocks(
    states: Array,
    wanted: int,
    rules: Dealing,
    wardrobe: Wardrobe,
    card_bets: CardBets,
    count: Count,
    lines: Array,
    each_shoe: bool,
    sums: Sums,
) -> None:
    shoes, own_codes = new_shoes(), new_codes(card_bets)
    seen = np.zeros((LANES if each_shoe else 1, lines.shape[1]), np.int32)
    for done in range(0, wanted, LANES):
        state, lanes = states[done // BLOCK], min(LANES, wanted - done)
        coups = deal_shoes(state, rules, shoes, wardrobe.needed or count.used)
        if wardrobe.needed:
            dress(state, wardrobe, shoes, coups, rules.burns[0] >= 0)
            find_lines(card_bets, shoes, coups, own_codes)
        if count.used:
            keep_count(count, rules.up_to[9], shoes, own_codes, coups, lanes, sums)
        count_codes(shoes.ends, coups, lanes, seen)
        for bet in range(len(own_codes)):
            count_codes(own_codes[bet], coups, lanes, seen)
        if each_shoe or (done + lanes) % BATCH == 0 or done + lanes == wanted:
            close_batches(seen, lanes, lines, sums, not count.used)
