"""JSON and JSON Lines, in whatever shape: they are turned into the rows of a table."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from baccarat.common.errors import MalformedInputError
from baccarat.game.notation import plain
from baccarat.records.model import Entry, Unreadable, entries_of
from baccarat.records.reading import limits
from baccarat.records.reading.columns import plan_columns, role_of
from baccarat.records.reading.reading import Reading, Row
from baccarat.records.reading.table import data_rows, read_table
from baccarat.records.shapes import FORMAT_NAME

Item = tuple[int, dict[str, str] | str] | Unreadable
"""A number, with a coup's fields or the name of a shoe that begins."""

_COUP_ROLES = re.compile(r"result|cards|card-1|(?:player|banker)(?:-1|-total|-wins)?")
_LISTS = re.compile(r"shoes|coups|hands|rounds|games|history|data|records|items|events|rows")
_NOT_BRACKETS = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?|[^"\[\]{}]+', re.DOTALL)


def read_json(lines: Iterator[str], reading: Reading) -> Iterator[Entry]:
    head = list(islice(lines, limits.SAMPLE))
    filled = [line for line in head if line.strip()]
    if len(filled) > 1 and sum(map(_is_whole, filled[:9])) > len(filled[:9]) / 2:
        reading.note("JSON Lines.")
        return _read_items(_line_items(chain(head, lines), reading), reading)
    parts, size = [], 0
    for line in chain(head, lines):
        parts.append(line)
        if (size := size + len(line)) > limits.JSON_BYTES:
            raise MalformedInputError(
                f"This is larger than the limit of {limits.JSON_BYTES // limits.MIB} MiB for "
                "JSON. Use JSON Lines or CSV."
            )
    value = _parse("".join(parts))
    if isinstance(value, dict) and value.get("format") == FORMAT_NAME:
        from baccarat.records.document import read_document  # which loads Pydantic

        reading.note("Our own format, as JSON.")
        reading.shoes_known = reading.keeps_empty_shoes = True
        return entries_of(read_document(value))
    reading.note("JSON.")
    reading.unit = "Item"
    items = _walk(_by_rows(value), reading, nested=False)
    return _read_items(enumerate(items, 1), reading)


def _by_rows(value: object) -> object:
    """A data frame may be saved column by column."""
    if not isinstance(value, dict):
        return value
    if all(isinstance(value.get(key), list) for key in ("columns", "data")):
        names = list(map(str, value["columns"]))
        return [
            dict(zip(names, row, strict=False)) if isinstance(row, list) else row
            for row in value["data"]
        ]
    numbered = {
        key: [*item.values()] if isinstance(item, dict) and "0" in item else item
        for key, item in value.items()
    }
    lengths = {len(item) if isinstance(item, list) else -1 for item in numbered.values()}
    if (
        len(lengths) == 1
        and -1 not in lengths
        and "result" in map(role_of, value)
        and (len(value) > 1 or numbered != value)
    ):
        return [
            dict(zip(numbered, row, strict=True)) for row in zip(*numbered.values(), strict=True)
        ]
    return value


def _is_whole(line: str) -> bool:
    return line[0] + line.rstrip()[-1] in ("{}", "[]")


def _parse(text: str, line: bool = False) -> object:
    depth = 0
    for bracket in (
        _NOT_BRACKETS.sub("", text) if text.count("[") + text.count("{") > limits.JSON_DEPTH else ""
    ):
        depth += 1 if bracket in "[{" else -1
        if depth > limits.JSON_DEPTH:
            raise MalformedInputError(
                f"This JSON is nested deeper than the limit of {limits.JSON_DEPTH}."
            )
    try:
        return json.loads(text.replace("\u00a0", " "), strict=False)
    except json.JSONDecodeError as error:
        where = f"column {error.colno}" if line else f"line {error.lineno}, column {error.colno}"
        raise MalformedInputError(f"This is not valid JSON: {error.msg} at {where}.") from None
    except ValueError:
        raise MalformedInputError("A number in this JSON is too long.") from None


def _line_items(lines: Iterable[str], reading: Reading) -> Iterator[Item]:
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                yield from ((number, item) for item in _walk(_parse(line, True), reading, True))
        except MalformedInputError as error:
            yield reading.unreadable(number, error)


def _walk(
    value: object, reading: Reading, nested: bool, name: str = ""
) -> Iterator[dict[str, str] | str]:
    """A list inside something else is a shoe, or a list of them."""
    if isinstance(value, list):
        yield from [name] if nested else []
        runs = all(isinstance(item, str) and reading.words.count(item) > 1 for item in value[:20])
        for item in value:
            yield from [""] if runs else []
            yield from _walk(item, reading, nested=True)
    elif not isinstance(value, dict):
        yield {"result": _text(value)}
    elif (inner := _contents(value, reading)) is not None:
        names = (
            _text(v)
            for key, v in value.items()
            if role_of(key) in ("shoe", "table") or key in ("id", "name")
        )
        if nested:
            yield next((text for text in names if len(text) < 80), name)
        yield from _walk(inner, reading, nested=False)
    elif (
        value
        and not any(_COUP_ROLES.fullmatch(role_of(key) or "") for key in _flat(value))
        and all(
            isinstance(v, list | dict) or reading.words.count(_text(v)) > 1 for v in value.values()
        )
    ):
        for key, item in value.items():  # shoes by their names
            yield from [key] if isinstance(item, str) else []
            yield from _walk(item, reading, nested=len(value) > 1, name=key)
    else:
        yield _flat(value)


def _contents(value: dict[str, Any], reading: Reading) -> object:
    """What an object holds, if it is a shoe or a wrapper rather than a coup."""
    if any(
        role_of(key) == "result"
        and reading.words.count(_text(item)) == 1
        and not isinstance(item, list)
        for key, item in value.items()
    ):
        return None
    for key, item in value.items():
        many = isinstance(item, list) or (isinstance(item, str) and reading.words.count(item) > 1)
        if (role_of(key) in ("result", "shoe") and many) or (
            _LISTS.fullmatch(plain(key)) and isinstance(item, list | dict) and _holds_coups(item)
        ):
            return item
    lists = [
        v
        for key, v in value.items()
        if isinstance(v, list) and v and isinstance(v[0], dict) and not role_of(key)
    ]
    return lists[0] if len(lists) == 1 else None


def _holds_coups(item: list[Any] | dict[str, Any]) -> bool:
    return isinstance(item, list) or (
        not any(
            _COUP_ROLES.fullmatch(role_of(key) or "") and not isinstance(v, list)
            for key, v in item.items()
        )
        and not {"player", "banker"} <= item.keys()
    )


def _flat(value: dict[str, Any], prefix: str = "") -> dict[str, str]:
    fields: dict[str, str] = {}
    for key, item in value.items():
        name = f"{prefix} {key}".strip()
        if isinstance(item, dict):
            fields |= _flat(
                item, name if role_of(name) in ("player", "banker", "shoe", "table") else ""
            )
        else:
            fields[name] = _text(item)
    return fields


def _text(value: object) -> str:
    if isinstance(value, list):
        return " ".join(map(_text, value))
    if isinstance(value, dict):  # a card
        rank, suit = value.get("rank", value.get("value")), str(value.get("suit") or "")
        return f"{rank}{suit[:1]}" if rank is not None else "{}"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value).encode("utf-8", "replace").decode()


