"""Dealing 32 shoes side by side.

There is no shuffle. Each card is drawn by value from the counts of those not yet seen, which gives
every order the same chance. The burn cards that nobody sees stay among them, and only bring the
cut card nearer.
"""

from math import prod
from typing import NamedTuple

import numpy as np

from baccarat.common.jit import compile_apart, inlined, loop
from baccarat.game.coup import MOST_CARDS
from baccarat.game.tableau import NATURAL
from baccarat.simulation.kernels.arrays import Array, signed
from baccarat.simulation.kernels.lanes import (
    LANES,
    Lanes,
    any_set,
    below,
    choose,
    least,
    load,
    plus,
    random_lanes,
    store,
    times_high,
)

MOST_COUPS = 160
"""More than twelve decks can give."""
NO_CARD = 52
STOOD = 10
"""In place of the value of Player's third card."""
BURN = MOST_COUPS
"""Among the cards, the one turned up is the first of this extra coup."""
_NO_DRAW = 0x7FFF
_UNTIL_CUT_CARD = 1000


class Dealing(NamedTuple):
    """A rule set as the dealer needs it. `preparing.dealing` fills it."""

    up_to: Array
    """How many cards of the shoe have each value or less."""
    burns: Array
    """The cards burned after each value, or -1 if none is turned up."""
    before_cut_card: int
    after_cut_card: int
    after_cut_card_first: int
    player_draws: int
    """A bit for each total."""
    banker_draws: Array
    """By Banker's total and lane, a bit for each value of Player's third card, and for STOOD."""


class Draws(NamedTuple):
    """A coup's random draws. Each array is by row and lane."""

    places: Array
    """Of each card, among those unseen."""
    fractions: Array
    """For each two places, the high and the low half of what was left over."""
    size: Array


class Shoes(NamedTuple):
    """The latest 32 shoes, and room to deal them in."""

    planes: Array
    """By plane, coup and lane: the codes, and then whatever else is worked out for each coup."""
    codes: Array
    """The first plane: `end_code`, or 0 once that shoe is over."""
    cards: Array
    """By coup, place in dealing order and lane."""
    lengths: Array
    up_to: Array
    draws: Draws


@inlined
def end_code(player: Lanes, banker: Lanes, player_drew: Lanes, banker_drew: Lanes) -> Lanes:
    """From 1 to 400. A hand that drew is -1, and one that did not is 0."""
    return player + banker * 10 + (player_drew & 100) + (banker_drew & 200) + 1


def new_shoes(planes: int = 1) -> Shoes:
    def lanes(*shape: int) -> Array:
        """Each row in one line of the processor's cache."""
        room = np.zeros((prod(shape) + 1) * LANES, np.uint16)
        first = -room.ctypes.data % (LANES * room.itemsize) // room.itemsize
        return room[first : first - LANES or None].reshape(*shape, LANES)

    stack, cards = lanes(planes, MOST_COUPS), lanes(BURN + 1, MOST_CARDS)
    cards[:] = NO_CARD
    draws = Draws(lanes(MOST_CARDS), lanes(MOST_CARDS), lanes())
    return Shoes(stack, stack[0], cards, lanes(), lanes(9), draws)


@inlined
def _scale(high: Lanes, low: Lanes, size: Lanes) -> tuple[Lanes, Lanes, Lanes]:
    """A 32-bit fraction times `size`: the whole part, and the fraction that is left."""
    carried = times_high(low, size)
    middle = high * size + carried
    return times_high(high, size) - below(middle, carried), middle, low * size


@inlined
def _draw_places(state: Array, size: Lanes, draws: Draws, pairs: int) -> bool:
    """Draw places below `size`, `size - 1` and so on.

    This is Lemire's method, two draws from each 32 random bits. It is exactly even because a
    biased draw is thrown away, and then this returns False. Drawing all lanes again favours none.
    """
    doubt = plus(-1, 0)
    for row in range(0, 2 * pairs, 2):
        first, high, low = _scale(random_lanes(state, 0), random_lanes(state, 0), size - row)
        second, high, low = _scale(high, low, size - (row + 1))
        store(draws.places, row, first)
        store(draws.places, row + 1, second)
        store(draws.fractions, row, high)
        store(draws.fractions, row + 1, low)
        doubt = least(doubt, high)
    store(draws.size, 0, size)
    return not (any_set(below(doubt, 6)) and _biased(draws, pairs))  # 624 * 623 < 6 << 16


