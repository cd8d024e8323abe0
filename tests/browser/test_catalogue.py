"""Babel passes over a call inside another, or in a template string, without a word."""

import re

from babel.messages.extract import extract_from_file
from support import ROOT

KEYWORDS = {"say": ((1, "c"), 2), "sayCount": ((1, "c"), 2, 3)}


def test_babel_finds_every_sentence_of_the_pages():
    scripts = list((ROOT / "src").rglob("*.js"))
    assert scripts
    for path in scripts:
        calls = re.findall(r"(?<!function )\bsay(?:Count)?\(", path.read_text("utf-8"))
        assert len(extract_from_file("javascript", path, KEYWORDS)) == len(calls), path
