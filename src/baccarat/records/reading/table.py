"""A table's rows as shoes and coups."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, islice, pairwise

from baccarat.common.errors import MalformedInputError
from baccarat.common.words import quote
from baccarat.game.notation import plain
from baccarat.records.model import DETAILS, Entry, RecordedShoe, Unreadable
from baccarat.records.native import with_detail
from baccarat.records.reading import limits
from baccarat.records.reading.cells import NOTHING
from baccarat.records.reading.columns import Plan, column
from baccarat.records.reading.reading import Reading, Row
from baccarat.records.reading.row_reader import RowReader
from baccarat.records.reading.words import shoe_heading

WHOLE_SHOE = 21
"""This many results in one line or cell are a shoe. People wrap a shoe at up to twenty."""

_RULE = re.compile(r"[\s:=+|-]*")


def is_empty(cells: list[str]) -> bool:
    return bool(_RULE.fullmatch("".join(cells)))


def lone_heading(cells: list[str]) -> str | None:
    """The shoe's name, if the row says only something like "Shoe 2"."""
    filled = [cell for cell in cells if cell.strip()]
    heading = shoe_heading(" ".join(filled)) if 0 < len(filled) <= 5 else None
    remark = heading and heading[0] and len(filled) == 1 and not re.search("[bpt]{3}", heading[1])
    return heading[0] if heading and (not heading[1] or remark) else None


def data_rows(rows: Iterable[Row | Unreadable]) -> list[list[str]]:
    cells = (row[1] for row in rows if not isinstance(row, Unreadable))
    return [row for row in cells if not is_empty(row) and lone_heading(row) is None]


def read_table(
    header: list[str] | None,
    plan: Plan,
    sample: Sequence[Row | Unreadable],
    rest: Iterable[Row | Unreadable],
    reading: Reading,
) -> Iterator[Entry]:
    data = data_rows(sample)
    reader = RowReader(plan, data, reading)
    names = (
        f"{role} from {quote(header[n].strip()) if header else f'column {n + 1}'}"
        for role, n in plan.items()
    )
    for note in (f"Columns: {', '.join(names)}.", *reader.notes):
        reading.note(note)
    keys = [plan[role] for role in ("table", "shoe") if role in plan and reading.split == "auto"]
    rows = _in_order(chain(sample, rest), data, plan, keys, reading)
    width, numbered = max(plan.values()) + 1, plan.get("coup")
    spills = header is not None and plan.get("result") == len(header) - 1
    details = {name: plan[f"shoe-{name}"] for name in DETAILS if f"shoe-{name}" in plan}
    reading.keeps_empty_shoes = bool(details)
    heading_keys = header and list(map(plain, header))
    key, last_number, after_whole_shoe = None, 0, False
    for row in rows:
        if isinstance(row, Unreadable):
            yield row
            continue
        number, cells = row
        if len(cells) < width:
            cells = cells + [""] * (width - len(cells))
        elif spills and len(cells) > width:
            cells = [*cells[: width - 1], " ".join(cells[width - 1 :])]
        try:
            coups, fault = reader.read(cells), None
        except MalformedInputError as error:
            coups, fault = (), error
            if is_empty(cells):
                if reading.split == "blanks":
                    yield RecordedShoe()
                continue
            repeated = heading_keys and list(map(plain, cells))[:width] == heading_keys[:width]
            if repeated or cells[0].lstrip().startswith(("# ", "```")):
                reading.pass_over(number, "the headings again" if repeated else "a comment")
                if repeated and not keys and reading.split == "auto":
                    yield from start_shoe(reading, "each row of headings")
                continue
            if (name := lone_heading(row[1])) is not None:
                if reading.split == "auto":
                    yield from start_shoe(reading, "each heading", name)
                continue
        here = list(map(cells.__getitem__, keys))
        if here != key and (coups or details) and any(here := list(map(_shoe_key, here))):
            here = [new or old for new, old in zip(here, key or here, strict=True)]  # merged cells
            if here != key:
                key, last_number = here, 0
                reading.note(
                    f"A shoe begins at each change of {'shoe' if 'shoe' in plan else 'table'}."
                )
                reading.shoes_known |= "shoe" in plan
                try:
                    yield _described(
                        RecordedShoe(name="" if details else " ".join(key)), cells, details
                    )
                except MalformedInputError as error:
                    yield from (RecordedShoe(), reading.unreadable(number, error))
                if details and is_empty(cells[1 : min(details.values())]):
                    continue  # a shoe with no coups
        if (
            numbered is not None
            and (count := cells[numbered].strip()).isdecimal()
            and len(count) < 20
        ):
            if int(count) <= 1 < last_number and reading.split == "auto":
                yield from start_shoe(reading, "each return to coup 1")
            last_number = int(count)
        whole = len(coups) >= WHOLE_SHOE and reading.split == "auto" and "shoe" not in plan
        if coups and (whole or after_whole_shoe or reading.split == "lines"):
            yield from start_shoe(reading, "each row")
        after_whole_shoe = whole
        yield from (reading.unreadable(number, fault),) if fault else coups


