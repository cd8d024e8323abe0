"""A trainee's past: cell by cell, and test by test."""

from datetime import datetime
from hashlib import sha256
from typing import NamedTuple

from baccarat.game.document import has_document
from baccarat.game.names import name_key
from baccarat.game.paytable import Bet
from baccarat.game.rulefile import BUILT_IN, load_rules
from baccarat.game.rules import RuleSet
from baccarat.training.cards import tableau_rows

TESTS_KEPT = 50
"""Of each drill, under each rule set."""

_LONGEST_ANSWER = 60  # seconds; a longer wait is a tea break
_OWED_FOR_A_MISTAKE = 3


class CellScore(NamedTuple):
    asked: int = 0
    wrong: int = 0
    seconds: float = 0
    owed: int = 0
    """Right answers still needed to put the last mistake behind them."""

    def after(self, right: bool, seconds: float) -> "CellScore":
        return CellScore(
            self.asked + 1,
            self.wrong + (not right),
            round(self.seconds + min(seconds, _LONGEST_ANSWER), 2),
            max(self.owed - 1, 0) if right else _OWED_FOR_A_MISTAKE,
        )


Progress = dict[str, CellScore]


class TimedTest(NamedTuple):
    rules: str
    drill: str
    when: datetime
    asked: int
    right: int
    seconds: float


def with_test(tests: list[TimedTest], new: TimedTest) -> list[TimedTest]:
    """The oldest of its kind makes way, once there are too many."""
    alike = [n for n, t in enumerate(tests) if (t.rules, t.drill) == (new.rules, new.drill)]
    dropped = alike[: 1 - TESTS_KEPT]
    return [*(test for place, test in enumerate(tests) if place not in dropped), new]


def progress_key(rules: RuleSet) -> str:
    """The same wherever these rules are offered. Browsers store under it, so it must not change.

    A house's own rules are known by their name and by all that decides an answer. So decks, limits
    and labels may be edited, and bets reordered, without a fresh start.
    """
    for name in BUILT_IN:
        if load_rules(name) == rules:
            return name
    draws = sorted(rules.tableau.player_draws_on), tableau_rows(rules.tableau)
    rounding = str(rules.commission_up_to), str(rules.payout_down_to)
    answers = repr((draws, rounding, sorted(map(_pay_table, rules.bets))))
    return f"{name_key(rules.name)}.{sha256(answers.encode()).hexdigest()[:10]}"


def _pay_table(bet: Bet) -> tuple[str, str, list[object]]:
    lines: list[object] = [
        (
            sorted((name, sorted(map(str, values))) for name, values in line.tests),
            str(line.pays),
            *map(has_document, line.has),
        )
        for line in bet.lines
    ]
    return bet.name, str(bet.commission), lines
