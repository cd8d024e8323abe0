"""The rule sets that a server offers, and how pages are told of them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from baccarat.game.describe import describe_bet, describe_house, describe_payouts, describe_tableau
from baccarat.game.errors import MalformedInputError
from baccarat.game.names import name_key
from baccarat.game.rulefile import BUILT_IN, load_rules
from baccarat.game.rules import RuleSet
from baccarat.game.words import quote, series
from baccarat.library.odds import price


class Menu:
    """Those given to `serve` come first. A request can name one, but never a path."""

    def __init__(self, sources: Sequence[str]) -> None:
        built_in = {load_rules(name): name for name in BUILT_IN}
        self.rule_sets: dict[str, RuleSet] = {}
        for rules in dict.fromkeys([*map(load_rules, sources), *built_in]):
            key = built_in.get(rules) or name_key(rules.name)
            while rules not in built_in and (not key or key in (*self.rule_sets, *BUILT_IN)):
                key += "-house"
            self.rule_sets[key] = rules

    def find(self, key: str) -> RuleSet:
        if key not in self.rule_sets:
            raise MalformedInputError(
                f"This server has no rule set {quote(key)}. It has {series(self.rule_sets)}."
            )
        return self.rule_sets[key]


@lru_cache(maxsize=64)
def rules_view(rules: RuleSet) -> dict[str, Any]:
    odds = price(rules).bets
    return {
        "name": rules.name,
        "decks": rules.decks,
        "minimum": str(rules.minimum),
        "maximum": str(rules.maximum),
        "commission": any(bet.commission for bet in rules.bets),
        "house": describe_house(rules),
        "tableau": describe_tableau(rules.tableau),
        "bets": [
            {
                "name": bet.name,
                "label": bet.label,
                "pays": describe_payouts(bet),
                "lines": [{"pays": pays, "when": when} for pays, when in describe_bet(bet)],
                "minimum": str(rules.limits(bet)[0]),
                "maximum": str(rules.limits(bet)[1]),
                "house_edge": float(odds[bet.name].house_edge or 0),
            }
            for bet in rules.bets
        ],
    }
