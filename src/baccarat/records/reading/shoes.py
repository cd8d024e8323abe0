"""Where shoes begin, and gathering coups into them."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from baccarat.common.errors import MalformedInputError, sentence_of
from baccarat.common.sentences import Sentence, say
from baccarat.game.recorded import RecordedCoup
from baccarat.records.batch import LONGER_THAN_ANY_SHOE, PLAYER, WIDTH, Batch, Part, one_by_one
from baccarat.records.model import DETAILS, RecordedShoe
from baccarat.records.native import NO_RESULT, with_detail
from baccarat.records.reading.cells import DATE, NOTHING, read_count, spreadsheet_fault
from baccarat.records.reading.chunks import Chunk
from baccarat.records.reading.layout import CARD_ROLES, Layout
from baccarat.records.reading.reading import Reading
from baccarat.records.reading.rows import AT_BLANKS, SNAPSHOTS, WHOLE_SHOE, Aside

_AT_SHOES = say("shoe-at-key", "Each change in the shoe column starts a new shoe.")
_AT_TABLES = say("shoe-at-table", "Each change of casino table starts a new shoe.")
_AT_ONE = say("shoe-at-one", "Each return to coup 1 starts a new shoe.")
_AT_ROWS = say("shoe-at-row", "Some or all of the lines are each read as a whole shoe.")
_REMARK = say("a-remark", "a remark on a shoe")
_UNFILLED = say("not-filled-in", "a row that is not filled in")
_FAILED = say("a-failed-name", "a failed formula in place of the shoe's name")
_SNAPSHOTS = 8
_MOST_EMPTY_TIES = 2
"""At a shoe's end. More are a template's rows."""


class Mark(NamedTuple):
    """The next coup begins a shoe."""

    shoe: RecordedShoe
    why: Sentence | None = None
    sure: bool = True
    """False for a change of table or sheet, within which there may be several shoes."""


class Detail(NamedTuple):
    """Something that a row says of the shoe that it is in."""

    name: str = ""
    date: str = ""


Event = Part | Mark | Detail


class Splitter:
    """Follows a table's rows, and marks where each shoe begins."""

    def __init__(self, layout: Layout, reading: Reading) -> None:
        self._layout, self._reading = layout, reading
        self._key, self._number = [""] * len(layout.keys), 0
        self._details = [name for name in DETAILS if f"shoe-{name}" in layout.places]
        self._begun = False
        self._after_whole = False  # the last row was a shoe by itself
        self._unnamed = False  # no row of this shoe has given its name yet
        self._unfilled: list[tuple[int, RecordedCoup | None]] = []

    def starts(self, chunk: Chunk) -> Iterator[int]:
        """The rows at which a shoe may begin."""
        for place in self._layout.keys:
            yield from chunk.columns[place].changes()
        if "coup" in self._layout.places:
            numbers = chunk.columns[self._layout.places["coup"]]
            yield from numbers.where(
                lambda text: read_count(text) in (0, 1), "01\uff10\uff11#. \t\xa0"
            )
        yield from range(len(chunk.numbers)) if self._reading.split == "lines" else ()

    def before(
        self, number: int, first: list[str], last: list[str], size: int = 1
    ) -> Iterator[Event]:
        """What comes before the coups from row `first` to row `last`. The first has `size`."""
        yield from self._marks(number, first, last, size)
        yield from self._lost()

    def _marks(self, number: int, first: list[str], last: list[str], size: int) -> Iterator[Event]:
        layout, split = self._layout, self._reading.split
        names = [self._name(number, first, place) for place in layout.keys]
        key = [new or old for new, old in zip(names, self._key, strict=True)]
        coup = read_count(layout.cell(first, "coup"))
        restarts = coup is not None and coup <= 1 < self._number and split == "auto"
        whole = size >= WHOLE_SHOE and split == "auto" and layout.whole_rows
        runs_on = coup == self._number + 1 if coup is not None else key[-1:] == ["1"]
        if key != self._key and runs_on and self._unnamed:
            yield Detail(name=" ".join(key))  # its first cells were left empty
        elif key != self._key:
            yield from self._named(number, first, key)
        elif restarts or whole or self._after_whole or split == "lines":
            yield from self.end_shoe()
            yield Mark(RecordedShoe(), _AT_ONE if restarts else _AT_ROWS)
        self._unnamed = not all(names) and (self._unnamed or restarts or not self._begun)
        self._key, self._begun, self._after_whole = key, True, whole
        self._number = read_count(layout.cell(last, "coup")) or self._number
        for cells in (first, last) if "date" in layout.places else ():
            if date := DATE.search(layout.cell(cells, "date")):
                yield Detail(date=date[0])

    def aside(self, number: int, aside: Aside) -> Iterator[Event]:
        if aside.remark:
            self._reading.pass_over(number, _REMARK)
        marks = self._begun if aside.why is AT_BLANKS else self._reading.split == "auto"
        if aside.kind == "passed":
            self._reading.pass_over(number, aside.why)
        elif aside.kind == "broken":
            yield from (*self._lost(), self._reading.unreadable(number, aside.why))
        elif aside.kind == "shoe" and marks:
            yield from self.end_shoe()
            yield Mark(RecordedShoe(name=aside.name), aside.why)

    def unfilled(self, number: int, cells: list[str]) -> Iterator[Event]:
        """At a shoe's end, such a row is a template's. Between coups, it is a coup lost."""
        if self._layout.ours and not self._layout.cell(cells, "coup"):
            yield from (*self.before(number, cells, cells), Batch(b""))  # a shoe with no coups
        else:
            self._unfilled.append((number, None))

    def empty_tie(self, number: int, cells: list[str], coup: RecordedCoup) -> Iterator[Event]:
        """A tie with nothing to show for it. A template's spare rows may look like this."""
        yield from self._marks(number, cells, cells, 0)
        self._unfilled.append((number, coup))

    def end_shoe(self) -> Iterator[Event]:
        ties = sum(coup is not None for _, coup in self._unfilled)
        for number, coup in self._unfilled:
            summed = coup and coup.player_total == 0 and self._layout.places.keys() & CARD_ROLES
            if coup and ties <= _MOST_EMPTY_TIES and not summed:  # as a formula sums no cards
                yield coup
            else:
                self._reading.pass_over(number, _UNFILLED)
        self._unfilled, self._number, self._after_whole = [], 0, False

    def _lost(self) -> list[Event]:
        held, self._unfilled = self._unfilled, []
        return [coup or self._reading.unreadable(number, NO_RESULT) for number, coup in held]

    def _name(self, number: int, cells: list[str], place: int) -> str:
        """Empty where a merged cell is filled in at its top only."""
        name = cells[place] if place < len(cells) else ""
        if name.isascii() and name.isdigit():  # the usual case, and the quick one
            return name
        name = " ".join(unicodedata.normalize("NFKC", name).split())
        if spreadsheet_fault(name):
            self._reading.pass_over(number, _FAILED)
            return ""
        return "" if name.lower() in NOTHING - {"x"} | {"?"} else name.removesuffix(".0")

    def _named(self, number: int, cells: list[str], key: list[str]) -> Iterator[Event]:
        places, faults = self._layout.places, []
        shoe = RecordedShoe(name="" if "shoe-name" in places else " ".join(filter(None, key)))
        for name in self._details:
            try:  # our CSV puts an apostrophe before what a spreadsheet would misread
                if text := self._layout.cell(cells, f"shoe-{name}"):
                    shoe = with_detail(shoe, name, text.removeprefix("'"))
            except MalformedInputError as error:
                faults.append(self._reading.unreadable(number, sentence_of(error)))
        yield from self.end_shoe()
        yield Mark(shoe, _AT_SHOES if "shoe" in places else _AT_TABLES, "shoe" in places)
        yield from faults


