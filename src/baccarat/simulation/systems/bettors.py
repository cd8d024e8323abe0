"""A system in a session that Python plays: it names its stakes, and sees each coup."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Protocol

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import Sentence, say
from baccarat.common.words import quote
from baccarat.game.cards import Card
from baccarat.game.coup import LETTERS, Coup
from baccarat.game.labels import label_of
from baccarat.game.money import from_cents
from baccarat.game.paytable import Bet, BetResult
from baccarat.game.rulefile import find_bet
from baccarat.game.rules import RuleSet
from baccarat.roads.results import Result
from baccarat.simulation.systems.choosing import Chooser, Position, red_side, streaks_back
from baccarat.simulation.systems.definition import LONGEST_LINE, SIDES, Definition
from baccarat.simulation.systems.python import System, View
from baccarat.simulation.systems.staking import (
    STOPPED,
    after_bet,
    new_series,
    staking_of,
    wanted_at,
)

Calls = Callable[[Bet], bool]
"""Whether that bet's count, if it has one, calls for it on this coup."""
Falls = Callable[[Bet], BetResult]
"""How that bet fell on this coup, whether or not it was made."""

_ON_PAPER = {
    # Translators: This and the next five are short notes of why a system did not bet on a coup.
    "win": say("paper-won", "Waiting: {bet} would have won"),
    "lose": say("paper-lost", "Waiting: {bet} would have lost"),
    "push": say("paper-pushed", "Waiting: {bet} would have pushed"),
}
_NOT_COVERED = say("bet-not-covered", "The balance is below the minimum on {bet}")
_STOPPED = say("system-stopped", "Stopped for this shoe")
_PASSED = say("count-too-low", "The count is below the trigger")


class Bettor(Protocol):
    bets: tuple[Bet, ...]
    """Those that it might make."""

    def begin_shoe(self, burn_card: Card | None) -> None: ...

    def stakes(self, balance: int, calls: Calls) -> list[tuple[Bet, int]]:
        """What it wants to stake, in cents."""

    def see(self, coup: Coup | Result, falls: Falls, net: int | None) -> Sentence | None:
        """`net` is None if nothing was staked. It may say why it sat out."""


class DefinedBettor:
    def __init__(self, system: Definition, rules: RuleSet, unit: int) -> None:
        self._bets = {name: find_bet(rules, name) for name in system.bets}
        self.bets = tuple(self._bets.values())
        self._chooser, self._staking = Chooser(system), staking_of(system, unit)
        self._back = streaks_back(system.choose.road) if system.choose.road else 0
        self._line, self._stopped = [0] * LONGEST_LINE, True
        self._chosen: Bet | None = None
        self._reason: Sentence | None = None
        self.begin_shoe(None)

    def begin_shoe(self, burn_card: Card | None) -> None:
        if self._stopped:
            self._series, self._stopped = new_series(self._staking, self._line), False
        self._position, self._streaks, self._won = Position(), list[int](), 0

    def stakes(self, balance: int, calls: Calls) -> list[tuple[Bet, int]]:
        last = self._position.recent[-1:]
        red = red_side(self._streaks, last, self._back) if self._back and last else ""
        bet = self._bets.get(self._chooser.bet(self._position, red) or "")
        self._reason = _STOPPED if self._stopped else _PASSED if bet and not calls(bet) else None
        self._chosen = None if self._reason else bet
        if not self._chosen or self._chooser.waiting(self._position):
            return []
        return [(self._chosen, wanted_at(self._staking, self._series.step))]

    def see(self, coup: Coup | Result, falls: Falls, net: int | None) -> Sentence | None:
        if self._stopped:
            return self._reason
        bet, winner = self._chosen, LETTERS[coup.winner]
        on_paper = self._chooser.waiting(self._position)
        result = falls(bet) if bet else "push"
        if winner == self._position.recent[-1:]:
            self._streaks[-1] += 1
        elif winner in SIDES:
            self._streaks.append(1)
        self._position = self._chooser.after(self._position, winner, result)
        staking = self._staking
        if net:
            self._won += net
            self._series = after_bet(staking, self._line, self._series, net > 0, net < 0)
        self._stopped = (
            not -staking.behind < self._won < staking.ahead
            or self._position == self._chooser.stopped
            or self._series.step == STOPPED
        )
        if bet and net is None:
            return (_ON_PAPER[result] if on_paper else _NOT_COVERED).fill(bet=label_of(bet))
        return self._reason


class PythonBettor:
    def __init__(self, system: System, rules: RuleSet, unit: int) -> None:
        self.bets = rules.bets
        self._system = system
        self._rules = rules
        self._unit = from_cents(unit)
        self.begin_shoe(None)

    def begin_shoe(self, burn_card: Card | None) -> None:
        self._coups: tuple[Coup | Result, ...] = ()
        self._results, self._burn_card = "", burn_card

    def stakes(self, balance: int, calls: Calls) -> list[tuple[Bet, int]]:
        money = from_cents(balance), self._unit
        given = self._system.bet(
            View(self._rules, self._coups, self._results, *money, self._burn_card)
        )
        if not isinstance(given, Mapping | None):
            fault = say(
                "not-stakes", "bet() should return None, or stakes such as {example}, not {given}."
            )
            raise MalformedInputError(fault.fill(example='{"banker": 10}', given=quote(given)))
        stakes: dict[str, tuple[Bet, int]] = {}
        for name, amount in (given or {}).items():
            if (bet := find_bet(self._rules, name)).name in stakes:
                raise MalformedInputError(
                    say("stake-twice", "{bet} is named twice.", bet=label_of(bet))
                )
            if cents := _cents(amount):
                stakes[bet.name] = bet, cents
        return list(stakes.values())

    def see(self, coup: Coup | Result, falls: Falls, net: int | None) -> None:
        if net is not None:
            self._system.settled(from_cents(net))
        self._coups += (coup,)
        self._results += LETTERS[coup.winner]


def _cents(amount: object) -> int:
    """Rounded down."""
    try:
        exact = amount if isinstance(amount, Decimal) else Fraction(str(amount))
        if (cents := int(exact * 100)) >= 0:
            return cents
    except (ValueError, ArithmeticError):
        pass
    raise MalformedInputError(
        say("bad-stake", "A stake is an amount of 0 or more, not {given}.", given=quote(amount))
    )
