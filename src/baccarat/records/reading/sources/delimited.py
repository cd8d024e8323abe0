"""Text with a separator between its cells. Which one is just another part of the layout."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from baccarat.common.sentences import say
from baccarat.records.reading.reading import Reading
from baccarat.records.reading.rows import Aside, Row, data_in, sampled
from baccarat.records.reading.shoes import Event
from baccarat.records.reading.sources.grid import find_headings, read_grid
from baccarat.records.reading.sources.prose import read_prose

_SEPARATORS = {
    "\t": say("by-tabs", "A table, separated by tabs."),
    ",": say("by-commas", "A table, separated by commas."),
    ";": say("by-semicolons", "A table, separated by semicolons."),
    "|": say("by-bars", "A table, separated by bars."),
    "\uff0c": say("by-commas", "A table, separated by commas."),
}
_SPACES = {"  ": re.compile(r"\s{2,}"), " ": re.compile(r"\s+")}
_BY_SPACES = say("by-spaces", "A table, separated by spaces.")
_SPACE_AFTER_QUOTE = re.compile(r'(?<=\S") ++(?=[\t,;|\n]|$)')


def read_lines(
    lines: Callable[[], Iterator[str]], reading: Reading, tabular: bool
) -> Iterator[Event]:
    sample = [line[:20_000] for line in sampled(lines())]

    def fit(separator: str) -> tuple[float, float]:
        """Known headings over even rows. Spaces count for less, since cells have them too."""
        rows = list(_split(sample[:100], separator))
        widths, headings = Counter(map(len, data_in(rows))), find_headings(rows, reading)
        even = max((n for width, n in widths.items() if width > 1), default=0) / (
            widths.total() or 1
        )
        spaced = separator in _SPACES
        aligned = not spaced or 2 * widths[len(headings.cells)] > widths.total()
        return headings.known * aligned - 0.5 * spaced * bool(headings.known), even / (1 + spaced)

    def as_prose(one_column: bool) -> Iterator[Event]:
        return read_prose(
            [*enumerate(sample, 1)], enumerate(lines(), 1), reading, tabular or one_column
        )

    separator = max((*_SEPARATORS, *_SPACES), key=fit)
    rows, form = _split(lines(), separator, reading), _SEPARATORS.get(separator, _BY_SPACES)
    return read_grid(
        [*_split(sample, separator)], rows, reading, as_prose, form, separator in _SPACES
    )


def _split(lines: Iterable[str], separator: str, reading: Reading | None = None) -> Iterator[Row]:
    if separator in _SPACES:
        yield from enumerate((_SPACES[separator].split(line.strip()) for line in lines), 1)
        return
    lines = (_SPACE_AFTER_QUOTE.sub("", line) if '" ' in line else line for line in lines)
    reader, last = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True), 0
    while True:
        try:
            for cells in reader:
                yield (last := last + 1), cells
                if last < reader.line_num:
                    if reading:  # a stray quotation mark could swallow coups
                        reading.pass_over(last + 1, say("within-a-cell", "part of a quoted cell"))
                    last = reader.line_num
            return
        except csv.Error as error:
            fault = say("bad-quoting", "Cannot tell the cells apart, up to line {line}: {cause}.")
            yield last + 1, Aside("broken", fault.fill(line=reader.line_num, cause=str(error)))
            last = reader.line_num
