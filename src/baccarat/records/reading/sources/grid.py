"""Cells in rows, from delimited text or a sheet: whether they are a table, and where it begins."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from itertools import chain, dropwhile, islice
from typing import NamedTuple

from baccarat.common.errors import AmbiguityError, MalformedInputError, sentence_of
from baccarat.common.sentences import Sentence, say
from baccarat.records.reading import limits
from baccarat.records.reading.chunks import Chunk
from baccarat.records.reading.columns import kinds_of, unheaded
from baccarat.records.reading.decode import decode
from baccarat.records.reading.detect import NoResultsError, detect
from baccarat.records.reading.headings import heading_of
from baccarat.records.reading.layout import CARD_ROLES, Layout
from baccarat.records.reading.lookalikes import OWN_LOG
from baccarat.records.reading.reading import Reading
from baccarat.records.reading.rows import (
    TALLY,
    TITLE,
    Aside,
    Listing,
    Row,
    aside_of,
    data_in,
    joined,
)
from baccarat.records.reading.shoes import Event
from baccarat.records.reading.sources.heading_rows import find_headings, names_a_shoe
from baccarat.records.reading.sources.prose import are_labelled_shoes, is_prose, read_prose
from baccarat.records.reading.winners import SEVERAL

_STREAKS = re.compile(r"(?:\d*+x?[bpt](?: |$))++", re.IGNORECASE)
_BIG_ROAD = say(
    "a-big-road",
    "This looks like a Big Road, which is ambiguous as a record: it does not keep ties, "
    "and long streaks can run into each other. List the results in order.",
)


class Grid(NamedTuple):
    sample: list[Row]
    rows: Iterator[Row]
    as_prose: Callable[[bool], Iterator[Event]]
    """Reads the same rows as text, given whether they are a list of single results."""
    form: Sentence | None = None
    spaced: bool = False
    bulk: Callable[[Collection[int]], Chunk | None] = lambda columns: None


def read_grid(grid: Grid, reading: Reading) -> Iterator[Event]:
    known, first, end, headings = find_headings(grid.sample, reading, grid.spaced)
    rows, count = islice(grid.rows, end, None), reading.words.count
    titles = [(number, _title(cells)) for number, cells in grid.sample[:first] if joined(cells)]
    if sum(map(names_a_shoe, headings)) > 1:
        for number, _ in titles:
            reading.pass_over(number, TITLE)
        return _shoe_columns(headings, rows, reading)
    table = _unspilled(Listing(headings, data_in(grid.sample[end:]), rows, grid.bulk), reading)
    table, body = table._replace(rows=chain(titles, table.rows)), table.sample
    results = _only_results(body, grid.spaced, reading)
    if reading.columns and (headings or body):
        layout: Layout | None = detect(table, reading)
    elif (grid.spaced or not known) and are_labelled_shoes(map(joined, body[:50]), reading):
        layout = None  # however well their words line up
    elif known and all(sum(map(bool, cells)) == 1 for cells in [headings, *body]):
        return grid.as_prose(all(count(joined(cells)) <= 1 for cells in body))
    elif known or (headings and not (results and reading.split != "auto")):
        layout = _with_headings(table, grid.sample[end : end + 1], reading)
    else:
        layout = _without_headings(table, results, grid.spaced, reading)
    if not layout:
        return grid.as_prose(False)
    reading.note(grid.form)
    return decode(table, layout, reading)


def _only_results(body: list[list[str]], spaced: bool, reading: Reading) -> bool:
    """Whether the rows are results and no more, or have spaces within one: "Banker wins"."""
    count = reading.words.count
    if spaced and any(len(cells) > 1 and count(joined(cells)) == 1 for cells in body[:50]):
        return True
    texts = [joined(cells)[:200] for cells in body[:: len(body) // 100 + 1]]
    return 2 * sum(bool(count(text) or _STREAKS.fullmatch(text)) for text in texts) >= len(texts)


def _title(cells: list[str]) -> Aside:
    aside = aside_of(cells)
    return aside if aside is not None and aside.kind != "passed" else Aside("passed", TITLE)


def _unspilled(table: Listing, reading: Reading) -> Listing:
    """Results may run on, unquoted, past the last heading, or lie under their coups' numbers."""
    headings = table.headings
    numbers = [*dropwhile(lambda heading: heading != "1", headings)]
    if len(numbers) > 9 and numbers == [str(n + 1) for n in range(len(numbers))]:
        headings = [*headings[: -len(numbers)], "result"]
    last = len(headings) - 1
    if last < 0 or heading_of(headings[last]).role != "result":
        return table
    if not any(reading.words.count(joined(cells[last + 1 :])) for cells in table.sample):
        return table

    def whole(cells: list[str]) -> list[str]:
        return [*cells[:last], " ".join(cells[last:])] if cells[last:] else cells

    rows = ((number, whole(cells)) for number, cells in table.rows)
    return Listing(headings, list(map(whole, table.sample)), rows)


