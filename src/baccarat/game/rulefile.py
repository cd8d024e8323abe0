"""Loading rule sets: the built-in ones, and users' files that extend them."""

import os
import tomllib
from collections.abc import Iterable, Mapping
from decimal import Decimal, InvalidOperation
from functools import cache
from pathlib import Path
from typing import Any

from baccarat.common.errors import MalformedInputError, located
from baccarat.common.files import in_file, read_text
from baccarat.common.integers import plain_int
from baccarat.common.sentences import known_name, say
from baccarat.common.words import quote, series, suggestion
from baccarat.game.catalogue import BUILT_IN as BUILT_IN
from baccarat.game.catalogue import built_in_file
from baccarat.game.document import LONGEST_NAME, Document, catalogue_bet, from_document, to_document
from baccarat.game.labels import label_of
from baccarat.game.names import (
    bet_in_players_words,
    bets_by_name,
    name_key,
    nearest_names,
    typed_name,
)
from baccarat.game.paytable import Bet
from baccarat.game.rules import NOT_OFFERED, RuleSet

LARGEST_FILE = 64 * 1024
LONGEST_LINE = 4000  # tomllib's work grows with the square of a dotted key's length
LONGEST_CHAIN = 8

Rules = RuleSet | str | os.PathLike[str] | Mapping[str, Any]

_TOO_DEEP = say("nested-too-deeply", "Lists or tables are nested too deeply.")


def load_rules(rules: Rules = "standard", *, add: str | Iterable[str] = ()) -> RuleSet:
    """The rule set "standard", "ez" or "no-commission", a rule file's, or a mapping of its keys.

    `add` names bets of the catalogue to put on its table.
    """
    if names := list(add) if isinstance(add, Iterable) and not isinstance(add, str) else [add]:
        return from_document({"add": names}, load_rules(rules), trusted=True)
    if isinstance(rules, RuleSet):
        return rules
    if isinstance(rules, Mapping):
        return _from_mapping(rules)
    if not isinstance(rules, str | os.PathLike):
        fault = say("not-rules", "Give a rule set's name, a file's path or a mapping, not {given}.")
        raise MalformedInputError(fault.fill(given=quote(rules)))
    return _load(rules, Path(), ())


def find_bet(rules: RuleSet, name: str | Bet) -> Bet:
    """The bet that `name` means at this table, however it is spelt."""
    if isinstance(name, Bet) and name not in rules.bets:
        fault = say(
            "foreign-bet", "That {bet} bet is not one of the {rules} rules'. Give its own rule set."
        )
        raise MalformedInputError(fault.fill(bet=label_of(name), rules=known_name(rules.name)))
    name = name.name if isinstance(name, Bet) else str(name)
    if bet := bet_on_offer(rules, name):
        return bet
    cures = []
    if elsewhere := [other for other in BUILT_IN if bet_on_offer(_built_in(other), name)]:
        cure = say("offered-by", "It is offered by {others} (--rules {first}).")
        cures.append(cure.fill(others=series(elsewhere), first=elsewhere[0]))
    if known := catalogue_bet(name):
        cures.append(
            say("in-the-catalogue", "It is in the catalogue (--add {bet}).", bet=known.name)
        )
    if cures:
        raise MalformedInputError(
            NOT_OFFERED.fill(rules=known_name(rules.name), given=quote(name)).then(*cures)
        )
    offered = say("bets-are", "The bets are {bets}.", bets=series(map(typed_name, rules.bets)))
    cure = nearest_names(name, rules.bets) or offered
    fault = say("unknown-bet", "Unknown bet {given}.", given=quote(name))
    raise MalformedInputError(fault.then(cure))


def bet_on_offer(rules: RuleSet, name: str) -> Bet | None:
    for offered in rules.bets:
        if offered.name == name:
            return offered
    return bets_by_name(rules.bets).get(name_key(name)) or bet_in_players_words(rules.bets, name)


def _load(source: str | os.PathLike[str], folder: Path, chain: tuple[Path, ...]) -> RuleSet:
    if isinstance(source, str) and (name := "-".join(source.lower().split())) in BUILT_IN:
        return _built_in(name)
    path = folder / os.path.expanduser(source)  # noqa: PTH111 - Path's own raises for "~nobody"
    if not source or not os.path.lexists(path):
        fault = say(
            "no-such-rules", "There is no rule set or file {given}.", given=quote(source, 200)
        )
        cure = say(
            "use-rules", "Use {names}, or the path of a rule file.", names=series(BUILT_IN, "or")
        )
        raise MalformedInputError(fault.then(suggestion(str(source), BUILT_IN), cure))
    if (real := Path(os.path.realpath(path))) in chain:
        raise MalformedInputError(say("extends-itself", "{path} extends itself.", path=path))
    if len(chain) == LONGEST_CHAIN:
        fault = say("chain-too-long", "At most {most} rule files may extend one another.")
        raise MalformedInputError(fault.fill(most=LONGEST_CHAIN))
    text = read_text(path, LARGEST_FILE)
    with located(in_file(path)):
        document = {"name": path.stem[:LONGEST_NAME]} | parse_toml(text)
        return _extend(document, path.parent, (*chain, real))


@cache
def _built_in(name: str) -> RuleSet:
    document = built_in_file(name)
    base = _built_in(document.pop("extends")) if "extends" in document else None
    return from_document(document, base, trusted=True)


def _from_mapping(mapping: Mapping[str, Any]) -> RuleSet:
    try:
        document = _as_toml_reads(mapping)
    except RecursionError:
        raise MalformedInputError(_TOO_DEEP) from None
    if document.keys() - {"add"} | {"format"} == to_document(_built_in("standard")).keys():
        add = document.pop("add", [])  # it is whole, as from `to_dict`, so it inherits no bets
        return load_rules(from_document(document), add=add)
    return _extend({"name": "House"} | document, Path(), ())


def _as_toml_reads(value: Any) -> Any:
    """Python has more ways than TOML to write a table, a list and a number."""
    if isinstance(value, Mapping):
        return {str(key): _as_toml_reads(item) for key, item in value.items()}
    if isinstance(value, list | tuple | set | frozenset | range):
        return list(map(_as_toml_reads, value))
    return os.fspath(value) if isinstance(value, os.PathLike) else plain_int(value)


def _extend(document: Document, folder: Path, chain: tuple[Path, ...]) -> RuleSet:
    if not isinstance(extends := document.pop("extends", "standard"), str):
        raise MalformedInputError(
            say("bad-extends", 'extends: Name one rule set or file, such as "standard".')
        )
    return from_document(document, _load(extends, folder, chain))


def parse_toml(text: str, example: str = 'pays = "9:1"') -> Document:
    if not text.strip():
        raise MalformedInputError(say("empty-file", "The file is empty. Was it saved?"))
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_LINE:
            fault = say("long-line", "Line {line} is longer than {most} characters.")
            raise MalformedInputError(fault.fill(line=number, most=LONGEST_LINE))
    # Text pasted from a web page is often spaced with no-break spaces.
    text = text.replace("\u00a0", " ")
    try:
        return tomllib.loads(text + "\n", parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        # tomllib gives no kind of error, so the hint is for the usual one.
        fault = say(
            "not-toml",
            "This is not valid TOML: {cause}. Check that whatever is not a plain number is in "
            "straight quotes, as in {example}, and that no key is given twice.",
        )
        raise MalformedInputError(fault.fill(cause=str(error), example=example)) from None
    except RecursionError:
        raise MalformedInputError(_TOO_DEEP) from None
    except InvalidOperation:
        raise MalformedInputError(say("huge-number", "A number is too large to read.")) from None
