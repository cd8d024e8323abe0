"""Which bet a system makes, and when it waits or stops for its losses.

A session in Python calls these functions coup by coup. The kernel reads a table that they fill.
"""

from collections.abc import Sequence, Set
from typing import NamedTuple

from baccarat.game.paytable import BetResult
from baccarat.roads.layout import derived_mark
from baccarat.simulation.systems.definition import (
    FOLLOW,
    NO_BET,
    OPPOSE,
    ROADS,
    SIDES,
    Definition,
)

OTHER_SIDE = {"P": "B", "B": "P"}


class Position(NamedTuple):
    """All that a system remembers of this shoe, apart from its stake and the roads."""

    recent: str = ""
    """The latest results without ties, as far back as they could be the start of a pattern."""
    paper_losses: int = 0
    real_losses: int = 0


class Chooser:
    def __init__(self, system: Definition) -> None:
        self._system, self._after = system, dict(system.choose.after)
        starts = (pattern[:end] for pattern in self._after for end in range(1, len(pattern) + 1))
        self._starts = {*starts, *SIDES}
        self.stopped = Position(real_losses=system.stop.losses or -1)
        """Where it stays for the rest of the shoe, once it has lost too many in a row."""

    @property
    def positions(self) -> int:
        """The most that there can be."""
        return (len(self._starts) + 1) * (
            self._system.wait.losses + (self._system.stop.losses or 1)
        )

    @property
    def remembers_nothing(self) -> bool:
        """Whether it makes one bet on every coup, come what may."""
        system = self._system
        return len(system.bets) == 1 and not (
            self._after or system.wait.losses or system.stop.losses
        )

    def waiting(self, position: Position) -> bool:
        return position.paper_losses < self._system.wait.losses

    def bet(self, position: Position, red: str) -> str | None:
        """The bet's name. `red` is the side whose win would put red on the system's road."""
        choose, recent = self._system.choose, position.recent
        if position == self.stopped:
            return None
        if pattern := _longest_ending(recent, self._after.keys()):
            choice = self._after[pattern]
        elif choose.road and red:
            choice = SIDES[red if choose.color == "red" else OTHER_SIDE[red]]
        else:
            choice = choose.otherwise
        if choice in (FOLLOW, OPPOSE):
            return SIDES.get(recent[-1:] if choice == FOLLOW else OTHER_SIDE.get(recent[-1:], ""))
        return None if choice == NO_BET else choice

    def after(self, position: Position, winner: str, result: BetResult) -> Position:
        """`winner` is B, P or T. `result` is the chosen bet's, or a push if none was chosen."""
        if position == self.stopped:
            return position
        recent, paper, real = position
        if winner in SIDES:
            recent = _longest_ending(recent + winner, self._starts)
        if result == "win":
            paper = real = 0
        elif result == "lose" and self.waiting(position):
            paper += 1
        elif result == "lose" and self._system.stop.losses:
            real += 1
        return self.stopped if real == self.stopped.real_losses else Position(recent, paper, real)


def _longest_ending(results: str, patterns: Set[str]) -> str:
    return next((results[at:] for at in range(len(results)) if results[at:] in patterns), "")


def streaks_back(road: str) -> int:
    return ROADS.index(road) + 1


def red_side(streaks: Sequence[int], last: str, back: int) -> str:
    """The side whose win would put red on that road; the other's would put blue. Or nothing yet."""
    if not streaks or not (mark := derived_mark(streaks, len(streaks) - 1, streaks[-1] + 1, back)):
        return ""
    return last if mark == "red" else OTHER_SIDE[last]
