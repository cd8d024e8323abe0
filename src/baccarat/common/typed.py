"""Text as people type it, in any script: names, what of them can be seen, and wide letters."""

import re
import unicodedata

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say

JOINERS = "\u200c\u200d"
"""Persian, the Indic scripts and emoji are spelt with these."""

_EMOJI = re.compile("[\U0001f000-\U0001faff]")
"""Some are newer than this Python, which would call them unprintable."""
_SPELT_WITH = re.compile(f"[{JOINERS}\u180e\U000e0020-\U000e007f]")  # Mongolian and flags, too
_STRAYS = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
"""Hints on direction and line breaks, which come along with pasted text."""
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\ufff0-\ufff8\ufffc\U0001d159\U000e0000-\U000e0fff]"
)
"""Letters, marks and symbols that draw nothing."""
_HALF_WIDTH = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | str.maketrans(
    "\u3000、。\uffe5", " ,.¥"
)


def is_plain(text: str) -> bool:
    """Free of control characters."""
    return _EMOJI.sub("", _SPELT_WITH.sub("", text)).isprintable()


def as_seen(text: str) -> str:
    """Two names that give the same here cannot be told apart."""
    drawn = _BLANK.sub("", _SPELT_WITH.sub("", text))
    return " ".join(unicodedata.normalize("NFKC", drawn).casefold().split())


def tidy_name(typed: str, longest: int) -> str:
    """Empty if nothing was typed."""
    name = " ".join(unicodedata.normalize("NFC", _STRAYS.sub("", typed)).split())
    if len(name) > longest or not is_plain(name):
        fault = say("bad-name", "A name is plain text of up to {most} characters.")
        raise MalformedInputError(fault.fill(most=longest))
    kinds = {unicodedata.category(each)[0] for each in as_seen(name)}
    if typed.strip() and kinds <= {"M", "Z"}:
        raise MalformedInputError(
            say("invisible-name", "Nobody could see that name. Use a letter, a digit or a symbol.")
        )
    return name


def half_width(typed: str) -> str:
    """Digits, letters and signs as ASCII, where an input method made them wide."""
    return typed if typed.isascii() else typed.translate(_HALF_WIDTH)
