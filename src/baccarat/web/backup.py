"""Copying the database, whether or not a server is writing to it."""

import os
import sqlite3
import tempfile
from collections import deque
from contextlib import closing, suppress
from pathlib import Path

from baccarat.common.errors import IllegalActionError, MalformedInputError
from baccarat.common.files import cause_of
from baccarat.common.sentences import say
from baccarat.web.damage import DamageError, damage_report, is_damage
from baccarat.web.database import sync_fully
from baccarat.web.schema import APPLICATION_ID

_SIDE_FILES = "-wal", "-shm", "-journal", ".lock"
_PAGES_AT_ONCE = 4096

_MISSING = say("no-database", "There is no database at {path}. Name the server's with --db.")
_NOT_OURS = say("not-our-database", "{path} is not a baccarat database. Name one with --db.")
_ITSELF = say("backup-onto-itself", "{path} is part of the database itself. Name another file.")
_EXISTS = say("backup-exists", "{path} is there already. Give the backup another name.")
_FAILED = say(
    "backup-failed",
    "Cannot copy {path} to {out}: {cause}. Check the folder, its permissions and its free space.",
)


def back_up(database: Path, out: Path) -> int:
    """Make `out` a whole, checked and private copy, or make nothing. Returns its size."""
    try:
        _check_names(database, out)
        handle, name = tempfile.mkstemp(".part", ".", out.parent)  # for its owner alone
        draft = Path(name)
        try:
            os.close(handle)
            _copy(database, draft)
            _publish(draft, out)
        finally:
            for end in ("", *_SIDE_FILES):
                Path(f"{draft}{end}").unlink(missing_ok=True)
        _sync_folder(out.parent)
        return out.stat().st_size
    except (OSError, sqlite3.Error, UnicodeDecodeError) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_NOTADB:
            raise MalformedInputError(_NOT_OURS.fill(path=database)) from None
        if is_damage(error):
            raise DamageError(damage_report(database, error)) from None
        fault = _FAILED.fill(path=database, out=out, cause=cause_of(error))
        raise MalformedInputError(fault) from None


def _check_names(database: Path, out: Path) -> None:
    if not database.is_file():
        raise MalformedInputError(_MISSING.fill(path=database))
    if os.path.realpath(out) in [f"{database.resolve()}{end}" for end in ("", *_SIDE_FILES)]:
        raise IllegalActionError(_ITSELF.fill(path=out))
    for end in ("", "-wal", "-journal"):  # SQLite would play an old log into the new file
        if os.path.lexists(taken := f"{out}{end}"):
            raise IllegalActionError(_EXISTS.fill(path=taken))


def _copy(database: Path, draft: Path) -> None:
    # A read-only connection could not clear its side files away afterwards.
    uri = f"{database.resolve().as_uri()}?mode=rw"
    with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
        sync_fully(copy)
        with closing(sqlite3.connect(uri, uri=True, isolation_level=None)) as source:
            sync_fully(source)  # the last to close it writes the checkpoint
            source.execute("BEGIN")  # one snapshot, or each of the server's writes would restart us
            if source.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
                raise MalformedInputError(_NOT_OURS.fill(path=database))
            # Python handles a signal only when it is called back.
            source.backup(copy, pages=_PAGES_AT_ONCE, progress=lambda *_: None)
        copy.execute("PRAGMA journal_mode = DELETE")  # so that reading it makes no side files
        (verdict,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise DamageError(damage_report(database, verdict.splitlines()[-1]))
        copy.text_factory = bytes.decode  # SQLite's own check does not look inside text
        for (table,) in copy.execute("SELECT name FROM sqlite_schema WHERE type = 'table'"):
            deque(copy.execute(f'SELECT * FROM "{table}"'), maxlen=0)


def _publish(draft: Path, out: Path) -> None:
    try:
        os.link(draft, out)  # unlike a rename, it replaces nothing
    except OSError:
        if os.path.lexists(out):
            raise IllegalActionError(_EXISTS.fill(path=out)) from None
        draft.rename(out)  # some file systems have no links


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open one
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
