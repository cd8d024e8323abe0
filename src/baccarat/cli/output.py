"""Writing results: to any terminal, as JSON, and to files."""

import io
import json
import os
import sys
from pathlib import Path

from baccarat.game.errors import MalformedInputError

FAULTS_FOUND = 1
BAD_INPUT = 2


def tolerate_any_encoding() -> None:
    """A stray byte in, or a label that the terminal cannot show, must not end a game."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def has_unicode() -> bool:
    """Whether the terminal can show suits and box drawing."""
    # In the C locale Python switches itself to UTF-8, and says so in LC_CTYPE; terminals do not.
    names = ("LC_ALL", "LANG") if sys.flags.utf8_mode else ("LC_ALL", "LC_CTYPE", "LANG")
    locale = next((os.environ[name] for name in names if os.environ.get(name)), "")
    return "utf" in (sys.stdout.encoding or "").lower() and locale not in ("C", "POSIX")


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2))


def write_file(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise MalformedInputError(f"Cannot write {path}: {error.strerror}.") from None
