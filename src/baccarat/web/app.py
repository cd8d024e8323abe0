"""The application: routes, static files and errors."""

import mimetypes
from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import ASGIApp

from baccarat.game.errors import BaccaratError, IllegalActionError
from baccarat.web import coups, lab, odds, pages, scorecard, teaching
from baccarat.web.context import House, TheHouse
from baccarat.web.database import WriteError
from baccarat.web.guard import Guard
from baccarat.web.menu import rules_view
from baccarat.web.tables import routes as tables
from baccarat.web.tables.messages import first_fault

_router = APIRouter(prefix="/api")


@_router.get("/rules")
async def rule_sets(house: TheHouse) -> dict[str, Any]:
    """The rule sets on offer, in words, with their bets and full-shoe house edges."""
    offered = house.menu.rule_sets.items()
    return {"rule_sets": [{"id": key, **rules_view(rules)} for key, rules in offered]}


def create_app(house: House) -> ASGIApp:
    # The interactive docs would load scripts from another host.
    app = FastAPI(title="baccarat", version=version("baccarat"), docs_url=None, redoc_url=None)
    app.state.house = house
    app.include_router(_router)
    for module in (tables, scorecard, coups, odds, teaching, lab, pages):
        app.include_router(module.router)
    mimetypes.add_type("text/javascript", ".js")  # Windows may call it plain text
    app.mount("/static", StaticFiles(directory=pages.STATIC))
    app.add_exception_handler(BaccaratError, _refuse)
    app.add_exception_handler(RequestValidationError, _refuse)
    return Guard(app, house.address)


async def _refuse(_: Request, error: Exception) -> JSONResponse:
    if isinstance(error, RequestValidationError):
        return JSONResponse({"detail": first_fault(error.errors())}, 422)
    statuses: dict[type, int] = {WriteError: 503, IllegalActionError: 409}
    return JSONResponse({"detail": str(error)}, statuses.get(type(error), 422))
