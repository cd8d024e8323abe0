"""The pages: each one's own HTML, set in the layout that they share."""

from collections.abc import Callable
from pathlib import Path
from string import Template

STATIC = Path(__file__).with_name("static")
PAGES = {
    "table": "Table",
    "scoreboard": "Score card",
    "learn": "Learn",
    "train": "Train",
    "odds": "Odds",
    "lab": "Lab",
    "backup": "Backup",
}

_HTML = Path(__file__).with_name("html")


def stylesheets(name: str) -> list[str]:
    """Their paths within `STATIC`."""
    sheets = *sorted(STATIC.glob("css/*.css")), *sorted(STATIC.glob(f"css/{name}/*.css"))
    return [sheet.relative_to(STATIC).as_posix() for sheet in sheets]


def scripts(name: str) -> list[str]:
    return ["js/lib/storage.js", f"js/{name}/main.js"]


def page_html(name: str, head: str, address: Callable[[str], str], body: str | None = None) -> str:
    """`address` gives each page's link. `body` replaces the page's own."""
    links = (
        f'<a href="{address(page)}" data-page="{page}"{" aria-current=page" * (page == name)}>'
        f"{title}</a>"
        for page, title in PAGES.items()
    )
    return Template((_HTML / "layout.html").read_text("utf-8")).substitute(
        title=PAGES[name],
        head=head,
        links="".join(links),
        body=body or (_HTML / f"{name}.html").read_text("utf-8"),
    )