def _shoe_key(cell: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", cell).split()).removesuffix(".0")
    return "" if text.lower() in NOTHING - {"x"} else text


def start_shoe(reading: Reading, where: str, name: str = "") -> Iterator[RecordedShoe]:
    reading.note(f"A shoe begins at {where}.")
    reading.shoes_known = True
    yield RecordedShoe(name=name)


def _described(shoe: RecordedShoe, cells: list[str], details: dict[str, int]) -> RecordedShoe:
    for name, place in details.items():
        if cells[place]:  # our CSV puts an apostrophe before what a spreadsheet would misread
            shoe = with_detail(shoe, name, cells[place].removeprefix("'"))
    return shoe


def _in_order(
    rows: Iterator[Row | Unreadable],
    sample: list[list[str]],
    plan: Plan,
    keys: list[int],
    reading: Reading,
) -> Iterable[Row | Unreadable]:
    """Feeds mix their tables' rows, and histories often list the newest first."""

    def key(cells: list[str]) -> tuple[str, ...]:
        return tuple(cells[place].strip() for place in keys if place < len(cells))

    runs = [each for each, _ in groupby(map(key, sample)) if each and all(each)]
    mixed = len(set(runs)) < len(runs) and len(sample) < 3 * len(runs)
    counts = (
        [int(c) for c in column(sample, plan["coup"]) if c.isdecimal() and len(c) < 20]
        if "coup" in plan
        else []
    )
    backwards = len(counts) > 2 and sum(a - b == 1 for a, b in pairwise(counts)) >= 0.6 * len(
        counts
    )
    if not (mixed or backwards):
        return rows
    held = list(islice(rows, limits.SORTED_ROWS + 1))
    if len(held) > limits.SORTED_ROWS:
        raise MalformedInputError(
            f"The rows are out of order, and there are more than {limits.SORTED_ROWS:,}. "
            "Sort them by shoe and coup."
        )
    if backwards:
        reading.note("The coups are numbered downwards, so the last row is read first.")
        held.reverse()
        if (
            len(runs) > 1
            and not mixed
            and all(len(a[-1]) < len(b[-1]) or a < b for a, b in pairwise(runs))
        ):
            shoes = groupby(held, lambda row: () if isinstance(row, Unreadable) else key(row[1]))
            held = [row for shoe in reversed([list(rows) for _, rows in shoes]) for row in shoe]
    if not mixed:
        return held
    reading.note("Rows of different shoes are mixed, so each shoe's are gathered.")
    groups: dict[tuple[str, ...], list[Row | Unreadable]] = {}
    for row in held:
        groups.setdefault(() if isinstance(row, Unreadable) else key(row[1]), []).append(row)
    return chain.from_iterable(groups.values())
