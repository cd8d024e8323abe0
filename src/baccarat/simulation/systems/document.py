"""A system to and from plain data: the tables of its file, or the same as JSON."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import asdict
from decimal import Decimal
from typing import Any

from baccarat.common.errors import MalformedInputError, located
from baccarat.common.sentences import Sentence, say
from baccarat.common.validation import BELONGS_AT_TOP, NOT_A_TABLE, at_key, keys_here, unknown_key
from baccarat.common.words import quote
from baccarat.simulation.systems import values
from baccarat.simulation.systems.choosing import Chooser
from baccarat.simulation.systems.definition import (
    NO_BET,
    ROADS,
    CancellationLine,
    Choose,
    Definition,
    Grind,
    Steps,
    Stop,
    Wait,
)

FORMAT = 1
MOST_POSITIONS = 20_000
"""The kernel's table has a row for each."""

_AT_TOP = ("format", "name")
_READERS: dict[str, dict[str, Callable[[Any], Any]]] = {
    "choose": {
        "after": values.patterns,
        "road": lambda given: values.one_of(given, ROADS),
        "color": lambda given: values.one_of(given, ("red", "blue")),
        "otherwise": values.choice,
    },
    "stake": {
        "steps": values.steps,
        "win": values.move,
        "loss": values.move,
        "end": values.end,
        "line": values.line,
        "cancel": lambda given: values.one_of(given, ("win", "loss")),
        "grind": lambda given: values.whole(given, 1, values.MOST_STEPS),
    },
    "wait": {"losses": lambda given: values.whole(given, 0, values.MOST_LOSSES)},
    "stop": {
        "losses": lambda given: values.whole(given, 1, values.MOST_LOSSES),
        "ahead": values.units,
        "behind": values.units,
    },
}


def from_document(document: Mapping[str, Any]) -> Definition:
    if quote(version := document.get("format", FORMAT)).words != str(FORMAT):
        fault = say(
            "system-format", "The file is in format {given}, but this version reads format {known}."
        )
        raise MalformedInputError(fault.fill(given=quote(version), known=FORMAT))
    _check_keys(document, [*_AT_TOP, *_READERS])
    with located(at_key("name")):
        name = values.name(document.get("name", ""))
    choose, stake, wait, stop = (_table(document.get(key, {}), key) for key in _READERS)
    system = Definition(name, _choose(choose), _stake(stake), Wait(**wait), Stop(**stop))
    if not system.bets:
        fault = say("never-bets", "This system never bets. Give it a bet, a pattern or a road.")
        raise MalformedInputError(fault.at(at_key("choose.otherwise")))
    if (positions := Chooser(system).positions) > MOST_POSITIONS:
        fault = say(
            "system-too-large",
            "This system is too complex: it can be in {positions} positions, and the limit is "
            "{most}. Use fewer or shorter patterns, or fewer losses to wait for or stop after.",
        )
        fault = fault.fill(positions=positions, most=MOST_POSITIONS)
        raise MalformedInputError(fault.at(at_key("choose.after")))
    return system


def _table(given: object, heading: str) -> dict[str, Any]:
    with located(at_key(heading)):
        if not isinstance(given, Mapping):
            fault = NOT_A_TABLE.fill(given=quote(given))
            raise MalformedInputError(fault.then(keys_here(_READERS[heading])))
        _check_keys(given, _READERS[heading])
    found = {}
    for key, value in given.items():
        with located(at_key(f"{heading}.{key}")):
            found[key] = _READERS[heading][key](value)
    return found


def _check_keys(given: Iterable[str], known: Collection[str]) -> None:
    for key in given:
        if key not in known:
            raise MalformedInputError(unknown_key(key, known, _home_of(key)))


def _home_of(key: str) -> Sentence | None:
    if key in _AT_TOP:
        return BELONGS_AT_TOP
    if key == "losses":
        return say("losses-belong", "It belongs in [wait] to wait for losses, or else in [stop].")
    for heading, keys in _READERS.items():
        if key in keys:
            return say("belongs-under", "It belongs in [{heading}].", heading=heading)
    return None


def _choose(table: dict[str, Any]) -> Choose:
    for key, other in (("road", "color"), ("color", "road")):
        if key in table:
            _needs(table, "choose", key, other)
    usual = NO_BET if "after" in table or "road" in table else Choose().otherwise
    table.setdefault("otherwise", usual)
    return Choose(**table)


def _stake(table: dict[str, Any]) -> Steps | CancellationLine | Grind:
    if "cancel" in table:
        _needs(table, "stake", "cancel", "line")
    for key, kind in (("line", CancellationLine), ("grind", Grind)):
        if key not in table:
            continue
        if others := [other for other in table if other not in kind.__slots__]:
            fault = say("keys-clash", "This cannot be given with {other}. Keep one of them.")
            raise MalformedInputError(
                fault.fill(other=f"stake.{others[0]}").at(at_key(f"stake.{key}"))
            )
        return kind(**table)
    stake = Steps(**table)
    if stake.end == "continue" and (len(stake.steps) < 2 or stake.steps[-1] < stake.steps[-2]):
        fault = say(
            "cannot-continue",
            "To keep raising the stake, give two steps or more, and make the last at least as "
            "large as the one before it.",
        )
        raise MalformedInputError(fault.at(at_key("stake.end")))
    return stake


def _needs(table: dict[str, Any], heading: str, key: str, other: str) -> None:
    if other not in table:
        fault = say("key-needs-key", "This needs {other} too.").fill(other=f"{heading}.{other}")
        raise MalformedInputError(fault.at(at_key(f"{heading}.{key}")))


def to_document(system: Definition) -> dict[str, Any]:
    """With every key that has a value, ready for TOML or JSON."""
    document: dict[str, Any] = {"format": FORMAT} | ({"name": system.name} if system.name else {})
    for heading in _READERS:
        keys = asdict(getattr(system, heading)).items()
        table = {key: _plain(key, value) for key, value in keys if value or key in ("win", "loss")}
        document |= {heading: table} if table else {}
    return document


def _plain(key: str, value: Any) -> Any:
    if isinstance(value, tuple):
        return dict(value) if key == "after" else [_plain(key, each) for each in value]
    if isinstance(value, Decimal):
        return int(value) if value == int(value) else float(value)
    return value