def _read_items(items: Iterator[Item], reading: Reading) -> Iterator[Entry]:
    head = list(islice(items, limits.SAMPLE))
    fields = (item[1] for item in head if not isinstance(item, Unreadable))
    header = list(dict.fromkeys(key for each in fields if isinstance(each, dict) for key in each))
    if not header:
        return (item for item in head if isinstance(item, Unreadable))
    telling = {
        key
        for key in header
        if _COUP_ROLES.fullmatch(role_of(key) or "") or key in reading.columns.values()
    }

    def rows(source: Iterable[Item]) -> Iterator[Row | Unreadable]:
        for item in source:
            if isinstance(item, Unreadable):
                yield item
                continue
            number, found = item
            if isinstance(found, str):
                yield (
                    number,
                    [f"shoe {found}" if re.fullmatch(r"[\w-]*[0-9][\w-]*", found) else "shoe"],
                )
            elif (
                telling
                and not telling & found.keys()
                and (event := found.get("event") or found.get("type"))
            ):
                if re.search("start|new|begin|shuffle", event.lower()) and re.search(
                    "shoe|shuffle", event.lower()
                ):
                    yield number, ["shoe"]
                else:
                    reading.pass_over(number, "another kind of event")
            elif any(cells := [found.get(key, "") for key in header]):
                yield number, cells
            else:
                yield reading.unreadable(number, "There is no result here.")

    sample = list(rows(head))
    return read_table(
        header, plan_columns(header, data_rows(sample), reading), sample, rows(items), reading
    )
