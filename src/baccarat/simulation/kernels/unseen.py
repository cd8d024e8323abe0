"""The cards not yet seen before each coup."""

import numpy as np

from baccarat.common.jit import kernel
from baccarat.game.coup import MOST_CARDS
from baccarat.simulation.kernels.arrays import Array
from baccarat.simulation.kernels.dealer import BURN, NO_CARD, Shoes
from baccarat.simulation.kernels.lanes import LANES


@kernel()
def list_unseen(shoes: Shoes, columns: Array, full: Array) -> Array:
    """A row for each coup, shoe after shoe. `columns` says where each card is counted."""
    unseen, left, row = np.empty((shoes.lengths.sum(), len(full))), full.copy(), 0
    for lane in range(LANES):
        for column in range(len(full)):
            left[column] = full[column]
        if shoes.cards[BURN, 0, lane] != NO_CARD:
            left[columns[shoes.cards[BURN, 0, lane]]] -= 1
        for coup in range(shoes.lengths[lane]):
            for column in range(len(full)):
                unseen[row, column] = left[column]
            for place in range(MOST_CARDS):
                if shoes.cards[coup, place, lane] != NO_CARD:
                    left[columns[shoes.cards[coup, place, lane]]] -= 1
            row += 1
    return unseen
