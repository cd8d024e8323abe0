"""The line that each deal of six ranks reaches, for a bet that does not mind suits."""

from functools import cache
from itertools import combinations_with_replacement, product

import numpy as np
from numpy.typing import NDArray

from baccarat.game.cards import DECK, RANKS
from baccarat.game.ends import ends_of
from baccarat.game.paytable import Bet
from baccarat.game.tableau import Tableau
from baccarat.odds.card_tests import CardTest, card_tests, on_values
from baccarat.odds.lines import Ints

_HANDS = list(combinations_with_replacement(range(len(RANKS)), 2))
RANK_STARTS = np.array([(*player, *banker) for player, banker in product(_HANDS, repeat=2)])
"""The ranks of both hands' first two cards, without their order within a hand."""

_CARDS = DECK[: len(RANKS)]
_NOT_DRAWN = len(RANKS)


def lines_by_ranks(bet: Bet, tableau: Tableau) -> Ints:
    """By start, and by the 5th and 6th ranks as one index."""
    values, ends = np.array([card.value for card in _CARDS]), ends_of(tableau)
    fifth, sixth = np.divmod(np.arange(len(RANKS) ** 2), len(RANKS))
    totals = values[RANK_STARTS].reshape(-1, 2, 2).sum(axis=2) % 10
    by_digits = np.array(ends.reached).reshape(10, 10, 10, 10)
    end = by_digits[totals[:, :1], totals[:, 1:], values[fifth], values[sixth]]
    player_drew = np.array([facts.player_cards == 3 for facts in ends.facts])[end]
    banker_drew = np.array([facts.banker_cards == 3 for facts in ends.facts])[end]
    player_third = np.where(player_drew, fifth, _NOT_DRAWN)
    banker_third = np.where(banker_drew, np.where(player_drew, sixth, fifth), _NOT_DRAWN)
    first, second, third, fourth = RANK_STARTS.T[:, :, None]
    by_place = first, second, player_third, third, fourth, banker_third

    @cache
    def holds(test: CardTest) -> NDArray[np.bool_]:
        # A test does not mind the cards' order, so it is asked once for each multiset.
        ranks = np.stack([np.broadcast_to(by_place[place], end.shape) for place in test.places])
        multisets = (7**ranks).sum(axis=0).ravel()
        _, examples, same = np.unique(multisets, return_index=True, return_inverse=True)
        hands = ranks.reshape(len(ranks), -1)[:, examples].T.tolist()
        found = [test.holds_for([_CARDS[n] for n in hand if n != _NOT_DRAWN]) for hand in hands]
        return np.array(found, np.bool_)[same].reshape(end.shape)

    lines = np.full(end.shape, len(bet.lines))
    for place, line in reversed(list(enumerate(bet.lines))):
        met = np.array(list(map(on_values(line).matches, ends.facts)))[end]
        for test in card_tests(line):
            met &= holds(test)
        lines[met] = place
    return lines
