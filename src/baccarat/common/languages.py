"""The languages, their gettext catalogues, and the one that is being spoken now."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from babel.messages import Catalog

ENGLISH = "en"
LANGUAGES = {
    ENGLISH: "English",
    "zh-Hans": "简体中文",
    "zh-Hant": "繁體中文",
    "ko": "한국어",
    "ja": "日本語",
}
"""Each one's tag, and its own name for itself."""
TRANSLATED = tuple(tag for tag in LANGUAGES if tag != ENGLISH)
LOCALES = Path(__file__).parents[1] / "locales"

_T = TypeVar("_T")
_spoken = ContextVar("language", default=ENGLISH)


def spoken() -> str:
    """The language in which sentences become text. A cache of such text must go by it too."""
    return _spoken.get()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """For this task or thread alone, so a server can speak several at once."""
    before = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(before)


def in_language(language: str, call: Callable[[], _T]) -> _T:
    """`speaking`, in a form that can be sent to another process."""
    with speaking(language):
        return call()


def nearest_language(locale: str) -> str | None:
    """Ours for a locale such as "zh-TW" or "ko_KR.UTF-8", if there is one."""
    name = locale.partition(".")[0].replace("_", "-").lower()
    tags = {tag.lower(): tag for tag in LANGUAGES}
    if found := tags.get(name) or tags.get(name.partition("-")[0]):
        return found
    from babel.core import get_global, parse_locale

    try:
        language, territory, script, *_ = parse_locale(name, sep="-")
    except ValueError:
        return None
    likely = get_global("likely_subtags")
    usual = likely.get(f"{language}_{territory}") or likely.get(language, "und")
    return tags.get(f"{language}-{script or parse_locale(usual)[2]}".lower())


@cache
def translations(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    packed = LOCALES / f"{language}.mo"  # only in the offline app, which has no Babel
    return GNUTranslations(
        io.BytesIO(packed.read_bytes() if packed.exists() else compiled(language))
    )


@cache
def read_catalogue(language: str) -> "Catalog":
    from babel.messages.pofile import read_po

    with (LOCALES / f"{language}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(language: str) -> bytes:
    """Made afresh from the .po file, so that a correction shows at the next start."""
    from babel.messages.mofile import write_mo

    write_mo(made := io.BytesIO(), read_catalogue(language))
    return made.getvalue()
