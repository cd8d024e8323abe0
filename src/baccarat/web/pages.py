"""Serving the pages."""

import asyncio
from functools import cache

from fastapi import APIRouter, HTTPException
from fastapi.responses import HTMLResponse, Response

from baccarat.common.languages import TRANSLATED
from baccarat.web.layout import PAGES, STARTER, page_html, scripts, stylesheets
from baccarat.web.page_messages import page_messages

router = APIRouter(include_in_schema=False)


@cache
def _render(name: str) -> str:
    head = (
        '<link rel="icon" href="/static/icon.svg">',
        *(f'<link rel="stylesheet" href="/static/{sheet}">' for sheet in stylesheets(name)),
        *(f'<link rel="modulepreload" href="/static/{each}" data-run>' for each in scripts(name)),
        '<meta name="messages" content="/languages/">',
        f'<script type="module" src="/static/{STARTER}"></script>',
    )
    return page_html(name, "".join(head), _path)


@router.get("/languages/{language}.json")
async def messages(language: str) -> Response:
    if language not in TRANSLATED:
        raise HTTPException(404)
    return Response(await asyncio.to_thread(page_messages, language), media_type="application/json")


def missing_page() -> HTMLResponse:
    return HTMLResponse(_render("missing"), 404)


def _path(name: str) -> str:
    return "/" if name == "table" else f"/{name}"


def _add(path: str, name: str) -> None:
    async def page() -> HTMLResponse:
        return HTMLResponse(_render(name))

    router.add_api_route(path, page, methods=["GET", "HEAD"])


for _name in PAGES:
    _add(_path(_name), _name)
_add("/t/{token}", "table")
