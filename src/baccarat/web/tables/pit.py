"""The tables that are open. The others wait in the database until somebody returns."""

import asyncio

from baccarat.common.errors import IllegalActionError
from baccarat.common.sentences import say
from baccarat.web import limits
from baccarat.web.database import Database
from baccarat.web.tables.room import Room
from baccarat.web.tables.storage import StoredTable


class Pit:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.rooms: dict[str, Room] = {}
        self.connections = 0
        self.new_tables = limits.Allowances(*limits.NEW_TABLE_RATE)

    def room(self, token: str) -> Room | None:
        if token not in self.rooms and (stored := StoredTable.find(self._database, token)):
            if len(self.rooms) >= limits.OPEN_TABLES:
                self.rooms = {key: room for key, room in self.rooms.items() if not room.idle}
            if len(self.rooms) >= limits.OPEN_TABLES:
                raise IllegalActionError(
                    say("too-many-tables", "This server has all the open tables that it can hold.")
                )
            self.rooms[token] = Room(stored)
            self._put_away_later(token, self.rooms[token])
        return self.rooms.get(token)

    def _put_away_later(self, token: str, room: Room) -> None:
        def check() -> None:
            if self.rooms.get(token) is not room:
                return
            if room.idle:
                del self.rooms[token]
            else:
                self._put_away_later(token, room)

        asyncio.get_running_loop().call_later(limits.IDLE_SECONDS, check)
