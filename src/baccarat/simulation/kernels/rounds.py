"""A round: a shoe in each lane, with every plane that the job needs filled in."""

from typing import NamedTuple

from baccarat.common.jit import kernel
from baccarat.simulation.kernels.arrays import Array
from baccarat.simulation.kernels.card_bets import CardBets, find_lines
from baccarat.simulation.kernels.counts import keep_count
from baccarat.simulation.kernels.dealer import MOST_COUPS, Dealing, Shoes, deal_shoes
from baccarat.simulation.kernels.lanes import any_set, least, load, store
from baccarat.simulation.kernels.whole_cards import WholeCards, draw_whole_cards


class Rounds(NamedTuple):
    """How to deal one."""

    rules: Dealing
    keep_cards: bool
    whole_cards: WholeCards
    card_bets: CardBets
    counts: Array
    """Each is a COUNT."""


@kernel(error_model="numpy")
def deal_round(state: Array, rounds: Rounds, shoes: Shoes, wanted: Array) -> int:
    """Each lane's shoe is cut short at the coups `wanted`. Returns the coups in the longest."""
    whole, most = rounds.whole_cards.needed, load(wanted, 0)
    if whole:  # each shoe's ranks depend on all the cards of the shoes before it
        store(wanted, 0, MOST_COUPS)
    coups = deal_shoes(state, rounds.rules, shoes, rounds.keep_cards, wanted)
    store(wanted, 0, most)
    if whole:
        draw_whole_cards(state, rounds.whole_cards, shoes, coups)
    if any_set(load(shoes.lengths, 0) > most):
        store(shoes.lengths, 0, least(load(shoes.lengths, 0), most))
        for coup in range(coups):
            store(shoes.codes, coup, load(shoes.codes, coup) & (most > coup))
    if len(rounds.card_bets.planes):
        find_lines(rounds.card_bets, shoes, coups)
    for count in range(len(rounds.counts)):
        keep_count(rounds.counts[count], rounds.rules.up_to[9], shoes, coups)
    return coups
