"""Feeds mix their tables' rows, and histories list the newest first. This puts them in order."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, groupby, islice, pairwise

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.records.reading import limits
from baccarat.records.reading.columns import Column
from baccarat.records.reading.layout import Layout
from baccarat.records.reading.reading import Reading
from baccarat.records.reading.rows import Row, aside_of

_MIXED = say("rows-mixed", "Rows of different shoes are mixed, so each shoe's are gathered.")
_UPWARDS = say("newest-first", "The newest coup comes first, so the rows are read upwards.")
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
    mixed = len(set(runs)) < len(runs) and len(columns[0].cells) < 3 * len(runs)
    steps = columns[places["coup"]].steps() if "coup" in places else []
    backwards = len(steps) > 1 and steps.count(-1) >= 0.6 * (len(steps) + 1)
    if (place := places.pop("time", None)) is not None and not backwards:
        # Within a day, the numbers of any way of writing the time run in its order.
        times = [[*map(int, re.findall(r"\d{1,18}", t))] for t in columns[place].cells if t]
        down, up = sum(a > b for a, b in pairwise(times)), sum(a < b for a, b in pairwise(times))
        if backwards := down >= max(2, 3 * up, 0.3 * len(times)):
            places["time"] = place
            if steps.count(1) > len(steps) / 2:
                del places["coup"]  # it numbers the rows, not the coups
    return replace(layout, places=places, backwards=backwards, mixed=mixed)


def in_order(rows: Iterable[Row], layout: Layout, reading: Reading) -> Iterable[Row]:
    if not (layout.mixed or layout.backwards):
        return rows
    held = list(islice(rows, limits.SORTED_ROWS + 1))
    if len(held) > limits.SORTED_ROWS:
        raise MalformedInputError(_TOO_MANY)
    reading.note(*[_MIXED] * layout.mixed, *[_UPWARDS] * layout.backwards)
    shoes: dict[tuple[int, int, tuple[str, ...]], list[Row]] = {}
    marks: list[list[Row]] = [[]]
    key, run = ("",) * len(layout.keys), 0
    for number, cells in held:
        if (aside := aside_of(cells)) is not None and aside.kind == "shoe":
            marks.append([(number, cells)])
            continue
        for place, old in zip(layout.keys, key, strict=True):  # a merged cell is filled at its top
            cells[place : place + 1] = [cell.strip() or old for cell in cells[place : place + 1]]
        if (
            cells
            and (here := tuple("".join(cells[n : n + 1]).removesuffix(".0") for n in layout.keys))
            != key
        ):
            key, run = here, run + (not layout.mixed)
        shoes.setdefault((len(marks) - 1, run, key), []).append((number, cells))
    step, order = -1 if layout.backwards else 1, list(shoes)
    if not all(a < b for a, b in pairwise((m, [(len(k), k) for k in key]) for m, _, key in order)):
        order = order[::step]  # the shoes too are newest first
    return chain.from_iterable(marks[each[0]] + shoes[each][::step] for each in order)
