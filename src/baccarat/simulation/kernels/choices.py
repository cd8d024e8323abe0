"""Which bet a system makes on each coup, and how it falls. That never depends on money.

Each coup has a *symbol*, which holds all that the system can tell about it. The system's position
and the symbol give an *outcome*, which is a line of one of its bets or no bet, and a new position.
"""

from typing import NamedTuple

import numpy as np

from baccarat.common.jit import compile_apart, kernel, loop
from baccarat.simulation.kernels.arrays import Array
from baccarat.simulation.kernels.dealer import MOST_COUPS, Shoes
from baccarat.simulation.kernels.lanes import LANES, load, look_up, store

CHOOSER = np.dtype(
    [
        ("first_digit", np.int64),  # its rows of `Choosers.digits`
        ("last_digit", np.int64),
        ("start", np.int64),  # positions
        ("stopped", np.int64),
        ("fixed", np.bool_),  # if it goes by the codes alone, its symbols are its outcomes
    ]
)


class Choosers(NamedTuple):
    """`preparing.choices` fills it, for all the systems."""

    each: Array
    """By system, a CHOOSER."""
    planes: Array
    digits: Array
    """A symbol has a digit for each of those planes. This is its worth, by the plane's value."""
    cells: Array
    """By position plus symbol: the outcome, and above its 32 bits the next position."""


class Choices(NamedTuple):
    """One system's, for a round."""

    outcomes: Array
    """By coup and lane, as one index."""
    stopped: Array
    """By lane: whether it stopped for its losses."""
    cells: Array
    """Room to work."""


@kernel()
def new_choices() -> Choices:
    return Choices(
        np.empty(MOST_COUPS * LANES, np.uint16),
        np.empty(LANES, np.int32),
        np.empty(LANES, np.int32),
    )


@loop
def choose_bets(choosers: Choosers, system: int, shoes: Shoes, coups: int, found: Choices) -> None:
    compile_apart()
    chooser, outcomes = choosers.each[system], found.outcomes
    for digit in range(chooser.first_digit, chooser.last_digit):
        plane, adds = shoes.planes[choosers.planes[digit]], choosers.digits[digit]
        earlier = -int(digit > chooser.first_digit)
        for coup in range(coups):
            store(outcomes, coup, look_up(plane, coup, adds) + (load(outcomes, coup) & earlier))
    store(found.stopped, 0, chooser.start)
    position = load(found.stopped, 0)
    for coup in range(0 if chooser.fixed else coups):  # the end of a shoe changes nothing
        store(found.cells, 0, position + load(outcomes, coup))
        outcome, position = look_up(found.cells, 0, choosers.cells)
        store(outcomes, coup, outcome)
    store(found.stopped, 0, position == chooser.stopped)
