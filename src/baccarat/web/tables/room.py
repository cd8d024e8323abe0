"""One open table and its clients. Nothing is said until it is stored."""

import asyncio
import logging
from collections.abc import Collection, Coroutine
from typing import Any

from pydantic_core import to_json

from baccarat.game.errors import BaccaratError
from baccarat.library.playing import fresh_seed
from baccarat.table import commands
from baccarat.table.events import Event, Outcome
from baccarat.table.machine import apply
from baccarat.table.state import Table
from baccarat.web.database import WriteError
from baccarat.web.tables import views
from baccarat.web.tables.client import Client
from baccarat.web.tables.clock import Clock
from baccarat.web.tables.messages import Bend, Order, to_command
from baccarat.web.tables.storage import StoredTable

_RETRY_SECONDS = 1
_FLURRY_SECONDS = 0.1


def _encode(message: object) -> str:
    return to_json(message).decode()  # several times quicker than the json module


def step(table: Table, command: commands.Command) -> Outcome:
    """The command, and then the dealer's own part."""
    table, happened = apply(table, command)
    if not table.seats and table.phase == "betting":  # so that the last to leave can verify it
        table, closed = apply(table, commands.CloseShoe())
        happened += closed
    if table.phase == "shuffling":
        table, shuffled = apply(table, commands.Shuffle(fresh_seed()))
        happened += shuffled
    return table, happened


def reply(command: str | None, error: object = None) -> str:
    outcome = {"ok": False, "error": str(error)} if error else {"ok": True}
    return _encode({"type": "reply", "id": command, **outcome})


class Room:
    def __init__(self, stored: StoredTable) -> None:
        self.stored, self.table = stored, stored.load()
        self.clients: set[Client] = set()
        self._paused: str | None = None
        self._turn_to_act = asyncio.Lock()
        self._clock = Clock(stored.clock, lambda: self._start(self._time_up()))
        self._others_due: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def idle(self) -> bool:
        return not self.clients and not self._tasks

    def join(self, client: Client) -> None:
        self.clients.add(client)
        self._broadcast([], newcomers={client})

    def part(self, client: Client) -> None:
        self.clients.discard(client)
        self._broadcast([])

    async def order(self, client: Client, order: Order) -> None:
        # A task of its own, since a client that vanishes must not stop a step halfway.
        await asyncio.shield(self._start(self._obey(client, order)))

    def bend(self, client: Client, bend: Bend) -> None:
        you = views.private_view(self.table, client.owner)
        if you and bend.place in you["held"]:
            for other in self.clients - {client}:
                other.send(bend.model_dump_json())

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _obey(self, client: Client, order: Order) -> None:
        async with self._turn_to_act:
            answer = self.stored.reply_to(client.owner, order.id)
            if answer is None and not self._paused:
                outcome: Outcome = self.table, []
                try:
                    present = {each.owner for each in self.clients}
                    outcome = step(self.table, to_command(order, self.table, client.owner, present))
                    answer = reply(order.id)
                except BaccaratError as error:
                    answer = reply(order.id, error)  # stored too, so that a repeat cannot succeed
                if not await self._commit(*outcome, (client.owner, order.id, answer)):
                    answer = None
            client.send(answer or reply(order.id, self._paused))

    async def _time_up(self) -> None:
        async with self._turn_to_act:
            if command := self._clock.due(self.table):
                await self._commit(*step(self.table, command))

    async def _commit(
        self, table: Table, happened: list[Event], answer: tuple[str, str, str] | None = None
    ) -> bool:
        before = self.table
        try:
            await self.stored.save(before, table, happened, answer)
        except WriteError as error:
            logging.getLogger("uvicorn.error").error("%s A table is paused.", error)
            self._paused = f"{error} The table is paused, and will go on by itself once it can."
            self._broadcast([])
            self._start(self._resume())
            return False
        if table is not before:
            self.table = table
            # Chips often come in a flurry. Their owner is told of each; the others, of the lot.
            only = answer[0] if answer and not happened else None
            self._broadcast(views.events_view(before, happened), only=only)
        return True

    async def _resume(self) -> None:
        while self._paused:
            await asyncio.sleep(_RETRY_SECONDS)
            try:
                await self.stored.try_writing()
            except WriteError:
                continue
            # A commit that reported failure may yet have reached the disk. The disk is the truth.
            self.table, self._paused = self.stored.load(), None
        self._broadcast([], newcomers=self.clients)

    def _broadcast(
        self,
        happened: list[views.View],
        newcomers: Collection[Client] = (),
        only: str | None = None,
    ) -> None:
        if only is None and self._others_due:
            self._others_due.cancel()
            self._others_due = None
        if only and not self._others_due and any(each.owner != only for each in self.clients):
            self._others_due = asyncio.get_running_loop().call_later(
                _FLURRY_SECONDS, self._broadcast, []
            )
        table, present = self.table, {client.owner for client in self.clients}
        if self._paused:
            self._clock.stop()
        else:
            self._clock.wind(table, present)
        state = views.state_view(table, self.stored.rules, present) | {
            "clock": self._clock.view(),
            "paused": self._paused,
            "spectators": len(present - {seat.owner for seat in table.seats}),
        }
        shared = _encode({"type": "update", "state": state, "events": happened})
        seats = {seat.owner: seat for seat in table.seats}
        for client in self.clients:
            if only not in (None, client.owner):
                continue
            if client in newcomers:
                whole = views.whole_view(table, self.stored.clock)
                you = views.private_view(table, client.owner)
                whole["results"] = self.stored.results(client.owner, table.shoe_number)
                client.send(_encode({"type": "table", "state": state, "you": you, **whole}))
                continue
            # The shared part is encoded once, and a client's own part only when it has changed.
            seat = seats.get(client.owner)
            if happened or table.phase == "squeezing" or seat is not client.seat:
                client.seat, client.you = seat, _encode(views.private_view(table, client.owner))
            client.send(f'{shared[:-1]},"you":{client.you}}}')
