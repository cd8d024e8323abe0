"""The one way of reading results, typed or from a file: "BBPT", "b p(b) t(bp)", "B8", "庄闲和"."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import cast

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import Sentence, say
from baccarat.common.words import quote
from baccarat.game.coup import LETTERS, Winner
from baccarat.game.recorded import RecordedCoup, impossible_total
from baccarat.game.vocabulary import meanings, plain

WORDS = cast(dict[str, Winner], dict(meanings("results")))

_GAP = r"""[\s,;|/\\"'、。·•>→\[\]_.-]*"""
_WINS = "wins?|won|赢|贏|胜|勝ち?|승리?|ชนะ"
_NAMED_HAND = "(?:super|lucky|tiger|dragon|panda)[ _-]?(?P<named_total>[678])"
_AFTER = rf"(?:[ _-]?(?:{_WINS}|(?P<natural>natural)|{_NAMED_HAND}))*"
_NOTES = r" ?\([^()]*\)| ?\[[\s,+bpn0-9]*\]"
_PAIR = re.compile(r"[ ,+]?([庄莊闲閒閑])[对對]" + _GAP)
_NOTHING_MORE = re.compile(r"""[\s,;|/\\"'、。.\]-]*\Z""")


class Notation:
    """The usual words, and before them any codes of a record's own."""

    def __init__(self, codes: Mapping[str, Winner]) -> None:
        self._words = {**WORDS, **codes}
        words = "|".join(map(re.escape, sorted(self._words, key=len, reverse=True)))
        # Where results are numbers, a digit after one is the next result and not a total.
        total = "(?!)" if any(code[-1].isdigit() for code in codes) else "[0-9](?![0-9])"
        self._result = re.compile(
            rf"{_GAP}?(?P<word>{words}){_AFTER}(?P<total>{total})?(?P<notes>{_NOTES})?"
        )

    def spelt(self, typed: str) -> Iterator[tuple[str, RecordedCoup]]:
        """Each coup, with the word for its winner."""
        text, place = plain(typed), 0
        while not _NOTHING_MORE.match(text, place):
            if not (match := self._result.match(text, place)):
                raise MalformedInputError(self.not_a_result(typed, text, place))
            notes = (match["notes"] or "").strip(" ()[]") + "n" * bool(match["natural"])
            notes += match["total"] or match["named_total"] or ""
            coup, place = _noted(self._words[match["word"]], notes), match.end()
            while pair := _PAIR.match(text, place):
                flag = {f"{WORDS[pair[1]]}_pair": True}
                coup, place = coup._replace(**flag), pair.end()  # type: ignore[arg-type]
            yield match["word"], coup

    def not_a_result(self, typed: str, text: str, place: int) -> Sentence:
        """`text` is what was typed, made plain, and nothing can be read from `place`."""
        place = len(text) - len(text[place:].lstrip(" \t\n,;|/-"))
        shown = typed.strip() if len(typed.strip()) == len(text) else text
        return say(
            "not-a-result",
            "Cannot read {character}, character {place} of {typed}. "
            "Type B, P or T for each coup, with any pairs in brackets: B(b) P(bp) T.",
        ).fill(character=quote(shown[place]), place=place + 1, typed=quote(shown))


def read_results(text: str) -> Iterator[RecordedCoup]:
    return (coup for _, coup in _usual().spelt(text))


@cache
def _usual() -> Notation:
    return Notation({})


@lru_cache(maxsize=1024)
def _noted(winner: Winner, written: str) -> RecordedCoup:
    notes = re.sub(r"[\s,+]", "", written)
    totals = re.findall(r"[0-9]", notes)
    if not re.fullmatch(r"[bpn0-9]*", notes) or len(totals) > 1 or len(set(notes)) < len(notes):
        raise MalformedInputError(
            say(
                "bad-notes",
                "Cannot read {notes}. In brackets go b (Banker pair), p (Player pair), "
                "n (natural) and the winning total, each at most once, as in B(pn9).",
                notes=quote(f"{LETTERS[winner]}({written})"),
            )
        )
    total = int(totals[0]) if totals else None
    if fault := impossible_total(winner, total, "n" in notes):
        raise MalformedInputError(fault)
    return RecordedCoup(
        winner,
        player_total=None if winner == "banker" else total,
        banker_total=None if winner == "player" else total,
        player_pair="p" in notes or None,
        banker_pair="b" in notes or None,
        natural="n" in notes or None,
    )
