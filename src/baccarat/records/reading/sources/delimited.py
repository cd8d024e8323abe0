"""Text with a separator between its cells. Which one is just another part of the layout."""

import csv
import io
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import islice

from baccarat.common.sentences import say
from baccarat.records.reading.chunks import Chunk
from baccarat.records.reading.reading import Reading
from baccarat.records.reading.rows import Aside, Row, data_in
from baccarat.records.reading.shoes import Event
from baccarat.records.reading.sources.grid import Grid, read_grid
from baccarat.records.reading.sources.heading_rows import known_headings
from baccarat.records.reading.sources.prose import read_prose
from baccarat.records.reading.sources.text import lines_of

# Translators: How a file was read. A table here is rows and columns.
_BY_COMMAS = say("by-commas", "A table, separated by commas.")
_SEPARATORS = {
    "\t": say("by-tabs", "A table, separated by tabs."),
    ",": _BY_COMMAS,
    ";": say("by-semicolons", "A table, separated by semicolons."),
    "|": say("by-bars", "A table, separated by vertical bars."),
    "\uff0c": _BY_COMMAS,
}
_SPACES = {"  ": re.compile(r"\s{2,}"), " ": re.compile(r"\s+")}
_BY_SPACES = say("by-spaces", "A table, separated by spaces.")
_BAD_QUOTING = say("bad-quoting", "Cannot tell the cells apart, up to line {line}: {cause}.")
_IN_A_CELL = say("within-a-cell", "part of a quoted cell")
_LONG = 2048
"""Fewer rows than this are not worth loading NumPy for."""
_MOST_EMPTY = 100
"""More empty lines in a run say nothing new, and are slow to pass on."""
_SPACE_AFTER_QUOTE = re.compile(r'(?:(?<=[^\s"]")|(?<=[\t,;|]"")) ++(?=[\t,;|\n]|$)')
"""Not after a doubled one, which is within a cell."""


def read_lines(
    sample: list[str], blocks: Iterator[str], reading: Reading, tabular: bool
) -> Iterator[Event]:
    def fit(separator: str) -> tuple[float, float]:
        """Known headings over even rows. Spaces count for less, since cells have them too."""
        rows = list(_Rows(sample[:100], separator))
        widths, headings = Counter(map(len, data_in(rows))), known_headings(rows, reading)
        commonest = max((count for width, count in widths.items() if width > 1), default=0)
        even = commonest / (widths.total() or 1)
        if separator not in _SPACES:
            return headings.known, even
        aligned = 2 * widths[len(headings.cells)] > widths.total()
        return (headings.known if aligned else 0) - (0.5 if headings.known else 0), even / 2

    def as_prose(one_column: bool) -> Iterator[Event]:
        lines = enumerate(lines_of(blocks), 1)
        return read_prose([*enumerate(sample, 1)], lines, reading, tabular or one_column)

    start = "".join(sample[:100])
    separator = max((each for each in (*_SEPARATORS, *_SPACES) if each in start + ","), key=fit)
    rows, form = _Rows(blocks, separator, reading), _SEPARATORS.get(separator, _BY_SPACES)
    grid = Grid(
        [*_Rows(sample, separator)], iter(rows), as_prose, form, separator in _SPACES, rows.bulk
    )
    return read_grid(grid, reading)


class _Rows:
    """`csv` reads them one by one. Where a long file is regular, NumPy takes them in bulk."""

    def __init__(self, blocks: Iterable[str], separator: str, reading: Reading | None = None):
        self._blocks, self._separator, self._reading = iter(blocks), separator, reading
        self._block, self._uneven, self._number, self._width = io.StringIO(), False, 0, 0

    def __iter__(self) -> Iterator[Row]:
        if spaces := _SPACES.get(self._separator):
            yield from enumerate((spaces.split(line.strip()) for line in lines_of(self._blocks)), 1)
        reader, empty = self._reader(iter(self._next_line, "")), 0
        while True:
            first = self._number + 1
            try:
                cells = next(reader)
            except StopIteration:
                return
            except csv.Error as error:
                cells = Aside("broken", _BAD_QUOTING.fill(line=self._number, cause=str(error)))
            empty = empty + 1 if cells == [] and not isinstance(cells, Aside) else 0
            if empty > _MOST_EMPTY:
                continue
            # A stray quotation mark can swallow whole rows.
            if self._reading and self._number > first and "".join(cells).count(self._separator):
                self._reading.pass_over(first + 1, _IN_A_CELL)
            self._width = len(cells)
            yield first, cells

    def bulk(self, wanted: Collection[int]) -> Chunk | None:
        if self._uneven or self._number < _LONG or self._width <= max(wanted):
            return None
        from baccarat.records.reading.arrays import columns_in  # which loads NumPy

        text = "".join([self._block.read(), *islice(self._blocks, 2)])
        if not (found := columns_in(text, self._separator, self._width, wanted)):
            self._block, self._uneven = io.StringIO(text), True
            return None
        columns, rows, line = found
        first, self._number = self._number + 1, self._number + rows

        def row(n: int) -> list[str]:
            text = line(n)
            if '"' in text or f"{self._separator} " in self._separator + text:
                return next(self._reader([text], strict=False))
            return text.split(self._separator)

        return Chunk(range(first, self._number + 1), row, columns, self._width)

    def _next_line(self) -> str:
        while not (line := self._block.readline()):
            if (block := next(self._blocks, None)) is None:
                return ""
            self._block, self._uneven = io.StringIO(block), False
        self._number += 1
        return _SPACE_AFTER_QUOTE.sub("", line) if '" ' in line else line

    def _reader(self, lines: Iterable[str], strict: bool = True) -> Iterator[list[str]]:
        return csv.reader(lines, delimiter=self._separator[0], skipinitialspace=True, strict=strict)
