"""All that was asked about one rule set and shoe, and the same as JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from baccarat.game.cards import RANKS, Card
from baccarat.game.paytable import Bet
from baccarat.game.rules import RuleSet
from baccarat.odds.composition import what_is_left
from baccarat.odds.counting import Removal
from baccarat.odds.exact import price_bets
from baccarat.odds.prices import BetOdds, Odds
from baccarat.odds.removal import removal_effects


@dataclass(frozen=True, slots=True)
class Study:
    rules: RuleSet
    decks: int
    seen: int
    odds: Odds
    all_odds: Odds
    removals: Mapping[str, Removal] | None
    tags: tuple[Fraction, ...] | None

    @property
    def cheapest(self) -> str | None:
        """Of all the rule set's bets, whichever were asked about."""
        return self.all_odds.cheapest

    def label(self, bet: str) -> str:
        return next(each.label for each in self.rules.bets if each.name == bet)


def study(
    rules: RuleSet,
    bets: Sequence[Bet],
    decks: int | None = None,
    seen: Sequence[Card] = (),
    removal: bool = False,
    tags: tuple[Fraction, ...] | None = None,
) -> Study:
    decks = rules.decks if decks is None else decks
    left = what_is_left(decks, seen)
    all_odds, removals = price_bets(rules.bets, rules.tableau, left), None
    odds = replace(all_odds, bets={bet.name: all_odds.bets[bet.name] for bet in bets})
    if removal or tags:
        priced = (bet for bet in bets if not odds.bets[bet.name].reason)
        removals = {bet.name: removal_effects(bet, rules.tableau, left) for bet in priced}
    return Study(rules, decks, len(seen), odds, all_odds, removals, tags)


def study_document(study: Study) -> dict[str, Any]:
    return {
        "rules": study.rules.name,
        "decks": study.decks,
        "cards_left": study.odds.cards_left,
        "ways": {winner: str(ways) for winner, ways in study.odds.ways.items()},
        "cheapest": study.cheapest,
        "bets": {name: _bet_document(study, bet) for name, bet in study.odds.bets.items()},
    }


def exact(number: Fraction) -> str:
    """Always 'n/d', even for a whole number."""
    return f"{number.numerator}/{number.denominator}"


def _number(number: Fraction | None) -> float | None:
    return None if number is None else float(number)


def _bet_document(study: Study, bet: BetOdds) -> dict[str, Any]:
    document: dict[str, Any] = {
        "label": study.label(bet.bet),
        "house_edge": _number(bet.house_edge),
        "house_edge_exact": None if bet.house_edge is None else exact(bet.house_edge),
        "standard_deviation": bet.standard_deviation,
        **{result: _number(getattr(bet, result)) for result in ("win", "push", "lose")},
        "reason": bet.reason,
        "lines": [
            {
                "when": line.when,
                "pays": line.pays,
                "result": line.result,
                "ways": str(line.ways),
                "chance": float(line.chance),
                "returns": float(line.returns),
                "warning": line.warning,
            }
            for line in bet.lines
        ],
    }
    if study.removals is not None:
        removal = study.removals.get(bet.bet)
        document["removal"] = removal and {r: _number(removal.effect_of(r)) for r in RANKS}
        if study.tags:
            document["correlation"] = removal and removal.correlation(study.tags)
    return document