def _with_headings(table: Listing, first: list[Row], reading: Reading) -> Layout:
    try:
        return detect(table, reading)
    except NoResultsError as error:
        if error.id != OWN_LOG.id:
            raise
        raise MalformedInputError(
            reading.unreadable(first[0][0], sentence_of(error)).message
        ) from None


def _without_headings(
    table: Listing, results: bool, spaced: bool, reading: Reading
) -> Layout | None:
    """None for rows that are better read as text."""
    body, widths = table.sample, Counter(map(len, table.sample))
    reading.words.refuse_ambiguity(joined(cells) for cells in body if len(body) < 4 or cells[2:])
    if results and reading.split == "auto" and not spaced and _is_big_road(body):
        raise AmbiguityError(_BIG_ROAD)
    regular = 1 < max(widths, default=0) <= 40 and max(widths.values()) >= 0.8 * len(body)
    if results or not regular:
        return None
    prose = 2 * sum(is_prose(joined(cells), reading) for cells in body[:50]) > len(body[:50])
    if spaced and len(body) < (8 if prose else 2):  # too few to show that spaces make columns
        return None
    try:
        layout = detect(table, reading)
    except MalformedInputError as error:
        if isinstance(error, NoResultsError) or error.id == SEVERAL.id or (prose and spaced):
            return None
        raise
    hands = any(kinds_of(cell, reading.words) & {"hand", "deal"} for cell in body[0])
    cards_missed = prose and (spaced or hands) and not layout.places.keys() & CARD_ROLES
    cards = [
        role for role in sorted(layout.places, key=layout.places.__getitem__) if role in CARD_ROLES
    ]
    in_dealing_order = cards[:2] in (["card-1", "card-2"], ["player-1", "banker-1"])
    return None if cards_missed or (prose and spaced and in_dealing_order) else layout


def _is_big_road(rows: list[list[str]]) -> bool:
    """Six rows at most, with gaps between the streaks that reach the lower ones."""
    marks = ("".join("x" if cell.strip() else "." for cell in cells) for cells in rows[1:])
    return len(rows) <= 6 and any(re.search(r"x\.+x", row) for row in marks)


def _shoe_columns(headings: list[str], rows: Iterator[Row], reading: Reading) -> Iterator[Event]:
    reading.note(say("shoe-in-each-column", "Each column is a shoe."))
    columns = [[(0, heading)] for heading in headings]
    for place, (number, cells) in enumerate(rows):
        if place >= limits.SORTED_ROWS:
            fault = say("column-too-long", "A shoe in a column has at most {most} rows.")
            raise MalformedInputError(fault.fill(most=limits.SORTED_ROWS))
        if isinstance(cells, Aside):
            yield reading.unreadable(number, cells.why)
        elif (aside := aside_of(cells)) is not None and aside.why is TALLY:
            reading.pass_over(number, TALLY)
        else:
            columns += [[(0, "")] for _ in cells[len(columns) :]]
            for column, cell in zip(columns, cells, strict=False):
                column.append((number, cell))
    for place, lines in enumerate(columns):
        if names_a_shoe(lines[0][1]):
            yield from read_prose(lines[: limits.SAMPLE], lines, reading, tabular=True)
        elif any(text.strip() for _, text in lines):
            reading.unused[lines[0][1] or unheaded(place)] = None
