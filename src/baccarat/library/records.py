"""Reading, writing and auditing records."""

import os
from collections.abc import Mapping
from typing import SupportsIndex

from baccarat.common.integers import plain_int
from baccarat.common.sentences import say
from baccarat.game.rulefile import Rules, load_rules
from baccarat.game.rules import RuleSet
from baccarat.library.arguments import File, Shoes, path_of, recorded_shoes, refuse
from baccarat.records.audit import Audit, audit_parts
from baccarat.records.fairness import verify
from baccarat.records.model import RecordedShoe, entries_of, shoes_of
from baccarat.records.reading.reading import Reading


def read_record(
    path: File,
    *,
    encoding: str | None = None,
    codes: str | Mapping[str, str] = "",
    split: str = "auto",
    columns: Mapping[str, str] | None = None,
) -> list[RecordedShoe]:
    """The shoes in a file of text, CSV, XLSX or JSON. A line that cannot be read raises.

    The options settle what the file leaves ambiguous: `codes="0=B,1=P,2=T"`,
    `columns={"result": "Winner"}`, and `split`, which says where shoes begin: "auto", "none",
    "lines", "blanks" or "bead-plate". Where an error names a flag, give the option of that name.
    """
    from baccarat.records.reading.record import open_record, read_entries

    path_of(path)
    reading = _reading(None, encoding, codes, split, columns)
    with open_record(path) as file:
        return list(shoes_of(read_entries(file, reading, os.fspath(path))))


def write_record(shoes: Shoes, path: File) -> None:
    """Write recorded shoes, or lists of coups, as .csv, .json or our own text."""
    from baccarat.records.writing import save

    save(path_of(path), entries_of(recorded_shoes(shoes, name_rules=True)))


def audit(
    record: File | Shoes,
    rules: Rules | None = None,
    *,
    decks: SupportsIndex | None = None,
    encoding: str | None = None,
    codes: str | Mapping[str, str] = "",
    split: str = "auto",
    columns: Mapping[str, str] | None = None,
) -> Audit:
    """Find a file's faults, or those of shoes already read, and weigh the luck in it.

    A file is read as by `read_record`, with the same options.
    """
    from baccarat.records.reading.record import open_record, read_parts

    chosen, decks = None if rules is None else load_rules(rules), plain_int(decks)
    reading = _reading(chosen, encoding, codes, split, columns)
    if isinstance(record, str | os.PathLike):
        path_of(record)
        with open_record(record) as file:
            return audit_parts(read_parts(file, reading, os.fspath(record)), chosen, decks, reading)
    if encoding or codes or columns or split != "auto":
        fault = say("nothing-to-read", "The options for reading need a file's path, not {given}.")
        raise refuse(fault, record)
    return audit_parts(entries_of(recorded_shoes(record)), chosen, decks)


def verify_shoe(shoe: RecordedShoe, hash: str) -> bool:
    """Whether the shoe deals again as recorded, and has the hash that was kept."""
    if not isinstance(shoe, RecordedShoe):
        raise refuse(say("not-a-shoe", "Give one shoe from read_record, not {given}."), shoe)
    return verify([shoe], [hash]).verified


def _reading(
    rules: RuleSet | None,
    encoding: str | None,
    codes: str | Mapping[str, str],
    split: str,
    columns: Mapping[str, str] | None,
) -> Reading:
    if not isinstance(encoding, str | None):
        raise refuse(say("not-an-encoding", 'Name an encoding, like "gbk", not {given}.'), encoding)
    if not isinstance(columns, Mapping | None):
        fault = say("not-columns", 'Give columns like {{"result": "Winner"}}, not {given}.')
        raise refuse(fault, columns)
    named = {str(role): str(heading) for role, heading in (columns or {}).items()}
    return Reading((rules or load_rules()).tableau, encoding, codes, str(split), named)
