"""One server to a database. A lock on a file of its own leaves the database free for backups."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from baccarat.common.errors import IllegalActionError
from baccarat.common.sentences import say

OWNER_ONLY = 0o600

_IN_USE = say(
    "database-in-use",
    "Another server is using {path}. Stop it, or name another database with --db.",
)


@contextmanager
def locked(database: Path) -> Iterator[None]:
    """The lock dies with its process, so a file that a crash leaves behind stops nobody."""
    path = database.with_name(database.name + ".lock")
    if not path.is_file():  # closing a file would drop any lock that this process has on it
        path.touch(OWNER_ONLY)
    with closing(_take(path, database)):
        try:
            yield
        finally:
            with suppress(OSError):
                path.unlink()  # while it is still ours
    if os.name == "nt":  # it removes no file that is open, here or in the next server
        with suppress(OSError):
            path.unlink()


def _take(path: Path, database: Path) -> sqlite3.Connection:
    opened = path.stat()
    lock = sqlite3.connect(path, timeout=0, isolation_level=None)
    with suppress(sqlite3.OperationalError, FileNotFoundError):
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        # A server that was stopping may have removed the file since, and then it locks nothing.
        if os.path.samestat(opened, path.stat()):
            return lock
    lock.close()
    raise IllegalActionError(_IN_USE.fill(path=database))
