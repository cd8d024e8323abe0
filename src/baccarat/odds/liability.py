"""The most that the house can lose on one coup, at the limits and to the cent."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from baccarat.game.money import from_cents, to_cents
from baccarat.game.paytable import Bet, Line, looks_at_cards
from baccarat.game.rules import RuleSet
from baccarat.game.settlement import payout
from baccarat.odds.composition import what_is_left
from baccarat.odds.prices import BetOdds


class Liability(NamedTuple):
    net: Decimal
    """The bettor's profit, after commission."""
    stake: Decimal


class SeatLiability(NamedTuple):
    net: Decimal
    bets: tuple[Bet, ...]
    """Those that win together to make it. The seat places no others."""
    exact: bool
    """If not, no coup costs more, but there may be none that costs as much."""


def liability(rules: RuleSet, bet: Bet, pays: Fraction) -> Liability:
    """Commission rounds up, so a stake just under the maximum may net more than the maximum."""
    least, most = map(to_cents, rules.limits(bet))
    stakes, best = range(least, most + 1), (-1, most)
    while stakes:
        net, commission = payout(rules, bet, pays, stakes[-1])
        best = max(best, (net, stakes[-1]))
        if best[0] >= (net + commission) * (1 - bet.commission) // 1:  # no smaller win nets more
            break
        cheaper = bisect_left(stakes, commission, key=lambda s: payout(rules, bet, pays, s)[1])
        stakes = stakes[:cheaper]
    return Liability(*map(from_cents, best))


def seat_liability(
    rules: RuleSet, bets: Sequence[Bet], odds: Mapping[str, BetOdds]
) -> SeatLiability:
    """The worst of all the ways that a coup from a full shoe can end."""
    import numpy as np

    from baccarat.odds.lines import line_matches
    from baccarat.odds.ways import count_ways

    possible = count_ways(what_is_left(rules.decks), rules.tableau) > 0
    wins = np.zeros((len(bets), possible.sum()), np.int64)
    for won, bet in zip(wins, bets, strict=True):
        for line, cents in reversed(list(_most_won(rules, bet, odds[bet.name]))):
            met = line_matches(line, rules.tableau)[possible]
            # A test on cards is taken to go whichever way pays more.
            won[met] = np.maximum(won[met], cents) if line.has else cents
    worst = wins[:, wins.sum(axis=0).argmax()].tolist()
    winners = tuple(bet for bet, cents in zip(bets, worst, strict=True) if cents)
    return SeatLiability(from_cents(sum(worst)), winners, not any(map(looks_at_cards, winners)))


def _most_won(rules: RuleSet, bet: Bet, odds: BetOdds) -> Iterator[tuple[Line, int]]:
    """On each line, in cents. Any line of a bet that is not priced may pay."""
    for place, line in enumerate(bet.lines):
        if isinstance(line.pays, Fraction) and (odds.reason or odds.lines[place].ways):
            yield line, to_cents(liability(rules, bet, line.pays).net)
        else:
            yield line, 0
