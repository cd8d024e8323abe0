"""Loading a user's class from its file, with its parameters, and saying where it failed."""

import ast
import inspect
import re
import sys
import traceback
from copy import deepcopy
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from types import ModuleType

from baccarat.common.errors import MalformedInputError
from baccarat.common.files import read_text
from baccarat.common.sentences import say
from baccarat.common.words import quote, series
from baccarat.simulation.systems.python import System

LARGEST_FILE = 1024 * 1024

_NEXT_PARAMETER = re.compile(r",(?=\s*\w+\s*=)")


@dataclass(frozen=True, slots=True, eq=False)
class PythonSystem:
    name: str
    source: str | type[System] | System
    """A class or an object; or the text of a file, which can travel to another machine."""
    path: str = ""
    parameters: str = ""
    """As typed after the file's name: "losses=3,side=player"."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PythonSystem) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    @property
    def _key(self) -> tuple[object, ...]:
        """A user's object need not be able to say what it equals."""
        source = id(self.source) if isinstance(self.source, System) else self.source
        return self.name, source, self.path, self.parameters

    def make(self) -> System:
        if isinstance(self.source, System):
            return deepcopy(self.source)
        kind = _class_in(self.path, self.source) if isinstance(self.source, str) else self.source
        return kind(**_parameters(self.parameters, kind))


def load_python(name: str, path: str, parameters: str) -> PythonSystem:
    source = read_text(Path(path), LARGEST_FILE)
    kind = _class_in(path, source)
    signature, given = inspect.signature(kind), _parameters(parameters, kind)
    try:
        signature.bind(**given)
    except TypeError as error:
        fault = say("wrong-parameters", "The parameters do not fit {file}: {cause}.")
        takes = say("takes-parameters", "It takes {names}, as in {file}:{first}=3.")
        cure = takes.fill(
            names=series(signature.parameters),
            file=path,
            first=next(iter(signature.parameters), ""),
        )
        raise MalformedInputError(
            fault.fill(file=path, cause=str(error)).then(cure if signature.parameters else None)
        ) from None
    return PythonSystem(name, source, path, parameters)


def _parameters(text: str, kind: type) -> dict[str, object]:
    """Each is read as Python would, but for a bare word and for one that is declared a `str`."""
    declared = dict(inspect.signature(kind).parameters) if text else {}
    found: dict[str, object] = {}
    for part in _NEXT_PARAMETER.split(text) if text else ():
        key, equals, value = map(str.strip, part.partition("="))
        if not equals or key in found:
            fault = say(
                "not-parameters",
                "Give each parameter once, as in mine.py:losses=3,side=player, not {given}.",
            )
            raise MalformedInputError(fault.fill(given=quote(text)))
        try:
            found[key] = ast.literal_eval(value)
        except (ValueError, TypeError, SyntaxError):
            found[key] = value
        wants_text = key in declared and declared[key].annotation in (str, "str")
        if wants_text and not isinstance(found[key], str):
            found[key] = value
    return found


def blame(name: str, path: str, error: BaseException) -> MalformedInputError:
    """An error in a user's code, with its line."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == path]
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
        raise blame(name, name, error) from None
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
