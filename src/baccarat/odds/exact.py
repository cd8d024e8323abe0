"""Pricing bets exactly, from the count of deals that reach each line."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

import numpy as np

from baccarat.common.errors import MalformedInputError, sentence_of
from baccarat.common.sentences import Sentence, say
from baccarat.game.coup import Winner
from baccarat.game.ends import ends_of
from baccarat.game.labels import label_of
from baccarat.game.paytable import Bet, Line, looks_at_cards, unit_net
from baccarat.game.rules import RuleSet
from baccarat.game.tableau import Tableau
from baccarat.odds.composition import Composition
from baccarat.odds.coups import end_ways
from baccarat.odds.lines import line_matches, lines_met
from baccarat.odds.prices import BetOdds, Odds
from baccarat.odds.pricing import line_pays, price_lines
from baccarat.odds.turning import turned_ways
from baccarat.odds.unpriced import MISSING, MOST_STEPS, UnpricedError
from baccarat.odds.ways import count_ways

_NO_SUCH_COUP = say(
    "no-such-coup",
    "No coup from this shoe has those cards: a hand shows a third card that it would not draw. "
    "Give each hand's cards in the order that it got them.",
)


def price_bets(rules: RuleSet, bets: Iterable[Bet], decks: int, composition: Composition) -> Odds:
    winners = winning_ways(rules.tableau, composition)
    priced = {bet.name: price_bet(bet, rules.tableau, composition) for bet in bets}
    hands = composition.player, composition.banker
    return Odds(composition.size, winners, priced, rules.name, decks, *hands)


def winning_ways(tableau: Tableau, composition: Composition) -> dict[Winner, int]:
    if composition.mid_coup:
        by_end = end_ways(composition, tableau)
    else:
        by_end = count_ways(composition, tableau).sum(axis=1)
    if not by_end.any():
        raise MalformedInputError(_NO_SUCH_COUP)
    winners: dict[Winner, int] = {"banker": 0, "player": 0, "tie": 0}
    for facts, ways in zip(ends_of(tableau).facts, by_end.tolist(), strict=True):
        winners[facts.winner] += ways
    return winners


def price_bet(bet: Bet, tableau: Tableau, composition: Composition) -> BetOdds:
    def can_match(line: Line) -> bool:
        if not line.has:
            return bool(count_ways(composition, tableau)[line_matches(line, tableau)].any())
        alone, steps = replace(bet, lines=(line,)), MOST_STEPS // len(bet.lines)
        try:
            return bool(turned_ways(alone, tableau, composition, steps)[0])
        except UnpricedError:  # so it is the earlier lines that spared us these cases
            return True

    try:
        ways = line_ways(bet, tableau, composition)
    except UnpricedError as why:
        return BetOdds(bet.name, reason=str(why), label=label_of(bet))
    # In mid-coup most lines are out of reach, and that is no fault of the pay table.
    return price_lines(bet, ways, None if composition.mid_coup else can_match)


def line_ways(bet: Bet, tableau: Tableau, composition: Composition) -> list[int]:
    """In the order of `line_pays`. It may raise `UnpricedError`."""
    if looks_at_cards(bet) or composition.mid_coup:
        found = _turned(bet, tableau, composition)
        if isinstance(found, Sentence):
            raise UnpricedError(found)
        return list(found)
    met = lines_met(bet, tableau)
    if not composition.knows(met.needs):
        raise UnpricedError(MISSING[met.needs])
    ways = np.zeros(len(bet.lines) + 1, np.int64)
    np.add.at(ways, met.lines.ravel(), count_ways(composition, tableau).ravel())
    return [int(count) for count in ways]


def expectation(bet: Bet, tableau: Tableau, composition: Composition) -> Fraction:
    """The bettor's mean profit on a stake of 1."""
    if not any(ways := line_ways(bet, tableau, composition)):
        raise MalformedInputError(_NO_SUCH_COUP)
    nets = (unit_net(bet, pays) * count for pays, count in zip(line_pays(bet), ways, strict=True))
    return sum(nets, Fraction()) / sum(ways)


@lru_cache(maxsize=512)
def _turned(bet: Bet, tableau: Tableau, composition: Composition) -> list[int] | Sentence:
    """A refusal is remembered too, since it is the slowest answer."""
    try:
        return turned_ways(bet, tableau, composition)
    except UnpricedError as why:
        return sentence_of(why)
