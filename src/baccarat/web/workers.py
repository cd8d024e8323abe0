"""Doing what a user's file asks for in other processes, where no crash or stall meets a table."""

import asyncio
import os
import pickle
import subprocess
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, ParamSpec, TypeVar, cast

from baccarat.common.errors import BaccaratError
from baccarat.common.languages import in_language, spoken
from baccarat.common.sentences import Sentence, say
from baccarat.web import limits
from baccarat.web.refusals import RefusedError
from baccarat.web.worker import HEADER_BYTES, framed

_P = ParamSpec("_P")
_T = TypeVar("_T")


class Refusals(NamedTuple):
    busy: Sentence
    timed_out: Sentence
    crashed: Sentence


RECORD_REFUSALS = Refusals(
    say("records-busy", "The server is busy with other records. Try again in a moment."),
    say(
        "record-timed-out",
        "The server gave up on that record at the limit of {seconds} seconds. Try a part of it.",
    ),
    say(
        "record-crashed",
        "The server could not finish with that record. It may be damaged, or need too much memory.",
    ),
)
ODDS_REFUSALS = Refusals(
    say("odds-busy", "The server is busy with other odds. Try again in a moment."),
    say(
        "odds-timed-out",
        "The server gave up on those rules at the limit of {seconds} seconds. Try fewer lines.",
    ),
    say("odds-crashed", "The server could not finish with those rules. Try again."),
)
_TOO_DEEP = say("request-too-deep", "That request has too many lists within lists. Flatten it.")

_started: set[Process] = set()


async def start(module: str, *arguments: object) -> Process:
    """A module of ours, with pipes to and from it."""
    command = sys.executable, "-P", "-m", module, *map(str, arguments)
    # A process group of its own, since Ctrl-C is for the server, which then stops its workers.
    # A session of its own would undo `nice` on Linux, and uvloop has no `process_group`.
    if sys.platform == "win32":
        apart: dict[str, Any] = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    else:
        apart: dict[str, Any] = {"preexec_fn": os.setpgrp}
    process = await asyncio.create_subprocess_exec(
        *command, stdin=PIPE, stdout=PIPE, limit=2**22, **apart
    )
    _started.difference_update([each for each in _started if each.returncode is not None])
    _started.add(process)
    return process


async def stop_all() -> None:
    """Return once every process that was started has ended."""
    while _started:
        if (process := _started.pop()).returncode is None:
            await _stop(process)


def send(process: Process, data: bytes) -> None:
    """If it has died, that shows when its answer is read. uvloop would raise here."""
    if process.stdin and not process.stdin.is_closing():
        process.stdin.write(data)


def kill(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()


@dataclass
class Workers:
    """A process that answers is used again, since pages ask afresh at every key and tap."""

    at_once: int = limits.WORKERS
    seconds: float = limits.WORKER_SECONDS
    wait: float = limits.WORKER_WAIT_SECONDS
    refusals: Refusals = RECORD_REFUSALS

    def __post_init__(self) -> None:
        self._turns = asyncio.Semaphore(self.at_once)
        self._idle: list[Process] = []

    async def call(self, function: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
        """What the function returns, or the `BaccaratError` that it raises."""
        try:
            call = framed(partial(in_language, spoken(), partial(function, *args, **kwargs)))
        except RecursionError:
            raise RefusedError(422, _TOO_DEEP) from None
        try:
            async with asyncio.timeout(self.wait):
                await self._turns.acquire()
        except TimeoutError:
            raise RefusedError(429, self.refusals.busy) from None
        try:
            answer = await self._ask(call)
        except TimeoutError:
            raise RefusedError(422, self.refusals.timed_out.fill(seconds=self.seconds)) from None
        except asyncio.IncompleteReadError:
            raise RefusedError(422, self.refusals.crashed) from None
        finally:
            self._turns.release()
        if isinstance(answer, BaccaratError):
            raise answer
        return cast(_T, answer)

    async def _ask(self, call: bytes) -> object:
        process = await self._process()
        assert process.stdout
        try:
            async with asyncio.timeout(self.seconds):
                send(process, call)
                size = int.from_bytes(await process.stdout.readexactly(HEADER_BYTES))
                answer = await process.stdout.readexactly(size)
        except BaseException:
            await _stop(process)
            raise
        self._idle.append(process)
        return pickle.loads(answer)

    async def _process(self) -> Process:
        while self._idle:
            if (process := self._idle.pop()).returncode is None:
                return process
        return await start("baccarat.web.worker", self.seconds, limits.WORKER_BYTES)


async def _stop(process: Process) -> None:
    kill(process)
    await process.communicate()  # its pipes close only once they are read to the end
