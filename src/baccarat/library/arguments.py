"""Checking what callers pass, so that a slip raises one of our errors."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import Sentence, say
from baccarat.common.words import quote
from baccarat.game.coup import Coup
from baccarat.game.recorded import RecordedCoup, record_coup
from baccarat.game.rulefile import load_rules
from baccarat.game.ruletext import shortest_text
from baccarat.game.shoe import Shoe
from baccarat.game.terms import WINNERS
from baccarat.records.model import NUMBER_DETAILS, RecordedShoe
from baccarat.roads.results import NOT_A_WINNER

File = str | os.PathLike[str]
Shoes = RecordedShoe | Iterable[RecordedShoe | Iterable[Coup | RecordedCoup]]


class _LeftOut(str):
    __slots__ = ()


LEFT_OUT: str = _LeftOut("standard")
"""The default rules, in a form that can be told from a caller's own "standard"."""


def refuse(fault: Sentence, given: object) -> MalformedInputError:
    return MalformedInputError(fault.fill(given=quote(given)))


def as_list(given: object) -> list[Any]:
    """One thing stands for a list of one."""
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]


def check_coup(coup: Coup) -> Coup:
    if not isinstance(coup, Coup):
        raise refuse(say("not-a-coup", "Give a coup, as from deal(), not {given}."), coup)
    return coup


def path_of(file: File) -> Path:
    if not isinstance(file, str | os.PathLike) or "\0" in os.fspath(file):
        raise refuse(say("not-a-path", "Give a file's path, not {given}."), file)
    return Path(file)


def recorded_shoes(shoes: Shoes, name_rules: bool = False) -> Iterator[RecordedShoe]:
    """`name_rules` has a list of coups name the rules that dealt it, unless they are standard."""
    if isinstance(shoes, RecordedShoe):
        shoes = [shoes]
    if isinstance(shoes, str) or not isinstance(shoes, Iterable):
        raise _not_shoes(shoes)
    for given in shoes:
        if isinstance(given, Coup | RecordedCoup):
            raise _not_shoes(given)
        shoe = given if isinstance(given, RecordedShoe) else RecordedShoe()
        coups = as_list(given.coups if isinstance(given, RecordedShoe) else given)
        yield replace(
            shoe,
            coups=tuple(map(_recorded_coup, coups)),
            rules=shoe.rules or (_rules_named(coups) if name_rules else ""),
            **{name: _plain(getattr(shoe, name)) for name in NUMBER_DETAILS},
        )


def _not_shoes(given: object) -> MalformedInputError:
    fault = say(
        "not-shoes", "Give a list of shoes, each from read_record or a list of coups, not {given}."
    )
    if isinstance(given, Shoe):
        return refuse(fault.then(say("shoe-in-a-list", "Write [shoe.coups()].")), given)
    return refuse(fault.then(say("coups-in-a-list", "For one shoe, write [coups].")), given)


def _rules_named(coups: list[Any]) -> str:
    dealt_by = (coup.rules for coup in coups if isinstance(coup, Coup))
    usual = None, load_rules()
    other = next((rules for rules in dealt_by if rules not in usual), None)
    return shortest_text(other) if other else ""


def _recorded_coup(coup: object) -> RecordedCoup:
    if isinstance(coup, Coup):
        return record_coup(coup)
    if not isinstance(coup, RecordedCoup):
        raise _not_shoes(coup)
    if coup.winner not in (None, *WINNERS):
        raise refuse(NOT_A_WINNER, coup.winner)
    return RecordedCoup(*map(_plain, coup))


def _plain(value: Any) -> Any:
    """A DataFrame's cells are NumPy's own numbers and flags."""
    return value.item() if getattr(value, "shape", None) == () else value
