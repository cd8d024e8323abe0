"""A rule set with bets added to it, as a rule set and as a rule file."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, count
from typing import Any

import tomli_w

from baccarat.app.menu import Menu
from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.common.words import quote, series
from baccarat.game.document import FORMAT, Document, from_document, listed, to_document
from baccarat.game.names import bets_by_name, name_key
from baccarat.game.paytable import Bet
from baccarat.game.rulefile import BUILT_IN, load_rules, parse_toml
from baccarat.game.rules import RuleSet

LABEL_TAKEN = say("label-taken", "There is already a bet with that name. Choose another.")


@dataclass(frozen=True, slots=True)
class Design:
    """One of a menu's rule sets, perhaps changed. It can name no file."""

    rules: str
    decks: int | None = None
    side_bet: dict[str, Any] | None = None
    """Its `label` and `lines`, as in a rule file."""
    add: tuple[str, ...] = ()
    text: str | None = None
    """A rule file's, in place of `rules`."""
    bets: Mapping[str, Document] = field(default_factory=dict)
    """New bets by their names, as in a rule file."""

    @property
    def on_the_menu(self) -> bool:
        """If so, there is nothing to build or check."""
        return self == Design(self.rules)

    def base(self, menu: Menu) -> RuleSet:
        """The rule set before it is changed."""
        return menu.find(self.rules) if self.text is None else _written_rules(self.text)

    def rule_set(self, menu: Menu) -> RuleSet:
        base = self.base(menu)
        if not (changes := self._changes(base)):
            return base
        if self.text is None:
            return from_document(changes, base)
        return extend_built_in(_changed(self.text, changes))

    def rule_file(self, menu: Menu) -> str:
        changes = self._changes(self.base(menu))
        if self.text is not None:
            return tomli_w.dumps(_changed(self.text, changes))
        if self.rules in BUILT_IN and menu.find(self.rules) == load_rules(self.rules):
            return tomli_w.dumps({"format": FORMAT, "extends": self.rules, **changes})
        inherited = [bet.name for bet in load_rules().bets]
        return tomli_w.dumps({"remove": inherited, **to_document(self.rule_set(menu))})

    def _changes(self, base: RuleSet) -> Document:
        changes: Document = {} if self.decks in (None, base.decks) else {"decks": self.decks}
        if self.add:
            changes["add"] = list(self.add)
        bets = dict(self.bets)
        if self.side_bet:
            taken = load_rules(base, add=self.add).bets
            bets[unused_name(self.side_bet["label"], taken)] = self.side_bet
        if bets and self.text is None:
            changes["name"] = name_with_bets(base)
        return changes | ({"bets": bets} if bets else {})


def name_with_bets(base: RuleSet) -> str:
    return f"{base.name[:30]} plus"


def unused_name(label: str, taken: tuple[Bet, ...]) -> str:
    if any(name_key(bet.label) == name_key(label) for bet in taken):
        raise MalformedInputError(LABEL_TAKEN)
    name = "-".join(re.findall("[a-z0-9]+", label.lower()))[:30].strip("-")
    mine, known = f"my-{name or 'bet'}", bets_by_name(taken)
    names = chain((name, mine), (f"{mine}-{number}" for number in count(2)))
    return next(each for each in names if each[:1].isalpha() and name_key(each) not in known)


def built_in_extended(document: Document) -> str:
    """Never a path: a file from someone else must not make us open others."""
    given = document.get("extends", "standard")
    if (name := "-".join(str(given).lower().split())) not in BUILT_IN:
        fault = say(
            "extends-a-file",
            "This file extends {given}. Here it may extend only {names}, since a page cannot "
            "open other files. Copy that file's rules into this one.",
        )
        raise MalformedInputError(fault.fill(given=quote(given), names=series(BUILT_IN, "or")))
    return name


def extend_built_in(document: Document) -> RuleSet:
    changes = {key: value for key, value in document.items() if key != "extends"}
    return from_document({"name": "House"} | changes, load_rules(built_in_extended(document)))


@lru_cache(maxsize=8)
def _written_rules(text: str) -> RuleSet:
    return extend_built_in(parse_toml(text))


def _changed(text: str, changes: Document) -> Document:
    own = parse_toml(text)
    both = {
        "add": [*listed(own.get("add", [])), *changes.get("add", [])],
        "bets": own.get("bets", {}) | changes.get("bets", {}),
    }
    return own | changes | {key: value for key, value in both.items() if value}
