"""The fast dealer's shoes as Python sees them."""

from collections.abc import Iterator

import numpy as np

from baccarat.game.cards import DECK
from baccarat.game.coup import Coup, deal_coup, remembering
from baccarat.game.rules import RuleSet
from baccarat.simulation.kernels.dealer import NO_CARD, Array, Shoes, deal_shoes, new_shoes
from baccarat.simulation.kernels.dresser import dress
from baccarat.simulation.kernels.lanes import LANES
from baccarat.simulation.kernels.tally import BLOCK
from baccarat.simulation.tables import dealing_of, meanings_of, streams


def rounds(rules: RuleSet, state: Array, whole_cards: bool) -> Iterator[tuple[Shoes, int]]:
    """A stream's shoes, 32 at a time without end, with the coups in the longest."""
    dealing, shoes = dealing_of(rules), new_shoes()
    wardrobe = meanings_of(rules, (), whole_cards).wardrobe
    while True:
        coups = deal_shoes(state, dealing, shoes, True)
        if whole_cards:
            dress(state, wardrobe, shoes, coups, rules.burn)
        yield shoes, coups


def lane_cards(shoes: Shoes, coups: int, lane: int) -> Array:
    """A row of card numbers for each of one shoe's coups."""
    return shoes.cards[: np.count_nonzero(shoes.ends[:coups, lane]), :, lane].copy()


def coups_from(cards: Array, rules: RuleSet) -> list[Coup]:
    dealt = (tuple(DECK[n] for n in row if n != NO_CARD) for row in cards.tolist())
    return list(map(remembering(rules), (deal_coup(each, rules.tableau) for each in dealt)))


def dealt_shoes(rules: RuleSet, seed: int, count: int) -> Iterator[list[Coup]]:
    """The very shoes that flat bets and counts are played on, for this seed."""
    for first in range(0, count, BLOCK):
        dealt = rounds(rules, streams(seed, "shoes", [first // BLOCK])[0], whole_cards=True)
        for done, (shoes, coups) in zip(
            range(first, min(first + BLOCK, count), LANES), dealt, strict=False
        ):
            for lane in range(min(LANES, count - done)):
                yield coups_from(lane_cards(shoes, coups, lane), rules)
