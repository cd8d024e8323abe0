"""The line that each coup reaches, for bets that look at cards.

Other bets share one code for a coup. These have too many outcomes between them for that, so each
has codes of its own: one for each of its lines.
"""

from typing import NamedTuple

import numpy as np

from baccarat.common.jit import inlined, kernel
from baccarat.game.coup import MOST_CARDS
from baccarat.simulation.kernels.dealer import MOST_COUPS, NO_CARD, Array, Shoes
from baccarat.simulation.kernels.lanes import LANES


class CardBets(NamedTuple):
    """`card_tables.py` fills it. All the bets' lines are numbered through, and their `has` too."""

    first_code: Array
    first_line: Array
    """By bet, and then where the last one ends."""
    first_has: Array
    """The same by line."""
    others_hold: Array
    """By shared code and line: whether its other tests hold."""
    player_drew: Array
    """By shared code."""
    looks: Array
    """By `has`, whether Player drew, and place in dealing order."""
    groups: Array
    """By `has` and card: its group, from 1, or 0 if it is not counted."""
    accepts: Array
    """By `has`, the largest group, and the cards looked at."""


@kernel()
def new_codes(bets: CardBets) -> Array:
    """By bet, coup and lane."""
    return np.zeros((len(bets.first_code), MOST_COUPS, LANES), np.int16)


@inlined
def _holds(bets: CardBets, has: int, drew: int, cards: Array, coup: int, lane: int) -> bool:
    sizes = largest = dealt = 0  # four bits of `sizes` for each group
    for place in range(MOST_CARDS):
        card = np.uint16(cards[coup, place, lane])
        if bets.looks[has, drew, place] and card != NO_CARD:
            group = int(bets.groups[has, card])
            sizes, dealt = sizes + (int(group > 0) << 4 * group), dealt + 1
            largest = max(largest, sizes >> 4 * group & 15)
    return bool(bets.accepts[has, largest, dealt])


@kernel(_nrt=False, error_model="numpy")
def find_lines(bets: CardBets, shoes: Shoes, coups: int, codes: Array) -> None:
    """Fill `codes` from dressed shoes. It is 0 where a shoe is over."""
    for bet in range(len(codes)):
        first, last = bets.first_line[bet], bets.first_line[bet + 1]
        for coup in range(coups):
            for lane in range(LANES):
                shared, line = np.uint16(shoes.ends[coup, lane]), first
                drew = bets.player_drew[shared]
                while line < last:
                    has, end = bets.first_has[line], bets.first_has[line + 1]
                    if bets.others_hold[shared, line]:
                        while has < end and _holds(bets, has, drew, shoes.cards, coup, lane):
                            has += 1
                        if has == end:
                            break
                    line += 1
                codes[bet, coup, lane] = (bets.first_code[bet] + line - first) * (shared != 0)
