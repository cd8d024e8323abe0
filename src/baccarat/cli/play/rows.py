"""Fitting styled text into rows."""

from collections.abc import Iterable
from itertools import zip_longest

from rich.text import Text

from baccarat.cli.wrapping import wrap
from baccarat.roads.terminal import Row


def texts(rows: Iterable[Row]) -> list[Text]:
    return [Text.assemble(*row) for row in rows]


def wrapped(text: object, width: int, style: str = "") -> list[Text]:
    return [Text(row, style) for row in wrap(str(text), width)]


def beside(left: list[Text], right: list[Text], width: int) -> list[Text]:
    """Two blocks of rows side by side, the first one `width` wide."""
    rows = []
    for first, second in zip_longest(left, right, fillvalue=Text()):
        row = Text.assemble(first)
        row.truncate(width, overflow="crop", pad=True)
        rows.append(row + second)
    return rows


def packed(items: Iterable[Text], width: int, gap: str) -> list[Text]:
    """As many to a row as fit, and none broken."""
    rows: list[Text] = []
    for item in items:
        if rows and rows[-1].cell_len + len(gap) + item.cell_len <= width:
            rows[-1] = Text.assemble(rows[-1], gap, item)
        else:
            rows.append(item)
    return rows
