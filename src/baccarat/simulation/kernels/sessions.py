"""Sessions of systems: 32 side by side, each system on the same cards."""

from typing import NamedTuple

import numpy as np

from baccarat.common.jit import kernel
from baccarat.simulation.kernels.arrays import Array
from baccarat.simulation.kernels.choices import Choosers, choose_bets, new_choices
from baccarat.simulation.kernels.dealer import MOST_COUPS, Shoes
from baccarat.simulation.kernels.lanes import LANES
from baccarat.simulation.kernels.money import (
    Group,
    begin_sessions,
    end_sessions,
    new_carried,
    play_round,
)
from baccarat.simulation.kernels.roads import AskRoads, ask_roads
from baccarat.simulation.kernels.rounds import Rounds, deal_round
from baccarat.simulation.kernels.stakes import Stakes
from baccarat.simulation.kernels.tally import (
    FlatBets,
    Sums,
    close_batches,
    new_batches,
    tally_round,
)
from baccarat.simulation.terms import Terms


class Played(NamedTuple):
    sessions: Array
    """By system and session, a SESSION."""
    balances: Array
    """By system, session and point of the bands, for as many of the first sessions as it holds."""


@kernel()
def _group(played: Played, system: int, first: int) -> Group:
    last = first + LANES
    return Group(system, played.sessions[system, first:last], played.balances[system, first:last])


@kernel(error_model="numpy")
def play_sessions(
    states: Array,
    rounds: Rounds,
    roads: AskRoads,
    choosers: Choosers,
    stakes: Stakes,
    terms: Terms,
    bets: FlatBets,
    shoes: Shoes,
    sums: Sums,
    played: Played,
) -> None:
    """`states` has one for each 32 sessions."""
    count, size = played.sessions.shape
    batches, choices, carried = new_batches(bets), new_choices(), new_carried(count)
    wanted, left = np.empty(LANES, np.uint16), np.empty(LANES, np.int64)
    for first in range(0, size, LANES):
        lanes, shoe = min(LANES, size - first), 0
        for lane in range(LANES):
            left[lane] = terms.coups * (lane < lanes)
        for system in range(count):
            begin_sessions(carried, system)
        while left.any() and shoe < terms.shoes:
            for lane in range(LANES):
                wanted[lane] = min(left[lane], MOST_COUPS)
            coups = deal_round(states[first // LANES], rounds, shoes, wanted)
            tally_round(bets, shoes, coups, batches, sums)
            ask_roads(roads, shoes, coups)
            for system in range(count):
                choose_bets(choosers, system, shoes, coups, choices)
                play_round(
                    stakes, terms, _group(played, system, first), choices, shoes.lengths, carried
                )
            for lane in range(LANES):
                left[lane] -= shoes.lengths[lane]
            shoe += 1
        close_batches(bets, batches, lanes, sums)
        for system in range(count):
            end_sessions(terms, _group(played, system, first), carried)
