"""What the user says about a record, and what we say of how it was read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import Sentence, say
from baccarat.common.words import quote, series
from baccarat.game.tableau import Tableau
from baccarat.records.model import Unreadable
from baccarat.records.native import LINE
from baccarat.records.reading import limits
from baccarat.records.reading.words import Codes, Vocabulary

Split = Literal["auto", "none", "lines", "blanks", "bead-plate"]

# Translators: {what} is such as "a title", and {place} such as "line 3".
_SKIPPED = say("passed-over", "Skipped {what}: {place}.")
_SKIPPED_MANY = say("passed-over-many", "Skipped {what}: {place} and {more} more.")


@dataclass
class Reading:
    tableau: Tableau
    encoding: str | None = None
    codes: Codes = ""
    split: str = "auto"
    columns: Mapping[str, str] = field(default_factory=dict)
    unpacked_bytes: int = limits.UNPACKED_BYTES
    brief: bool = False
    """For a page: the account leaves out what goes without saying, and gives roles in words."""
    place: Sentence = field(default_factory=lambda: LINE)
    """What a row is called."""
    notes: dict[object, Sentence] = field(default_factory=dict)
    unused: dict[str, None] = field(default_factory=dict)
    """Headings and keys, in order."""

    def __post_init__(self) -> None:
        if self.split not in get_args(Split):
            fault = say("unknown-split", "Shoes are split by {known}, not {given}.")
            known = series(get_args(Split), "or")
            raise MalformedInputError(fault.fill(known=known, given=quote(self.split)))
        self.words = Vocabulary(self.codes)

    def note(self, *sentences: Sentence | None) -> None:
        for sentence in filter(None, sentences):
            self.notes[str(sentence) if sentence.values else sentence.id] = sentence

    def pass_over(self, number: int, what: Sentence) -> None:
        """A row that holds no coup. None is skipped in silence."""
        key = what.id, self.place.values.get("sheet")
        if earlier := self.notes.get(key):
            more = int(str(earlier.values.get("more", 0))) + 1
            self.notes[key] = _SKIPPED_MANY.fill(**{**earlier.values, "more": more})
        else:
            self.notes[key] = _SKIPPED.fill(what=what, place=self.place.fill(number=number))

    def unreadable(self, number: int, cause: Sentence) -> Unreadable:
        return Unreadable(cause.at(self.place.fill(number=number).capitalised()))

    def sentences(self) -> list[Sentence]:
        """How the record was read."""
        names = series(quote(name, 80) for name in self.unused)
        # Translators: {names} are the headings of a file's columns.
        unused = [say("not-used", "Not used: {names}.", names=names)] if self.unused else []
        return [*self.notes.values(), *unused]

    def account(self) -> list[str]:
        return list(map(str, self.sentences()))
