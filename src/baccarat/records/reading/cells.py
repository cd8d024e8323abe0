"""Cards, totals, flags and dates, as they are written in other people's files."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import Sentence, say
from baccarat.common.words import quote
from baccarat.game.cards import SUITS, parse_cards
from baccarat.game.notation import WORDS
from baccarat.game.vocabulary import meanings, plain
from baccarat.records.batch import CODES

T = TypeVar("T")

_YES, _NO, _NOTHING, OWN_RESULTS, SUMS = (
    frozenset(word for word, meaning in meanings("cells") if meaning == kind)
    for kind in ("yes", "no", "nothing", "own-result", "sum")
)
NOTHING = _NOTHING | {"", "_"}
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
DATE = re.compile(
    r"(?<!\d)(?:\d{4}[-/.年]\d\d?[-/.月]\d\d?日?|\d\d?[-/.]\d\d?[-/.](?:\d{4}|[2-9]\d)(?!\d)"
    rf"|{_MONTH}[ -]\d\d?(?:,? \d{{4}})?|\d\d?[ -]{_MONTH}(?:[ -]\d{{2,4}}(?![\d:]))?)",
    re.IGNORECASE,
)
CLOCK = re.compile(r"(?<!\d)\d\d?:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:z| ?[ap]m\b)?", re.IGNORECASE)
EPOCH = re.compile(r"1\d{9}(?:\d{3})?(?:\.\d+)?")
"""Seconds or milliseconds since 1970."""
_SCORE = re.compile(r"([0-9]) ?[-–:,/ ] ?([0-9])")
_TOTAL_AFTER = re.compile(r"[(=] ?([0-9])\)?[ ,;|]*+$")
_FAILED = re.compile(r"#(?:N/[ADV]|[A-Z/0]+[!?])|Err:\d+")
NUMBER = re.compile(r"[-+(]?[$€£¥]?[\d.,]{1,20} ?[%)€]?")

_CARDS = {case(name): code for name, code in CODES.items() for case in (str, str.upper, str.lower)}
_NAMES = dict(sorted(meanings("cards"), key=lambda item: -len(item[0])))
_SUIT_NAMES = "|".join(name for name, letter in _NAMES.items() if letter in SUITS)
_NAME = re.compile(rf"(?:[ _]?(?:of[ _])?(?=[a-z]))?({_SUIT_NAMES})|({'|'.join(_NAMES)})")
_SUIT = "[cdhs♣♦♥♠]\ufe0f?"
_SUIT_FIRST = re.compile(rf"({_SUIT})0?(1[0-3]|[0-9atjqk])")
_SHORT = re.compile(rf"(?<!\d)(?:1[1-3](?!\d)|0(?={_SUIT}))")
_RANKS = {"0": "t", "11": "j", "12": "q", "13": "k"}
"""With a suit, 0 is short for 10."""


def tried(read: Callable[[str], T], text: str) -> T | None:
    try:
        return read(text)
    except MalformedInputError:
        return None


def spreadsheet_fault(text: str) -> Sentence | None:
    if _FAILED.fullmatch(text.strip()):
        return say("formula-failed", "{given} is a formula that failed.", given=quote(text.strip()))
    return None


def read_cards(text: str) -> bytes:
    """Their codes."""
    try:
        return bytes(map(_CARDS.__getitem__, text.split()))  # the usual case, and the quick one
    except KeyError:
        pass
    if DATE.match(text.strip()):
        fault = say(
            "cards-made-a-date",
            "{given} is a date, not cards. A spreadsheet makes dates of hands such as 3-4: "
            "format the column as text, and type them again.",
        )
        raise MalformedInputError(fault.fill(given=quote(text)))
    if failed := spreadsheet_fault(text):
        raise MalformedInputError(failed)
    spelt = _NAME.sub(lambda name: _NAMES[name[1] or name[2]], plain(text))
    words = [] if spelt in NOTHING else re.findall(r"[^\s,;|/+&'\"\[\]()-]+", spelt)
    return b"".join(map(_read_word, words))


def read_hand(text: str) -> tuple[bytes, int | None]:
    """The cards, and any total after them: "Ks 6d (6)"."""
    total = _TOTAL_AFTER.search(text) if "(" in text or "=" in text else None
    return (read_cards(text[: total.start()]), int(total[1])) if total else (read_cards(text), None)


def read_score(text: str) -> tuple[int, int] | None:
    """Two totals in one cell: "7-4"."""
    if score := _SCORE.fullmatch(text.strip()):
        return int(score[1]), int(score[2])
    if plain(text) not in NOTHING:
        fault = say("not-a-score", "Write two totals like 7-4, not {given}.", given=quote(text))
        raise MalformedInputError(spreadsheet_fault(text) or fault)
    return None


@lru_cache(maxsize=1024)
def _read_word(written: str) -> bytes:
    word = written.removesuffix(".0")
    if suit_first := _SUIT_FIRST.fullmatch(word):
        word = suit_first[2] + suit_first[1]
    word = _SHORT.sub(lambda rank: _RANKS[rank[0]], word)
    if not written.isdigit() and re.fullmatch(r"(?:10|[2-9atjqk]){2,3}", word):
        word = " ".join(re.findall(r"10|.", word))  # "K6", but not "105": that may be A, 0, 5
    return b"" if word in NOTHING else bytes(CODES[str(card)] for card in parse_cards(word))


def read_total(text: str) -> int | None:
    if plain(text) in NOTHING:
        return None
    if not re.fullmatch(r"[0-9](?:[.,]0+)?", plain(text)):
        fault = say("not-a-total", "A total is 0 to 9, not {given}.", given=quote(text))
        raise MalformedInputError(spreadsheet_fault(text) or fault)
    return int(plain(text)[0])


def read_flag(text: str) -> bool | None:
    word = plain(text).removesuffix(".0")
    if word in _YES or word in _NO:
        return word in _YES
    if word not in NOTHING:
        fault = say("not-a-flag", "{given} is neither yes nor no.", given=quote(text))
        raise MalformedInputError(spreadsheet_fault(text) or fault)
    return None


def read_count(text: str) -> int | None:
    digits = text.strip().removeprefix("#").removesuffix(".0")
    return int(digits) if digits.isdecimal() and len(digits) < 20 else None


def read_pairs(text: str) -> tuple[bool, bool] | None:
    """Player's and Banker's, from one cell."""
    word = plain(text)
    side = WORDS.get(re.sub(r"(?<=.)[ _]?(?:pair|p|[对對])$", "", word))
    if word in ("both", "none") or side in ("player", "banker"):
        return word == "both" or side == "player", word == "both" or side == "banker"
    if word not in NOTHING and read_flag(text):
        fault = say("whose-pair", "{given} does not say whose pair it is.")
        raise MalformedInputError(fault.fill(given=quote(text)))
    return None


def is_own_result(word: str) -> bool:
    return word in OWN_RESULTS or bool(re.fullmatch(r"[wl]+|(?:win|won|los[est]s?)\b.*", word))
