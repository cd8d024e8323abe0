"""The lab's runs, and compiling for them. Each has a process of its own, and delays no table."""

import asyncio
import json
import pickle
from asyncio.subprocess import Process
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass

from baccarat.common.errors import IllegalActionError, sentence_of
from baccarat.common.kernel_cache import is_warm
from baccarat.common.languages import spoken
from baccarat.common.sentences import Sentence, say
from baccarat.views.lab import LabLineJson, compiling_json, lab_line_json
from baccarat.web import limits, workers

_PATIENCE_SECONDS = 5
"""A run that has not begun by then is taken to be compiling, and says so as often."""
_REPLACED = say("lab-replaced", "A newer run took this one's place.")
_CRASHED = say("lab-crashed", "The run ended without a result. Try it again.")
_TIMED_OUT = say("lab-timed-out", "The run was stopped at the limit of {seconds} seconds.")


@dataclass(slots=True)
class _Run:
    asked: float
    process: Process | None = None
    replaced: bool = False

    def stop(self) -> None:
        if self.process:
            workers.kill(self.process)


class Lab:
    def __init__(self) -> None:
        self._runs: dict[object, _Run] = {}
        self._warming: asyncio.Future[None] | None = None

    def warm(self) -> asyncio.Future[None]:
        """Start compiling the kernels, unless that is done or begun."""
        if not self._warming and is_warm():
            self._warming = asyncio.get_running_loop().create_future()
            self._warming.set_result(None)
        self._warming = self._warming or asyncio.create_task(_compile())
        return self._warming

    def run(self, work: object, runner: str | None, asked: float) -> AsyncIterator[bytes]:
        """Its lines. A full lab refuses it at once, unless one of the runs is this runner's own.

        `asked` is when its request came, since one may be overtaken while it is being checked.
        """
        key = runner or object()
        self._check_room(key)
        return self._lines(work, key, _Run(asked))

    def _check_room(self, key: object) -> None:
        if len(self._runs.keys() - {key}) >= limits.LAB_RUNS:
            raise IllegalActionError(
                say("lab-busy", "The lab is busy with other runs. Try again in a moment.")
            )

    async def _lines(self, work: object, key: object, run: _Run) -> AsyncIterator[bytes]:
        try:
            self._check_room(key)  # again, since another may have begun meanwhile
            if earlier := self._runs.get(key):
                if earlier.asked > run.asked:
                    raise IllegalActionError(_REPLACED)
                earlier.replaced = True
                earlier.stop()
            self._runs[key] = run
            while not (self.warm().done() or run.replaced):
                yield _line(compiling_json())
                await asyncio.wait([self.warm()], timeout=_PATIENCE_SECONDS)
            if not run.replaced:
                run.process = await _start(work)
            if run.replaced or not run.process:
                raise IllegalActionError(_REPLACED)
            yield _line(lab_line_json(0))  # so that a page knows at once that it was taken on
            async for line in _told_by(run.process, run):
                yield line
        except IllegalActionError as error:
            yield _line(lab_line_json(sentence_of(error)))
        finally:
            if self._runs.get(key) is run:
                del self._runs[key]
            run.stop()


def _line(news: LabLineJson) -> bytes:
    return json.dumps(news).encode() + b"\n"


async def _start(work: object) -> Process:
    process = await workers.start("baccarat.web.lab_worker", spoken())
    assert process.stdin
    workers.send(process, pickle.dumps(work))
    process.stdin.close()
    return process


async def _compile() -> None:
    """If it fails, each run compiles for itself."""
    with suppress(OSError):
        process = await _start(None)
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(process.wait(), limits.COMPILE_SECONDS)
        finally:
            workers.kill(process)


async def _told_by(process: Process, run: _Run) -> AsyncIterator[bytes]:
    """Its first line comes once it has its kernels, and the time limit runs from then."""
    assert process.stdout
    clock = asyncio.get_running_loop().time
    seconds, since, begun = limits.COMPILE_SECONDS, clock(), False
    ending: Sentence = _CRASHED
    while True:
        left = since + seconds - clock()
        try:
            line = await asyncio.wait_for(
                process.stdout.readline(), left if begun else min(left, _PATIENCE_SECONDS)
            )
        except TimeoutError:
            if begun or left <= _PATIENCE_SECONDS:
                ending = _TIMED_OUT.fill(seconds=seconds)
                break
            yield _line(compiling_json())
            continue
        if not line.endswith(b"\n"):
            break
        yield line
        if "progress" not in json.loads(line):
            return
        if not begun:
            seconds, since, begun = limits.LAB_SECONDS, clock(), True
    yield _line(lab_line_json(_REPLACED if run.replaced else ending))
