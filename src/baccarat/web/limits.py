"""How much the server takes from its clients. docs/hosting.md states these."""

import time
from typing import NamedTuple


class Capacity(NamedTuple):
    connections: int
    """Of every kind, even those that have sent nothing."""
    sockets: int
    """Those at tables. The rest leave a way in for pages and hellos."""
    newcomers: int
    """With this many sockets, only players who are coming back to a seat get in."""

    def times(self, share: float) -> "Capacity":
        return Capacity(*(int(most * share) for most in self))


MESSAGE_BYTES = 4096
FORM_BYTES = 64 * 1024
"""A body that holds no record. The server checks it itself, and each fault in it takes time."""
FORM_VALUES = 2000
SERVER = Capacity(2400, 2000, 1800)
ADDRESS = Capacity(1200, 1150, 1100)
CONNECTIONS_A_TABLE = 64
OPEN_TABLES = 1000
BACKLOG = 256
"""Messages waiting for one client. Past it, the client is dropped, and catches up on its return."""
LAB_RUNS = 2
LAB_SECONDS = 120
COMPILE_SECONDS = 300
COMPILE_AFTER_SECONDS = 3
"""From the server's start, so that its first page comes quickly."""
WORKERS = 2
"""So many for imports and exports, and as many again for score cards, odds and new tables."""
WORKER_SECONDS = 10
WORKER_WAIT_SECONDS = 5
WORKER_BYTES = 1024 * 1024 * 1024
REQUEST_SECONDS = 10
"""For a request's headers, from the connection's opening or from its last answer."""
BODY_SECONDS = 30
ANSWER_SECONDS = LAB_SECONDS + 30
LAB_ANSWER_SECONDS = ANSWER_SECONDS + 2 * COMPILE_SECONDS
HELLO_SECONDS = 10
STOP_SECONDS = 2
"""For requests to finish, once the server is told to stop."""
IDLE_SECONDS = 600
RESTART_SECONDS = 20
"""For players to find the server again, before any of them counts as long away."""

MESSAGE_RATE = 20, 60
REQUEST_RATE = 50, 1000
NEW_TABLE_RATE = 0.1, 200
"""Each is so many a second, and so many at once."""

_ADDRESSES_REMEMBERED = 10_000


class Allowance:
    """A token bucket."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._when = burst, time.monotonic()

    def take(self) -> float:
        """Take one and return 0, or return the seconds until there is one."""
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._when) * self._rate)
        self._when = now
        if self._left < 1:
            return (1 - self._left) / self._rate
        self._left -= 1
        return 0


class Allowances:
    """One for each client address."""

    def __init__(self, rate: float, burst: float) -> None:
        self._settings = rate, burst
        self._each: dict[str, Allowance] = {}

    def take(self, address: str) -> float:
        allowance = self._each.pop(address, None) or Allowance(*self._settings)
        self._each[address] = allowance
        if len(self._each) > _ADDRESSES_REMEMBERED:
            del self._each[next(iter(self._each))]
        return allowance.take()
