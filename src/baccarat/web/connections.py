"""Every open connection, by address: how long each may take, and who makes way for whom.

Only a hello shows who has a seat. So a new connection is never turned away: if there are too
many, the stalest one that is not at a table is closed instead.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from starlette.types import Scope

from baccarat.common.errors import IllegalActionError
from baccarat.common.sentences import Sentence, say
from baccarat.web import limits
from baccarat.web.visitors import Proxies, visitor

_SERVER_FULL = say("server-full", "This server has no room for more connections.")
_ADDRESS_FULL = say(
    "address-full", "There are too many connections from your address. Close some tabs."
)
_TRY_LATER = say("try-later", "Try again later.")
_PROXIED = "proxied"
"""Stands for the address of a proxy's connection until its request names one."""


class Occupant(NamedTuple):
    """A socket at a table."""

    holds_seat: Callable[[], bool]
    dismiss: Callable[[Sentence], None]


class Connection:
    def __init__(self, transport: asyncio.Transport) -> None:
        self.address = ""
        self._transport = transport
        self._deadline: asyncio.TimerHandle | None = None

    def close_in(self, seconds: float | None) -> None:
        if self._deadline:
            self._deadline.cancel()
        if seconds is not None:
            self._wait(seconds, unsent=inf)

    def close(self) -> None:
        self._transport.abort()  # a plain close would wait for ever on a client that does not read

    def _wait(self, seconds: float, unsent: float) -> None:
        def expire() -> None:
            if 0 < (left := self._transport.get_write_buffer_size()) < unsent:
                self._wait(seconds, left)  # a long answer is still going out
            else:
                self.close()

        self._deadline = asyncio.get_running_loop().call_later(seconds, expire)


@dataclass(slots=True)
class _Held:
    """One address's connections, oldest first."""

    sockets: dict[Connection, Occupant] = field(default_factory=dict)
    others: dict[Connection, None] = field(default_factory=dict)


class Connections:
    def __init__(self, proxies: Proxies, share: float = 1) -> None:
        """`share` is how much of the limits the system's own limit on open files allows."""
        self._proxies = proxies
        self._server, self._address = limits.SERVER.times(share), limits.ADDRESS.times(share)
        self._held = defaultdict[str, _Held](_Held)
        self._all: set[Connection] = set()
        self._sockets: set[Connection] = set()

    def add(self, connection: Connection, peer: str) -> None:
        self._file(connection, _PROXIED if peer in self._proxies else visitor(peer))
        connection.close_in(limits.REQUEST_SECONDS)
        if len(self._all) > self._server.connections:
            self._close_stalest(max(self._held.values(), key=lambda held: len(held.others)))

    def remove(self, connection: Connection) -> None:
        connection.close_in(None)
        if connection in self._all:
            self._all.remove(connection)
            self._sockets.discard(connection)
            held = self._held[connection.address]
            held.sockets.pop(connection, None)
            held.others.pop(connection, None)
            if not held.sockets and not held.others:
                del self._held[connection.address]

    def allow(self, connection: Connection, seconds: float, address: str = "") -> None:
        """Give it this long for its next step, as a connection that is not at a table."""
        if connection in self._all:
            self.remove(connection)
            connection.close_in(seconds)
            self._file(connection, address or connection.address)

    def admit(self, connection: Connection, occupant: Occupant, returning: bool) -> None:
        """Let a socket stay at its table, or raise. `returning` is to a seat."""
        if connection not in self._all:  # it was closed in the meantime
            raise IllegalActionError(_SERVER_FULL.then(_TRY_LATER))
        own = self._held[connection.address]
        self._make_room(len(own.sockets), self._address, [own], own, returning, _ADDRESS_FULL)
        full = _SERVER_FULL.then(_TRY_LATER)
        self._make_room(len(self._sockets), self._server, self._held.values(), own, returning, full)
        connection.close_in(None)  # from here on, pings find out a dead one
        del own.others[connection]
        own.sockets[connection] = occupant
        self._sockets.add(connection)

    def close_all(self) -> None:
        for connection in list(self._all):
            connection.close()

    def _file(self, connection: Connection, address: str) -> None:
        connection.address, held = address, self._held[address]
        held.others[connection] = None
        self._all.add(connection)
        over = len(held.sockets) + len(held.others) > self._address.connections
        if over and address != _PROXIED:
            self._close_stalest(held)

    def _close_stalest(self, held: _Held) -> None:
        stalest = next(iter(held.others))
        self.remove(stalest)
        stalest.close()

    def _make_room(
        self,
        sockets: int,
        most: limits.Capacity,
        among: Collection[_Held],
        own: _Held,
        returning: bool,
        full: Sentence,
    ) -> None:
        if sockets < (most.sockets if returning else most.newcomers):
            return
        if not returning or not (found := _least_needed(among, own)):
            raise IllegalActionError(full)
        connection, occupant = found
        occupant.dismiss(full)
        self.allow(connection, limits.REQUEST_SECONDS)


def _least_needed(among: Collection[_Held], own: _Held) -> tuple[Connection, Occupant] | None:
    """The newest spectator of the busiest address; failing that, a player of a busier one."""
    busiest = sorted(among, key=lambda held: len(held.sockets), reverse=True)
    for held in busiest:
        for connection, occupant in reversed(held.sockets.items()):
            if not occupant.holds_seat():
                return connection, occupant
    if len(busiest[0].sockets) > len(own.sockets) + 1:
        return next(reversed(busiest[0].sockets.items()))
    return None


def connection_of(scope: Scope) -> Connection:
    connection: Connection = scope["state"]["connection"]
    return connection
