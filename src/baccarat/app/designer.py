"""A side bet built in a form, as a rule set and as a rule file."""

import re
from dataclasses import dataclass
from typing import Any

import tomli_w

from baccarat.app.menu import Menu
from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.game.document import Document, from_document, to_document
from baccarat.game.names import name_key
from baccarat.game.rulefile import BUILT_IN, bet_on_offer, load_rules
from baccarat.game.rules import RuleSet


@dataclass(frozen=True, slots=True)
class Design:
    """One of a menu's rule sets, perhaps changed. It can name no file."""

    rules: str
    decks: int | None = None
    side_bet: dict[str, Any] | None = None
    """Its `label` and `lines`, as in a rule file."""
    add: tuple[str, ...] = ()

    def rule_set(self, menu: Menu) -> RuleSet:
        base = menu.find(self.rules)
        changes = self._changes(base)
        return from_document(changes, base) if changes else base

    def rule_file(self, menu: Menu) -> str:
        if self.rules in BUILT_IN:
            return tomli_w.dumps(
                {"format": 1, "extends": self.rules, **self._changes(load_rules(self.rules))}
            )
        inherited = [bet.name for bet in load_rules().bets]
        return tomli_w.dumps({"remove": inherited, **to_document(self.rule_set(menu))})

    def _changes(self, base: RuleSet) -> Document:
        changes: Document = {} if self.decks in (None, base.decks) else {"decks": self.decks}
        if self.add:
            changes["add"] = list(self.add)
        if self.side_bet:
            name = _unused_name(self.side_bet["label"], load_rules(base, add=self.add))
            changes |= {"name": f"{base.name[:30]} plus", "bets": {name: self.side_bet}}
        return changes


def _unused_name(label: str, rules: RuleSet) -> str:
    if any(name_key(bet.label) == name_key(label) for bet in rules.bets):
        raise MalformedInputError(
            say("label-taken", "These rules have a bet of that name. Choose another.")
        )
    name = "-".join(re.findall("[a-z0-9]+", label.lower()))[:30].strip("-")
    while not name[:1].isalpha() or bet_on_offer(rules, name):
        name = f"my-{name or 'bet'}"
    return name
