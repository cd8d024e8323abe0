"""How long each seat has been away or sitting out."""

import asyncio
import time
from collections.abc import Callable, Collection, Mapping

from baccarat.table.state import TableState
from baccarat.web import limits

_SERVER_STARTED = time.monotonic()


class Absences:
    def __init__(self, seconds: int, idle: Mapping[str, float], ring: Callable[[], object]) -> None:
        """`idle` has how long each owner may have been gone already, when a table is reopened."""
        self._seconds, self._ring = seconds, ring
        earliest = _SERVER_STARTED + min(seconds, limits.RESTART_SECONDS)
        self._held_until = {
            owner: max(time.monotonic() + seconds - idle[owner], earliest) for owner in idle
        }
        self._timer: asyncio.TimerHandle | None = None

    def note(self, table: TableState, present: Collection[str]) -> None:
        """After any change. It rings when a seat becomes long away, which alters what is legal."""
        now = time.monotonic()
        self._held_until = {
            seat.owner: self._held_until.get(seat.owner, now + self._seconds)
            for seat in table.seats
            if seat.sitting_out or seat.owner not in present
        }
        if self._timer:
            self._timer.cancel()
        waits = [until - now for until in self._held_until.values() if until > now]
        if waits and present:
            self._timer = asyncio.get_running_loop().call_later(min(waits) + 0.05, self._ring)

    def long_away(self, table: TableState) -> list[int]:
        """The seats' numbers, the longest away first."""
        now = time.monotonic()
        held = ((self._held_until.get(seat.owner, now), seat.number) for seat in table.seats)
        return [number for until, number in sorted(held) if until < now]
