"""A rule set in words, as the pages show it."""

from collections.abc import Mapping
from functools import lru_cache

from typing_extensions import TypedDict

from baccarat.common.languages import spoken
from baccarat.common.sentences import known_name
from baccarat.game import describe
from baccarat.game.labels import label_of
from baccarat.game.paytable import Bet
from baccarat.game.rules import RuleSet
from baccarat.odds.full_shoe import quick_edge
from baccarat.training.progress import progress_key


class PayLineJson(TypedDict):
    pays: str
    when: str


class BetJson(TypedDict):
    name: str
    label: str
    pays: str
    terms: list[str]
    """What is printed on its spot."""
    commission: bool
    lines: list[PayLineJson]
    minimum: str
    maximum: str
    house_edge: float | None
    """Null for a bet on cards, whose price is asked for apart."""


class RulesJson(TypedDict):
    name: str
    decks: int
    minimum: str
    maximum: str
    commission: bool
    house: list[str]
    tableau: list[str]
    bets: list[BetJson]


class OfferedRulesJson(RulesJson):
    id: str
    progress_key: str
    """What a trainee's progress is kept under. Unlike `id`, it is the same on any server."""


class MenuJson(TypedDict):
    rule_sets: list[OfferedRulesJson]


def menu_json(rule_sets: Mapping[str, RuleSet], before_adding: Mapping[str, RuleSet]) -> MenuJson:
    return {
        "rule_sets": [
            {"id": key, "progress_key": progress_key(before_adding[key]), **rules_json(rules)}
            for key, rules in rule_sets.items()
        ]
    }


def rules_json(rules: RuleSet) -> RulesJson:
    return _rules_json(rules, spoken())


@lru_cache(maxsize=64)
def _rules_json(rules: RuleSet, _language: str) -> RulesJson:
    return {
        "name": known_name(rules.name),
        "decks": rules.decks,
        "minimum": str(rules.minimum),
        "maximum": str(rules.maximum),
        "commission": any(bet.commission for bet in rules.bets),
        "house": list(map(str, describe.describe_house(rules))),
        "tableau": list(map(str, describe.describe_tableau(rules.tableau))),
        "bets": [_bet(rules, bet) for bet in rules.bets],
    }


def pay_lines_json(bet: Bet) -> list[PayLineJson]:
    return [{"pays": str(pays), "when": str(when)} for pays, when in describe.describe_bet(bet)]


def _bet(rules: RuleSet, bet: Bet) -> BetJson:
    minimum, maximum = rules.limits(bet)
    return {
        "name": bet.name,
        "label": label_of(bet),
        "pays": str(describe.describe_payouts(bet)),
        "terms": list(map(str, describe.printed_terms(bet))),
        "commission": bool(bet.commission),
        "lines": pay_lines_json(bet),
        "minimum": str(minimum),
        "maximum": str(maximum),
        "house_edge": quick_edge(rules, bet),
    }
