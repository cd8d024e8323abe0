"""Keeping counts: for each coup, whether the count calls for a bet, and its row of the table."""

import numpy as np

from baccarat.common.jit import compile_apart, kernel, loop
from baccarat.game.cards import DECK
from baccarat.game.coup import MOST_CARDS
from baccarat.simulation.counts import HIGHEST_COUNT
from baccarat.simulation.kernels.arrays import Array, Record
from baccarat.simulation.kernels.dealer import BURN, NO_CARD, Shoes
from baccarat.simulation.kernels.lanes import LANES, load, look_up, plus, store

KINDS = NO_CARD + 1
COUNT = np.dtype(
    [
        ("calls", np.int64),  # the plane that says where it calls for a bet
        ("rows", np.int64),  # the plane for the row, from 0 for the lowest
        ("running", np.bool_),  # whether it goes by the running count, and not the true one
        ("middle", np.float64),  # the count in the middle row
        ("tags", np.int32, KINDS * KINDS),  # for each two cards, times `scale`
        # These hold whole numbers, and their products stay below 2**53, so floats are exact.
        ("scale", np.float64),
        ("trigger", np.float64),  # times `trigger_scale`
        ("trigger_scale", np.float64),
    ],
    align=True,
)

_DECK_SIZE = float(len(DECK))


@kernel(error_model="numpy")
def keep_count(count: Record, size: int, shoes: Shoes, coups: int) -> None:
    """`count` is a COUNT, and `size` the cards in a full shoe."""
    changes, unseen = np.empty((coups + 1, LANES), np.int32), np.empty((coups, LANES), np.uint16)
    _find_changes(
        count.tags, size, shoes.cards, changes, unseen, np.empty((3 * coups, LANES), np.uint16)
    )
    calls, rows = shoes.planes[count.calls].reshape(-1), shoes.planes[count.rows].reshape(-1)
    running = np.empty((coups + 1) * LANES)
    _judge(count, changes.reshape(-1), running, unseen.reshape(-1), calls, rows)


@loop
def _find_changes(
    tags: Array, size: int, cards: Array, changes: Array, unseen: Array, twos: Array
) -> None:
    """Before each coup: the cards unseen, and how the count has changed since the last."""
    compile_apart()
    no_card = plus(NO_CARD, 0)
    left = size + (no_card > load(cards, BURN * MOST_CARDS))
    for coup in range(len(unseen)):
        store(unseen, coup, left)
        first = coup * MOST_CARDS
        left = left - 4 + (no_card > load(cards, first + 4)) + (no_card > load(cards, first + 5))
        for nth in range(3):
            at = first + 2 * nth
            store(twos, 3 * coup + nth, load(cards, at) * KINDS + load(cards, at + 1))
    store(changes, 0, look_up(cards, BURN * MOST_CARDS, tags[NO_CARD * KINDS :]))
    for coup in range(len(unseen)):
        at = 3 * coup
        change = look_up(twos, at, tags) + look_up(twos, at + 1, tags) + look_up(twos, at + 2, tags)
        store(changes, coup + 1, change)


@loop
def _judge(
    count: Record, changes: Array, running: Array, unseen: Array, calls: Array, rows: Array
) -> None:
    """The arrays are flat, since one long loop is what the compiler turns into vectors."""
    scale, trigger, trigger_scale = count.scale, count.trigger, count.trigger_scale
    lowest, by_deck = HIGHEST_COUNT - count.middle, not count.running
    for at in range(LANES):
        running[at] = 0
    for at in range(len(unseen)):
        running[at + LANES] = running[at] + changes[at]
    for at in range(len(unseen)):
        top = running[at + LANES] * _DECK_SIZE
        bottom = (np.float64(unseen[at]) if by_deck else _DECK_SIZE) * scale
        row = top / bottom + lowest  # past the end of a shoe, this may be no number
        row = row if row > 0 else 0.0
        rows[at] = np.int32(row if row < 2 * HIGHEST_COUNT else 2.0 * HIGHEST_COUNT)
        calls[at] = top * trigger_scale >= trigger * bottom
