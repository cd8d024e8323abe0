"""Telling that a database is damaged."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from baccarat.common.errors import BaccaratError
from baccarat.common.sentences import Sentence, say
from baccarat.web.schema import STEPS

DAMAGED = say(  # short enough to be the reason for closing a socket
    "database-damaged",
    "The server's database is damaged. Ask the host to restore it from a backup.",
)


class DamageError(BaccaratError):
    """What is stored cannot be read. Unlike a full disk, this does not pass."""


def damage_report(path: Path, cause: object) -> Sentence:
    """For the host. Clients are told no path."""
    return say(
        "database-file-damaged",
        "The database {path} is damaged ({cause}). With the server stopped, restore it from a "
        "backup, or name a new database with --db.",
        path=path,
        cause=cause,
    )


def is_damage(error: Exception) -> bool:
    if not hasattr(error, "sqlite_errorcode"):  # Python's own finding: text that is not UTF-8
        return isinstance(error, sqlite3.OperationalError | UnicodeDecodeError)
    return error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def spot_check(database: sqlite3.Connection, version: int) -> None:
    """Read both ends of every table and index: a few pages each, however large they are."""
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript("".join(STEPS[:version]))
        for sql in _ends(model):
            try:
                database.execute(sql).fetchall()
            except sqlite3.OperationalError as error:
                if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_ERROR:
                    raise
                raise DamageError(str(error)) from None  # a table, column or index is missing


def _ends(model: sqlite3.Connection) -> Iterator[str]:
    for (table,) in model.execute("SELECT name FROM sqlite_schema WHERE type = 'table'"):
        orders = {"NOT INDEXED": ["rowid"]}
        indexes = "SELECT name FROM pragma_index_list(?) WHERE NOT partial"
        for (index,) in model.execute(indexes, [table]):
            keys = model.execute("SELECT name FROM pragma_index_info(?)", [index])
            orders[f"INDEXED BY {index}"] = [name for (name,) in keys]
        if not _has_rowid(model, table):
            del orders["NOT INDEXED"]
        for way, columns in orders.items():
            for end in ("ASC", "DESC"):
                order = ", ".join(f"{column} {end}" for column in columns)
                yield f"SELECT 1 FROM {table} {way} ORDER BY {order} LIMIT 1"


def _has_rowid(model: sqlite3.Connection, table: str) -> bool:
    """A table without one is its own index."""
    return not model.execute("SELECT 1 FROM pragma_index_info(?)", [table]).fetchall()
