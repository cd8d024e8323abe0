"""Checking what callers pass, so that a slip raises one of our errors."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import Sentence, say
from baccarat.common.words import quote
from baccarat.game.coup import Coup
from baccarat.game.recorded import RecordedCoup, record_coup
from baccarat.game.ruletext import shortest_text
from baccarat.records.model import RecordedShoe

File = str | os.PathLike[str]
Shoes = Iterable[RecordedShoe | Iterable[Coup | RecordedCoup]]


_NOT_SHOES = say(
    "not-shoes",
    "Give a list of shoes, each from read_record or a list of coups, not {given}. "
    "For one shoe, write [coups].",
)


class _LeftOut(str):
    __slots__ = ()


LEFT_OUT: str = _LeftOut("standard")
"""The default rules, in a form that can be told from a caller's own "standard"."""


def refuse(fault: Sentence, given: object) -> MalformedInputError:
    return MalformedInputError(fault.fill(given=quote(given)))


def listed(given: object) -> list[Any]:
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


def recorded_shoes(shoes: Shoes | RecordedShoe, with_rules: bool = False) -> Iterator[RecordedShoe]:
    """`with_rules` has a list of coups name the rules that dealt them."""
    if isinstance(shoes, RecordedShoe):
        shoes = [shoes]
    if isinstance(shoes, str) or not isinstance(shoes, Iterable):
        raise refuse(_NOT_SHOES, shoes)
    for shoe in shoes:
        if isinstance(shoe, RecordedShoe):
            yield shoe
            continue
        coups = listed(shoe)
        if not all(isinstance(coup, Coup | RecordedCoup) for coup in coups):
            raise refuse(_NOT_SHOES, shoe)
        dealt_by = next((coup.rules for coup in coups if isinstance(coup, Coup)), None)
        yield RecordedShoe(
            tuple(record_coup(coup) if isinstance(coup, Coup) else coup for coup in coups),
            rules=shortest_text(dealt_by) if with_rules and dealt_by else "",
        )
