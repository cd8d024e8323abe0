"""The lab's runs. Each has a process of its own, so that none can delay a table."""

import asyncio
import json
import pickle
import sys
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, ConfigDict, Field

from baccarat.game.errors import IllegalActionError, MalformedInputError
from baccarat.game.rulefile import find_bet
from baccarat.simulation.entrants import built_in
from baccarat.simulation.job import Job, make_job
from baccarat.simulation.session import Session
from baccarat.web import limits
from baccarat.web.context import TheHouse
from baccarat.web.menu import Menu

router = APIRouter(prefix="/api", tags=["lab"])

_Short = Annotated[str, Field(max_length=200)]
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
        rules = menu.find(self.rules)
        bet = find_bet(rules, self.bet).name
        systems = [
            built_in(name, rules, bet) for name in self.systems or ["flat"] * bool(self.count)
        ]
        if not systems:
            raise MalformedInputError("Choose a system, or a count.")
        if self.sessions * self.coups * len(systems) > limits.LAB_COUPS:
            raise MalformedInputError(
                f"A run is limited to {limits.LAB_COUPS:,} coups: sessions times coups times "
                "systems. For more, use baccarat simulate."
            )
        terms = self.model_dump(
            include={"coups", "bankroll", "unit", "minimum", "maximum", "stop_loss", "goal"}
        )
        return make_job(
            rules,
            int(self.seed),
            bets=[bet],
            count=self.count,
            trigger=self.count and self.trigger,
            systems=systems,
            session=Session(**terms),
            sessions=self.sessions,
        )


@router.post("/lab", response_class=StreamingResponse)
async def run(experiment: Experiment, house: TheHouse) -> StreamingResponse:
    """JSON Lines: `progress` from 0 to 1, then a `result` or an `error`. Hang up to cancel."""
    job = experiment.job(house.menu)
    _check_room()
    return StreamingResponse(_lines(job), media_type="application/x-ndjson")


def _check_room() -> None:
    if len(_running) >= limits.LAB_RUNS:
        raise IllegalActionError("The lab is busy with other runs. Try again in a moment.")


async def _lines(job: Job) -> AsyncIterator[bytes]:
    ticket, process, pipe = object(), None, asyncio.subprocess.PIPE
    try:
        _check_room()
        _running.add(ticket)
        process = await asyncio.create_subprocess_exec(
            sys.executable,
            "-P",
            "-m",
            "baccarat.web.lab_worker",
            stdin=pipe,
            stdout=pipe,
            limit=2**22,
        )
        assert process.stdin and process.stdout  # noqa: PT018
        process.stdin.write(pickle.dumps(job))
        process.stdin.close()
        deadline = asyncio.get_running_loop().time() + limits.LAB_SECONDS
        while line := await asyncio.wait_for(
            process.stdout.readline(), deadline - asyncio.get_running_loop().time()
        ):
            yield line
    except (TimeoutError, IllegalActionError) as error:
        cause = str(error) or f"The run was stopped at the limit of {limits.LAB_SECONDS} seconds."
        yield json.dumps({"error": cause}).encode() + b"\n"
    finally:
        _running.discard(ticket)
        with suppress(ProcessLookupError):
            if process:
                process.kill()
