"""Giving ranks and suits to cards that were dealt by value, for the bets and counts that need them.

Each gets a random card of its value that is still in that shoe, so the coups stay as they were.
"""

from typing import NamedTuple

import numpy as np

from baccarat.common.jit import inlined, kernel
from baccarat.game.coup import MOST_CARDS
from baccarat.simulation.kernels.dealer import MOST_COUPS, NO_CARD, Array, Shoes
from baccarat.simulation.kernels.lanes import LANES, random_lanes, store


class Wardrobe(NamedTuple):
    """`tables.Meanings` fills it. Cards are numbered as in `DECK`."""

    needed: bool
    by_value: Array
    """Every card of the shoe, in order of value."""
    starts: Array
    """Where each value begins in that, and where the last ends."""
    kinds: Array
    """The kind of pair that two cards make."""
    ranks: Array
    pairings: Array
    """By Player's kind, Banker's, and whether their first cards share a rank."""
    codes: Array
    """What replaces each `end_code`, by pairing."""


@inlined
def _pick(state: Array, bits: Array, size: int) -> int:
    """Exactly evenly below `size`. The last of `bits` counts how many of the others are unused."""
    while True:
        if bits[LANES] == 0:
            store(bits, 0, random_lanes(state, 4))
            bits[LANES] = LANES
        bits[LANES] -= 1
        product = np.int64(bits[bits[LANES]]) * size
        if product & 0xFFFF >= size or product & 0xFFFF >= 0x10000 % size:
            return int(product >> 16)


@kernel(error_model="numpy")
def dress(state: Array, wardrobe: Wardrobe, shoes: Shoes, coups: int, burned: bool) -> None:
    pool, taken = wardrobe.by_value.copy(), wardrobe.starts.copy()
    bits, cards = np.zeros(LANES + 1, np.uint16), shoes.cards
    for lane in range(LANES):
        taken[:] = wardrobe.starts
        for step in range(-1 if burned else 0, coups):
            coup = MOST_COUPS if step < 0 else step
            if step >= 0 and shoes.ends[coup, lane] == 0:
                break
            for place in range(1 if step < 0 else MOST_CARDS):
                value = cards[coup, place, lane]
                if value == NO_CARD:
                    break
                front = taken[value]
                chosen = front + _pick(state, bits, wardrobe.starts[value + 1] - front)
                card = pool[chosen]
                pool[chosen], pool[front], taken[value] = pool[front], card, front + 1
                cards[coup, place, lane] = card
            if step >= 0:
                first, second = cards[coup, 0, lane], cards[coup, 1, lane]
                pairing = wardrobe.pairings[
                    wardrobe.kinds[first, cards[coup, 2, lane]],
                    wardrobe.kinds[second, cards[coup, 3, lane]],
                    np.int64(wardrobe.ranks[first] == wardrobe.ranks[second]),
                ]
                shoes.ends[coup, lane] = wardrobe.codes[shoes.ends[coup, lane], pairing]
