"""The pages: each one's own HTML, set in the layout that they share."""

from collections.abc import Callable
from pathlib import Path
from string import Template

from baccarat.common.languages import LANGUAGES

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

STARTER = "js/lib/start.js"

_HTML = Path(__file__).with_name("html")


def stylesheets(name: str) -> list[str]:
    """Their paths within `STATIC`."""
    sheets = *sorted(STATIC.glob("css/*.css")), *sorted(STATIC.glob(f"css/{name}/*.css"))
    return [sheet.relative_to(STATIC).as_posix() for sheet in sheets]


def scripts(name: str) -> list[str]:
    """`STARTER` runs them, once it has the language."""
    return ["js/lib/language-switch.js", "js/lib/storage.js", f"js/{name}/main.js"]


def page_html(name: str, head: str, address: Callable[[str], str], body: str | None = None) -> str:
    """`address` gives each page's link. `body` replaces the page's own."""
    links = (
        f'<a href="{address(page)}" data-page="{page}"{" aria-current=page" * (page == name)}>'
        f"{title}</a>"
        for page, title in PAGES.items()
    )
    options = (
        f'<option value="{tag}" lang="{tag}">{own_name}</option>'
        for tag, own_name in LANGUAGES.items()
    )
    return Template((_HTML / "layout.html").read_text("utf-8")).substitute(
        title=PAGES[name],
        head=head,
        links="".join(links),
        languages="".join(options),
        body=body or (_HTML / f"{name}.html").read_text("utf-8"),
    )