@dataclass
class _Held:
    """A shoe is held until its end, which gives its last date and may show that it is marked."""

    shoe: RecordedShoe
    parts: list[Part] = field(default_factory=list)
    size: int = 0
    cards: bool = False
    dates: list[str] = field(default_factory=list)

    def add(self, part: Part) -> None:
        self.parts.append(part)
        if isinstance(part, Batch):
            self.size += len(part.packed) // WIDTH
            self.cards |= any(part.packed[PLAYER::WIDTH])
        else:
            self.size += 1
            self.cards |= isinstance(part, RecordedCoup) and bool(part.player)

    def release(self, marked: bool) -> list[Part]:
        shoe, parts, self.parts = self.shoe, self.parts, []
        date = shoe.date or " to ".join(dict.fromkeys(self.dates[:1] + self.dates[-1:]))
        marked = shoe.marked and (marked or not self.cards)
        if (date, marked) != (shoe.date, shoe.marked):
            shoe = replace(shoe, date=date, marked=marked)
        return [shoe, *parts] if parts else []


def gather(events: Iterable[Event], reading: Reading) -> Iterator[Part]:
    """Each shoe, and then its coups."""
    held, marked, due = _Held(RecordedShoe()), reading.split in ("none", "blanks"), None
    first: list[list[Part]] = []
    for event in events:
        if isinstance(event, Mark):
            if due and not event.shoe.name:  # two marks in a row begin one shoe
                event = Mark(due.shoe, event.why, event.sure or due.sure)
            due = event if reading.split != "none" or not held.size else None
            continue
        if due:
            marked |= due.sure
            reading.note(None if reading.brief and due.why is _AT_SHOES else due.why)
            if held.parts and len(first) < _SNAPSHOTS:
                first.append(held.parts)
                _refuse_snapshots(first)
            yield from held.release(marked)
            held, due = _Held(due.shoe), None
        if isinstance(event, Detail) and event.name:
            held.shoe = replace(held.shoe, name=event.name)
        elif isinstance(event, Detail):
            held.dates[1:] = [event.date]
        elif held.size > LONGER_THAN_ANY_SHOE:  # too long to hold
            yield from [*held.release(marked), event]
        else:
            held.add(event)
    yield from held.release(marked)


def _refuse_snapshots(first: list[list[Part]]) -> None:
    """The first shoes, if each is the one before with a coup more at either end."""
    shoes = [[*one_by_one(parts)] for parts in first] if len(first) == _SNAPSHOTS else []
    grown = shoes and all(old in (new[:-1], new[1:]) for old, new in pairwise(shoes))
    if grown and shoes[-1][1:] != shoes[-1][:-1]:  # and not one streak
        raise MalformedInputError(SNAPSHOTS)
