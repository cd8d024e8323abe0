"""The lab's routes."""

import asyncio
import time
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse

from baccarat.api import lab
from baccarat.app.lab import load_system
from baccarat.common.surrogates import without_surrogates
from baccarat.views.lab import (
    LabLineJson,
    LabStateJson,
    OwnSystemJson,
    ReplayedJson,
    WatchedJson,
    lab_state_json,
)
from baccarat.web.bodies import takes
from baccarat.web.context import TheHouse

router = APIRouter(prefix="/api/lab", tags=["lab"])

_JSON_LINES = "application/x-ndjson"
_LINE = {"$ref": f"#/components/schemas/{LabLineJson.__name__}"}
_STREAMED: dict[str, Any] = {
    "response_class": StreamingResponse,
    "responses": {200: {"content": {_JSON_LINES: {"schema": _LINE}}}},
}


@router.post("", **_STREAMED)
async def run(experiment: lab.Experiment, house: TheHouse) -> StreamingResponse:
    """JSON Lines: `progress` from 0 to 1, then a `result` or an `error`. Hang up to cancel."""
    asked = time.monotonic()
    job = await asyncio.to_thread(experiment.job, house.menu)
    return StreamingResponse(house.lab.run(job, experiment.runner, asked), media_type=_JSON_LINES)


@router.post("/count", **_STREAMED)
async def find_count(wanted: lab.CountWanted, house: TheHouse) -> StreamingResponse:
    """As a run, but it ends with a `count`: what `baccarat count` gives."""
    asked = time.monotonic()
    question = await house.rules_workers.call(wanted.question, house.menu)
    return StreamingResponse(house.lab.run(question, wanted.runner, asked), media_type=_JSON_LINES)


@router.get("/state")
async def lab_state(house: TheHouse) -> LabStateJson:
    """Whether the kernels are being compiled. Asking starts that, if it is needed."""
    return lab_state_json(compiling=not house.lab.warm().done())


@router.post("/system")
async def read_system(own: lab.OwnSystem, house: TheHouse) -> OwnSystemJson:
    """A system in words, and as a file."""
    return await house.card_workers.call(own.read_back, house.menu)


@router.post(
    "/system/load", openapi_extra={"requestBody": {"content": {"application/octet-stream": {}}}}
)
async def load_file(
    request: Request, house: TheHouse, name: str = "system.toml", rules: str = "standard"
) -> OwnSystemJson:
    """The same, for the system file in the body."""
    return await house.file_workers.call(
        without_surrogates, load_system, await request.body(), name[:200], house.menu.find(rules)
    )


@router.post("/watch", openapi_extra=takes(lab.ShoeToWatch))
async def watch_shoe(request: Request, house: TheHouse) -> WatchedJson:
    """The first system's play of one shoe, coup by coup, with the roads' marks."""
    return await house.card_workers.call(lab.watch, await request.body(), house.menu)


@router.post("/replay", openapi_extra=takes(lab.ShoesToReplay))
async def replay_shoes(request: Request, house: TheHouse) -> ReplayedJson:
    """Systems over recorded shoes, each a session."""
    return await house.file_workers.call(lab.replay, await request.body(), house.menu)
