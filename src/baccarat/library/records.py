"""Reading, writing and auditing records."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from baccarat.game.coup import Coup
from baccarat.game.rulefile import Rules, load_rules
from baccarat.library.arguments import plain_int
from baccarat.records.audit import Audit, audit_entries
from baccarat.records.fairness import parse_hash, verify
from baccarat.records.model import RecordedShoe, entries_of, record_coup, shoes_of

File = str | os.PathLike[str]
Shoes = Iterable[RecordedShoe | Iterable[Coup]]


def read_record(
    path: File,
    *,
    encoding: str | None = None,
    codes: str | Mapping[str, str] = "",
    split: str = "auto",
    columns: Mapping[str, str] | None = None,
) -> list[RecordedShoe]:
    """The shoes in a record of any form. A line that cannot be read raises."""
    from baccarat.records.reading.reading import Reading
    from baccarat.records.reading.record import open_record, read_entries

    reading = Reading(load_rules().tableau, encoding, codes, split, columns)
    with open_record(path) as file:
        return list(shoes_of(read_entries(file, reading, os.fspath(path))))


def write_record(shoes: Shoes, path: File) -> None:
    """Write recorded shoes, or lists of coups, as .csv, .json or our own text."""
    from baccarat.records.writing import write_whole, writer_for

    write_whole(Path(path), writer_for(Path(path))(entries_of(map(_recorded, shoes))))


def audit(record: File | Shoes, rules: Rules | None = None, *, decks: int | None = None) -> Audit:
    """Find a file's faults, or those of shoes already read, and weigh the luck in it."""
    from baccarat.records.reading.reading import Reading
    from baccarat.records.reading.record import open_record, read_entries

    chosen, decks = None if rules is None else load_rules(rules), plain_int(decks)
    if not isinstance(record, str | os.PathLike):
        return audit_entries(entries_of(map(_recorded, record)), chosen, decks, lambda: True)
    reading = Reading((chosen or load_rules()).tableau)
    with open_record(record) as file:
        entries = read_entries(file, reading, os.fspath(record))
        return audit_entries(entries, chosen, decks, lambda: reading.shoes_known)


def verify_shoe(shoe: RecordedShoe, hash: str) -> bool:
    """Whether the shoe deals again as recorded, and has the hash that was kept."""
    (verdict,) = verify([shoe], [parse_hash(hash)])
    return verdict.kept and not verdict.faults


def _recorded(shoe: RecordedShoe | Iterable[Coup]) -> RecordedShoe:
    return shoe if isinstance(shoe, RecordedShoe) else RecordedShoe(tuple(map(record_coup, shoe)))
