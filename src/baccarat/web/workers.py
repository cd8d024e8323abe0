"""Doing what a user's file asks for in other processes, where no crash or stall meets a table."""

import asyncio
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import ParamSpec, TypeVar, cast

from baccarat.common.errors import BaccaratError
from baccarat.common.sentences import say
from baccarat.web import limits
from baccarat.web.refusals import RefusedError
from baccarat.web.worker import HEADER_BYTES, framed

_P = ParamSpec("_P")
_T = TypeVar("_T")

_BUSY = say("records-busy", "The server is busy with other records. Try again in a moment.")
_TIMED_OUT = say(
    "record-timed-out",
    "The server gave up on that record at the limit of {seconds} seconds. Try a part of it.",
)
_CRASHED = say(
    "record-crashed",
    "The server could not finish with that record. It may be damaged, or need too much memory.",
)


async def start(module: str, *arguments: object) -> Process:
    """A module of ours, with pipes to and from it."""
    command = sys.executable, "-P", "-m", module, *map(str, arguments)
    return await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, limit=2**22)


def kill(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()


@dataclass
class Workers:
    """A process that answers is used again, since pages ask afresh at every key and tap."""

    at_once: int = limits.WORKERS
    seconds: float = limits.WORKER_SECONDS
    wait: float = limits.WORKER_WAIT_SECONDS

    def __post_init__(self) -> None:
        self._turns = asyncio.Semaphore(self.at_once)
        self._idle: list[Process] = []

    async def call(self, function: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
        """What the function returns, or the `BaccaratError` that it raises."""
        try:
            async with asyncio.timeout(self.wait):
                await self._turns.acquire()
        except TimeoutError:
            raise RefusedError(429, _BUSY) from None
        try:
            answer = await self._ask(framed(partial(function, *args, **kwargs)))
        except TimeoutError:
            raise RefusedError(422, _TIMED_OUT.fill(seconds=self.seconds)) from None
        except asyncio.IncompleteReadError:
            raise RefusedError(422, _CRASHED) from None
        finally:
            self._turns.release()
        if isinstance(answer, BaccaratError):
            raise answer
        return cast(_T, answer)

    async def close(self) -> None:
        """One that is at work is killed when its call is cancelled."""
        while self._idle:
            await _stop(self._idle.pop())

    async def _ask(self, call: bytes) -> object:
        process = await self._process()
        assert process.stdin and process.stdout  # noqa: PT018
        try:
            async with asyncio.timeout(self.seconds):
                process.stdin.write(call)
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
