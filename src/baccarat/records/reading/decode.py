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
from baccarat.records.reading.hands import THIRDS
from baccarat.records.reading.layout import CARD_ROLES, MANY, MARKS, TOTALS, Layout, Packer
from baccarat.records.reading.order import in_order
from baccarat.records.reading.reading import Reading
from baccarat.records.reading.rows import (
    AT_BLANKS,
    TALLY,
    Aside,
    Listing,
    aside_of,
    is_blank,
    is_tally_block,
    joined,
)
from baccarat.records.reading.shoes import Event, Splitter

_CHUNK = 512
_READ_BY_ROW = ("shoe-", "date", "time", "event")
# With each byte as 0 or 1, a whole coup has both hands, or a winner, or else just its totals.
_SHAPE = b"0" + b"1" * 255
_WHOLE = re.compile(rb"(?:......11.11.|1.....000000)*+")
_WHOLE_OR_TOTALS = re.compile(rb"(?:......11.11.|(?:1..|.11)...000000)*+")
_EMPTY_TIE = rb"\x03[\0\x01]{2}...\0{6}"
_EMPTY_TIES = re.compile(_EMPTY_TIE + b"(?:%b){5,}" % _EMPTY_TIE, re.DOTALL)
"""With no cards or totals to work on, a template's formula makes a tie of every row."""
_SUMS = frozenset(
    case(word) + end for word in SUMS for case in (str, str.title, str.upper) for end in ("", ":")
)
_NEW_SHOE = re.compile(r".*shuffle|(?=.*shoe).*(?:start|new|begin)", re.DOTALL)
_AGAIN = say("headings-again", "the headings again")
_AT_AGAIN = say("shoe-at-headings", "A shoe begins at each row of headings.")
_AT_EVENTS = say("shoe-at-event", "A shoe begins at each event that starts one.")
_FORMULAS = say("empty-ties", "ties with no cards or totals, as a template's formulas give")
_GAP = say("card-left-out", "A hand has a third card, but not its first two.")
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
            odd.update(chunk.columns[place].among(_SUMS))
        passed = self._not_coups(chunk, packed, odd)
        odd |= passed.keys()
        starts = {0, len(numbers), *odd, *(n + 1 for n in odd), *self.splitter.starts(chunk)}
        for start, end in pairwise(sorted(starts)):
            batch = Batch(packed[start * WIDTH : end * WIDTH], bets[start:end])
            if start in passed:
                yield from self.splitter.aside(numbers[start], passed[start])
            elif start in odd:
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

    def _not_coups(self, chunk: Chunk, packed: bytes, odd: set[int]) -> dict[int, Aside]:
        """Rows that would each read as a coup, and are known for something else only together."""
        found, size = dict[int, Aside](), len(chunk.numbers)
        if self._layout.prose or self._layout.ours:
            return found
        for start in {n + step for n in (*odd, size) for step in (-3, 1)}:
            block = range(start, start + 3)
            if 0 < start <= size - 3 and is_tally_block(map(chunk.row, block)):
                found |= dict.fromkeys(block, Aside("passed", TALLY))
        if self._layout.places.keys() & {*CARD_ROLES, *TOTALS}:
            for run in _EMPTY_TIES.finditer(packed):
                first, misplaced = divmod(run.start(), WIDTH)
                rows = () if misplaced else range(first, run.end() // WIDTH)
                found |= dict.fromkeys(rows, Aside("passed", _FORMULAS))
        return found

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
        if batch.packed[0] and not re.search(r"\d", joined(cells)):
            return None  # "Total" is then somebody's note, and no sum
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
        if any(batch.packed[n] and not all(batch.packed[n - 2 : n]) for n in THIRDS):
            fault = fault or _GAP
        # A template's formulas give totals of 0 in the rows that are not filled in.
        formulas = layout.places.keys() & CARD_ROLES and not layout.ours
        filled = any(coup[:5]) or (coup.player_total is not None and not formulas)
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
