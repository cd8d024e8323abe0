"""What people type in one field of the designer's form, and how the form writes it."""

import re
from collections.abc import Collection
from functools import cache
from itertools import groupby
from typing import Any

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import Sentence, say
from baccarat.common.words import COMMA, quote
from baccarat.game.cards import RANKS, SUITS
from baccarat.game.describe import describe_pays
from baccarat.game.linetests import Key
from baccarat.game.paytable import format_pays, parse_pays
from baccarat.game.terms import WINNERS
from baccarat.game.vocabulary import meanings, plain

_WRITTEN = {"T": "10", "c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
_YES_OR_NO = {"yes": True, "y": True, "no": False, "n": False}
_WORDS = {
    **WINNERS,
    # Translators: each value-* is one word that is typed in a field of the designer. No commas.
    "yes": say("value-yes", "yes"),
    "no": say("value-no", "no"),
    # Translators: no pair.
    "none": say("value-no-pair", "none"),
    # Translators: a pair of one red card and one black.
    "mixed": say("value-mixed-pair", "mixed"),
    # Translators: a pair of one colour and two suits.
    "colored": say("value-colored-pair", "colored"),
    # Translators: a pair of one suit.
    "suited": say("value-suited-pair", "suited"),
    "clubs": say("clubs", "clubs"),
    "diamonds": say("diamonds", "diamonds"),
    "hearts": say("hearts", "hearts"),
    "spades": say("spades", "spades"),
    "red": say("value-red", "red"),
    "black": say("value-black", "black"),
    # Translators: all of the cards.
    "all": say("value-all", "all"),
}
_PUNCTUATION = str.maketrans("~〜、。・", "--,./", "\ufe0f")
_LONG_VOWEL = re.compile(r"(?<=[0-9a-z])ー")
"""What the hyphen's key gives on a Japanese keyboard."""
_TO_ONE = re.compile(r"^1 ?[赔賠] ?([\d.,]+)$|^([\d.,]+) ?[対대] ?1$")
"""1赔8 and 8対1 are 8:1."""
_THROUGH = re.compile(r"\s*(?:-|\.\.+|\bto\b|[到至])\s*")
_OR_MORE = re.compile(r"at least (\d+)|(\d+)\s*(?:\+(?!\s*\d)|or more|以上|이상)")
_BETWEEN = re.compile(r"[\s,;/或]+|\b(?:or|and)\b")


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
        raise MalformedInputError(say("design-no-pays", "Enter what this line pays, such as 9:1."))
    text = _TO_ONE.sub(r"\1\2", text)
    if re.match(r"[1-9]\d{0,2}\.\d\d0(?!\d)", text):  # to many people, that is thousands
        fault = say(
            "design-pays-unclear",
            "{given} could mean thousands or a decimal. Write it like 1500 or like 1.5.",
        )
        raise MalformedInputError(fault.fill(given=quote(typed)))
    if re.fullmatch(r"[\d.,]+", text):
        text += ":1"
    try:
        return format_pays(parse_pays(re.sub(r"(?<=\d)\s*[-/]\s*(?=\d)", ":", text)))
    except MalformedInputError:
        return format_pays(parse_pays(typed))  # so that the error quotes what was typed


def write_values(key: Key, values: Collection[Any]) -> str:
    """As in '0-7, 9'. It goes into a design, so it is in English."""
    return ", ".join(_runs(key, values))


def describe_values(key: Key) -> str:
    """All that a field takes, in the language that is being spoken."""
    words = words_of(key)
    return str(COMMA).join(words.get(run, run) for run in _runs(key, key.values))


def words_of(key: Key) -> dict[str, str]:
    """The translation of each word among its values. The page turns them back as they are typed."""
    return _translated({word: _WORDS[word] for word in map(_written, key.values) if word in _WORDS})


def payout_words() -> dict[str, str]:
    return _translated({"push": describe_pays("push"), "lose": describe_pays("lose")})


def _translated(words: dict[str, Sentence]) -> dict[str, str]:
    return {english: str(word) for english, word in words.items() if str(word).lower() != english}


def _runs(key: Key, values: Collection[Any]) -> list[str]:
    parts = []
    for (chosen, ranged), group in groupby(key.values, lambda v: (v in values, _in_order(v))):
        run = list(map(_written, group)) if chosen else []
        parts += [f"{run[0]}-{run[-1]}"] if ranged and len(run) > 3 else run
    return parts


def _tidy(typed: str) -> str:
    return _LONG_VOWEL.sub("-", plain(typed).translate(_PUNCTUATION))


@cache
def _players_words() -> dict[str, str]:
    """Such as 庄家 and 红桃, whatever the page's language."""
    found = (pair for section in ("results", "cards", "cells") for pair in meanings(section))
    return {word: meaning for word, meaning in found if not word.isascii()}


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
    ends = [known.get(_players_words().get(end, end)) for end in word.split("-")]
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
    fault = say("design-not-a-value", "{given} is not allowed here. Choose from {values}.")
    return MalformedInputError(fault.fill(given=quote(word), values=describe_values(key)))
