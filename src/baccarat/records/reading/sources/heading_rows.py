"""Finding a table's headings, below any titles."""

import re
from itertools import zip_longest
from typing import NamedTuple

from baccarat.game.vocabulary import plain
from baccarat.records.reading import limits
from baccarat.records.reading.claims import claim_of
from baccarat.records.reading.columns import Column, columns_of, kinds_of
from baccarat.records.reading.headings import heading_of, shoe_heading
from baccarat.records.reading.lines import SUITED, is_title
from baccarat.records.reading.reading import Reading
from baccarat.records.reading.rows import Aside, Row, aside_of, data_in, joined
from baccarat.records.reading.sources.prose import are_labelled_shoes, is_prose

_WITHIN = 30


class Headings(NamedTuple):
    known: int
    first: int
    end: int
    """Their rows in the sample. The titles lie before them, and the coups after."""
    cells: list[str]


def known_headings(sample: list[Row], reading: Reading) -> Headings:
    """The row, or two, with the most headings that the cells below bear out."""
    best, rows = Headings(0, 0, 0, []), [cells[: limits.COLUMNS] for _, cells in sample[:_WITHIN]]
    for at, (cells, lower) in enumerate(zip_longest(rows, rows[1:], fillvalue=list[str]())):
        for end, headings in ((at + 1, cells), (at + 2, _two_rows(cells, lower, reading))):
            below = data_in(sample[end : end + 12]) if headings else []
            known = _known(headings, below, reading) if below or not at else 0
            if known > best.known:
                best = Headings(known, at, end, headings)
        kinds = [kinds_of(cell, reading.words) for cell in cells if cell.strip()]
        if best.end <= at and 2 * sum(map(bool, kinds)) > len(kinds) and aside_of(cells) is None:
            break  # the coups have begun
    return best


def find_headings(sample: list[Row], reading: Reading, spaced: bool) -> Headings:
    if (found := known_headings(sample, reading)).known:
        return found
    rows = [cells for _, cells in sample[:_WITHIN]]
    end = next((n for n, cells in enumerate(rows) if not _is_title(cells, reading)), len(rows[:1]))
    if (
        rows[end:]
        and not spaced
        and _is_unlike(rows[end], data_in(sample[end + 1 : end + 9]), reading)
    ):
        return Headings(0, end, end + 1, rows[end])
    last = rows[end - 1] if end and not spaced else []
    if sum(map(bool, last)) > 1 and len(last) in map(len, data_in(sample[end : end + 9])):
        return Headings(0, end - 1, end, last)  # a title in the shape of the rows
    return Headings(0, end, end, [])


def names_a_shoe(cell: str) -> bool:
    name, rest = shoe_heading(cell[:100]) or ("", "")
    return bool(name) and not rest


def _known(headings: list[str], below: list[list[str]], reading: Reading) -> int:
    wanted = set(map(plain, reading.columns.values()))
    if sum(map(names_a_shoe, headings)) > 1:
        return len(headings)
    if not any(heading_of(cell).role or plain(cell) in wanted for cell in headings):
        return 0
    columns = columns_of(headings, below, reading.words)[: len(headings)]
    unnamed = (c for c in columns if plain(c.heading) not in wanted or c.heading.isdigit())
    text = joined(headings)
    if any(_is_data(column, reading) for column in unnamed):
        return 0
    if SUITED.search(plain(text)) and not reading.words.count(text) and is_prose(text, reading):
        return 0
    claims = {c.name if plain(c.name) in wanted else c.role and claim_of(c) for c in columns}
    known, widths = len(claims - {None}), list(map(len, below))
    if aside_of(headings) is not None and next(filter(None, headings)).strip() != "#":
        return 0
    # One known word may be just a title, unless the rows below have its shape.
    shaped = len(headings) in (1, *widths) or not below
    return known if shaped or (known > 1 and max(widths) > 1) else 0


def _is_data(column: Column, reading: Reading) -> bool:
    """Whether its heading is just more of what is below it, as "Player" is over more results."""
    kinds = kinds_of(column.heading, reading.words)
    if column.role == "result" and column.place:
        return False
    if kinds & {"result", "run"}:
        return column.holds("result run") or not column.cells
    card = "card" in kinds and column.holds("card") and not claim_of(column)
    hand = "hand" in kinds and (column.holds("hand") or not column.heading.isalpha())
    return card or hand or bool(kinds & {"number", "date"})


def _is_unlike(cells: list[str], below: list[list[str]], reading: Reading) -> bool:
    """Whether a row of unknown words lies over columns that hold other things."""
    if len(cells) < 2 or len(below) < 3 or any(len(row) != len(cells) for row in below):
        return False
    if not all(cells) or any(kinds_of(cell, reading.words) for cell in cells):
        return False
    return any(c.holds("result hand") for c in columns_of(cells, below, reading.words))


def _two_rows(upper: list[str], lower: list[str], reading: Reading) -> list[str]:
    """Such as "Player" over "Cards" and "Total". A merged cell is filled in at its left only."""
    if not 1 < len(set(upper) - {""}) < len(lower) or sum(map(bool, lower)) < 2:
        return []
    if any(kinds_of(cell, reading.words) & {"card", "number"} for cell in upper):
        return []
    if any(kinds_of(cell, reading.words) and not heading_of(cell).tags for cell in lower):
        return []
    if are_labelled_shoes([joined(lower)], reading):
        return []
    both, span = [], ""
    for top, low in zip_longest(upper, lower, fillvalue=""):
        span = top or span
        both.append(f"{span}.{low}".lstrip(".") if low else top)
    return both


def _is_title(cells: list[str], reading: Reading) -> bool:
    text, count = joined(cells), reading.words.count
    if isinstance(cells, Aside) or any(count(c) and not re.fullmatch("[a-z]", c) for c in cells):
        return False
    return not text or (is_title(text, reading) and not is_prose(text, reading))
