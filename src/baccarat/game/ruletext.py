"""A rule set as one line of text, as records and tables keep it."""

import json
from functools import lru_cache
from hashlib import sha256

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.common.words import quote, series
from baccarat.game.document import from_document, to_document
from baccarat.game.rulefile import BUILT_IN, load_rules
from baccarat.game.rules import RuleSet


def rules_text(rules: RuleSet) -> str:
    """The whole rule set in ASCII. A later version may spell it otherwise."""
    return json.dumps(to_document(rules), separators=(",", ":"))


def rules_hash(rules: RuleSet) -> str:
    return sha256(rules_text(rules).encode()).hexdigest()


def shortest_text(rules: RuleSet) -> str:
    """Just the name, for a built-in rule set."""
    return next((name for name in BUILT_IN if load_rules(name) == rules), None) or rules_text(rules)


@lru_cache(maxsize=32)
def rules_from_text(text: str) -> RuleSet:
    """Never a path: a record from someone else must not make us open files."""
    if text.lower() in BUILT_IN:
        return load_rules(text)
    for rules in map(load_rules, BUILT_IN):
        if text == rules_text(rules):  # needs no checking, and so no Pydantic
            return rules
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        document = None
    if not isinstance(document, dict):
        fault = say("bad-record-rules", "A record's rules are {names}, or JSON, not {given}.")
        raise MalformedInputError(fault.fill(names=series(BUILT_IN, "or"), given=quote(text)))
    return from_document(document)
