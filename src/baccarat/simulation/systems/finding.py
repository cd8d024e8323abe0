"""Which system is meant, by a name, a file, a mapping of a file's keys, a class or an object."""

import os
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from baccarat.common.errors import MalformedInputError, located, sentence_of
from baccarat.common.files import in_file, read_text
from baccarat.common.sentences import known_name, say
from baccarat.common.validation import at_key
from baccarat.common.words import quote, series, suggestion
from baccarat.game.names import name_key
from baccarat.game.rulefile import LARGEST_FILE, find_bet, parse_toml
from baccarat.game.rules import RuleSet
from baccarat.simulation.systems.definition import FOLLOW, NO_BET, OPPOSE, Choose, Definition
from baccarat.simulation.systems.document import from_document
from baccarat.simulation.systems.python import System
from baccarat.simulation.systems.python_files import PythonSystem, load_python

BUILT_IN = (
    "flat martingale grand-martingale paroli fibonacci dalembert labouchere reverse-labouchere "
    "1-3-2-6 1-3-2-4 oscars-grind"
).split()

_BY_KEY = {name_key(name): name for name in BUILT_IN} | {"oscar": "oscars-grind"}
_STREAK = re.compile(r"(follow|oppose)(?:-?([1-9][0-9]?))?")
_FILE = re.compile(r"(.*?\.(?:toml|py))(?::([^/\\]*))?", re.IGNORECASE | re.DOTALL)
_UNNAMED = say("unnamed-system", "My system")


@dataclass(frozen=True, slots=True)
class DefinedSystem:
    """A system that is data, with its bets named as these rules name them."""

    name: str
    """What the results call it: the name or the path as it was given."""
    definition: Definition
    path: str = ""


AnySystem = DefinedSystem | PythonSystem
SystemSource = str | os.PathLike[str] | Mapping[str, Any] | type[System] | System | DefinedSystem


def shown_name(system: AnySystem) -> str:
    """For a message: as the results call it, or translated if the name is one of ours."""
    if not isinstance(system, DefinedSystem) or system.path:
        return system.name
    if not (title := system.definition.name):
        return system.name.replace(_UNNAMED.english, str(_UNNAMED))  # it may have a number
    return system.name if known_name(title) == title else known_name(title)


def find_system(given: SystemSource, rules: RuleSet, bet: str) -> AnySystem:
    """`bet` is the side of a built-in system that is given none."""
    match given:
        case DefinedSystem():
            return given
        case type():
            return PythonSystem(given.__name__, given)
        case System():
            return PythonSystem(type(given).__name__, given)
        case Mapping():
            return from_definition(from_document(given), rules)
        case str() if not _names_a_file(given):
            return built_in(given, rules, bet)
        case str() | os.PathLike():
            return _from_file(str(given), rules)
    fault = say("not-a-system", "Give a system's name, file or class, not {given}.")
    raise MalformedInputError(fault.fill(given=quote(given)))


def _names_a_file(text: str) -> bool:
    """A built-in name never does, whatever lies in the folder. For that file, write ./flat."""
    if _FILE.fullmatch(text):
        return True
    built = name_key(text.partition(":")[0]) in _BY_KEY and Path(text).name == text
    return not built and os.path.isfile(text)  # noqa: PTH113 - Path's raises for a long name


def _from_file(text: str, rules: RuleSet) -> AnySystem:
    """Only a name that ends in .toml is data, or in .toml.txt, as Notepad would have it."""
    named = None if os.path.isfile(text) else _FILE.fullmatch(text)  # noqa: PTH113
    path, suffix = named.groups("") if named else (text, "")
    path = os.path.expanduser(path)  # noqa: PTH111 - Path's own raises for "~nobody"
    if not path.lower().endswith((".toml", ".toml.txt")):
        return _from_python(text, path, suffix)
    written = read_text(Path(path), LARGEST_FILE)
    with located(in_file(path)):
        document = parse_system(written)
        if suffix and document.get("choose"):
            fault = say(
                "side-of-chooser", "It chooses its own bets, so it takes no side after a colon."
            )
            raise MalformedInputError(fault)
        system = from_document(document)
        if suffix:
            system = replace(system, choose=_side(suffix, rules))
        return DefinedSystem(text, _with_bets_of(rules, system), path)


def _from_python(text: str, path: str, parameters: str) -> PythonSystem:
    try:
        return load_python(text, path, parameters)
    except MalformedInputError as error:
        hint = say("name-it-toml", "It was read as Python. A system file's name ends in .toml.")
        meant = path.lower().endswith(".py")
        raise MalformedInputError(sentence_of(error).then(None if meant else hint)) from None


def parse_system(text: str) -> dict[str, Any]:
    try:
        return parse_toml(text, example='loss = "start"')
    except MalformedInputError as error:
        hint = say(
            "patterns-on-lines", "To give each pattern its own line, put them under [choose.after]."
        )
        open_brace = re.search(r"\{[^}]*\n", text)
        raise MalformedInputError(sentence_of(error).then(hint if open_brace else None)) from None


def from_definition(system: Definition, rules: RuleSet) -> DefinedSystem:
    return DefinedSystem(system.name or _UNNAMED.english, _with_bets_of(rules, system))


def built_in(text: str, rules: RuleSet, bet: str = "banker") -> DefinedSystem:
    """A name such as "martingale", "paroli:player" or "flat:oppose-3"."""
    name, _, side = text.partition(":")
    if name_key(name) not in _BY_KEY:
        fault = say("unknown-system", "Unknown system {given}.", given=quote(name))
        cure = say("use-system", "Use {names}, or the path of a .toml or .py file.")
        raise MalformedInputError(
            fault.then(suggestion(name, BUILT_IN), cure.fill(names=series(BUILT_IN, "or")))
        )
    system = replace(_built_in(_BY_KEY[name_key(name)]), choose=_side(side or bet, rules))
    return DefinedSystem(text, _with_bets_of(rules, system))


@cache
def _built_in(name: str) -> Definition:
    path = Path(__file__).with_name("built_in") / f"{name}.toml"
    return from_document(tomllib.loads(path.read_text("utf-8")))


def _side(side: str, rules: RuleSet) -> Choose:
    try:
        if not (streak := _STREAK.fullmatch(side.strip().lower())):
            return Choose(otherwise=find_bet(rules, side).name)
        bets = [find_bet(rules, name).name for name in ("banker", "player")]
    except MalformedInputError as error:
        cure = say(
            "use-side", "A system's side is a bet, follow, oppose, or a streak like follow-3."
        )
        raise MalformedInputError(sentence_of(error).then(cure)) from None
    if not streak[2]:
        return Choose(otherwise=streak[1])
    patterns = (letter * int(streak[2]) for letter in "BP")
    after = zip(patterns, bets if streak[1] == FOLLOW else reversed(bets), strict=True)
    return Choose(tuple(after), otherwise=NO_BET)


def _with_bets_of(rules: RuleSet, system: Definition) -> Definition:
    """With each bet under its own name, however the file spelt it."""

    def named(choice: str, key: str) -> str:
        with located(at_key(key)):
            return choice if choice in (FOLLOW, OPPOSE, NO_BET) else find_bet(rules, choice).name

    after = tuple((key, named(bet, f"choose.after.{key}")) for key, bet in system.choose.after)
    otherwise = named(system.choose.otherwise, "choose.otherwise")
    system = replace(system, choose=replace(system.choose, after=after, otherwise=otherwise))
    for bet in system.bets:  # a road, or following, needs both sides to be on offer
        named(bet, "choose")
    return system
