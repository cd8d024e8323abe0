"""Giving ranks and suits to cards that were dealt by value, for the bets and counts that need them.

Each becomes a random card of its value that is still in that shoe, so the coups stay as they were.
A seed's figures fix the order of the draws: shoe by shoe, and card by card.
"""

from typing import NamedTuple

import numpy as np

from baccarat.common.jit import compile_apart, inlined, kernel, loop
from baccarat.game.coup import MOST_CARDS
from baccarat.simulation.kernels.arrays import Array, signed, unsigned
from baccarat.simulation.kernels.dealer import BURN, NO_CARD, Shoes
from baccarat.simulation.kernels.lanes import (
    LANES,
    Lanes,
    choose,
    load,
    look_up,
    plus,
    random_lanes,
    store,
)

_STREAM = 4
"""The first of the state's rows that these draws use."""
_SPARE_ROWS = 16
"""Of random bits: 512 draws, in place of those that are biased. A round has about five of them."""
_BACKWARDS = unsigned(LANES - 1)
"""Each row of bits is used from its end."""


class WholeCards(NamedTuple):
    """`preparing.codes` fills it. Cards are numbered as in `DECK`."""

    needed: bool
    pool: Array
    """Every card of the shoe in order of value, and then NO_CARD. They
    are 64 bits wide, since a store holds up any load from the same word."""
    starts: Array
    """Where each value begins in that, and where the last ends."""
    choices: Array
    """By place in the pool: the cards of that value from there on."""
    pairs: Array
    """The pair that two cards make: a number for its rank and kind, or 0."""
    pairings: Array
    """By Player's pair and Banker's."""
    codes: Array
    """What replaces each `end_code`, by pairing."""


@inlined
def _number_card(cards: Array, at: int, live: Lanes, none: int, fronts: Array) -> Lanes:
    """Put its place in the pool for its value. Returns -1 in each lane that has a card."""
    value, place = load(cards, at), plus(0, 0)
    for each in range(len(fronts)):
        front, same = load(fronts, each), value == each
        store(fronts, each, front - same)
        place = place | (front & same)
    dealt = live & (plus(NO_CARD, 0) > value)
    store(cards, at, choose(dealt, place, none))
    return dealt


@loop
def _number_cards(
    whole: WholeCards, shoes: Shoes, coups: int, fronts: Array, counts: Array
) -> None:
    """The first card of a value takes that value's first place in the pool, and so on."""
    for value in range(len(fronts)):
        store(fronts, value, whole.starts[value])
    none = whole.starts[len(fronts)]
    count = plus(0, 0) - _number_card(shoes.cards, BURN * MOST_CARDS, plus(-1, 0), none, fronts)
    for coup in range(coups):
        live = load(shoes.codes, coup) > 0
        for place in range(MOST_CARDS):
            count = count - _number_card(shoes.cards, coup * MOST_CARDS + place, live, none, fronts)
    store(counts, 0, count)


@loop
def _choose(places: Array, rows: int, choices: Array, bits: Array, used: int, chosen: Array) -> int:
    """For each of a lane's places, one of its choices (Lemire). Returns the bits used."""
    compile_apart()
    for row in range(rows):
        place = places[unsigned(row * LANES)]
        size = unsigned(choices[place])
        product = bits[used ^ _BACKWARDS] * size
        while np.uint16(product) < size and np.uint16(product) < unsigned(0x10000) % size:
            used += unsigned(1)
            product = bits[used ^ _BACKWARDS] * size
        chosen[place], used = product >> unsigned(16), used + unsigned(size > 0)
    return used


@loop
def _swap(pool: Array, chosen: Array, drawn: Array) -> None:
    """Apart from choosing, so that no load waits to learn where a store will go."""
    compile_apart()
    for place in range(len(pool)):
        other = unsigned(place) + chosen[place]
        pool[place], pool[other] = pool[other], pool[place]
    for place in range(len(pool)):
        drawn[place], chosen[place] = pool[place], 0


@kernel(error_model="numpy")
def _draw_cards(whole: WholeCards, shoes: Shoes, coups: int, bits: Array) -> int:
    """Each lane shuffles the pool as the last one left it. Returns the bits used."""
    places, pool, used = shoes.cards.reshape(-1), whole.pool.copy(), unsigned(0)
    chosen, drawn = np.zeros(len(pool), np.uint16), np.empty((LANES, len(pool)), np.uint16)
    for lane in range(LANES):
        for first, rows in ((BURN * MOST_CARDS, 1), (0, shoes.lengths[lane] * MOST_CARDS)):
            used = _choose(places[first * LANES + lane :], rows, whole.choices, bits, used, chosen)
        _swap(pool, chosen, drawn[lane])
    _name_cards(shoes.cards, coups, drawn, (np.arange(LANES) * len(pool)).astype(np.uint16))
    return int(signed(used))


@loop
def _name_cards(cards: Array, coups: int, drawn: Array, lane_starts: Array) -> None:
    for first, rows in ((BURN * MOST_CARDS, 1), (0, coups * MOST_CARDS)):
        for row in range(first, first + rows):
            store(cards, row, load(cards, row) + load(lane_starts, 0))
        for row in range(first, first + rows):
            store(cards, row, look_up(cards, row, drawn))


@loop
def _name_pairs(whole: WholeCards, shoes: Shoes, coups: int, keys: Array) -> None:
    """Each stage goes through all the coups, so that its keys are ready before they are read."""
    cards, players, bankers = shoes.cards, keys[0], keys[1]
    for coup in range(coups):
        for hand in range(2):
            at = coup * MOST_CARDS + hand
            store(keys[hand], coup, load(cards, at) * len(whole.pairs) + load(cards, at + 2))
    for coup in range(coups):
        player, banker = look_up(players, coup, whole.pairs), look_up(bankers, coup, whole.pairs)
        store(players, coup, player * len(whole.pairings) + banker)
    for coup in range(coups):
        pairing = look_up(players, coup, whole.pairings)
        store(players, coup, load(shoes.codes, coup) * whole.codes.shape[1] + pairing)
    for coup in range(coups):
        store(shoes.codes, coup, look_up(players, coup, whole.codes))


@loop
def _make_bits(state: Array, bits: Array, first: int, last: int) -> None:
    for row in range(first, last):
        store(bits, row, random_lanes(state, _STREAM))


@kernel(error_model="numpy")
def draw_whole_cards(state: Array, whole: WholeCards, shoes: Shoes, coups: int) -> None:
    fronts, counts = np.empty((len(whole.starts) - 1, LANES), np.uint16), np.empty(LANES, np.uint16)
    _number_cards(whole, shoes, coups, fronts, counts)
    rows = -(-signed(counts.sum()) // LANES)
    bits = np.empty((rows + _SPARE_ROWS) * LANES, np.uint16)
    _make_bits(state, bits, 0, rows)
    _make_bits(state.copy(), bits, rows, rows + _SPARE_ROWS)  # the stream gives only what is used
    used = _draw_cards(whole, shoes, coups, bits)
    _make_bits(state, bits, rows, -(-used // LANES))
    _name_pairs(whole, shoes, coups, np.empty((2, coups, LANES), np.uint16))
