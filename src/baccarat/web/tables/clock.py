"""When the dealer stops waiting. Clocks are never stored, so a restart starts them afresh."""

import asyncio
import time
from collections.abc import Callable, Collection

from baccarat.table.state import TableState

AWAY_GRACE = 10
"""Seconds that the table waits for a player whose connection has gone: enough for a reload."""
LONE_SQUEEZE = 120
"""Seconds before the dealer turns the cards for a player who keeps nobody waiting."""


class Clock:
    def __init__(self, seconds: int, ring: Callable[[], object]) -> None:
        self._seconds, self._ring = seconds, ring
        self._waiting_for: object = None
        self._started = self._deadline = 0.0
        self._awaited_throughout: set[str] = set()
        self._shown = False
        self._coup_in_company: int | None = None
        self._gone_since: dict[str, float] = {}
        self._timer: asyncio.TimerHandle | None = None

    def wind(self, table: TableState, present: Collection[str]) -> None:
        """Start, shorten or stop, after any change at the table."""
        now = time.monotonic()
        away = (seat.owner for seat in table.seats if seat.owner not in present)
        self._gone_since = {owner: self._gone_since.get(owner, now) for owner in away}
        waiting_for, awaited = _waiting_for(table), {seat.owner for seat in table.awaited}
        if waiting_for and len(table.playing) > 1:  # one who then sits out may have chips in play
            self._coup_in_company = table.coups_dealt
        company = self._coup_in_company == table.coups_dealt
        if waiting_for != self._waiting_for or (company and not self._shown):
            self._started, self._awaited_throughout = now, awaited
        self._awaited_throughout = self._awaited_throughout & awaited
        self.stop()
        if waiting_for is None or not present:
            return
        self._waiting_for, self._shown = waiting_for, company
        self._deadline = self._started + (self._seconds if company else LONE_SQUEEZE)
        if company and awaited and awaited <= self._gone_since.keys():
            last_seen = max(self._gone_since[owner] for owner in awaited)
            self._deadline = min(self._deadline, last_seen + AWAY_GRACE)
        self._timer = asyncio.get_running_loop().call_later(self._deadline - now, self._ring)

    def late_comers(self, table: TableState) -> tuple[int, ...]:
        """The seats that did not have the whole of this clock, and so did not let it run out."""
        return tuple(s.number for s in table.awaited if s.owner not in self._awaited_throughout)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._waiting_for = None

    @property
    def due(self) -> bool:
        """A timer may ring a moment early."""
        return self._timer is not None and time.monotonic() >= self._deadline - 0.05

    @property
    def seconds_left(self) -> float | None:
        """None unless the players are shown a clock."""
        shown = self._timer is not None and self._shown
        return max(self._deadline - time.monotonic(), 0) if shown else None


def _waiting_for(table: TableState) -> object:
    """What the table is waiting for. Betting is timed while somebody is ready."""
    if table.phase == "squeezing":
        return table.coups_dealt, table.in_hand()[1]
    return (table.coups_dealt, "bets") if any(seat.ready for seat in table.seats) else None
