"""Telling a table from plain text, and finding its separator and headings."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice

from baccarat.common.errors import AmbiguityError
from baccarat.records.model import Entry, Unreadable
from baccarat.records.reading import limits
from baccarat.records.reading.columns import column, mostly, plan_columns, role_of
from baccarat.records.reading.headerless import infer_plan
from baccarat.records.reading.reading import Reading, Row
from baccarat.records.reading.table import data_rows, is_empty, lone_heading, read_table
from baccarat.records.reading.text import is_title, line_sizes, read_text
from baccarat.records.reading.words import shoe_heading

Rows = Iterator[Row | Unreadable]

_SEPARATORS = {"\t": "tabs", ",": "commas", ";": "semicolons", "|": "bars", "\uff0c": "commas"}
_SPACES = {"  ": re.compile(r"\s{2,}"), " ": re.compile(r"\s+")}
_HEADER_WITHIN = 30
_MOST_COLUMNS = 1000


def read_lines(lines: Iterator[str], reading: Reading, tabular: bool) -> Iterator[Entry]:
    head = list(islice(lines, limits.SAMPLE))
    samples = {each: list(_split(head, each, reading)) for each in (*_SEPARATORS, *_SPACES)}
    headers = {each: _find_header(sample, reading) for each, sample in samples.items()}
    separator = max(samples, key=lambda each: (headers[each][0], _regularity(samples[each], each)))
    rows = _split(chain(head, lines), separator, reading)

    def as_text(one_column: bool) -> Iterator[Entry]:
        numbered = enumerate(chain(head, lines), 1)
        return read_text(
            list(islice(numbered, limits.SAMPLE)), numbered, reading, tabular or one_column
        )

    kind = f"A table, separated by {_SEPARATORS.get(separator, 'spaces')}."
    return _read(samples[separator], lambda: rows, reading, as_text, kind, separator in _SPACES)


def read_rows(rows: Sequence[Row], reading: Reading) -> Iterator[Entry]:
    """The rows of a spreadsheet."""

    def as_text(_: bool) -> Iterator[Entry]:
        lines = [(number, "\t".join(cells).strip()) for number, cells in rows]
        return read_text(lines[: limits.SAMPLE], lines[limits.SAMPLE :], reading, tabular=True)

    return _read(rows[: limits.SAMPLE], lambda: iter(rows), reading, as_text, "", spaced=False)


def _read(
    sample: Sequence[Row | Unreadable],
    all_rows: Callable[[], Rows],
    reading: Reading,
    as_text: Callable[[bool], Iterator[Entry]],
    kind: str,
    spaced: bool,
) -> Iterator[Entry]:
    roles, at = _find_header(sample, reading)
    titles = [row for row in sample[:at] if not isinstance(row, Unreadable)]
    header = None
    if roles:
        header, body = list(sample[at][1]), data_rows(sample[at + 1 :])  # type: ignore[misc]
        filled = [cell for cell in header if cell.strip()]
        if len(filled) > 1 and all(map(_names_a_shoe, filled[1:])):
            return _shoe_columns(header, islice(all_rows(), at + 1, None), reading)
        if len(filled) == 1 and not reading.columns:
            return as_text(all(reading.words.count(" ".join(row)) <= 1 for row in body))
        plan = plan_columns(header, body, reading)
    else:
        at = -1
        while at + 1 < min(len(sample), _HEADER_WITHIN) and _precedes_data(sample[at + 1], reading):
            at += 1
        titles = [row for row in sample[: at + 1] if not isinstance(row, Unreadable)]
        body = data_rows(sample[at + 1 :])
        if not reading.columns:
            reading.words.refuse_ambiguity(
                " ".join(row) for row in body if len(body) < 4 or len(row) > 2
            )
        if reading.split == "auto" and not (spaced or reading.columns):
            _refuse_grids([cells for _, cells in titles if not is_empty(cells)], body, reading)
        widths = Counter(map(len, body))
        results = sum(bool(reading.words.count(" ".join(row))) for row in body)
        if reading.columns and body:
            plan = plan_columns([str(n + 1) for n in range(max(widths))], body, reading)
        elif (
            not body
            or not 1 < max(widths) <= 40
            or 2 * results >= len(body)
            or max(widths.values()) < 0.8 * len(body)
            or (spaced and 2 * sum(map(bool, line_sizes(map(" ".join, body), reading))) > len(body))
            or not (plan := infer_plan(body, reading) or {})
        ):
            return as_text(False)
    if kind:
        reading.note(kind)
    marks: list[Row | Unreadable] = [row for row in titles if lone_heading(row[1]) is not None]
    for number, cells in titles:
        if not is_empty(cells) and lone_heading(cells) is None:
            reading.pass_over(number, "a title")
    rows = islice(all_rows(), at + 1, None)
    return read_table(header, plan, [*marks, *islice(rows, limits.SAMPLE)], rows, reading)


def _refuse_grids(titles: list[list[str]], body: list[list[str]], reading: Reading) -> None:
    """Results laid out in two dimensions have no one order."""
    marks = [
        "".join("x" if reading.words.count(c) == 1 else "?" if c.strip() else "." for c in row)
        for row in body
    ]
    if len(marks) < 2 or "?" in "".join(row[1:] for row in marks):
        return
    if (
        len(marks) <= 6
        and "?" not in "".join(marks)
        and any(re.search(r"x\.+x", row) for row in marks[1:])
    ):
        raise AmbiguityError(
            "This looks like a Big Road, which is ambiguous as a record: it does not keep ties, "
            "and its tails cross. List the results in order."
        )
    if titles and len(titles[-1]) == len(marks[0]) and marks[0].count("x") > 1:
        raise AmbiguityError(
            "Several columns of results are ambiguous. Head them Shoe 1, Shoe 2 if each is a shoe, "
            "or add --split lines if each row is, or --split none to read across."
        )


def _split(lines: Iterable[str], separator: str, reading: Reading) -> Rows:
    if separator in _SPACES:
        for number, line in enumerate(lines, 1):
            yield number, _SPACES[separator].split(line.strip())
        return
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        number = reader.line_num + 1
        try:
            yield number, next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            reach = f" up to line {reader.line_num:,}" if reader.line_num > number else ""
            yield reading.unreadable(number, f"Cannot tell the cells apart{reach}: {error}.")


def _regularity(sample: Sequence[Row | Unreadable], separator: str) -> float:
    """The share of rows that have the commonest number of cells. Spaces count for less."""
    widths = Counter(map(len, data_rows(sample)))
    share = max((count for width, count in widths.items() if width > 1), default=0)
    return share / (widths.total() or 1) / (2 if separator in _SPACES else 1)


def _names_a_shoe(cell: str) -> bool:
    heading = shoe_heading(cell)
    return bool(heading and heading[0] and not heading[1])


def _precedes_data(row: Row | Unreadable, reading: Reading) -> bool:
    if isinstance(row, Unreadable):
        return False
    has_result = any(
        len(cell) > 1 or not cell.islower() for cell in row[1] if reading.words.count(cell)
    )
    return is_empty(row[1]) or (not has_result and is_title(" ".join(row[1]), reading))


def _find_header(sample: Sequence[Row | Unreadable], reading: Reading) -> tuple[int, int]:
    """How many known headings the likeliest row has, and its place in the sample."""
    best, wanted = (0, 0), {name.lower() for name in reading.columns.values()}
    for place, row in enumerate(sample[:_HEADER_WITHIN]):
        if isinstance(row, Unreadable) or is_empty(row[1]) or len(row[1]) > _MOST_COLUMNS:
            continue
        cells = [cell.strip().lower() for cell in row[1]]
        if (shoes := sum(map(_names_a_shoe, cells))) > 1:
            return shoes, place
        roles = [role for cell in cells if (role := role_of(cell) or (cell in wanted and cell))]
        results = [cell for cell in cells if reading.words.count(cell)]
        below = data_rows(sample[place + 1 : place + 8])
        wordy = not any(re.fullmatch(r"[0-9][^a-z]*|.*:", cell) for cell in cells)
        if results:
            # "Player" and "Banker" are headings only if what is under them is not more of the same.
            under = (
                cell for n, top in enumerate(cells) if top in results for cell in column(below, n)
            )
            once = len(roles) > 1 and len(set(results)) == len(results) > 1
            if not (wordy and once and below) or mostly(
                lambda cell: reading.words.count(cell) or None,
                [c for c in under if not c.strip().isdigit()],
            ):
                break
        # One known word among others may be just a title, unless the rows below have its shape.
        shaped = len(cells) == 1 or not below or any(len(each) == len(cells) for each in below)
        tabular = len(roles) > 1 and (not below or max(map(len, below)) > 1)
        if wordy and (shaped or tabular) and len(roles) > best[0] and lone_heading(cells) is None:
            best = len(roles), place
    return best


def _shoe_columns(header: list[str], rows: Rows, reading: Reading) -> Iterator[Entry]:
    held = list(islice(rows, limits.SORTED_ROWS + 1))
    yield from (row for row in held if isinstance(row, Unreadable))
    if len(held) > limits.SORTED_ROWS:
        yield Unreadable(f"A shoe in a column has at most {limits.SORTED_ROWS:,} rows.")
    reading.note("Each column is a shoe.")
    for place, heading in enumerate(header):
        if _names_a_shoe(heading):
            cells = [
                (row[0], row[1][place])
                for row in held
                if not isinstance(row, Unreadable) and place < len(row[1])
            ]
            yield from read_text([(0, heading), *cells], (), reading, tabular=True)
