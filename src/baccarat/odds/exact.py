"""Pricing bets exactly, from the count of deals that reach each line."""

from collections.abc import Iterable
from fractions import Fraction
from math import sqrt

import numpy as np

from baccarat.common.sentences import Sentence, say
from baccarat.game.conditions import ANYTHING_ELSE, describe_line
from baccarat.game.coup import Winner
from baccarat.game.ends import ends_of
from baccarat.game.paytable import Bet, BetResult, Pays, bet_result, format_pays, unit_net
from baccarat.game.rules import RuleSet
from baccarat.game.tableau import Tableau
from baccarat.odds.composition import Composition
from baccarat.odds.lines import Ints, line_matches, lines_met
from baccarat.odds.prices import BetOdds, LineOdds, Odds
from baccarat.odds.ways import count_ways

_MISSING = {
    "ranks": say(
        "needs-ranks",
        "It needs the rank of every ten and face card seen: T, J, Q or K rather than 0.",
    ),
    "suits": say("needs-suits", "It needs the rank and suit of every card seen, such as Kh."),
}
_SHADOWED = say(
    "line-shadowed",
    "Line {line} can never pay ({when}): earlier lines take every coup that it matches.",
)
_UNREACHED = say(
    "line-unreached", "Line {line} can never pay ({when}): no coup from this shoe matches it."
)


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


def line_pays(bet: Bet) -> list[Pays]:
    """What each line pays, and last what happens when none matches."""
    return [*(line.pays for line in bet.lines), "lose"]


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
    ways = line_ways(bet, tableau, composition)
    whens = [*map(describe_line, bet.lines), ANYTHING_ELSE]
    lines, square = [], Fraction()
    chances: dict[BetResult, Fraction] = dict.fromkeys(("win", "push", "lose"), Fraction())
    for place, (when, pays, count) in enumerate(zip(whens, line_pays(bet), ways, strict=True)):
        chance, net, warning = Fraction(count, sum(ways)), unit_net(bet, pays), None
        if not count and place < len(bet.lines):
            warning = _why_never(bet, place, tableau, count_ways(composition, tableau))
        result = bet_result(pays)
        lines.append(
            LineOdds(str(when), format_pays(pays), result, count, chance, chance * net, warning)
        )
        chances[result] += chance
        square += chance * net * net
    mean = sum((line.returns for line in lines), Fraction())
    return BetOdds(
        bet.name,
        -mean,
        sqrt(square - mean**2),
        chances["win"],
        chances["push"],
        chances["lose"],
        tuple(lines),
        label=bet.label,
    )


def _why_never(bet: Bet, place: int, tableau: Tableau, ways: Ints) -> str:
    line = bet.lines[place]
    why = _SHADOWED if ways[line_matches(line, tableau)].any() else _UNREACHED
    return str(why.fill(line=place + 1, when=describe_line(line)))
