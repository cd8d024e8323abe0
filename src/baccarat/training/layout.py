"""The layout: several players' bets on the table, and collecting those that lose."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import Sentence, say, say_count
from baccarat.common.typed import half_width
from baccarat.common.words import quote, series
from baccarat.game.paytable import Bet, BetResult

Stage = Literal["waiting", "collected", "paying", "paid"]

_NONE = say("collect-none", "none")


@dataclass(frozen=True, slots=True)
class LaidBet:
    letter: str
    """What the trainee calls it by."""
    seat: int
    bet: Bet
    stake: Decimal
    result: BetResult
    why: Sentence
    stage: Stage = "waiting"


Layout = tuple[LaidBet, ...]


@dataclass(frozen=True, slots=True)
class Collected:
    """The bets that are taken off a layout."""

    letters: frozenset[str]

    def __str__(self) -> str:
        return str(series(sorted(self.letters)) if self.letters else _NONE)


def losing_bets(layout: Layout) -> Collected:
    return Collected(frozenset(laid.letter for laid in layout if laid.result == "lose"))


def read_collected(text: str, layout: Layout) -> Collected:
    """Letters in any order, with or without spaces and commas; or 'none'."""
    letters = re.sub(r"\bAND\b|[\s,]", "", half_width(text).upper())
    if letters in ("NONE", str(_NONE).upper()):
        return Collected(frozenset())
    if not letters or not set(letters) <= {laid.letter for laid in layout}:
        fault = say(
            "not-bets-to-collect",
            "Give the letters of the losing bets, from {first} to {last}, or none, not {given}.",
        )
        raise MalformedInputError(
            fault.fill(first=layout[0].letter, last=layout[-1].letter, given=quote(text))
        )
    return Collected(frozenset(letters))


def mistaken_bets(layout: Layout, given: Collected) -> list[LaidBet]:
    """Those left that lose, and those taken that do not."""
    return [laid for laid in layout if (laid.result == "lose") != (laid.letter in given.letters)]


def explain_mistakes(mistaken: list[LaidBet]) -> list[Sentence]:
    """Bets of one kind fare alike, so each kind is explained once."""
    said = []
    for bet in dict.fromkeys(laid.bet for laid in mistaken):
        alike = [laid for laid in mistaken if laid.bet == bet]
        if alike[0].result == "lose":
            slip = say_count(
                "bets-left",
                "You should have collected bet {letters}.",
                "You should have collected bets {letters}.",
                count=len(alike),
            )
        else:
            slip = say_count(
                "bets-taken",
                "You should not have collected bet {letters}.",
                "You should not have collected bets {letters}.",
                count=len(alike),
            )
        said.append(slip.fill(letters=series(laid.letter for laid in alike)).then(alike[0].why))
    return said
