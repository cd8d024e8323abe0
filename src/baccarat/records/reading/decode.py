"""A table's rows as batches of coups and shoe marks. Only an odd row is read by itself."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from baccarat.common.errors import MalformedInputError, sentence_of
from baccarat.common.sentences import Sentence, say
from baccarat.game.vocabulary import plain
from baccarat.records.batch import WIDTH, Batch, unpack
from baccarat.records.native import checked, read_run
from baccarat.records.reading.bets import read_bets
from baccarat.records.reading.cells import SUMS
from baccarat.records.reading.chunks import Chunk, chunk_of
from baccarat.records.reading.layout import CARD_ROLES, MANY, MARKS, Layout, Packer
from baccarat.records.reading.order import in_order
from baccarat.records.reading.reading import Reading
from baccarat.records.reading.rows import (
    AT_BLANKS,
    Aside,
    Listing,
    aside_of,
    is_blank,
    joined,
)
from baccarat.records.reading.shoes import Event, Splitter

_CHUNK = 512
_READ_BY_ROW = ("shoe-", "date", "time", "event")
# With each byte as 0 or 1, a whole coup has both hands, or a winner, or else just its totals.
_SHAPE = b"0" + b"1" * 255
_WHOLE = re.compile(rb"(?:......11.11.|1.....000000)*+")
_WHOLE_OR_TOTALS = re.compile(rb"(?:......11.11.|(?:1..|.11)...000000)*+")
_SUMS = frozenset(
    case(word) + end for word in SUMS for case in (str, str.title, str.upper) for end in ("", ":")
)
_NEW_SHOE = re.compile(r".*shuffle|(?=.*shoe).*(?:start|new|begin)", re.DOTALL)
_AGAIN = say("headings-again", "the headings again")
_AT_AGAIN = say("shoe-at-headings", "A shoe begins at each row of headings.")
_AT_EVENTS = say("shoe-at-event", "A shoe begins at each event that starts one.")
_OTHER_EVENT = say("another-event", "another kind of event")


def decode(table: Listing, layout: Layout, reading: Reading) -> Iterator[Event]:
    decoder = _Decoder(table, layout, reading)
    layout.account_for(reading)
    layout.words.met.clear()
    rows = iter(in_order(table.rows, layout, reading))
    wanted = {n for role, n in layout.places.items() if not role.startswith(_READ_BY_ROW)}
    while some := list(islice(rows, _CHUNK)):
        yield from decoder.read(chunk_of(some, wanted))
        while chunk := table.bulk(wanted):
            yield from decoder.read(chunk)
    decoder.splitter.end_shoe()
    reading.note(layout.words.codes_met())


class _Decoder:
    def __init__(self, table: Listing, layout: Layout, reading: Reading) -> None:
        self._headings, self._layout, self._reading = table.headings, layout, reading
        self._packer, self.splitter = Packer(layout, reading.tableau), Splitter(layout, reading)
        self._only_totals = not layout.places.keys() & {"result", *CARD_ROLES}

    def read(self, chunk: Chunk) -> Iterator[Event]:
        numbers, row, layout = chunk.numbers, chunk.row, self._layout
        width = len(layout.names)
        if 0 < width < chunk.width:  # cells beyond the last heading
            rows = map(row, range(len(numbers)))
            extra = {n for cells in rows for n in range(width, len(cells)) if cells[n].strip()}
            self._reading.unused |= {f"column {n + 1}": None for n in sorted(extra)[:10]}
        packed, faults = self._packer.pack(chunk.columns, len(numbers))
        bets = read_bets(layout, chunk, faults, self._reading)
        odd = {*faults, *self._incomplete(packed)}
        for place in {0, 1} & chunk.columns.keys():  # a row of sums may look like a coup
            odd.update(chunk.columns[place].where(_SUMS.__contains__))
        starts = {0, len(numbers), *odd, *(n + 1 for n in odd), *self.splitter.starts(chunk)}
        for start, end in pairwise(sorted(starts)):
            batch = Batch(packed[start * WIDTH : end * WIDTH], bets[start:end])
            if start in odd:
                yield from self._odd(numbers[start], row(start), batch, faults.get(start))
            else:
                yield from self.splitter.before(numbers[start], row(start), row(end - 1))
                yield batch

    def _incomplete(self, packed: bytes) -> Iterator[int]:
        shapes, place = packed.translate(_SHAPE), 0
        whole = _WHOLE_OR_TOTALS if self._only_totals else _WHOLE
        while (match := whole.match(shapes, place)) and match.end() < len(shapes):
            yield match.end() // WIDTH
            place = match.end() + WIDTH

    def _aside(self, cells: list[str], batch: Batch) -> Aside | None:
        if isinstance(cells, Aside):
            return cells
        if self._layout.prose:
            return None
        if is_blank(joined(cells)):
            return Aside("shoe" if self._reading.split == "blanks" else "blank", AT_BLANKS)
        if plain(joined(cells)) == plain(joined(self._headings)):
            return Aside("passed", _AGAIN)
        if (event := plain(self._layout.cell(cells, "event"))) and not any(batch.packed):
            if _NEW_SHOE.match(event):
                return Aside("shoe", _AT_EVENTS)
            return Aside("passed", _OTHER_EVENT)
        return aside_of(cells, tallies=not batch.packed[0])

    def _odd(
        self, number: int, cells: list[str], batch: Batch, fault: Sentence | None
    ) -> Iterator[Event]:
        layout, reading, splitter = self._layout, self._reading, self.splitter
        if (aside := self._aside(cells, batch)) is not None:
            yield from splitter.aside(number, aside)
            if aside.why is _AGAIN and not layout.keys:
                yield from splitter.aside(number, Aside("shoe", _AT_AGAIN))
            return
        coup, text = unpack(batch.packed), layout.cell(cells, "result")
        # A template's formulas give totals of 0 in the rows that are not filled in.
        filled = any(batch.packed) if layout.ours else any(coup[:5])
        if not (fault or filled or layout.prose):
            spare = (cell for n, cell in enumerate(cells) if n not in layout.places.values())
            if layout.places.keys() & MARKS.keys() == {"player-wins", "banker-wins"}:
                coup = coup._replace(winner="tie")
            elif not any(layout.words.count(cell) and not cell.isdigit() for cell in spare):
                yield from splitter.unfilled(number, cells)
                return
        run = bool(layout.prose) or not layout.places.keys() & {"coup", *CARD_ROLES}
        size = layout.words.count(text) or len(re.findall("[bpt]", text[:200].lower()))
        yield from splitter.before(number, cells, cells, size if run else 0)
        try:
            if fault and fault.id == MANY.id and run:
                yield from read_run(layout.read_results(text))
            elif fault:
                yield reading.unreadable(number, fault)
            else:
                yield checked(coup)._replace(bets=batch.bets[0] if batch.bets else ())
        except MalformedInputError as error:
            yield reading.unreadable(number, sentence_of(error))
