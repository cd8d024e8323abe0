"""A shoe as somebody recorded it, which may be partial, and may be wrong."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from baccarat.common.errors import MalformedInputError
from baccarat.common.exports import AsRows
from baccarat.common.sentences import Sentence, say
from baccarat.game.recorded import RecordedCoup
from baccarat.game.rules import RuleSet
from baccarat.game.ruletext import rules_from_text


@dataclass(frozen=True, slots=True)
class RecordedShoe(AsRows):
    """One shoe of a record: its `coups`, and whatever details were noted."""

    coups: tuple[RecordedCoup, ...] = field(default=(), repr=False)
    name: str = ""
    date: str = ""
    place: str = ""
    notes: str = ""
    rules: str = field(default="", repr=False)
    """A built-in rule set's name, or a whole rule set as JSON."""
    decks: int | None = None
    seed: int | None = None
    cut: int | None = None
    hash: str = ""
    marked: bool = field(default=True, repr=False, compare=False)
    """False for cards from a record that marks no shoes: they may span several."""

    @property
    def rule_set(self) -> RuleSet:
        """The rules that the record names, or the standard ones if it names none."""
        return rules_from_text(self.rules or "standard")


TEXT_DETAILS = ("name", "date", "place", "notes", "rules", "hash")
NUMBER_DETAILS = ("decks", "seed", "cut")
DETAILS = (*TEXT_DETAILS, *NUMBER_DETAILS, "marked")

AT_COUP = say("at-coup", "Coup {coup}")


def detail_text(shoe: RecordedShoe, key: str) -> str:
    """Empty where there is nothing to say."""
    value = getattr(shoe, key)
    return "no" if value is False else "" if value is None or value is True else str(value)


class Unreadable(NamedTuple):
    """A line that could not be read. The message names it."""

    message: Sentence


Entry = RecordedShoe | RecordedCoup | Unreadable
"""Records are read as a stream, in which a shoe comes without its coups, and they follow it."""


def entries_of(shoes: Iterable[RecordedShoe]) -> Iterator[RecordedShoe | RecordedCoup]:
    for shoe in shoes:
        yield replace(shoe, coups=())
        yield from shoe.coups


def shoes_of(entries: Iterable[Entry]) -> Iterator[RecordedShoe]:
    """Whole shoes, from a stream. A line that could not be read stops it."""
    shoe, coups = None, list[RecordedCoup]()
    for entry in entries:
        if isinstance(entry, Unreadable):
            raise MalformedInputError(entry.message)
        if isinstance(entry, RecordedCoup):
            shoe = shoe or RecordedShoe()
            coups.append(entry)
            continue
        if shoe:
            yield replace(shoe, coups=tuple(coups))
        shoe, coups = entry, []
    if shoe:
        yield replace(shoe, coups=tuple(coups))
