"""Which systems to run, from their names, files or classes."""

import os
import re
import sys
import traceback
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from types import ModuleType

from baccarat.common.errors import MalformedInputError, sentence_of
from baccarat.common.files import read_text
from baccarat.common.sentences import say
from baccarat.common.words import quote, series, suggestion
from baccarat.game.names import name_key
from baccarat.game.rulefile import find_bet
from baccarat.game.rules import RuleSet
from baccarat.simulation.systems import PROGRESSIONS, Progression, System

LARGEST_FILE = 1024 * 1024

_BY_KEY = {name_key(kind.name): kind for kind in PROGRESSIONS}
_BY_KEY["oscar"] = _BY_KEY["oscarsgrind"]
_STREAK = re.compile(r"(follow|oppose)(?:-?([1-9][0-9]?))?")


@dataclass(frozen=True, slots=True)
class BuiltIn:
    name: str
    kind: type[Progression]
    fixed: str
    streak: int
    against: bool

    @property
    def bets(self) -> tuple[str, ...]:
        return ("player", "banker") if self.streak else (self.fixed,)

    def make(self) -> Progression:
        return self.kind(self.fixed, self.streak, self.against)


@dataclass(frozen=True, slots=True)
class Own:
    """A user's class; or the text of its file, which can travel to another machine."""

    name: str
    source: str | type[System]

    def make(self) -> System:
        return (
            _class_in(self.name, self.source) if isinstance(self.source, str) else self.source
        )()


Entrant = BuiltIn | Own


def entrant(given: "str | os.PathLike[str] | type[System]", rules: RuleSet, bet: str) -> Entrant:
    if isinstance(given, type):
        return Own(given.__name__, given)
    if not isinstance(given, str | os.PathLike):
        raise MalformedInputError(
            say(
                "not-a-system",
                "Give a system's name, file or class, not {given}.",
                given=quote(given),
            )
        )
    if isinstance(given, str) and not _names_a_file(given):
        return built_in(given, rules, bet)
    found = Own(str(given), read_text(Path(given), LARGEST_FILE))
    _class_in(found.name, str(found.source))
    return found


def _names_a_file(text: str) -> bool:
    """A built-in name never does, whatever lies in the folder. For that file, write ./flat."""
    if text.endswith(".py"):
        return True
    built = name_key(text.partition(":")[0]) in _BY_KEY and Path(text).name == text
    return not built and os.path.isfile(text)  # noqa: PTH113 - Path's raises for a long name


def built_in(text: str, rules: RuleSet, bet: str = "banker") -> BuiltIn:
    """A name such as "martingale", "paroli:player" or "flat:oppose-3"."""
    name, _, side = text.partition(":")
    if not (kind := _BY_KEY.get(name_key(name))):
        names = [kind.name for kind in PROGRESSIONS]
        fault = say("unknown-system", "Unknown system {given}.", given=quote(name))
        cure = say("use-system", "Use {names}, or a Python file, which takes no side.")
        raise MalformedInputError(
            fault.then(suggestion(name, names), cure.fill(names=series(names, "or")))
        )
    streak = _STREAK.fullmatch(side.strip().lower())
    try:
        found = (
            BuiltIn(text, kind, bet, int(streak[2] or 1), streak[1] == "oppose")
            if streak
            else BuiltIn(text, kind, find_bet(rules, side or bet).name, 0, False)
        )
        for each in found.bets:
            find_bet(rules, each)
    except MalformedInputError as error:
        cure = say("use-side", "A system's side is a bet, follow, oppose, or such as follow-3.")
        raise MalformedInputError(sentence_of(error).then(cure)) from None
    return found


def blame(name: str, error: BaseException) -> MalformedInputError:
    """An error in a user's code, with its line."""
    lines = [
        frame.lineno
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename == name
    ]
    line = error.lineno if isinstance(error, SyntaxError) else lines[-1] if lines else None
    cause = error.msg if isinstance(error, SyntaxError) else error
    if line:
        fault = say(
            "system-failed-at", "The system {system} failed at line {line}: {kind}: {cause}"
        )
    else:
        fault = say("system-failed", "The system {system} failed: {kind}: {cause}")
    return MalformedInputError(
        fault.fill(system=name, line=line, kind=type(error).__name__, cause=str(cause))
    )


@lru_cache(maxsize=32)
def _class_in(name: str, source: str) -> type[System]:
    module = ModuleType(f"baccarat_system_{abs(hash((name, source)))}")
    module.__file__, sys.modules[module.__name__] = name, module  # dataclasses look it up
    try:
        exec(compile(source, name, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise blame(name, error) from None
    own = [
        each
        for each in vars(module).values()
        if isinstance(each, type) and each.__module__ == module.__name__
    ]
    classes = [
        each
        for each in own
        if issubclass(each, System) and not any(each in other.__bases__ for other in own)
    ]
    if len(classes) != 1:
        raise MalformedInputError(
            say(
                "not-one-system",
                "{file} should define one class that extends baccarat.System, but has {classes}.",
                file=name,
                classes=len(classes),
            )
        )
    return classes[0]
