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
    own = [f"js/{name}/main.js"] if name in PAGES else []
    return ["js/lib/language-switch.js", "js/lib/storage.js", *own]


def own_html(name: str) -> str:
    return (_HTML / f"{name}.html").read_text("utf-8")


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
    return Template(own_html("layout")).substitute(
        title=f"{PAGES[name]} · Baccarat" if name in PAGES else "Baccarat",
        head=head,
        links="".join(links),
        languages="".join(options),
        body=body or own_html(name),
    )
