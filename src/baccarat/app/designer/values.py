"""What people type in one field of the designer's form, and how the form writes it."""

import re
import unicodedata
from collections.abc import Collection
from itertools import groupby
from typing import Any

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.common.words import quote
from baccarat.game.cards import RANKS, SUITS
from baccarat.game.linetests import Key
from baccarat.game.paytable import format_pays, parse_pays

_WRITTEN = {"T": "10", "c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
_YES_OR_NO = {"yes": True, "y": True, "no": False, "n": False}
_DASHES = str.maketrans(dict.fromkeys("\u2010\u2012\u2013\u2014\u2212~", "-") | {"\ufe0f": ""})
_THROUGH = re.compile(r"\s*(?:-|\.\.+|\bto\b)\s*")
_OR_MORE = re.compile(r"at least (\d+)|(\d+)\s*(?:\+(?!\s*\d)|or more)")
_BETWEEN = re.compile(r"[\s,;/、]+|\b(?:or|and)\b")


def read_values(key: Key, typed: str) -> list[Any]:
    """All of what was typed, or an error. Nothing, if nothing was."""
    most = max((value for value in key.values if type(value) is int), default=None)
    text = _tidy(typed)
    if most:
        text = _OR_MORE.sub(lambda least: f"{least[1] or least[2]}-{most}", text)
    words = filter(None, _BETWEEN.split(_THROUGH.sub("-", text)))
    found = {value for word in words for value in _span(key, word)}
    if typed.strip() and not found:
        raise _not_a_value(key, typed)
    return [value for value in key.values if value in found]


def read_pays(typed: str) -> str:
    """As a rule file has it. A number alone is "to 1"."""
    if not (text := _tidy(typed)):
        raise MalformedInputError(say("design-no-pays", "Say what this line pays, such as 9:1."))
    if re.match(r"[1-9]\d{0,2}\.\d\d0(?!\d)", text):  # to many people, that is thousands
        fault = say("design-pays-unclear", "{given} can be read two ways. Write 1500, or 1.5.")
        raise MalformedInputError(fault.fill(given=quote(typed)))
    if re.fullmatch(r"[\d.,]+", text):
        text += ":1"
    try:
        return format_pays(parse_pays(re.sub(r"(?<=\d)\s*[-/]\s*(?=\d)", ":", text)))
    except MalformedInputError:
        return format_pays(parse_pays(typed))  # so that the error quotes what was typed


def write_values(key: Key, values: Collection[Any]) -> str:
    """As in '0-7, 9'. Given all of a key's values, it is the field's hint."""
    parts = []
    for (chosen, ranged), group in groupby(key.values, lambda v: (v in values, _in_order(v))):
        run = list(map(_written, group)) if chosen else []
        parts += [f"{run[0]}-{run[-1]}"] if ranged and len(run) > 3 else run
    return ", ".join(parts)


def _tidy(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).translate(_DASHES).lower().strip()


def _in_order(value: object) -> bool:
    return type(value) is int or value in RANKS[1:10]


def _written(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return _WRITTEN[str(value)] if value in ("T", *SUITS) else str(value)


def _span(key: Key, word: str) -> tuple[Any, ...]:
    """One value, or those of a range."""
    known = {str(value).lower(): value for value in key.values} | key.spellings
    if isinstance(key.values[0], bool):
        known |= _YES_OR_NO
    known |= {f"{name}s": known[name] for name in known if str(name).isalpha() and name[1:]}
    ends = [known.get(end) for end in word.split("-")]
    if None in ends or len(ends) > 2:
        raise _not_a_value(key, word)
    first, last = (key.values.index(ends[place]) for place in (0, -1))
    if len(ends) == 1 or all(type(end) is int for end in ends):
        return key.values[min(first, last) : max(first, last) + 1]
    if key.values != RANKS:
        raise _not_a_value(key, word)
    if first > last:  # J-A is not A-J
        raise MalformedInputError(
            say("design-ranks-order", "Ranks run from the ace up to the king, as in A-5 or 10-K.")
        )
    return key.values[first : last + 1]


def _not_a_value(key: Key, word: str) -> MalformedInputError:
    fault = say("design-not-a-value", "{given} does not fit here. Choose from {values}.")
    return MalformedInputError(fault.fill(given=quote(word), values=write_values(key, key.values)))
