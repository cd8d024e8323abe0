"""The routes, the static files and the OpenAPI document, put together."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, FastAPI
from fastapi.encoders import jsonable_encoder
from fastapi.staticfiles import StaticFiles
from pydantic import TypeAdapter
from starlette.types import ASGIApp

from baccarat.views.rules import MenuJson, menu_json
from baccarat.views.sentences import ErrorJson
from baccarat.views.simulation import LabLineJson
from baccarat.web import coups, lab, odds, pages, refusals, scorecard, teaching
from baccarat.web.card_bodies import Shoes
from baccarat.web.context import House, TheHouse
from baccarat.web.guard import Guard
from baccarat.web.tables import routes as tables
from baccarat.web.tables.messages import ClientMessage, Hello, ServerMessage

_STREAMED: dict[str, Any] = {
    "ClientMessage": Hello | ClientMessage,
    "ServerMessage": ServerMessage,
    "LabLineJson": LabLineJson,
}

_router = APIRouter(prefix="/api")


@_router.get("/rules")
async def rule_sets(house: TheHouse) -> MenuJson:
    """The rule sets on offer, in words, with their bets and full-shoe house edges."""
    return menu_json(house.menu.rule_sets)


@asynccontextmanager
async def _lifespan(api: FastAPI) -> AsyncIterator[None]:
    yield
    await api.state.house.file_workers.close()
    await api.state.house.card_workers.close()


class Api(FastAPI):
    def __init__(self) -> None:
        super().__init__(
            title="baccarat",
            version=version("baccarat"),
            docs_url=None,  # the interactive docs would load scripts from another host
            redoc_url=None,
            lifespan=_lifespan,
            responses={status: {"model": ErrorJson} for status in ("4XX", "503")},
            exception_handlers=dict.fromkeys(refusals.HANDLED, refusals.refuse),
        )
        self.include_router(_router)
        for module in (tables, scorecard, coups, odds, teaching, lab, pages):
            self.include_router(module.router)
        mimetypes.add_type("text/javascript", ".js")  # Windows may call it plain text
        self.mount("/static", StaticFiles(directory=pages.STATIC))

    def openapi(self) -> dict[str, Any]:
        """With the socket's messages, the lab's lines and the bodies that workers check."""
        document = super().openapi()
        schemas = document["components"]["schemas"]
        for name, shape in (_STREAMED | {"Shoes": Shoes}).items():
            schema = TypeAdapter(shape).json_schema(ref_template="#/components/schemas/{model}")
            if shape is Shoes:  # as FastAPI declares a body: with no default of null
                schema = jsonable_encoder(schema, exclude_none=True)
            for key, part in (schema.pop("$defs") | {name: schema}).items():
                schemas.setdefault(key, part)
        return document


def create_app(house: House) -> ASGIApp:
    api = Api()
    api.state.house = house
    return Guard(api, house.address)
