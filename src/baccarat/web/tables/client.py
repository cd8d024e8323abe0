"""One connection's outgoing messages. The table never waits for them to be read."""

import asyncio

from baccarat.common.languages import ENGLISH
from baccarat.common.sentences import Sentence, say
from baccarat.web import limits

_FELL_BEHIND = say("fell-behind", "This connection is too slow to keep up with the table.")


class Client:
    def __init__(self, owner: str, language: str = ENGLISH) -> None:
        self.owner, self.language = owner, language
        self.own = ""
        self.own_depends_on: object = None
        """Its own part of an update is encoded again only when this changes."""
        self.outbox: asyncio.Queue[str] = asyncio.Queue(limits.BACKLOG)
        self.dismissed = asyncio.Event()
        self.farewell = _FELL_BEHIND

    def send(self, text: str) -> None:
        if self.outbox.full():
            self.dismissed.set()
        if not self.dismissed.is_set():  # after a gap, a later message would mislead
            self.outbox.put_nowait(text)

    def dismiss(self, reason: Sentence) -> None:
        """Close its socket. It may come back."""
        self.farewell = reason
        self.dismissed.set()
