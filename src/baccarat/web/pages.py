"""The pages: each one's own HTML, set in the layout that they share."""

from functools import cache
from pathlib import Path
from string import Template

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

STATIC = Path(__file__).with_name("static")

_HTML = Path(__file__).with_name("html")
_PAGES = {
    "/": ("table", "Table"),
    "/scoreboard": ("scoreboard", "Score card"),
    "/learn": ("learn", "Learn"),
    "/train": ("train", "Train"),
    "/odds": ("odds", "Odds"),
    "/lab": ("lab", "Lab"),
}

router = APIRouter(include_in_schema=False)


@cache
def render(name: str, title: str) -> str:
    links = (
        f'<a href="{path}"{" aria-current=page" * (page == name)}>{label}</a>'
        for path, (page, label) in _PAGES.items()
    )
    layout, body = ((_HTML / f"{file}.html").read_text("utf-8") for file in ("layout", name))
    sheets = (
        path for folder in ("css", f"css/{name}") for path in sorted(STATIC.glob(f"{folder}/*.css"))
    )
    styles = (
        f'<link rel="stylesheet" href="/{sheet.relative_to(STATIC.parent).as_posix()}">'
        for sheet in sheets
    )
    return Template(layout).substitute(
        name=name, title=title, links="".join(links), styles="".join(styles), body=body
    )


def _add(path: str, name: str, title: str) -> None:
    async def page() -> HTMLResponse:
        return HTMLResponse(render(name, title))

    router.add_api_route(path, page, methods=["GET", "HEAD"])


for _path, _page in (*_PAGES.items(), ("/t/{token}", _PAGES["/"])):
    _add(_path, *_page)
