"""Asking a derived road, before each coup, which side's win would put red on it."""

from typing import NamedTuple

from baccarat.common.jit import loop
from baccarat.simulation.kernels.arrays import Array
from baccarat.simulation.kernels.dealer import Shoes
from baccarat.simulation.kernels.lanes import choose, look_up, plus, store

NEITHER, PLAYER, BANKER = range(3)


class AskRoads(NamedTuple):
    """`preparing.rounds` fills it."""

    planes: Array
    backs: Array
    """By road: how many streaks it looks back."""
    winners: Array
    """By code. A tie is NEITHER."""
    red_goes_on_if_level: bool
    """Whether red is the streak's own side, when it is as long as the one that it is set against.
    At any other length it is the reverse."""


@loop
def ask_roads(roads: AskRoads, shoes: Shoes, coups: int) -> None:
    for road in range(len(roads.planes)):
        plane, back = shoes.planes[roads.planes[road]], roads.backs[road]
        last = streak = one_back = two_back = three_back = plus(0, 0)
        for coup in range(coups):
            winner = look_up(shoes.codes, coup, roads.winners)
            earlier = one_back if back == 1 else two_back if back == 2 else three_back
            goes_on = (streak == earlier) ^ (int(roads.red_goes_on_if_level) - 1)
            store(plane, coup, choose(goes_on, last, PLAYER + BANKER - last) & (earlier > 0))
            decided = winner > NEITHER
            begins = decided & ((winner == last) ^ -1)
            three_back = choose(begins, two_back, three_back)
            two_back = choose(begins, one_back, two_back)
            one_back = choose(begins, streak, one_back)
            streak, last = choose(begins, 1, streak - decided), choose(decided, winner, last)
