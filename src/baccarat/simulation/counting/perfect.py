"""Perfect play: betting whenever the exact odds of the unseen cards favour it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.game.labels import label_of
from baccarat.game.paytable import Bet
from baccarat.game.rules import RuleSet
from baccarat.odds.composition import Detail
from baccarat.odds.lines import detail_of
from baccarat.odds.polynomial import Polynomials
from baccarat.odds.suited_pairs import SuitedPairs, on_pairs_alone
from baccarat.simulation.counting.unseen import GAIN_SCALE, in_parts, unseen_cards
from baccarat.simulation.kernels.arrays import Array
from baccarat.simulation.results import PerfectPlay
from baccarat.simulation.sampling_error import error_of_ratio

Expected = Counter[tuple[str, str]]
"""By bet: the coups `placed`, and the sums over shoes of the `gain` and of its `square`."""


def perfect_play(rules: RuleSet, bets: Sequence[Bet], state: Array, size: int) -> Expected:
    """What it expects to win, not what the cards then gave."""
    found, tableau = Expected(), rules.tableau
    for detail, alike in _by_detail(rules, bets).items():
        nets = (
            SuitedPairs(alike, tableau)
            if detail == "suits"
            else Polynomials(alike, tableau, detail)
        )
        for unseen in unseen_cards(rules, detail, state, size):
            gains = in_parts(nets.means(unseen.counts)).clip(0)
            by_shoe = np.add.reduceat(gains, unseen.lengths.cumsum() - unseen.lengths)
            for bet, of_coups, of_shoes in zip(alike, gains.T, by_shoe.T.tolist(), strict=True):
                found[bet.name, "placed"] += int(np.count_nonzero(of_coups))
                found[bet.name, "gain"] += sum(of_shoes)
                found[bet.name, "square"] += sum(gain * gain for gain in of_shoes)
    return found


def _by_detail(rules: RuleSet, bets: Sequence[Bet]) -> dict[Detail, list[Bet]]:
    found = defaultdict[Detail, list[Bet]](list)
    for bet in bets:
        found[detail := detail_of(bet, rules.tableau)].append(bet)
        if detail == "suits" and not on_pairs_alone(bet, rules.tableau):
            fault = say(
                "perfect-on-suits",
                "{bet} depends on suits, and is too slow to price before every coup. Perfect play "
                "takes bets on values, on ranks and on pairs.",
            )
            raise MalformedInputError(fault.fill(bet=label_of(bet)))
    return found


def perfect_figures(sums: Expected, bet: Bet, shoes: int, coups: int) -> PerfectPlay:
    placed, gain, square = (sums[bet.name, name] for name in ("placed", "gain", "square"))
    error = error_of_ratio(square - Fraction(gain**2, shoes), shoes * GAIN_SCALE, shoes)
    edge = -gain / GAIN_SCALE / placed if placed else None
    return PerfectPlay(placed / coups, edge, gain / GAIN_SCALE / shoes, error)
