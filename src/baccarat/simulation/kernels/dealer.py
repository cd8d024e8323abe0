"""Dealing 32 shoes side by side.

There is no shuffle. Each card is drawn by value from the counts of those not yet seen, which gives
every order the same chance. The burn cards that nobody sees stay among them, and only bring the
cut card nearer.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from baccarat.common.jit import inlined, kernel
from baccarat.game.coup import MOST_CARDS
from baccarat.game.tableau import NATURAL
from baccarat.simulation.kernels.lanes import (
    LANES,
    Lanes,
    any_set,
    below,
    least,
    load,
    plus,
    random_lanes,
    store,
    times_high,
)

Array = NDArray[Any]

MOST_COUPS = 160
"""More than twelve decks can give."""
NO_CARD = 52
STOOD = 10
"""In place of the value of Player's third card."""
_FRACTIONS, _SIZES = MOST_CARDS, 2 * MOST_CARDS  # rows of `spare`
_NO_DRAW = 0x7FFF
_UNTIL_CUT_CARD = 1000


class Dealing(NamedTuple):
    """A rule set as the dealer needs it. `tables.dealing_of` fills it."""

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


class Shoes(NamedTuple):
    """The latest 32 shoes, and room to deal them in."""

    ends: Array
    """By coup and lane: `end_code`, or 0 once that shoe is over."""
    cards: Array
    """By coup, place in dealing order and lane. The burn cards are in an extra coup, the last."""
    up_to: Array
    spare: Array


@inlined
def end_code(player: Lanes, banker: Lanes, player_drew: Lanes, banker_drew: Lanes) -> Lanes:
    """From 1 to 400. A hand that drew is -1, and one that did not is 0."""
    return player + banker * 10 + (player_drew & 100) + (banker_drew & 200) + 1


@kernel()
def new_shoes() -> Shoes:
    return Shoes(
        np.zeros((MOST_COUPS, LANES), np.int16),
        np.full((MOST_COUPS + 1, MOST_CARDS, LANES), NO_CARD, np.int16),
        np.zeros((9, LANES), np.int16),
        np.zeros((_SIZES + 1, LANES), np.uint16),
    )


@inlined
def _scale(high: Lanes, low: Lanes, size: Lanes) -> tuple[Lanes, Lanes, Lanes]:
    """A 32-bit fraction times `size`: the whole part, and the fraction that is left."""
    carried = times_high(low, size)
    middle = high * size + carried
    return times_high(high, size) - below(middle, carried), middle, low * size


@inlined
def _draw_places(state: Array, size: Lanes, spare: Array, pairs: int) -> bool:
    """Fill the first rows of `spare` with places below `size`, `size - 1` and so on.

    This is Lemire's method, two draws from each 32 random bits. It is exactly even because a
    biased draw is thrown away, and then this returns False. Drawing all lanes again favours none.
    """
    doubt = plus(-1, 0)
    for row in range(0, 2 * pairs, 2):
        first, high, low = _scale(random_lanes(state, 0), random_lanes(state, 0), size - row)
        second, high, low = _scale(high, low, size - (row + 1))
        store(spare, row, first)
        store(spare, row + 1, second)
        store(spare, _FRACTIONS + row, high)
        store(spare, _FRACTIONS + row + 1, low)
        doubt = least(doubt, high)
    store(spare, _SIZES, size)
    return not (any_set(below(doubt, 6)) and _biased(spare, pairs))  # 624 * 623 < 6 << 16


@kernel(_nrt=False, error_model="numpy")
def _biased(spare: Array, pairs: int) -> bool:
    for row in range(0, 2 * pairs, 2):
        for lane in range(LANES):
            high, low = spare[_FRACTIONS + row, lane], spare[_FRACTIONS + row + 1, lane]
            size = np.int64(spare[_SIZES, lane]) - row
            if high < 6 and (np.int64(high) << 16) + low < 2**32 % (size * (size - 1)):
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
def _take_four(up_to: Array, spare: Array) -> tuple[Lanes, Lanes, Lanes, Lanes]:
    """`_take` four times over, but a count at a time, which keeps the work in registers."""
    a = b = c = d = plus(9, 0)
    at_a, at_b, at_c, at_d = load(spare, 0), load(spare, 1), load(spare, 2), load(spare, 3)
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


@inlined
def _choose(mask: Lanes, yes: Lanes, no: Lanes) -> Lanes:
    return (mask & yes) | ((mask ^ -1) & no)


@kernel(_nrt=False, error_model="numpy")
def deal_shoes(state: Array, rules: Dealing, shoes: Shoes, keep_cards: bool) -> int:
    """Returns the number of coups in the longest."""
    up_to, spare, cards, everywhere = shoes.up_to, shoes.spare, shoes.cards, plus(-1, 0)
    for value in range(9):
        store(up_to, value, rules.up_to[value])
    unseen, to_cut_card = plus(rules.up_to[9], 0), plus(rules.before_cut_card, 0)
    if rules.burns[0] >= 0:
        while not _draw_places(state, unseen, spare, 1):
            continue
        turned = _take(up_to, load(spare, 0), everywhere)
        store(cards, MOST_COUPS * MOST_CARDS, turned)
        unseen = unseen - 1
        for value in range(10):
            to_cut_card = to_cut_card - ((turned == value) & (1 + rules.burns[value]))
    to_come, coup = plus(_UNTIL_CUT_CARD, 0), 0
    while any_set(to_come > 0):
        live = to_come > 0
        if not _draw_places(state, _choose(live, unseen, MOST_CARDS), spare, 3):
            continue
        first, second, third, fourth = _take_four(up_to, spare)
        player, banker = _last_digit(first + third), _last_digit(second + fourth)
        no_natural = (plus(NATURAL, 0) > player) & (plus(NATURAL, 0) > banker)
        player_draws = no_natural & (((rules.player_draws >> player) & 1) == 1)
        row = plus(0, 0)
        for total in range(NATURAL):
            row = row | ((banker == total) & load(rules.banker_draws, total))
        row = row & no_natural
        banker_alone = (player_draws ^ -1) & ((row >> STOOD) == 1)
        fifth = _take(up_to, load(spare, 4), player_draws | banker_alone)
        both_draw = player_draws & (((row >> fifth) & 1) == 1)
        sixth = _take(up_to, load(spare, 5), both_draw)
        player = _last_digit(player + (fifth & player_draws))
        banker = _last_digit(banker + (fifth & banker_alone) + sixth)
        store(
            shoes.ends,
            coup,
            end_code(player, banker, player_draws, banker_alone | both_draw) & live,
        )
        if keep_cards:
            at = coup * MOST_CARDS
            store(cards, at, first)
            store(cards, at + 1, second)
            store(cards, at + 2, third)
            store(cards, at + 3, fourth)
            store(cards, at + 4, _choose(player_draws | banker_alone, fifth, NO_CARD))
            store(cards, at + 5, _choose(both_draw, sixth, NO_CARD))
        dealt = 4 - (player_draws | banker_alone) - both_draw
        shows = (dealt > to_cut_card) & (to_cut_card > -1)
        after = _choose(to_cut_card == 0, rules.after_cut_card_first, rules.after_cut_card)
        to_come = _choose(shows, after, to_come - 1)
        unseen, to_cut_card, coup = unseen - dealt, to_cut_card - dealt, coup + 1
    return coup
