"""The tables that are open. The others wait in the database until somebody returns."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from baccarat.common.errors import IllegalActionError
from baccarat.common.languages import speaking, spoken
from baccarat.common.sentences import say
from baccarat.game.ruletext import rules_from_text
from baccarat.views.rules import rules_json
from baccarat.web import limits
from baccarat.web.damage import DamageError
from baccarat.web.database import Database, ReadError
from baccarat.web.tables.room import Room
from baccarat.web.tables.storage import StoredTable


class Pit:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.rooms: dict[str, Room] = {}
        self._pricing = ThreadPoolExecutor(1)  # more would only take turns from the tables
        self.new_tables = limits.Allowances(*limits.NEW_TABLE_RATE)

    async def open(self, token: str) -> Room | None:
        """As `room`, but its rules are first read and priced away from the event loop."""
        if token not in self.rooms and (stored := StoredTable.find(self._database, token)):
            await asyncio.wrap_future(self._pricing.submit(_price, stored.rules, spoken()))
        return self.room(token)

    def room(self, token: str) -> Room | None:
        if token not in self.rooms and (stored := StoredTable.find(self._database, token)):
            if len(self.rooms) >= limits.OPEN_TABLES:
                self.rooms = {key: room for key, room in self.rooms.items() if not room.idle}
            if len(self.rooms) >= limits.OPEN_TABLES:
                raise IllegalActionError(
                    say("too-many-tables", "This server has no room for more open tables.")
                )
            self.rooms[token] = self._load(stored)
            self._put_away_later(token, self.rooms[token])
        return self.rooms.get(token)

    def _load(self, stored: StoredTable) -> Room:
        try:
            return Room(stored)
        except (DamageError, ReadError):
            raise
        except Exception as error:  # SQLite has no checksums, so a row may hold anything at all
            # Its words might quote a seed.
            raise self._database.damaged(f"table {stored.id}: {type(error).__name__}") from None

    def _put_away_later(self, token: str, room: Room) -> None:
        def check() -> None:
            if self.rooms.get(token) is not room:
                return
            if room.idle:
                del self.rooms[token]
            else:
                self._put_away_later(token, room)

        asyncio.get_running_loop().call_later(limits.IDLE_SECONDS, check)


def _price(rules: str, language: str) -> None:
    """Both functions remember their answers, for the room to find."""
    with suppress(Exception), speaking(language):  # the room meets any fault, and reports it
        rules_json(rules_from_text(rules))
