"""A trainee's past, cell by cell."""

from typing import NamedTuple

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
