"""One line of plain text: a run of results, or a coup with its cards."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import islice

from baccarat.common.errors import AmbiguityError
from baccarat.common.sentences import say
from baccarat.common.words import quote
from baccarat.game.cards import Card
from baccarat.game.notation import WORDS
from baccarat.game.recorded import RecordedCoup
from baccarat.game.vocabulary import plain
from baccarat.records.batch import cards_of, unpack
from baccarat.records.native import checked, read_coups
from baccarat.records.reading.cells import is_own_result, read_hand, tried
from baccarat.records.reading.hands import read_dealt
from baccarat.records.reading.reading import Reading

SUITED = re.compile(r"[0-9atjqk][cdhs♣♦♥♠]")
_LONGEST_COUP = 200
_CARD = re.compile(rf"{SUITED.pattern}|[0-9atjqk]\b")
_STREAKS = re.compile(r"(?:\d*[bpt][ ,]+)*\d+[bpt]\b")
_SIDE = re.compile(r"(?:vs\.? )?\b(player|banker|p|b)\b(?: ?(?:hand|cards))? ?[:=]?")
_BEFORE_RESULT = re.compile(r"(?:[-=>→:,;| ]|\b(?:winner|result)\b)++$")
_A_TOTAL = r"(?:anker|layer|家)?[ :=]*+[0-9]"
_TWO_TOTALS = re.compile(
    rf"([bp庄莊闲閒]){_A_TOTAL}\W*+(?!\1)[bp庄莊闲閒]{_A_TOTAL}(?:\W*+(?:t[0-9]|[bpt]))?\W*+"
)
_OUR_OWN = re.compile(r"[bp?](?:\(\w*\))? [^/]*/.*|t(?:\(\w*\))? \S+ \S+(?: \S+)? /.*;.*")


def is_title(text: str, reading: Reading) -> bool:
    """Words of another kind, rather than results with a slip in them."""
    words = re.findall(r"[^\W\d_]+", text := plain(text[:200])[:200])
    foreign = [
        word
        for word in words
        if not reading.words.count(word)
        and sum(map(reading.words.count, word)) <= len(word) / 2
        and (len(word) > 2 or word > "\u3000")
        and not is_own_result(word)
        and not re.fullmatch(r"[atjqkcdhs]+|natural", word)
        and not get_close_matches(word, WORDS, 1, 0.75)
    ]
    if _STREAKS.match(text) or any(re.fullmatch("[bpt]{3,}", word) for word in words):
        return False
    return bool(foreign) and 2 * len(foreign) >= len(words) - 1


def is_line(text: str, reading: Reading) -> bool:
    return bool(tried(lambda line: list(islice(read_line(line, reading), 100)), text[:1000]))


def read_line(line: str, reading: Reading, result_at: int | None = None) -> Iterable[RecordedCoup]:
    """`result_at` is the end at which the other lines have their results."""
    text = " ".join(plain(line).split()).partition(" # ")[0]
    if not reading.words.codes and _TWO_TOTALS.fullmatch(text):
        # Translators: Leave player_total,banker_total as it is.
        fault = say(
            "two-totals",
            "{given} is ambiguous: it may be results, hand totals or counts of wins. "
            "For totals, use the headings player_total,banker_total.",
        )
        raise AmbiguityError(fault.fill(given=quote(line.strip())))
    if (
        len(text) > _LONGEST_COUP
        or reading.words.count(text)
        or len(_CARD.findall(text)) < 3
        or _STREAKS.match(text)
    ):
        return reading.words.read(line.partition(" # ")[0])
    if _OUR_OWN.fullmatch(text) and len(_SIDE.findall(text.partition(";")[0])) < 2:
        return read_coups(text)
    said, text = _result_in(text, reading, result_at)
    before, *parts = _SIDE.split(text)
    sides = [side[0] for side in parts[::2]]
    if before or sorted(sides) != ["b", "p"]:
        dealt = unpack(read_dealt(text, reading.tableau))
        return [checked(said._replace(player=dealt.player, banker=dealt.banker))]
    hands = dict(zip(sides, parts[1::2], strict=True))
    player, player_total = _hand(hands["p"], said.player_total)
    banker, banker_total = _hand(hands["b"], said.banker_total)
    coup = said._replace(player=player, banker=banker)
    return [checked(coup._replace(player_total=player_total, banker_total=banker_total))]


def _hand(text: str, total: int | None) -> tuple[tuple[Card, ...], int | None]:
    codes, noted = read_hand(text)
    return cards_of(codes), total if noted is None else noted


def _result_in(text: str, reading: Reading, result_at: int | None) -> tuple[RecordedCoup, str]:
    """The result at either end of a line of cards, and the rest of the line."""
    starts = [word.start() for word in re.finditer(r"(?<![\w(])[^\W\d]", text)]
    first = re.match(r"[^\W\d][^ ,;:=>→]*+(?: wins?\b)?", text)
    ends = [(-1, text[n:], text[:n]) for n in starts[-3:]]
    if first and len(_SIDE.findall(text)) != 2:
        ends.append((0, first[0], text[first.end() :].lstrip(" :=>→-")))
    for end, result, rest in ends[:: -1 if result_at == 0 else 1]:
        # A lone T is a tie beside suited cards or after an arrow, and otherwise a ten.
        announced = rest.rstrip().endswith((">", "→")) or text[1] == ":"
        ten = result == "t" and end != result_at and not SUITED.search(rest) and not announced
        if reading.words.count(result) == 1 and not ten:
            return next(reading.words.read(result)), _BEFORE_RESULT.sub("", rest)
    return RecordedCoup(), text
