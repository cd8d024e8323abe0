"""Parsed JSON as tables. The values along each path of keys may be the rows."""

import re
from collections.abc import Callable, Iterator
from itertools import repeat
from typing import Any

from baccarat.common.sentences import say
from baccarat.records.reading.headings import NOT_EVIDENCE, heading_of
from baccarat.records.reading.rows import Aside

Path = tuple[str | None, ...]
"""Keys, and None for every item of a list, or of an object whose keys are only names."""
Item = dict[str, str] | Aside
"""A row's cells by their dotted keys, or a shoe's mark."""

AT_LISTS = say("shoe-at-list", "Each list of coups starts a new shoe.")


def paths_in(
    value: object, path: Path, is_run: Callable[[object], bool]
) -> Iterator[tuple[Path, int]]:
    """Each path, and some rows that lie along it. Of a long list, only a few are looked into."""
    if items := _items(value, is_run, None in path):
        yield (*path, None), len(items)
        for item in items[:20] + items[20 :: len(items) // 20 + 1] + items[20:][-1:]:
            yield from paths_in(item, (*path, None), is_run)
    for key, item in value.items() if isinstance(value, dict) and len(value) < 100 else ():
        yield from [((*path, key), 1)] if is_run(item) else paths_in(item, (*path, key), is_run)


def items_at(value: Any, path: Path, unused: dict[str, None], at: str = "") -> Iterator[Item]:
    """A list inside another is a shoe. The keys beside the path are added to `unused`."""
    if not path:
        yield _flat(value, "", {})
    elif path[0] is None and isinstance(value, list | dict):
        for name, item in value.items() if isinstance(value, dict) else zip(repeat(""), value):
            key = _name_in(item, path[1]) if path[1:] else None
            if path[1:] or (name and isinstance(item, str) and not name.isdigit()):
                yield Aside("shoe", AT_LISTS, _text(item[key]) if key else name)
            rest = {k: v for k, v in item.items() if k != key} if key else item
            yield from items_at(rest, path[1:], unused, at)
    elif isinstance(value, dict) and path[0] in value:
        unused |= {_dotted(at, key): None for key in value if key != path[0]}
        yield from items_at(value[path[0]], path[1:], unused, _dotted(at, str(path[0])))
    elif value not in (None, "", [], {}):
        yield Aside("passed", say("another-shape", "an item that is unlike the others"))


def _items(value: object, is_run: Callable[[object], bool], inner: bool) -> list[object]:
    """A list's items, or the values of an object whose keys are only numbers or names."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else []
    items, stems = list(value.values()), {re.sub(r"\d+", "", key) for key in value}
    if len(items) < 2 or all(map(is_run, value)):  # patterns are no names
        return []
    if stems == {""}:
        return items
    if len(set(map(type, items))) > 1 or not all(
        isinstance(v, list | dict) or is_run(v) for v in items
    ):
        return []
    fields = inner or any(map(_is_field, value)) or {key.lower() for key in value} <= set("bpt")
    return items if len(stems) == 1 or len(items) > 9 or (_alike(items) and not fields) else []


def _alike(lists: list[object]) -> bool:
    """Whether their first rows have mostly the same keys, as a summary's and a shoe's do not."""
    firsts = [each[0] for each in lists if isinstance(each, list) and each]
    keys = [set(row) if isinstance(row, dict) else {""} for row in firsts]
    return not keys or 2 * len(set.intersection(*keys)) > len(set.union(*keys))


def _is_field(key: str) -> bool:
    """Whether a key says what its list is, as "results" does, or only names it: "Table B"."""
    role, _, tags = heading_of(key)
    if role and len(key) > 1:
        return True
    return bool(tags & {"result", "list", *NOT_EVIDENCE}) and not tags & {"shoe", "table"}


def _name_in(shoe: object, coups: str | None) -> str | None:
    """The key that names a shoe, beside the key of its coups."""
    for key, value in shoe.items() if isinstance(shoe, dict) and coups else ():
        names = key in ("id", "name") or heading_of(key).role in ("shoe", "table")
        if names and key != coups and isinstance(value, str | int):
            return str(key)
    return None


def by_rows(value: object, unused: dict[str, None]) -> object:
    """A data frame may be saved column by column, or with its headings apart."""
    if isinstance(value, dict) and all(isinstance(value.get(k), list) for k in ("columns", "data")):
        unused |= {key: None for key in value if key not in ("columns", "data")}
        value = [list(map(str, value["columns"])), *value["data"]]
    elif isinstance(value, dict) and any(heading_of(key).role == "result" for key in value):
        columns = [[*v.values()] if isinstance(v, dict) and "0" in v else v for v in value.values()]
        even = all(isinstance(c, list) and len(c) == len(columns[0]) for c in columns)
        if even and (len(columns) > 1 or columns != [*value.values()]):
            value = [list(value), *map(list, zip(*columns, strict=True))]
    if not (isinstance(value, list) and value and _are_headings(value[0])):
        return value
    headings, *rows = value
    first = {heading: place for place, heading in reversed([*enumerate(headings)])}
    names = {place: heading for heading, place in first.items()}
    return [
        {names.get(n, f"[{n}]"): cell for n, cell in enumerate(row)}
        if isinstance(row, list)
        else row
        for row in rows
    ]


def _are_headings(row: object) -> bool:
    """Rather than results, such as "Player" or "B2"."""
    if not isinstance(row, list) or not all(isinstance(cell, str) for cell in row):
        return False
    roles = {heading_of(cell).role for cell in row} - {"player", "banker", "tie-wins"}
    return any(role and not role[-1].isdigit() for role in roles)


def _is_card(value: object) -> bool:
    if not isinstance(value, dict) or not value.keys() & {"rank", "value"}:
        return False
    card = "rank" in value or "suit" in value or len(value) == 1
    return card and not any(heading_of(key).role == "result" for key in value)


def _flat(value: object, key: str, row: dict[str, str]) -> dict[str, str]:
    """A row that is a list, and a short list of lists, are taken apart by place: "hands[0]"."""
    if isinstance(value, dict) and not _is_card(value):
        for name, item in value.items():
            _flat(item, _dotted(key, name or " "), row)
    elif isinstance(value, list) and _has_places(value, is_row=not key):
        for place, item in enumerate(value):
            _flat(item, f"{key}[{place}]", row)
    else:
        row[key or "result"] = _text(value)
    return row


def _dotted(outer: str, key: str) -> str:
    """Cut short, since one outer key is copied into each that lies under it."""
    return (f"{outer}.{key}" if outer else key)[-200:]


def _has_places(items: list[object], is_row: bool) -> bool:
    if is_row:
        return len(items) <= 40
    return len(items) <= 3 and any(isinstance(v, list | dict) and not _is_card(v) for v in items)


def _text(value: object) -> str:
    if isinstance(value, str) and value.isascii():  # most values, and no lone surrogate
        return value
    if isinstance(value, list):
        return " ".join(map(_text, value))
    if isinstance(value, dict):
        rank, suit = _text(value.get("rank", value.get("value", "{}"))), _text(value.get("suit"))
        return rank if rank == "0" else rank + suit[:1]
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value).encode("utf-8", "replace").decode()
