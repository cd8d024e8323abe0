"""Writing records: as our own text, CSV or JSON."""

import csv
import json
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from baccarat.common.errors import MalformedInputError
from baccarat.common.files import write_whole
from baccarat.common.sentences import say
from baccarat.game.recorded import RecordedCoup
from baccarat.records import shapes
from baccarat.records.model import DETAILS, RecordedShoe, detail_text
from baccarat.records.native import FORMAT, bet_text, write_native
from baccarat.records.reading import limits

Entries = Iterable[RecordedShoe | RecordedCoup]

_COLUMNS = ("winner", "player_cards", "banker_cards", *shapes.NOTED, "bets")
_MISREAD = re.compile(r"[\s=+@'\d\uff1d\uff0b\uff0d\uff20-]")


class _Echo:
    def write(self, text: str) -> str:
        return text


def write_csv(entries: Entries) -> Iterator[str]:
    """A row for each coup. A shoe's details are on its first row."""
    row = csv.writer(_Echo()).writerow
    yield "\ufeff" + row(["shoe", "coup", *_COLUMNS, *(f"shoe_{name}" for name in DETAILS)])
    shoe = number = 0
    details: list[str] = []

    def if_empty() -> Iterator[str]:
        if shoe and not number:
            yield row([shoe, "", *[""] * len(_COLUMNS), *details])

    for entry in entries:
        if isinstance(entry, RecordedShoe):
            yield from if_empty()
            shoe, number = shoe + 1, 0
            details = [as_text(getattr(entry, name)) for name in DETAILS[:-1]]
            details.append(detail_text(entry, "marked"))
            continue
        number += 1
        hands = (" ".join(map(str, hand)) for hand in (entry.player, entry.banker))
        flags = ("" if flag is None else "yes" if flag else "no" for flag in entry[5:8])
        bets = "; ".join(map(bet_text, entry.bets))
        yield row([shoe, number, entry.winner, *hands, *entry[3:5], *flags, bets, *details])
        details = [""] * len(DETAILS)
    yield from if_empty()


def as_text(value: object) -> str:
    """An apostrophe stops a spreadsheet from running a formula, or rounding a seed."""
    text = "" if value is None else str(value)
    return (
        f"'{text}"
        if _MISREAD.match(text) and not (isinstance(value, int) and value < 10**9)
        else text
    )


def write_json(entries: Entries) -> Iterator[str]:
    yield f'{{"format": "{shapes.FORMAT_NAME}", "version": {FORMAT}, "shoes": ['
    closing, comma, size = "", "", 0
    for entry in entries:
        if isinstance(entry, RecordedShoe):
            opening = json.dumps(shapes.details_json(entry) | {"coups": []}, ensure_ascii=False)
            text, closing, comma = f"{closing and closing + ','}\n {opening[:-2]}", "]}", ""
        else:
            text, comma = f"{comma}\n  {json.dumps(shapes.recorded_coup_json(entry))}", ","
        if (size := size + len(text)) > limits.JSON_BYTES - 100:
            raise MalformedInputError(
                say(
                    "too-large-for-json",
                    "As JSON, this record would be too large to read again. Use CSV or text.",
                )
            )
        yield text
    yield f"{closing}\n]}}\n"


WRITERS: dict[str, Callable[[Entries], Iterator[str]]] = {
    "txt": write_native,
    "csv": write_csv,
    "json": write_json,
}


def writer_for(path: Path) -> Callable[[Entries], Iterator[str]]:
    kind = path.suffix.lower().lstrip(".")
    if kind in ("xlsx", "xls", "ods", "tsv", "jsonl", "ndjson", "svg"):
        raise MalformedInputError(
            say(
                "cannot-write-kind",
                "Cannot write .{kind}. End the name in .txt, .csv or .json.",
                kind=kind,
            )
        )
    return WRITERS.get(kind, write_native)


def save(path: Path, entries: Entries) -> None:
    """Write a record in the form that the name's ending asks for."""
    write_whole(path, writer_for(path)(entries))
