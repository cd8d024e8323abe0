"""A betting system as plain values, under the names that its file uses."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from baccarat.roads.layout import DERIVED

FOLLOW, OPPOSE, NO_BET = "follow", "oppose", "none"
"""What a system may choose, besides a bet."""
SIDES = {"P": "player", "B": "banker"}
ROADS = tuple(name.replace("_", "-") for name in DERIVED)
LONGEST_LINE = 256

Move = int | Literal["start"]
End = int | Literal["start", "stay", "stop", "continue"]


@dataclass(frozen=True, slots=True)
class Choose:
    after: tuple[tuple[str, str], ...] = ()
    """Each pattern, such as "BBP", with its choice."""
    road: str | None = None
    color: str | None = None
    otherwise: str = "banker"


@dataclass(frozen=True, slots=True)
class Steps:
    steps: tuple[Decimal, ...] = (Decimal(1),)
    win: Move = "start"
    loss: Move = "start"
    end: End = "start"


@dataclass(frozen=True, slots=True)
class CancellationLine:
    line: tuple[int, ...]
    cancel: Literal["win", "loss"] = "win"


@dataclass(frozen=True, slots=True)
class Grind:
    grind: int
    """The units that each series sets out to win."""


@dataclass(frozen=True, slots=True)
class Wait:
    losses: int = 0


@dataclass(frozen=True, slots=True)
class Stop:
    losses: int | None = None
    ahead: Decimal | None = None
    behind: Decimal | None = None


@dataclass(frozen=True, slots=True)
class Definition:
    name: str = ""
    choose: Choose = Choose()
    stake: Steps | CancellationLine | Grind = Steps()
    wait: Wait = Wait()
    stop: Stop = Stop()

    @property
    def bets(self) -> tuple[str, ...]:
        """The names of those that it can make."""
        choose = self.choose
        choices = [*(choice for _, choice in choose.after), choose.otherwise]
        if choose.road or FOLLOW in choices or OPPOSE in choices:
            choices += SIDES.values()
        return tuple(
            name for name in dict.fromkeys(choices) if name not in (FOLLOW, OPPOSE, NO_BET)
        )
