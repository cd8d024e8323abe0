"""Betting systems: the interface, and the built-in ones.

The built-in progressions use only integers, so the very same methods are compiled for the kernel.
"""

from collections.abc import Mapping
from decimal import Decimal
from functools import cached_property
from typing import ClassVar

from baccarat.game.coup import Coup
from baccarat.game.money import LARGEST_AMOUNT, Amount
from baccarat.game.rules import RuleSet
from baccarat.roads.layout import Roads
from baccarat.roads.results import Result

MOST_UNITS = 2**40
LONGEST_LINE = 256


class View:
    """What a system can see before a coup."""

    def __init__(
        self,
        rules: RuleSet,
        coups: tuple[Coup | Result, ...],
        results: str,
        balance: Decimal,
        unit: Decimal,
    ) -> None:
        self.rules, self.balance, self.unit = rules, balance, unit
        self.coups = coups
        """This shoe's so far. A recorded coup without cards is a `Result`."""
        self.results = results
        """The same as letters, such as "BBPT"."""

    @cached_property
    def roads(self) -> Roads:
        return Roads(self.results, self.coups)


class System:
    """A way of betting. Each session has a new one, made with no arguments."""

    def bet(self, view: View) -> Mapping[str, Amount] | None:
        """Stakes by bet, such as {"banker": view.unit}; or None, to sit this coup out."""
        raise NotImplementedError("A system needs a method bet(self, view).")

    def settled(self, net: Decimal) -> None:
        """Told the profit or loss of each coup that it bet on."""


def choose_side(streak: int, against: bool, last: int, length: int) -> int:
    """1 for Player, 2 for Banker, or 0 for no bet, after `last` has won `length` in a row."""
    return 0 if length < streak else 3 - last if against else last


class Progression(System):
    """Stakes `units` on a fixed bet, or with or against a streak. A push changes nothing."""

    name: ClassVar[str]

    def __init__(self, fixed: str = "banker", streak: int = 0, against: bool = False) -> None:
        self.fixed, self.streak, self.against = fixed, streak, against
        self.units, self.memory, self.first, self.count = 1, 0, 0, 0
        self.line = [0] * LONGEST_LINE

    def bet(self, view: View) -> Mapping[str, Amount] | None:
        name = self.fixed
        if self.streak:
            sides = view.results.replace("T", "")
            length = len(sides) - len(sides.rstrip(sides[-1:]))
            side = choose_side(self.streak, self.against, 1 + sides.endswith("B"), length)
            name = ("", "player", "banker")[side]
        return {name: min(self.units * view.unit, 2 * LARGEST_AMOUNT)} if name else None

    def settled(self, net: Decimal) -> None:
        if net:
            self.advance(net > 0)

    def advance(self, won: bool) -> None:
        """Set `units` for the next bet."""


class Flat(Progression):
    """One unit, always."""

    name = "flat"


class Martingale(Progression):
    """Double after a loss; back to one unit after a win."""

    name = "martingale"

    def advance(self, won: bool) -> None:
        self.units = 1 if won else min(2 * self.units, MOST_UNITS)


class Paroli(Progression):
    """Double after a win; back to one unit after a loss or three wins."""

    name = "paroli"

    def advance(self, won: bool) -> None:
        self.units = 2 * self.units if won and self.units < 4 else 1


class Fibonacci(Progression):
    """One step up 1, 1, 2, 3, 5... after a loss; two steps down after a win."""

    name = "fibonacci"

    def advance(self, won: bool) -> None:
        before, now = self.memory, self.units
        down = ((2 * before - now) * (now > before > 0), max(now - before, 1))
        self.memory, self.units = down if won or now > MOST_UNITS else (now, before + now)


class DAlembert(Progression):
    """One unit more after a loss; one less after a win."""

    name = "dalembert"

    def advance(self, won: bool) -> None:
        self.units = max(self.units - 1, 1) if won else self.units + 1


class Labouchere(Progression):
    """Stake the two ends of the line 1-2-3-4. A win crosses them off; a loss is written on."""

    name = "labouchere"

    def __init__(self, fixed: str = "banker", streak: int = 0, against: bool = False) -> None:
        super().__init__(fixed, streak, against)
        self.advance(won=True)  # an empty line starts afresh

    def advance(self, won: bool) -> None:
        self.line[(self.first + self.count) % LONGEST_LINE] = self.units  # beyond the end, if won
        self.first, self.count = (self.first + won) % LONGEST_LINE, self.count + 1 - 3 * won
        if not 0 < self.count < LONGEST_LINE:
            self.first, self.count = 0, 4
            for place in range(4):
                self.line[place] = place + 1
        last = self.line[(self.first + self.count - 1) % LONGEST_LINE] if self.count > 1 else 0
        self.units = min(self.line[self.first] + last, MOST_UNITS)


class OneThreeTwoSix(Progression):
    """1, 3, 2, then 6 units while winning; back to the start after a loss or the fourth win."""

    name = "1-3-2-6"

    def advance(self, won: bool) -> None:
        self.memory = (self.memory + 1) % 4 if won else 0
        self.units = (1, 3, 2, 6)[self.memory]


class OscarsGrind(Progression):
    """One unit more after a win, but no more than would put the series one unit ahead."""

    name = "oscars-grind"

    def advance(self, won: bool) -> None:
        ahead = self.memory + (self.units if won else -self.units)
        self.memory, self.units = min(ahead, 0), max(min(self.units + won, 1 - ahead), 1)


PROGRESSIONS = (
    Flat,
    Martingale,
    Paroli,
    Fibonacci,
    DAlembert,
    Labouchere,
    OneThreeTwoSix,
    OscarsGrind,
)
