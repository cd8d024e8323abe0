"""The line that each coup reaches, for bets that look at cards.

Other bets share one code for a coup. These have too many outcomes between them for that, so each
has a plane of its own, which holds its line's number, or 0 once the shoe is over.
"""

from typing import NamedTuple

import numpy as np

from baccarat.common.jit import compile_apart, inlined, kernel, loop
from baccarat.game.coup import MOST_CARDS
from baccarat.simulation.kernels.arrays import Array, Record
from baccarat.simulation.kernels.dealer import MOST_COUPS, NO_CARD, Shoes
from baccarat.simulation.kernels.lanes import LANES, Lanes, choose, load, look_up, plus, store

FLAGS = 15
"""Lines whose other tests are looked up together, a bit for each. One more bit is for a draw."""
PLAYER_DREW = 1 << FLAGS

HAS = np.dtype(
    [
        ("groups", np.int64),  # its row of `CardBets.groups`
        ("sorts", np.bool_),  # whether it counts cards in more than one group
        ("looks", np.uint8, (2, MOST_CARDS)),  # by whether Player drew, and place in dealing order
        ("accepts", np.uint16, MOST_CARDS + 1),  # by cards looked at: a bit for each largest group
    ]
)


class CardBets(NamedTuple):
    """`preparing.card_bets` fills it. The bets' lines are numbered through, and their `has` too."""

    planes: Array
    first_line: Array
    """By bet, and then where the last one ends."""
    first_has: Array
    """The same by line."""
    flags: Array
    """For each FLAGS lines, by shared code: whose other tests hold, and PLAYER_DREW."""
    tests: Array
    """Each is a HAS."""
    groups: Array
    """For each way of counting cards, by card: its group, from 1, or 0 if it is not counted."""
    places: Array
    """For each of those, by place in dealing order: whether any test looks there."""


@inlined
def _holds(has: Record, drew: Lanes, cards: Array, groups: Array, coup: int, kept: Array) -> Lanes:
    """`groups` is by place, coup and lane."""
    dealt, largest = plus(0, 0), plus(0, 0)
    for place in range(MOST_CARDS):
        store(kept, place, 0)
        if not (has.looks[0, place] or has.looks[1, place]):
            continue
        looked = choose(drew, -np.int16(has.looks[1, place]), -np.int16(has.looks[0, place]))
        looked = looked & (plus(NO_CARD, 0) > load(cards, coup * MOST_CARDS + place))
        group = load(groups, place * MOST_COUPS + coup) & looked
        dealt = dealt - looked
        if not has.sorts:
            largest = largest + group
            continue
        size = plus(1, 0)
        for earlier in range(place):
            size = size - (load(kept, earlier) == group)
        store(kept, place, group)
        largest = choose((group > 0) & (size > largest), size, largest)
    accepts = plus(0, 0)
    for count in range(MOST_CARDS + 1):
        accepts = accepts | ((dealt == count) & has.accepts[count])
    return ((accepts >> largest) & 1) == 1


@kernel(error_model="numpy")
def find_lines(bets: CardBets, shoes: Shoes, coups: int) -> None:
    groups = np.empty((len(bets.groups), MOST_CARDS, MOST_COUPS, LANES), np.uint16)
    flags = np.empty((len(bets.flags), MOST_COUPS, LANES), np.uint16)
    kept = np.empty((MOST_CARDS, LANES), np.uint16)
    for way in range(len(groups)):
        for place in range(MOST_CARDS):
            table, found = bets.groups[way], groups[way, place]
            for coup in range(coups if bets.places[way, place] else 0):
                store(found, coup, look_up(shoes.cards, coup * MOST_CARDS + place, table))
    for lines in range(len(flags)):
        table, found = bets.flags[lines], flags[lines]
        for coup in range(coups):
            store(found, coup, look_up(shoes.codes, coup, table))
    _find_lines(bets, shoes, coups, groups, flags, kept)


@loop
def _find_lines(
    bets: CardBets, shoes: Shoes, coups: int, groups: Array, flags: Array, kept: Array
) -> None:
    compile_apart()
    for bet in range(len(bets.planes)):
        first, last = bets.first_line[bet], bets.first_line[bet + 1]
        for coup in range(coups):
            drew = (load(flags, coup) >> FLAGS) == 1
            reached = plus(last - first + 1, 0)
            for line in range(last - 1, first - 1, -1):
                met = (load(flags[line // FLAGS], coup) & (1 << line % FLAGS)) > 0
                for test in range(bets.first_has[line], bets.first_has[line + 1]):
                    has = bets.tests[test]
                    met = met & _holds(has, drew, shoes.cards, groups[has.groups], coup, kept)
                reached = choose(met, line - first + 1, reached)
            store(shoes.planes[bets.planes[bet]], coup, reached & (load(shoes.codes, coup) > 0))
