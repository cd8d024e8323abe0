"""Every English message, from the Python, the scripts, the HTML and the data files."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages.extract import extract_from_dir

import baccarat
from baccarat.common.sentences import NAME
from baccarat.game.document import catalogue
from baccarat.game.labels import LABEL
from baccarat.game.rulefile import BUILT_IN, load_rules
from baccarat.simulation.systems import finding
from baccarat.web.layout import PAGES, page_html
from baccarat.web.page_messages import PASSAGE
from languages.passages import passages

SOURCE = Path(baccarat.__file__).parent

BY_THEIR_ENGLISH = (LABEL, NAME, PASSAGE)
"""Any other context is a sentence's id."""

_ONE, _MANY = ((1, "c"), 2), ((1, "c"), 2, 3)
_NOTE = "Translators:"


class English(NamedTuple):
    context: str
    forms: tuple[str, ...]
    """One; or a singular and a plural."""
    path: str
    notes: tuple[str, ...] = ()


def all_english() -> list[English]:
    """A message comes once for each place where it is said."""
    return [*_names(), *_passages(), *sorted(_sentences(), key=lambda each: each.path)]


def forms_of(text: str | Iterable[str] | None) -> tuple[str, ...]:
    """Babel gives one form as a string, and several as a sequence."""
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def _sentences() -> list[English]:
    kinds = [("**.py", "python"), ("**.js", "javascript")]
    keywords = {"say": _ONE, "say_count": _MANY, "sayCount": _MANY}
    found = extract_from_dir(
        SOURCE, kinds, keywords=keywords, comment_tags=[_NOTE], strip_comment_tags=True
    )
    return [
        English(id, forms_of(text), Path(path).as_posix(), tuple(notes))
        for path, _, text, notes, id in found
        if id
    ]


def _passages() -> Iterator[English]:
    layouts = (page_html(name, "", str, body=" ") for name in PAGES)
    pages = [("web/html/layout.html", html) for html in layouts]
    for path in sorted(SOURCE.glob("*/html/*.html")):
        if path.name not in ("layout.html", "open.html"):
            pages.append((path.relative_to(SOURCE).as_posix(), path.read_text("utf-8")))
    return (English(PASSAGE, (text,), path) for path, html in pages for text in passages(html))


def _names() -> Iterator[English]:
    for rules in map(load_rules, BUILT_IN):
        yield English(NAME, (rules.name,), "game/rulesets")
        yield English(NAME, (f"{rules.name} plus",), "app/scorecard.py", ("With more side bets.",))
        yield from (English(LABEL, (bet.label,), "game/rulesets") for bet in rules.bets)
    yield from (English(LABEL, (bet.label,), "game/catalogue.toml") for bet in catalogue())
    for name in finding.BUILT_IN:
        system = finding.built_in(name, load_rules()).definition
        yield English(NAME, (system.name,), "simulation/systems/built_in")
