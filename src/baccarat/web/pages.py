"""Serving the pages."""

from functools import cache

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from baccarat.web.layout import PAGES, page_html, scripts, stylesheets

router = APIRouter(include_in_schema=False)


@cache
def _render(name: str) -> str:
    head = (
        '<link rel="icon" href="/static/icon.svg">',
        *(f'<link rel="stylesheet" href="/static/{sheet}">' for sheet in stylesheets(name)),
        *(f'<script type="module" src="/static/{script}"></script>' for script in scripts(name)),
    )
    return page_html(name, "".join(head), _path)


def _path(name: str) -> str:
    return "/" if name == "table" else f"/{name}"


def _add(path: str, name: str) -> None:
    async def page() -> HTMLResponse:
        return HTMLResponse(_render(name))

    router.add_api_route(path, page, methods=["GET", "HEAD"])


for _name in PAGES:
    _add(_path(_name), _name)
_add("/t/{token}", "table")
