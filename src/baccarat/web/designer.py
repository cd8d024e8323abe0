"""A side bet built in a form, as a rule set and as a rule file."""

import re
from typing import Any

import tomli_w
from pydantic import BaseModel, ConfigDict, Field

from baccarat.game.document import Document, from_document, to_document
from baccarat.game.errors import MalformedInputError
from baccarat.game.names import bets_by_name, name_key
from baccarat.game.rulefile import BUILT_IN, load_rules
from baccarat.game.rules import RuleSet
from baccarat.web.menu import Menu


class SideBet(BaseModel):
    label: str = Field(max_length=40)
    lines: list[dict[str, Any]] = Field(max_length=20, description="As in a rule file.")


class Design(BaseModel):
    """One of the server's rule sets, perhaps changed. It can name no file."""

    model_config = ConfigDict(extra="forbid")

    rules: str = Field("standard", description="An id from /api/rules.")
    decks: int | None = None
    side_bet: SideBet | None = None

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
        if self.side_bet:
            if any(name_key(bet.label) == name_key(self.side_bet.label) for bet in base.bets):
                raise MalformedInputError("These rules have a bet of that name. Choose another.")
            name = "-".join(re.findall("[a-z0-9]+", self.side_bet.label.lower()))[:30].strip("-")
            while not name[:1].isalpha() or name_key(name) in bets_by_name(base.bets):
                name = f"my-{name or 'bet'}"
            changes |= {
                "name": f"{base.name[:30]} plus",
                "bets": {name: self.side_bet.model_dump()},
            }
        return changes
