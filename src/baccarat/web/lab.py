"""The lab's runs. Each has a process of its own, so that none can delay a table."""

import asyncio
import json
import pickle
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, ConfigDict, Field

from baccarat.app.lab import plan_run
from baccarat.app.menu import Menu
from baccarat.common.errors import IllegalActionError, sentence_of
from baccarat.common.sentences import Sentence, say
from baccarat.simulation.job import Job
from baccarat.simulation.session import Session
from baccarat.views.simulation import LabLineJson, lab_line_json
from baccarat.web import limits, workers
from baccarat.web.context import TheHouse

router = APIRouter(prefix="/api", tags=["lab"])

_Short = Annotated[str, Field(max_length=200)]
_JSON_LINES = "application/x-ndjson"
_LINE = {"$ref": f"#/components/schemas/{LabLineJson.__name__}"}
_running: set[object] = set()


class Experiment(BaseModel):
    """Names only: no code and no path."""

    model_config = ConfigDict(extra="forbid")

    rules: str = "standard"
    seed: Annotated[str, Field(pattern=r"^[0-9]{1,30}$")]
    systems: Annotated[list[_Short], Field(max_length=8)] = []
    count: _Short | None = Field(None, description="Tags. The count bets one unit on `bet`.")
    trigger: _Short = "0"
    bet: _Short = "banker"
    sessions: int = 5000
    coups: int = 500
    bankroll: _Short = "1000"
    unit: _Short | None = None
    minimum: _Short | None = None
    maximum: _Short | None = None
    stop_loss: _Short | None = None
    goal: _Short | None = None

    def job(self, menu: Menu) -> Job:
        terms = self.model_dump(
            include={"coups", "bankroll", "unit", "minimum", "maximum", "stop_loss", "goal"}
        )
        return plan_run(
            menu.find(self.rules),
            int(self.seed),
            bet=self.bet,
            systems=self.systems,
            count=self.count,
            trigger=self.trigger,
            session=Session(**terms),
            sessions=self.sessions,
        )


@router.post(
    "/lab",
    response_class=StreamingResponse,
    responses={200: {"content": {_JSON_LINES: {"schema": _LINE}}}},
)
async def run(experiment: Experiment, house: TheHouse) -> StreamingResponse:
    """JSON Lines: `progress` from 0 to 1, then a `result` or an `error`. Hang up to cancel."""
    job = await asyncio.to_thread(experiment.job, house.menu)
    _check_room()
    return StreamingResponse(_lines(job), media_type=_JSON_LINES)


def _check_room() -> None:
    if len(_running) >= limits.LAB_RUNS:
        raise IllegalActionError(
            say("lab-busy", "The lab is busy with other runs. Try again in a moment.")
        )


def _line(fault: Sentence) -> bytes:
    return json.dumps(lab_line_json(fault)).encode() + b"\n"


async def _lines(job: Job) -> AsyncIterator[bytes]:
    ticket, process = object(), None
    try:
        _check_room()
        _running.add(ticket)
        process = await workers.start("baccarat.web.lab_worker")
        assert process.stdin and process.stdout  # noqa: PT018
        workers.send(process, pickle.dumps(job))
        process.stdin.close()
        deadline = asyncio.get_running_loop().time() + limits.LAB_SECONDS
        while line := await asyncio.wait_for(
            process.stdout.readline(), deadline - asyncio.get_running_loop().time()
        ):
            yield line
        if await process.wait():
            yield _line(say("lab-crashed", "The run ended without a result. Try it again."))
    except IllegalActionError as error:
        yield _line(sentence_of(error))
    except TimeoutError:
        stopped = say("lab-timed-out", "The run was stopped at the limit of {seconds} seconds.")
        yield _line(stopped.fill(seconds=limits.LAB_SECONDS))
    finally:
        _running.discard(ticket)
        if process:
            workers.kill(process)
