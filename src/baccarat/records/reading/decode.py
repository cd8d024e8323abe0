"""A table's rows as batches of coups and shoe marks. Only an odd row is read by itself."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from baccarat.common.errors import MalformedInputError, sentence_of
from baccarat.common.sentences import Sentence, say
from baccarat.game.vocabulary import plain
from baccarat.records.batch import PLAYER, PLAYER_PAIR, PLAYER_TOTAL, WIDTH, Batch
from baccarat.records.native import checked, read_run
from baccarat.records.reading.bets import read_bets
from baccarat.records.reading.cells import SUMS
from baccarat.records.reading.chunks import Chunk, chunk_of
from baccarat.records.reading.columns import unheaded
from baccarat.records.reading.hands import THIRDS
from baccarat.records.reading.layout import CARD_ROLES, MANY, MARKS, Layout, Packer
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
# With each byte of a packed coup as 0 or 1: its winner and totals, its flags, and its hands.
_SHAPE = b"0" + b"1" * 255
_DEALT = b"..." + b"..." + b"11.11."
_RESULT = b"1.." + b"..." + b"000000"
_SCORE = b".11" + b"..." + b"000000"
_WHOLE = re.compile(b"(?:%b|%b)*+" % (_DEALT, _RESULT))
_WHOLE_OR_TOTALS = re.compile(b"(?:%b|%b|%b)*+" % (_DEALT, _RESULT, _SCORE))
_EMPTY_TIE = re.compile(rb"\x03(?=[\0\x01]{2}...\0{6})", re.DOTALL)
"""A tie with no cards, and totals of 0 if any: what a formula makes of an empty row."""
_SUMS = frozenset(
    case(word) + end for word in SUMS for case in (str, str.title, str.upper) for end in ("", ":")
)
_SUM_LETTERS = "".join({*"".join(_SUMS)})
_NEW_SHOE = re.compile(r".*shuffle|(?=.*shoe).*(?:start|new|begin)", re.DOTALL)
_AGAIN = say("headings-again", "a repeat of the headings")
_AT_AGAIN = say("shoe-at-headings", "Each row of headings starts a new shoe.")
_AT_EVENTS = say("shoe-at-event", "Each event such as a shuffle starts a new shoe.")
_NO_MARK = say("no-mark-is-a-tie", "A row with neither side marked is read as a tie.")
_GAP = say("card-left-out", "A hand has a third card, but not its first two.")
_OTHER_EVENT = say("another-event", "an event that is not a coup")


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
    yield from decoder.splitter.end_shoe()
    reading.note(layout.words.codes_met(reading.brief))


class _Decoder:
    def __init__(self, table: Listing, layout: Layout, reading: Reading) -> None:
        self._headings, self._layout, self._reading = table.headings, layout, reading
        self._packer, self.splitter = Packer(layout, reading.tableau), Splitter(layout, reading)
        self._only_totals = not layout.places.keys() & {"result", *CARD_ROLES}
        self._detailed = False

    def read(self, chunk: Chunk) -> Iterator[Event]:
        numbers, row, layout = chunk.numbers, chunk.row, self._layout
        width = len(layout.names)
        if 0 < width < chunk.width:  # cells beyond the last heading
            rows = map(row, range(len(numbers)))
            extra = {n for cells in rows for n in range(width, len(cells)) if cells[n].strip()}
            self._reading.unused |= {unheaded(n): None for n in sorted(extra)[:10]}
        packed, faults = self._packer.pack(chunk.columns, len(numbers))
        bets = read_bets(layout, chunk, faults, self._reading)
        odd = {*faults, *self._incomplete(packed)}
        for place in {0, 1} & chunk.columns.keys():  # a row of sums may look like a coup
            odd.update(chunk.columns[place].where(_SUMS.__contains__, _SUM_LETTERS))
        tallies, ties = self._tallies(chunk, odd), self._empty_ties(packed) - odd
        odd |= tallies | ties
        starts = {0, len(numbers), *odd, *(n + 1 for n in odd), *self.splitter.starts(chunk)}
        for start, end in pairwise(sorted(starts)):
            batch = Batch(packed[start * WIDTH : end * WIDTH], bets[start:end])
            if start in tallies:
                self._reading.pass_over(numbers[start], TALLY)
            elif start in ties:
                yield from self.splitter.empty_tie(numbers[start], row(start), *batch.coups())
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

    def _tallies(self, chunk: Chunk, odd: set[int]) -> set[int]:
        """Rows that count the results may look like coups. They lie by an odd row, or last."""
        size, found = len(chunk.numbers), set[int]()
        for start in () if self._layout.prose else {n + k for n in (*odd, size) for k in (-3, 1)}:
            if 0 < start <= size - 3 and is_tally_block(chunk.row, start, size):
                found.update(range(start, start + 3))
        return found

    def _empty_ties(self, packed: bytes) -> set[int]:
        """In a table whose other coups have cards or totals."""
        self._detailed |= any(packed[PLAYER::WIDTH]) or all(packed[PLAYER_TOTAL:PLAYER_PAIR])
        if not self._detailed or self._layout.prose or self._layout.ours:
            return set()
        places = (tie.start() for tie in _EMPTY_TIE.finditer(packed))
        return {place // WIDTH for place in places if not place % WIDTH}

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
        coup, text = next(batch.coups()), layout.cell(cells, "result")
        if any(batch.packed[n] and not all(batch.packed[n - 2 : n]) for n in THIRDS):
            fault = fault or _GAP
        # A template's formulas give totals of 0 in the rows that are not filled in.
        formulas = layout.places.keys() & CARD_ROLES and not layout.ours
        filled = any(coup[:5]) or (coup.player_total is not None and not formulas)
        if not (fault or filled or layout.prose):
            spare = (cell for n, cell in enumerate(cells) if n not in layout.places.values())
            if layout.places.keys() & MARKS.keys() == {"player-wins", "banker-wins"}:
                reading.note(_NO_MARK)
                yield from splitter.empty_tie(number, cells, coup._replace(winner="tie"))
                return
            if not any(layout.words.count(cell) and not cell.isdigit() for cell in spare):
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
                yield checked(coup)
        except MalformedInputError as error:
            yield reading.unreadable(number, sentence_of(error))
