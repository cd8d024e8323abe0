"""Reading one value of a system file, whether TOML or a form's field gave it."""

import re
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from numbers import Real
from typing import TypeVar, cast

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import Sentence, say
from baccarat.common.validation import not_a_choice
from baccarat.common.words import quote, suggestion
from baccarat.game.names import name_key
from baccarat.game.vocabulary import plain
from baccarat.simulation.systems.definition import (
    FOLLOW,
    LONGEST_LINE,
    NO_BET,
    OPPOSE,
    End,
    Move,
)

MOST_STEPS = 1000
LARGEST_STEP = 10**13
MOST_LOSSES = 1000
MOST_PATTERNS = 1024
LONGEST_PATTERN = 100
LONGEST_NAME = 80

_T = TypeVar("_T")
_NUMBER = re.compile(r"[-+]?[0-9]{1,20}(?:\.[0-9]+)?|\.[0-9]+")
_ENDS = ("start", "stay", "stop", "continue")


def _refuse(fault: Sentence, given: object) -> MalformedInputError:
    return MalformedInputError(fault.fill(given=quote(given)))


def _number(given: object, places: int, least: Decimal | int, most: int) -> Decimal | None:
    """None if it is no number, or is out of range, or has more decimal places."""
    text = plain(quote(given).words)
    if not isinstance(given, str | Real | Decimal) or not _NUMBER.fullmatch(text):
        return None
    digits, _, part = text.partition(".")
    if len(part) > 2:  # even zeros: to many people 1.000 is a thousand
        return None
    number = Decimal(f"{digits or 0}.{part.rstrip('0')}")
    return number if len(part.rstrip("0")) <= places and least <= number <= most else None


def whole(given: object, least: int, most: int) -> int:
    if (number := _number(given, 0, least, most)) is None:
        fault = say(
            "system-not-whole", "This should be a whole number from {least} to {most}, not {given}."
        )
        raise _refuse(fault.fill(least=least, most=most), given)
    return int(number)


def units(given: object) -> Decimal:
    if (number := _number(given, 2, Decimal("0.01"), LARGEST_STEP)) is None:
        fault = say(
            "system-not-units",
            "This should be a number of units above 0, such as 3 or 1.5, not {given}. "
            "It may have two decimal places, and be up to {most}.",
        )
        raise _refuse(fault.fill(most=LARGEST_STEP), given)
    return number


def _numbers(given: object, read: Callable[[object], _T], most: int) -> tuple[_T, ...]:
    """A list, or a text as players write one: 1-3-2-4."""
    if isinstance(given, str):
        given = re.split(r"(?<=[0-9])\s*-\s*|[\s,;、]+", plain(given).strip("[] ,\t"))
    items = list(given) if isinstance(given, list | tuple | range) else [given]
    if not 0 < len(items) <= most:
        fault = say("system-list-length", "This takes 1 to {most} numbers, not {numbers}.")
        raise MalformedInputError(fault.fill(most=most, numbers=len(items)))
    return tuple(map(read, items))


def steps(given: object) -> tuple[Decimal, ...]:
    return _numbers(given, units, MOST_STEPS)


def line(given: object) -> tuple[int, ...]:
    return _numbers(given, lambda item: whole(item, 1, 10**9), LONGEST_LINE - 1)


def one_of(given: object, choices: Iterable[str]) -> str:
    by_key = {name_key(choice): choice for choice in choices}
    if isinstance(given, str) and name_key(given) in by_key:
        return by_key[name_key(given)]
    nearest = suggestion(quote(given).words, by_key.values())
    raise MalformedInputError(not_a_choice(by_key.values(), given).then(nearest))


def move(given: object) -> Move:
    if isinstance(given, str) and name_key(given) == "start":
        return "start"
    if (number := _number(given, 0, -MOST_STEPS, MOST_STEPS)) is None:
        # Translators: Keep "start" in English, as it is typed in a file.
        fault = say(
            "system-not-a-move",
            'This should be "start", or a number of steps from -{most} to {most}, not {given}. '
            "1 is a step forward, -1 a step back, and 0 the same stake again.",
        )
        raise _refuse(fault.fill(most=MOST_STEPS), given)
    return int(number)


def end(given: object) -> End:
    if (back := _number(given, 0, -MOST_STEPS, -1)) is not None:
        return int(back)
    return cast(End, one_of(given, _ENDS))


def name(given: object) -> str:
    if not isinstance(given, str) or len(given) > LONGEST_NAME:
        fault = say("system-name", "This should be text of up to {most} characters, not {given}.")
        raise _refuse(fault.fill(most=LONGEST_NAME), given)
    return " ".join(given.split())


def choice(given: object) -> str:
    """A bet's name is looked up later, in the rules that the system is played under."""
    if not isinstance(given, str) or not given.strip():
        # Translators: Keep the words in quotes in English, as they are typed in a file.
        fault = say(
            "system-not-a-bet",
            'This should be a bet\'s name, "follow", "oppose" or "none", not {given}.',
        )
        raise _refuse(fault, given)
    return name_key(given) if name_key(given) in (FOLLOW, OPPOSE, NO_BET) else given.strip()


def patterns(given: object) -> tuple[tuple[str, str], ...]:
    """A table; or its pairs, since a form's rows may repeat a pattern by mistake."""
    pairs = list(given.items()) if isinstance(given, Mapping) else given
    if not isinstance(pairs, list) or not all(
        isinstance(pair, list | tuple) and len(pair) == 2 for pair in pairs
    ):
        fault = say("system-not-patterns", "This should be a table such as {example}, not {given}.")
        raise _refuse(fault.fill(example='{ BBB = "player" }'), given)
    if len(pairs) > MOST_PATTERNS:
        fault = say("too-many-patterns", "This takes up to {most} patterns, not {patterns}.")
        raise MalformedInputError(fault.fill(most=MOST_PATTERNS, patterns=len(pairs)))
    found: dict[str, str] = {}
    for written, bet in pairs:
        if (pattern := _pattern(written)) in found:
            raise _refuse(say("pattern-twice", "The pattern {given} is given twice."), pattern)
        found[pattern] = choice(bet)
    return tuple(found.items())


def _pattern(given: object) -> str:
    letters = re.sub(r"[\s,、_-]", "", plain(str(given))).upper()
    if re.fullmatch(f"[BP]{{1,{LONGEST_PATTERN}}}", letters):
        return letters
    fault = say(
        "not-a-pattern",
        "A pattern is 1 to {most} letters, B for Banker and P for Player, not {given}.",
        most=LONGEST_PATTERN,
    )
    ties = say("pattern-with-tie", "Ties are ignored, so leave T out of a pattern.")
    raise _refuse(fault.then(ties if re.fullmatch("[BP]*T[BPT]*", letters) else None), given)
