"""The rule sets that a front end offers."""

from collections.abc import Sequence

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.common.words import quote, series
from baccarat.game.names import name_key
from baccarat.game.rulefile import BUILT_IN, load_rules
from baccarat.game.rules import RuleSet


class Menu:
    """Those given to `serve` come first. A request can name one, but never a path.

    `add` puts bets of the catalogue on them all. Each keeps its id, its name and its trainees'
    progress.
    """

    def __init__(self, sources: Sequence[str], add: Sequence[str] = ()) -> None:
        built_in = {load_rules(name): name for name in BUILT_IN}
        self.rule_sets: dict[str, RuleSet] = {}
        self.before_adding: dict[str, RuleSet] = {}
        for rules in dict.fromkeys([*map(load_rules, sources), *built_in]):
            key = built_in.get(rules) or name_key(rules.name)
            while rules not in built_in and (not key or key in (*self.rule_sets, *BUILT_IN)):
                key += "-house"
            self.rule_sets[key], self.before_adding[key] = load_rules(rules, add=add), rules

    def find(self, key: str) -> RuleSet:
        if key not in self.rule_sets:
            raise MalformedInputError(
                say("not-on-the-menu", "This server has no rule set {given}. It has {names}.").fill(
                    given=quote(key), names=series(self.rule_sets)
                )
            )
        return self.rule_sets[key]
