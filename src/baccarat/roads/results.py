"""A coup as a score keeper notes it, and the way results are typed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from baccarat.game.coup import Coup, Winner
from baccarat.game.errors import MalformedInputError
from baccarat.game.tableau import NATURAL
from baccarat.game.words import quote

MOST_RESULTS = 10_000

_WINNERS: dict[str, Winner] = {"b": "banker", "p": "player", "t": "tie"}
_RESULT = re.compile(
    r"(?P<winner>banker|player|tie|[bpt])(?: ?(?:\((?P<round>[^()]*)\)|\[(?P<square>[^][]*)\]))?",
    re.IGNORECASE | re.ASCII,
)
_GAP = re.compile(r"[\s,;|/-]*")


@dataclass(frozen=True, slots=True)
class Result:
    """What the roads show of one coup. The total is the winning one, where it is known."""

    winner: Winner
    banker_pair: bool = False
    player_pair: bool = False
    natural: bool = False
    total: int | None = None

    def __post_init__(self) -> None:
        if self.winner not in _WINNERS.values():
            raise MalformedInputError(
                f'The winner is "banker", "player" or "tie", not {quote(self.winner)}.'
            )
        if self.total is None:
            return
        if self.total not in range(0 if self.winner == "tie" else 1, 10):
            raise MalformedInputError(f"No coup is won with a total of {quote(self.total)}.")
        if self.natural and self.total < NATURAL:
            raise MalformedInputError(f"A natural is 8 or 9, not {self.total}.")


Results = str | Iterable[Result | Coup | str]


def parse_results(results: Results) -> tuple[Result, ...]:
    """Read coups, or text such as "BBPT" and "b p(b) t(bp)"."""
    found: list[Result] = []
    for result in _each_result(results):
        if len(found) == MOST_RESULTS:
            raise MalformedInputError(f"One set of roads holds at most {MOST_RESULTS:,} results.")
        found.append(result)
    return tuple(found)


def _each_result(results: Results) -> Iterator[Result]:
    many = isinstance(results, Iterable) and not isinstance(results, str | Coup)
    for item in results if many else [results]:
        if isinstance(item, str):
            yield from _read(item)
        elif isinstance(item, Coup):
            total = max(item.player.total, item.banker.total)
            pairs = bool(item.banker.pair), bool(item.player.pair)
            yield Result(item.winner, *pairs, item.natural, total)
        elif isinstance(item, Result):
            yield item
        else:
            raise MalformedInputError(f'Give coups, or text such as "BBPT", not {quote(item)}.')


def _read(text: str) -> Iterator[Result]:
    place = 0
    while (place := _GAP.match(text, place).end()) < len(text):  # type: ignore[union-attr]
        match = _RESULT.match(text, place)
        if not match:
            raise MalformedInputError(
                f"Cannot read {quote(text[place])}, character {place + 1} of {quote(text)}. "
                "Type B, P or T for each coup, with any pairs in brackets: B(b) P(bp) T."
            )
        yield _result(match)
        place = match.end()


def _result(match: re.Match[str]) -> Result:
    notes = re.sub(r"[\s,+]", "", (match["round"] or match["square"] or "").lower())
    totals = re.findall(r"[0-9]", notes)
    if not re.fullmatch(r"[bpn0-9]*", notes) or len(totals) > 1 or len(set(notes)) < len(notes):
        raise MalformedInputError(
            f"Cannot read {quote(match[0])}. In brackets go b (Banker pair), p (Player pair), "
            "n (natural) and the winning total, each at most once, as in B(pn9)."
        )
    total = int(totals[0]) if totals else None
    return Result(_WINNERS[match[0][0].lower()], "b" in notes, "p" in notes, "n" in notes, total)