@loop
def _biased(draws: Draws, pairs: int) -> bool:
    for row in range(0, 2 * pairs, 2):
        for lane in range(LANES):
            high, low = draws.fractions[row, lane], draws.fractions[row + 1, lane]
            size = signed(draws.size[lane]) - row
            if high < 6 and (signed(high) << 16) + low < 2**32 % (size * (size - 1)):
                return True
    return False


@inlined
def _take(up_to: Array, place: Lanes, wanted: Lanes) -> Lanes:
    """Remove the card at this place among those unseen, and give its value; 0 if not wanted."""
    place = place | ((wanted ^ -1) & _NO_DRAW)
    value = plus(9, 0)
    for below_this in range(len(up_to)):
        count = load(up_to, below_this)
        within = count > place
        store(up_to, below_this, count + within)
        value = value + within
    return value & wanted


@inlined
def _take_four(up_to: Array, places: Array) -> tuple[Lanes, Lanes, Lanes, Lanes]:
    """`_take` four times over, but a count at a time, which keeps the work in registers."""
    a = b = c = d = plus(9, 0)
    at_a, at_b, at_c, at_d = load(places, 0), load(places, 1), load(places, 2), load(places, 3)
    for value in range(len(up_to)):
        count = load(up_to, value)
        count, a = count + (count > at_a), a + (count > at_a)
        count, b = count + (count > at_b), b + (count > at_b)
        count, c = count + (count > at_c), c + (count > at_c)
        count, d = count + (count > at_d), d + (count > at_d)
        store(up_to, value, count)
    return a, b, c, d


@inlined
def _last_digit(total: Lanes) -> Lanes:
    return least(total, total - 10)


@loop
def deal_shoes(state: Array, rules: Dealing, shoes: Shoes, keep_cards: bool, wanted: Array) -> int:
    """Returns the coups in the longest. It ends early only if every lane has what is `wanted`."""
    compile_apart()
    up_to, draws, cards, everywhere = shoes.up_to, shoes.draws, shoes.cards, plus(-1, 0)
    places, lengths = draws.places, plus(0, 0)
    for value in range(9):
        store(up_to, value, rules.up_to[value])
    unseen, to_cut_card = plus(rules.up_to[9], 0), plus(rules.before_cut_card, 0)
    if rules.burns[0] >= 0:
        while not _draw_places(state, unseen, draws, 1):
            continue
        turned = _take(up_to, load(places, 0), everywhere)
        store(cards, BURN * MOST_CARDS, turned)
        unseen = unseen - 1
        for value in range(10):
            to_cut_card = to_cut_card - ((turned == value) & (1 + rules.burns[value]))
    to_come, coup = plus(_UNTIL_CUT_CARD, 0), 0
    while any_set(to_come > 0) and any_set(load(wanted, 0) > lengths):
        live = to_come > 0
        if not _draw_places(state, choose(live, unseen, MOST_CARDS), draws, 3):
            continue
        first, second, third, fourth = _take_four(up_to, places)
        player, banker = _last_digit(first + third), _last_digit(second + fourth)
        no_natural = (plus(NATURAL, 0) > player) & (plus(NATURAL, 0) > banker)
        player_draws = no_natural & (((rules.player_draws >> player) & 1) == 1)
        row = plus(0, 0)
        for total in range(NATURAL):
            row = row | ((banker == total) & load(rules.banker_draws, total))
        row = row & no_natural
        banker_alone = (player_draws ^ -1) & ((row >> STOOD) == 1)
        fifth = _take(up_to, load(places, 4), player_draws | banker_alone)
        both_draw = player_draws & (((row >> fifth) & 1) == 1)
        sixth = _take(up_to, load(places, 5), both_draw)
        player = _last_digit(player + (fifth & player_draws))
        banker = _last_digit(banker + (fifth & banker_alone) + sixth)
        store(
            shoes.codes,
            coup,
            end_code(player, banker, player_draws, banker_alone | both_draw) & live,
        )
        if keep_cards:
            at = coup * MOST_CARDS
            store(cards, at, first)
            store(cards, at + 1, second)
            store(cards, at + 2, third)
            store(cards, at + 3, fourth)
            store(cards, at + 4, choose(player_draws | banker_alone, fifth, NO_CARD))
            store(cards, at + 5, choose(both_draw, sixth, NO_CARD))
        dealt = 4 - (player_draws | banker_alone) - both_draw
        shows = (dealt > to_cut_card) & (to_cut_card > -1)
        after = choose(to_cut_card == 0, rules.after_cut_card_first, rules.after_cut_card)
        to_come = choose(shows, after, to_come - 1)
        unseen, to_cut_card, coup = unseen - dealt, to_cut_card - dealt, coup + 1
        lengths = lengths - live
    store(shoes.lengths, 0, lengths)
    return coup
