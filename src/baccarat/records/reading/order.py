"""Feeds mix their tables' rows, and histories list the newest first. This puts them in order."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, groupby, islice, pairwise
from typing import NamedTuple

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.records.reading import limits
from baccarat.records.reading.columns import Column
from baccarat.records.reading.layout import Layout
from baccarat.records.reading.reading import Reading
from baccarat.records.reading.rows import Row, aside_of

_MIXED = say(
    "rows-mixed", "Rows from different shoes are mixed together, so they are grouped by shoe."
)
_UPWARDS = say(
    "newest-first", "The newest coup comes first, so the rows are read from the bottom up."
)
_TOO_MANY = say(
    "too-many-to-sort",
    "The rows are out of order, and there are more than {most}. Sort them by shoe and coup.",
    most=limits.SORTED_ROWS,
)


def with_order(layout: Layout, columns: list[Column], reading: Reading) -> Layout:
    idle = () if reading.split == "auto" else ("shoe", "table")
    places = {role: n for role, n in layout.places.items() if not role.startswith(idle)}
    keys = zip(*(columns[places[r]].cells for r in ("table", "shoe") if r in places), strict=True)
    runs = [key for key, _ in groupby(keys) if all(key)]
    # A name that comes back after a long run is another shoe of the same name.
    mixed = len(set(runs)) < len(runs) and len(columns[0].cells) < 3 * len(runs)
    steps = columns[places["coup"]].steps() if "coup" in places else []
    backwards = len(steps) > 1 and steps.count(-1) >= 0.6 * (len(steps) + 1)
    time = places.pop("time", None)
    if time is not None and not backwards and _newest_first(columns[time]):
        backwards, places["time"] = True, time
        if steps.count(1) > len(steps) / 2:
            del places["coup"]  # it numbers the rows, not the coups
    return replace(layout, places=places, backwards=backwards, mixed=mixed)


def _newest_first(column: Column) -> bool:
    """Within a day, the numbers of any way of writing the time run in its order."""
    times = [[*map(int, re.findall(r"\d{1,18}", text))] for text in column.cells if text]
    countdown = any(len(time) == 2 and time[0] > 24 for time in times)  # minutes and seconds
    no_hours = all(time[:1] == [0] and not (column.role and time[2:]) for time in times)
    if countdown or no_hours:
        return False
    down, up = sum(a > b for a, b in pairwise(times)), sum(a < b for a, b in pairwise(times))
    return down >= max(2, 3 * up, 0.3 * len(times))


class _Shoe(NamedTuple):
    """What the rows of one shoe have in common."""

    heading: int
    run: int
    names: tuple[str, ...]

    def rank(self) -> tuple[int, list[tuple[int, str]]]:
        return self.heading, [(len(name), name) for name in self.names]  # so 9 comes before 10


def in_order(rows: Iterable[Row], layout: Layout, reading: Reading) -> Iterable[Row]:
    if not (layout.mixed or layout.backwards):
        return rows
    held = list(islice(rows, limits.SORTED_ROWS + 1))
    if len(held) > limits.SORTED_ROWS:
        raise MalformedInputError(_TOO_MANY)
    reading.note(_MIXED if layout.mixed else None, _UPWARDS if layout.backwards else None)
    shoes = defaultdict[_Shoe, list[Row]](list)
    headings: list[list[Row]] = [[]]
    names, run = ("",) * len(layout.keys), 0
    for number, cells in held:
        if (aside := aside_of(cells)) is not None and aside.kind == "shoe":
            headings.append([(number, cells)])
            continue
        for place, above in zip(layout.keys, names, strict=True):
            if place < len(cells):  # a merged cell is filled in at its top only
                cells[place] = cells[place].strip() or above
        here = tuple("".join(cells[n : n + 1]).removesuffix(".0") for n in layout.keys)
        if cells and here != names:
            names, run = here, 0 if layout.mixed else run + 1
        shoes[_Shoe(len(headings) - 1, run, names)].append((number, cells))
    step, order = -1 if layout.backwards else 1, list(shoes)
    if not all(a.rank() < b.rank() for a, b in pairwise(order)):
        order = order[::step]  # the shoes too are newest first
    return chain.from_iterable(headings[shoe.heading] + shoes[shoe][::step] for shoe in order)
