"""What the user says about a record, and what we say of how it was read."""

from collections.abc import Mapping
from typing import Literal, get_args

from baccarat.common.errors import MalformedInputError
from baccarat.common.words import counted, quote, series
from baccarat.game.tableau import Tableau
from baccarat.records.model import Unreadable
from baccarat.records.reading import limits
from baccarat.records.reading.words import Codes, Vocabulary

Split = Literal["auto", "none", "lines", "blanks", "bead-plate"]
Row = tuple[int, list[str]]
"""A row's number in the file, and its cells."""


class Reading:
    def __init__(
        self,
        tableau: Tableau,
        encoding: str | None = None,
        codes: Codes = "",
        split: str = "auto",
        columns: Mapping[str, str] | None = None,
    ) -> None:
        if split not in get_args(Split):
            raise MalformedInputError(
                f"Shoes are split by {series(get_args(Split), 'or')}, not {quote(split)}."
            )
        self.tableau, self.encoding, self.split = tableau, encoding, split
        self.words, self.columns = Vocabulary(codes), dict(columns or {})
        self.unpacked_bytes = limits.UNPACKED_BYTES
        self.unit = "Line"
        """What the rows are called."""
        self.shoes_known = split in ("none", "blanks")
        """Whether the record says where its shoes begin."""
        self.result_at: int | None = None
        """Which end of a line of cards has the result."""
        self.keeps_empty_shoes = False
        """True for our own formats. Elsewhere two marks in a row begin one shoe."""
        self._notes: dict[str, None] = {}
        self._passed_over: dict[str, tuple[int, int]] = {}

    def note(self, text: str) -> None:
        self._notes[text] = None

    def pass_over(self, number: int, what: str) -> None:
        """A line that holds no coup. None is passed over in silence."""
        first, count = self._passed_over.get(what, (number, 0))
        self._passed_over[what] = first, count + 1

    def unreadable(self, number: int, cause: object) -> Unreadable:
        return Unreadable(f"{self.unit} {number:,}: {cause}")

    def account(self) -> list[str]:
        notes, unit = list(self._notes), self.unit.lower()
        if met := self.words.met:
            codes = (
                f"{word.upper() if len(word) == 1 else word} = {met[word].title()}" for word in met
            )
            notes.append(f"Codes: {', '.join(sorted(codes))}.")
        for what, (first, count) in self._passed_over.items():
            which = (
                f"{unit} {first}" if count == 1 else f"{counted(count, unit)}, from {unit} {first}"
            )
            notes.append(f"Passed over as {what}: {which}.")
        return notes
