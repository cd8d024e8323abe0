"""One connection's outgoing messages. The table never waits for them to be read."""

import asyncio

from baccarat.web import limits


class Client:
    def __init__(self, owner: str) -> None:
        self.owner = owner
        self.own = ""
        self.own_depends_on: object = None
        """Its own part of an update is encoded again only when this changes."""
        self.outbox: asyncio.Queue[str] = asyncio.Queue(limits.BACKLOG)
        self.fell_behind = asyncio.Event()

    def send(self, text: str) -> None:
        if self.outbox.full():
            self.fell_behind.set()
        if not self.fell_behind.is_set():  # after a gap, a later message would mislead
            self.outbox.put_nowait(text)
