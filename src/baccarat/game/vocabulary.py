"""The words of every language in `vocabulary.toml`."""

import re
import tomllib
import unicodedata
from functools import cache
from pathlib import Path


def plain(text: str) -> str:
    """Without case, full-width forms and invisible marks."""
    if text.isascii():
        return text.lower().strip()
    normal = unicodedata.normalize("NFKC", text).casefold()
    return re.sub("[\u200b-\u200f\ufeff]", "", re.sub("[\u2010-\u2015\u2212]", "-", normal)).strip()


def meanings(section: str) -> list[tuple[str, str]]:
    """Each word of "results", "cells", "cards" or "headings", made plain, and what it means."""
    return [
        (plain(word.replace("_", " ")), meaning)
        for language in _languages().values()
        for meaning, words in language.get(section, {}).items()
        for word in words.split()
    ]


@cache
def _languages() -> dict[str, dict[str, dict[str, str]]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
