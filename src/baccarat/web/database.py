"""One SQLite file: private, locked to one server, and written in groups."""

import asyncio
import logging
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from baccarat.common.errors import BaccaratError, MalformedInputError
from baccarat.common.files import cause_of
from baccarat.common.languages import ENGLISH
from baccarat.common.sentences import say
from baccarat.web.damage import DAMAGED, DamageError, damage_report, is_damage, spot_check
from baccarat.web.lock import OWNER_ONLY, locked
from baccarat.web.schema import APPLICATION_ID, STEPS

Statement = tuple[str, Sequence[object]]
_Write = tuple[Sequence[Statement], asyncio.Future[None]]

_GATHER_SECONDS = 0.003  # between commits, so that a busy server makes fewer and larger ones

_CANNOT_SAVE = say("cannot-save", "The server cannot save just now ({cause}).")
_CANNOT_LOAD = say(
    "cannot-load", "The server cannot read its database just now. Try again in a moment."
)
_LOG_LEFT = say(
    "log-left",
    "The latest play is still in {path}-wal. Keep that file with the database, or use "
    "“baccarat backup” to make one file of both.",
)

_log = logging.getLogger("uvicorn.error")


class WriteError(BaccaratError):
    """The database could not store something, as when the disk is full."""


class ReadError(BaccaratError):
    """The database could not be read, for a reason that may pass."""


def usual_path() -> Path:
    return user_data_path("baccarat") / "baccarat.db"


def sync_fully(connection: sqlite3.Connection) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # on macOS, fsync stops at the drive's cache


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path.expanduser().resolve()
        self._opened = ExitStack()
        with self._opened:
            try:
                self._open(self._path)
            except (OSError, sqlite3.Error, UnicodeDecodeError, DamageError) as error:
                raise _cannot_open(path, error) from None
            self._thread = self._opened.enter_context(ThreadPoolExecutor(1))
            self._opened = self._opened.pop_all()
        self._waiting: list[_Write] = []
        self._flushing: asyncio.Task[None] | None = None
        self._logged: set[str] = set()

    def close(self) -> None:
        """The last connection to close folds the log into the file, and removes it."""
        self._opened.close()
        if Path(f"{self._path}-wal").exists():  # the disk is full, or another program has it open
            _log.error("%s", _LOG_LEFT.fill(path=self._path))

    async def finish_writing(self) -> None:
        if self._flushing:
            await self._flushing

    def query(self, sql: str, *values: object) -> list[Any]:
        """Rows that are already committed. It blocks the server, so use an index."""
        try:
            return self._reader.execute(sql, values).fetchall()
        except sqlite3.DatabaseError as error:
            if is_damage(error):
                raise self.damaged(_cause(error)) from None
            self._log_once(f"{_CANNOT_LOAD.text(ENGLISH)} ({error})")
            raise ReadError(_CANNOT_LOAD) from None

    def damaged(self, cause: str) -> DamageError:
        """The error for a client. The host is told of each cause once."""
        self._log_once(damage_report(self._path, cause).text(ENGLISH))
        return DamageError(DAMAGED)

    async def write(self, *statements: Statement) -> None:
        """Return once all of these are on disk. Writers that wait together share one commit."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, done))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        await asyncio.shield(done)

    def _log_once(self, text: str) -> None:
        if text not in self._logged:
            self._logged.add(text)
            _log.error("%s", text)

    async def _flush(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            await self._store(group)
            await asyncio.sleep(_GATHER_SECONDS)

    async def _store(self, group: list[_Write]) -> None:
        try:
            await self._commit([statement for each, _ in group for statement in each])
        except Exception as error:  # whatever it was, nobody may be left waiting
            if len(group) > 1 and (is_damage(error) or isinstance(error, sqlite3.IntegrityError)):
                for write in group:  # nothing was stored, and the fault may be one table's alone
                    await self._store([write])
                return
            for _, done in group:
                done.set_exception(self._write_error(error))
        else:
            for _, done in group:
                done.set_result(None)

    def _write_error(self, error: Exception) -> BaccaratError:
        if is_damage(error):
            return self.damaged(_cause(error))
        return WriteError(_CANNOT_SAVE.fill(cause=error))

    async def _commit(self, statements: list[Statement]) -> None:
        # Only the wait for the disk goes to the thread, which would otherwise have to win back
        # the interpreter's lock after every statement.
        with self._writer:
            self._writer.execute("BEGIN IMMEDIATE")
            for sql, values in statements:
                self._writer.execute(sql, values)
            await asyncio.wrap_future(self._thread.submit(self._writer.commit))

    def _open(self, path: Path) -> None:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._writer = self._connect(path)
        self._version(path)  # nothing is made beside a file that is not ours
        self._writer.close()
        self._opened.enter_context(locked(path))  # first, so that it is the last to go
        self._writer = self._connect(path)
        version = self._version(path)
        spot_check(self._writer, version)
        for file in (path, *(path.with_name(path.name + end) for end in ("-wal", "-shm"))):
            if file.exists():
                file.chmod(OWNER_ONLY)
        self._writer.execute("PRAGMA journal_mode = WAL")
        for number, step in enumerate(STEPS[version:], version + 1):
            stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number};"
            self._writer.executescript(f"BEGIN; {step} {stamp} COMMIT;")
        self._reader = self._connect(path)

    def _connect(self, path: Path) -> sqlite3.Connection:
        if not path.is_file():  # SQLite gives its side files the same mode
            path.touch(OWNER_ONLY)
        connection = sqlite3.connect(
            path, timeout=0.2, isolation_level=None, check_same_thread=False
        )
        self._opened.enter_context(closing(connection))
        sync_fully(connection)
        return connection

    def _version(self, path: Path) -> int:
        application, version, tables = self._writer.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_schema) "
            "FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if tables and application != APPLICATION_ID:
            raise MalformedInputError(f"{path} is another program's database. Use another --db.")
        if version > len(STEPS):
            raise MalformedInputError(f"{path} was written by a later version. Upgrade baccarat.")
        return int(version) if tables else 0


def _cause(damage: Exception) -> str:
    """Python's words for bad text would quote it, and it may hold a seed."""
    return str(damage) if hasattr(damage, "sqlite_errorcode") else "text that is not UTF-8"


def _cannot_open(path: Path, error: Exception) -> BaccaratError:
    foreign = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_NOTADB
    if isinstance(error, DamageError) or (is_damage(error) and not foreign):
        return DamageError(damage_report(path, error))
    fault = say("cannot-open", "Cannot open the database {path}: {cause}. Name another with --db.")
    return MalformedInputError(fault.fill(path=path, cause=cause_of(error)))
