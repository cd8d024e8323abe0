"""Pricing bets exactly, from the count of deals that reach each line."""

from collections.abc import Iterable
from fractions import Fraction

import numpy as np

from baccarat.common.sentences import Sentence, say
from baccarat.game.coup import Winner
from baccarat.game.ends import ends_of
from baccarat.game.paytable import Bet, Line, unit_net
from baccarat.game.rules import RuleSet
from baccarat.game.tableau import Tableau
from baccarat.odds.composition import Composition
from baccarat.odds.lines import line_matches, lines_met
from baccarat.odds.prices import BetOdds, Odds
from baccarat.odds.pricing import line_pays, price_lines
from baccarat.odds.ways import count_ways

_MISSING = {
    "ranks": say(
        "needs-ranks",
        "It needs the rank of every ten and face card seen: T, J, Q or K rather than 0.",
    ),
    "suits": say("needs-suits", "It needs the rank and suit of every card seen, such as Kh."),
}


def price_bets(rules: RuleSet, bets: Iterable[Bet], decks: int, composition: Composition) -> Odds:
    tableau = rules.tableau
    by_end = count_ways(composition, tableau).sum(axis=1).tolist()
    winners: dict[Winner, int] = {"banker": 0, "player": 0, "tie": 0}
    for facts, ways in zip(ends_of(tableau).facts, by_end, strict=True):
        winners[facts.winner] += ways
    priced = {bet.name: _price(bet, tableau, composition) for bet in bets}
    return Odds(composition.size, winners, priced, rules.name, decks)


def missing_detail(bet: Bet, tableau: Tableau, composition: Composition) -> Sentence | None:
    """Why the bet cannot be priced from this composition, if it cannot."""
    needs = lines_met(bet, tableau).needs
    return None if composition.knows(needs) else _MISSING[needs]


def line_ways(bet: Bet, tableau: Tableau, composition: Composition) -> list[int]:
    ways = np.zeros(len(bet.lines) + 1, np.int64)
    np.add.at(ways, lines_met(bet, tableau).lines.ravel(), count_ways(composition, tableau).ravel())
    return [int(count) for count in ways]


def expectation(bet: Bet, tableau: Tableau, composition: Composition) -> Fraction:
    """The bettor's mean profit on a stake of 1."""
    ways = line_ways(bet, tableau, composition)
    nets = (unit_net(bet, pays) * count for pays, count in zip(line_pays(bet), ways, strict=True))
    return sum(nets, Fraction()) / sum(ways)


def _price(bet: Bet, tableau: Tableau, composition: Composition) -> BetOdds:
    if reason := missing_detail(bet, tableau, composition):
        return BetOdds(bet.name, reason=str(reason), label=bet.label)

    def can_match(line: Line) -> bool:
        return bool(count_ways(composition, tableau)[line_matches(line, tableau)].any())

    return price_lines(bet, line_ways(bet, tableau, composition), can_match)
