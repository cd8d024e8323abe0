"""Enter between coups: what it would stake, and when it must not."""

import sys
from time import monotonic

from baccarat.app.solo import Visit
from baccarat.cli.play.money import with_bets
from baccarat.common.sentences import say
from baccarat.table.state import total_staked

_PAUSE = 0.7  # seconds, and longer than a held key takes to begin repeating


class Repeat:
    """Enter also squeezes, and nobody can tell which press will end a coup. So after a squeeze it
    takes two, and at a keyboard those that run on from the squeeze without a pause do not count."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._twice = False
        self._running_on_until = 0.0

    def after_squeeze(self, by_enter: bool) -> None:
        self._twice = True
        if by_enter and sys.stdin.isatty():
            self._running_on_until = monotonic() + _PAUSE

    def reset(self) -> None:
        self._twice, self._running_on_until = False, 0.0

    def press(self) -> bool:
        """Whether this Enter is one that stakes."""
        if monotonic() < self._running_on_until:
            self._running_on_until = monotonic() + _PAUSE
            return False
        twice, self._twice = self._twice, False
        return not twice

    def hint(self, width: int) -> str:
        seat = self._visit.seat
        if (total := total_staked(seat.last_bets)) > seat.available:
            short = say("cannot-repeat", "Enter cannot repeat {total}: you have {amount} to bet.")
            return str(short.fill(total=total, amount=seat.available))
        once = say("enter-repeats", "Enter repeats {bets}.")
        twice = say("enter-twice-repeats", "Enter twice repeats {bets}.")
        rules = self._visit.table.rules
        return with_bets(twice if self._twice else once, seat.last_bets, rules, width)
