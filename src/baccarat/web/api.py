"""The routes, the static files and the OpenAPI document, put together."""

import asyncio
import json
import mimetypes
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, FastAPI, Request
from fastapi.encoders import jsonable_encoder
from fastapi.responses import Response
from fastapi.staticfiles import StaticFiles
from pydantic import TypeAdapter
from starlette.types import ASGIApp

from baccarat.api.cards import MoreBets, Shoes, SomeCards
from baccarat.api.design import OneBet
from baccarat.api.lab import ShoesToReplay, ShoeToWatch
from baccarat.api.messages import ClientMessage, Hello, ServerMessage
from baccarat.views.lab import LabLineJson
from baccarat.views.rules import MenuJson, menu_json
from baccarat.views.sentences import ErrorJson
from baccarat.web import coups, lab, limits, odds, pages, refusals, scorecard, teaching, workers
from baccarat.web.context import House, TheHouse
from baccarat.web.damage import DamageError
from baccarat.web.database import ReadError
from baccarat.web.guard import Guard
from baccarat.web.layout import STATIC
from baccarat.web.tables import routes as tables

_STREAMED: dict[str, Any] = {
    "ClientMessage": Hello | ClientMessage,
    "ServerMessage": ServerMessage,
    "LabLineJson": LabLineJson,
}
_CHECKED_BY_WORKERS: dict[str, Any] = {
    "Shoes": Shoes,
    "SomeCards": SomeCards,
    "OneBet": OneBet,
    "MoreBets": MoreBets,
    "ShoeToWatch": ShoeToWatch,
    "ShoesToReplay": ShoesToReplay,
}

_router = APIRouter(prefix="/api")


@_router.get("/rules")
async def rule_sets(house: TheHouse) -> MenuJson:
    """The rule sets on offer, in words, with their bets and full-shoe house edges."""
    return menu_json(house.menu.rule_sets, house.menu.before_adding)


@asynccontextmanager
async def _lifespan(api: FastAPI) -> AsyncIterator[dict[str, object]]:
    house: House = api.state.house
    loop = asyncio.get_running_loop()
    loop.set_exception_handler(_log_unless_logged)
    # For `to_thread`. More threads would be no quicker, and each takes turns from the tables.
    loop.set_default_executor(ThreadPoolExecutor(1))
    warming = loop.call_later(limits.COMPILE_AFTER_SECONDS, house.lab.warm)
    yield {"connections": house.connections}  # for the protocols
    warming.cancel()
    await workers.stop_all()
    await house.database.finish_writing()


def _log_unless_logged(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """A table's clock, or an order whose client has gone, has nobody to hand its error to."""
    if not isinstance(context.get("exception"), DamageError | ReadError):
        loop.default_exception_handler(context)


class Api(FastAPI):
    def __init__(self) -> None:
        super().__init__(
            title="baccarat",
            version=version("baccarat"),
            openapi_url=None,  # FastAPI's own route would build it on the event loop
            docs_url=None,  # the interactive docs would load scripts from another host
            redoc_url=None,
            lifespan=_lifespan,
            responses={status: {"model": ErrorJson} for status in ("4XX", "503")},
            exception_handlers=dict.fromkeys(refusals.HANDLED, refusals.refuse),
        )
        self._document: asyncio.Task[str] | None = None
        self.add_route("/openapi.json", self._serve_document, include_in_schema=False)
        self.include_router(_router)
        for module in (tables, scorecard, coups, odds, teaching, lab, pages):
            self.include_router(module.router)
        mimetypes.add_type("text/javascript", ".js")  # Windows may call it plain text
        self.mount("/static", StaticFiles(directory=STATIC))

    def openapi(self) -> dict[str, Any]:
        """With the socket's messages, the lab's lines and the bodies that workers check."""
        document = super().openapi()
        schemas = document["components"]["schemas"]
        for name, shape in (_STREAMED | _CHECKED_BY_WORKERS).items():
            schema = TypeAdapter(shape).json_schema(ref_template="#/components/schemas/{model}")
            if name in _CHECKED_BY_WORKERS:  # as FastAPI declares a body: with no default of null
                schema = jsonable_encoder(schema, exclude_none=True)
            for key, part in (schema.pop("$defs", {}) | {name: schema}).items():
                schemas.setdefault(key, part)
        return document

    async def _serve_document(self, _: Request) -> Response:
        self._document = self._document or asyncio.create_task(
            asyncio.to_thread(lambda: json.dumps(self.openapi()))
        )
        return Response(await asyncio.shield(self._document), media_type="application/json")


def create_app(house: House) -> ASGIApp:
    api = Api()
    api.state.house = house
    return Guard(api, house.address, house.connections)
