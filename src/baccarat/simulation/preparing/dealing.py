"""A rule set's shoe and tableau as the dealer needs them, and the random streams of a seed."""

from collections.abc import Iterable
from hashlib import shake_256
from itertools import accumulate

import numpy as np

from baccarat.game.cards import BY_VALUE, DECK
from baccarat.game.rules import RuleSet
from baccarat.game.shoe import burn_count, coups_after_cut_card
from baccarat.game.tableau import NATURAL
from baccarat.simulation.kernels.arrays import Array
from baccarat.simulation.kernels.dealer import STOOD, Dealing
from baccarat.simulation.kernels.lanes import GENERATORS, LANES


def streams(seed: int, kind: str, numbers: Iterable[int]) -> Array:
    """For each block, the state of its generators: four rows for values, four for whole cards."""
    size = 8 * GENERATORS * 8
    keys = (
        shake_256(f"baccarat simulate {seed} {kind} {n}".encode()).digest(size) for n in numbers
    )
    return np.frombuffer(b"".join(keys), "<u8").astype(np.uint64).reshape(-1, 8, GENERATORS)


def dealing_of(rules: RuleSet) -> Dealing:
    tableau, thirds = rules.tableau, {**{value: value for value in range(10)}, STOOD: None}
    banker = (
        sum(tableau.banker_draws(total, third) << bit for bit, third in thirds.items())
        for total in range(NATURAL)
    )
    return Dealing(
        up_to=value_starts(rules)[1:],
        burns=np.array([burn_count(card) if rules.burn else -1 for card in BY_VALUE]),
        before_cut_card=rules.decks * len(DECK) - rules.cut_card,
        after_cut_card=coups_after_cut_card(rules.ending, shows_first=False),
        after_cut_card_first=coups_after_cut_card(rules.ending, shows_first=True),
        player_draws=sum(tableau.player_draws(total) << total for total in range(NATURAL)),
        banker_draws=np.array([[row] * LANES for row in banker], np.int16),
    )


def value_starts(rules: RuleSet) -> Array:
    """Where each value begins in a shoe sorted by value, and where the last ends."""
    counts = (rules.decks * sum(card.value == value for card in DECK) for value in range(10))
    return np.array([0, *accumulate(counts)])
