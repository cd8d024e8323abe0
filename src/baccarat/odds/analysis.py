"""The exact figures that a report gives for one bet, from a full shoe."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from baccarat.game.paytable import Bet
from baccarat.game.rules import MOST_DECKS, RuleSet
from baccarat.odds.composition import what_is_left
from baccarat.odds.counting import Removal
from baccarat.odds.liability import Liability, liability
from baccarat.odds.prices import BetOdds
from baccarat.odds.unpriced import UnpricedError

DECKS = range(1, MOST_DECKS + 1)


@dataclass(frozen=True, slots=True)
class TopAward:
    """The highest payout among the lines that can pay."""

    pays: Fraction
    chance: Fraction
    """Over all the lines that pay so much."""
    liability: Liability


@dataclass(frozen=True, slots=True)
class Analysis:
    house_edge: Fraction
    resolved_edge: Fraction | None
    """With pushes left out. None for a bet that always pushes."""
    top_award: TopAward | None
    """None for a bet that never wins."""
    edge_by_decks: Mapping[int, Fraction]
    """Without any shoe for which the bet is too complex to price."""
    removal: Removal

    @property
    def return_to_player(self) -> Fraction:
        return 1 - self.house_edge


def analyse(rules: RuleSet, bet: Bet) -> tuple[BetOdds, Analysis | None]:
    """There is no analysis of a bet that is too complex to price."""
    from baccarat.odds.exact import expectation, price_bet  # these two load NumPy
    from baccarat.odds.removal import removal_effects

    shoe = what_is_left(rules.decks)
    odds = price_bet(bet, rules.tableau, shoe)
    if odds.house_edge is None or odds.push is None:
        return odds, None
    edges = {}
    for decks in DECKS:
        with suppress(UnpricedError):
            edges[decks] = -expectation(bet, rules.tableau, what_is_left(decks))
    resolved = odds.house_edge / (1 - odds.push) if odds.push < 1 else None
    removal = removal_effects(bet, rules.tableau, shoe)
    return odds, Analysis(odds.house_edge, resolved, _top_award(rules, bet, odds), edges, removal)


def _top_award(rules: RuleSet, bet: Bet, odds: BetOdds) -> TopAward | None:
    lines = zip(bet.lines, odds.lines, strict=False)
    wins = [(line.pays, row) for line, row in lines if row.ways and isinstance(line.pays, Fraction)]
    if not wins:
        return None
    top = max(pays for pays, _ in wins)
    chance = sum((row.chance for pays, row in wins if pays == top), Fraction())
    return TopAward(top, chance, liability(rules, bet, top))
