"""One SQLite file: private, locked to one server, and written in groups."""

import asyncio
import os
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from baccarat.common.errors import BaccaratError, IllegalActionError, MalformedInputError
from baccarat.common.files import cause_of
from baccarat.common.sentences import say
from baccarat.web.schema import APPLICATION_ID, STEPS

Statement = tuple[str, Sequence[object]]

_OWNER_ONLY = 0o600
_GATHER_SECONDS = 0.003  # between commits, so that a busy server makes fewer and larger ones


_CANNOT_SAVE = say("cannot-save", "The server cannot save just now ({cause}).")


class WriteError(BaccaratError):
    """The database could not store something, as when the disk is full."""


class Database:
    def __init__(self, path: Path) -> None:
        self._opened = ExitStack()
        with self._opened:
            try:
                self._open(path.expanduser().resolve())
            except (OSError, sqlite3.Error) as error:
                cause = cause_of(error)
                raise MalformedInputError(
                    f"Cannot open the database {path}: {cause}. Name another with --db."
                ) from None
            self._thread = self._opened.enter_context(ThreadPoolExecutor(1))
            self._opened = self._opened.pop_all()
        self._waiting: list[tuple[Sequence[Statement], asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    def close(self) -> None:
        self._opened.close()

    def query(self, sql: str, *values: object) -> list[Any]:
        """Rows that are already committed. It blocks the server, so use an index."""
        return self._reader.execute(sql, values).fetchall()

    async def write(self, *statements: Statement) -> None:
        """Return once all of these are on disk. Writers that wait together share one commit."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, done))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        await asyncio.shield(done)

    async def _flush(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            statements = [statement for each, _ in group for statement in each]
            try:
                await self._commit(statements)
            except Exception as error:  # whatever it was, nobody may be left waiting
                for _, done in group:
                    done.set_exception(WriteError(_CANNOT_SAVE.fill(cause=error)))
            else:
                for _, done in group:
                    done.set_result(None)
            await asyncio.sleep(_GATHER_SECONDS)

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
        version = self._version(path)
        # A lock on a file of its own leaves the database free for backups, and dies with us.
        lock = self._connect(path.with_name(path.name + ".lock"), timeout=0)
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            raise IllegalActionError(
                f"Another server is using {path}. Stop it, or name another database with --db."
            ) from None
        for file in (path, *(path.with_name(path.name + end) for end in ("-wal", "-shm"))):
            if file.exists():
                file.chmod(_OWNER_ONLY)
        self._writer.execute("PRAGMA journal_mode = WAL")
        self._writer.execute("PRAGMA synchronous = FULL")
        for number, step in enumerate(STEPS[version:], version + 1):
            stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number};"
            self._writer.executescript(f"BEGIN; {step} {stamp} COMMIT;")
        self._reader = self._connect(path)

    def _connect(self, path: Path, timeout: float = 0.2) -> sqlite3.Connection:
        if not path.is_file():  # SQLite gives its side files the same mode
            os.close(os.open(path, os.O_CREAT | os.O_RDWR, _OWNER_ONLY))
        connection = sqlite3.connect(
            path, timeout=timeout, isolation_level=None, check_same_thread=False
        )
        return self._opened.enter_context(closing(connection))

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
