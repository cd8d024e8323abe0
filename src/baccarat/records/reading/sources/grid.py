"""Cells in rows, from delimited text or a sheet: their headings, and whether they are a table."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import accumulate, chain, islice, takewhile, zip_longest
from typing import NamedTuple

from baccarat.common.errors import AmbiguityError, MalformedInputError, sentence_of
from baccarat.common.sentences import Sentence, say
from baccarat.game.vocabulary import plain
from baccarat.records.reading import limits
from baccarat.records.reading.columns import columns_of, kinds_of
from baccarat.records.reading.decode import decode
from baccarat.records.reading.detect import NoResultsError, detect
from baccarat.records.reading.headings import heading_of
from baccarat.records.reading.layout import CARD_ROLES, Layout
from baccarat.records.reading.lines import is_title
from baccarat.records.reading.lookalikes import OWN_LOG
from baccarat.records.reading.reading import Reading
from baccarat.records.reading.rows import TITLE, Aside, Row, Table, aside_of, data_in, joined
from baccarat.records.reading.shoes import Event
from baccarat.records.reading.sources.prose import is_prose, read_prose
from baccarat.records.reading.winners import SEVERAL

_HEADINGS_WITHIN = 30
_BIG_ROAD = say(
    "a-big-road",
    "This looks like a Big Road, which is ambiguous as a record: it does not keep ties, "
    "and its tails cross. List the results in order.",
)


class Headings(NamedTuple):
    known: int
    first: int
    end: int
    """Their rows in the sample."""
    cells: list[str]


def find_headings(rows: list[Row], reading: Reading) -> Headings:
    """The row, or two, with the most headings that the cells below bear out."""
    found = [Headings(0, 0, 0, [])]
    for at, (_, cells) in enumerate(rows[:_HEADINGS_WITHIN]):
        lower = rows[at + 1][1] if rows[at + 1 :] else []
        for end, headings in ((at + 1, cells), (at + 2, _two_rows(cells, lower, reading))):
            below = data_in(rows[end : end + 12]) if headings else []
            if (below or not at) and (known := _known(headings, below, reading)):
                found.append(Headings(known, at, end, headings))
        kinds = [kinds_of(plain(cell[:300]), reading.words) for cell in cells[:40] if cell.strip()]
        if found[-1].end <= at and 2 * sum(map(bool, kinds)) > len(kinds):
            break  # the rows have begun
    return max(found, key=lambda each: each.known)


def _known(headings: list[str], below: list[list[str]], reading: Reading) -> int:
    headings, wanted = headings[: limits.COLUMNS], set(map(plain, reading.columns.values()))
    if sum(map(_names_a_shoe, headings)) > 1:
        return len(headings)
    if not any(heading_of(cell).role or plain(cell) in wanted for cell in headings):
        return 0
    columns = columns_of(headings, below, reading.words)
    claims = {c: c.role and c.claim() or (plain(c.name) in wanted and c.name) for c in columns}
    for column, claim in claims.items():  # "Player" over more results is a result
        kinds = kinds_of(plain(column.heading), reading.words)
        if kinds & {"result", "own"} and not (claim and below and not column.holds("result own")):
            claims[column] = None
        if (
            kinds & {"number", "date", "hand"}
            or (not claim and "card" in kinds and column.holds("card"))
            or (kinds & {"result", "run"} and (column.holds("result run") or not below))
        ):
            return 0
    known = len(set(filter(None, claims.values())))
    # One known word may be just a title, unless the rows below have its shape.
    shaped = len(headings) in (1, *map(len, below)) or not below
    tabular = known > 1 and max(map(len, below), default=0) > 1
    return known * (aside_of(headings, False) is None or headings[0] == "#") * (shaped or tabular)


def _two_rows(upper: list[str], lower: list[str], reading: Reading) -> list[str]:
    """Such as "Player" over "Cards" and "Total". A merged cell is filled in at its left only."""
    filled = [cell for cell in lower[: limits.COLUMNS] if cell.strip()]
    words = all(
        heading_of(cell).tags or not kinds_of(plain(cell), reading.words) for cell in filled
    )
    words &= not any(
        kinds_of(plain(cell), reading.words) & {"card", "number"}
        for cell in upper[: limits.COLUMNS]
    )
    if not (words and len(filled) > 1 and 1 < len(set(upper) - {""}) < len(lower)):
        return []
    pairs = list(zip_longest(upper, lower, fillvalue=""))
    spans = accumulate((top for top, _ in pairs), lambda left, top: top or left)
    return [
        f"{span}.{low}".lstrip(".") if low else top
        for span, (top, low) in zip(spans, pairs, strict=True)
    ]


def read_grid(
    sample: list[Row],
    rows: Iterator[Row],
    reading: Reading,
    as_prose: Callable[[bool], Iterator[Event]],
    form: Sentence | None = None,
    spaced: bool = False,
) -> Iterator[Event]:
    """`as_prose` reads the same lines as text, given whether they are one column."""
    known, first, end, headings = find_headings(sample, reading)
    if not known:  # the last title is the headings, if it has the shape of the rows
        first = end = len(
            [*takewhile(lambda row: _is_title(row[1], reading), sample[:_HEADINGS_WITHIN])]
        )
        last = sample[end - 1][1] if end and not spaced else []
        if sum(map(bool, last)) > 1 and len(last) in map(len, data_in(sample[end : end + 9])):
            first, headings = end - 1, last
    body, rows = data_in(sample[end:]), islice(rows, end, None)
    if sum(map(_names_a_shoe, headings)) > 1:
        return _shoe_columns(headings, rows, reading)
    if headings and heading_of(headings[-1]).role == "result" and not spaced:
        last_place = len(headings) - 1
        if any(reading.words.count(joined(cells[len(headings) :])) for cells in body):
            body = [_spilled(cells, last_place) for cells in body]
            rows = ((number, _spilled(cells, last_place)) for number, cells in rows)
    titles = ((n, aside_of(cells, False)) for n, cells in sample[:first] if joined(cells))
    titles = [
        (n, a if a is not None and a.kind == "shoe" else Aside("passed", TITLE)) for n, a in titles
    ]
    table = Table(headings, body, chain(titles, rows))
    if (
        not reading.columns
        and sum(map(bool, headings)) == 1
        and all(len(joined(c)) == len(max(c, key=len).strip()) for c in body)
    ):
        return as_prose(all(reading.words.count(joined(cells)) <= 1 for cells in body))
    try:
        results = 2 * sum(bool(reading.words.count(joined(cells))) for cells in body) >= len(body)
        if reading.columns or known or (headings and not (results and reading.split != "auto")):
            layout = detect(table, reading)
        elif not (layout := _without_headings(table, results, spaced, reading)):
            return as_prose(False)
    except NoResultsError as error:
        fault = sentence_of(error)  # a bettor's log is shown by its first row
        place = reading.place.fill(number=sample[end][0]) if fault.id == OWN_LOG.id else None
        raise NoResultsError(fault.at(place and place.capitalised())) from None
    reading.note(form)
    return decode(table, layout, reading)


def _without_headings(table: Table, results: bool, spaced: bool, reading: Reading) -> Layout | None:
    """None for rows that are better read as text."""
    body, widths = table.sample, Counter(map(len, table.sample))
    reading.words.refuse_ambiguity(joined(cells) for cells in body if len(body) < 4 or cells[2:])
    if results and 1 < len(body) <= 6 and reading.split == "auto" and not spaced:
        marks = ("".join("x" if cell.strip() else "." for cell in cells) for cells in body[1:])
        if any(re.search(r"x\.+x", row) for row in marks):
            raise AmbiguityError(_BIG_ROAD)
    if results or not 1 < max(widths) <= 40 or max(widths.values()) < 0.8 * len(body):
        return None
    lines = 2 * sum(is_prose(joined(cells), reading) for cells in body[:50]) > len(body[:50])
    if spaced and len(body) < (8 if lines else 2):
        return None
    try:
        layout = detect(table, reading)
    except MalformedInputError as error:
        if isinstance(error, NoResultsError) or error.id == SEVERAL.id or (lines and spaced):
            return None
        raise
    cards = any(kinds_of(plain(cell), reading.words) & {"hand", "deal"} for cell in body[0])
    return None if lines and (spaced or cards) and not layout.places.keys() & CARD_ROLES else layout


def _spilled(cells: list[str], last: int) -> list[str]:
    """Results may run on, unquoted, past the last heading."""
    return [*cells[:last], " ".join(cells[last:])] if cells[last:] else cells


def _is_title(cells: list[str], reading: Reading) -> bool:
    results = (
        cell for cell in cells if reading.words.count(cell) and not re.fullmatch("[a-z]", cell)
    )
    titled = not joined(cells) or (
        is_title(joined(cells), reading) and not is_prose(joined(cells), reading)
    )
    return titled and not isinstance(cells, Aside) and not any(results)


def _names_a_shoe(cell: str) -> bool:
    return bool(getattr(aside_of([cell], False), "name", ""))


def _shoe_columns(headings: list[str], rows: Iterator[Row], reading: Reading) -> Iterator[Event]:
    reading.note(say("shoe-in-each-column", "Each column is a shoe."))
    columns = [[(0, heading)] for heading in headings]
    for place, (number, cells) in enumerate(rows):
        if place >= limits.SORTED_ROWS:
            fault = say("column-too-long", "A shoe in a column has at most {most} rows.")
            raise MalformedInputError(fault.fill(most=limits.SORTED_ROWS))
        if (aside := aside_of(cells)) is not None:
            broken = aside.kind == "broken"
            yield from (
                [reading.unreadable(number, aside.why)]
                if broken
                else reading.pass_over(number, TITLE) or []
            )
            continue
        columns += [[(0, "")] for _ in cells[len(columns) :]]
        for column, cell in zip(columns, cells, strict=False):
            column.append((number, cell))
    for place, lines in enumerate(columns):
        if _names_a_shoe(lines[0][1]):
            yield from read_prose(lines[: limits.SAMPLE], lines, reading, tabular=True)
        elif any(text.strip() for _, text in lines):
            reading.unused[lines[0][1] or f"column {place + 1}"] = None
