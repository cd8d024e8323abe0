"""One open table and its clients. Nothing is said until it is stored."""

import asyncio
import logging
from collections.abc import Collection, Coroutine, Sequence
from functools import partial
from typing import Any

from baccarat.api.messages import encode
from baccarat.app.tables import obey, own_part, stop_waiting, whole_table
from baccarat.common.errors import BaccaratError, sentence_of
from baccarat.common.languages import ENGLISH, speaking
from baccarat.common.sentences import Sentence, say
from baccarat.table.events import Event, Outcome
from baccarat.table.state import TableState
from baccarat.views.orders import BendJson, OrderJson, reply_json
from baccarat.views.table import StateJson, TableJson, news_json, setup_json, state_json
from baccarat.web.damage import DamageError
from baccarat.web.database import ReadError, WriteError
from baccarat.web.tables.absences import Absences
from baccarat.web.tables.client import Client
from baccarat.web.tables.clock import Clock
from baccarat.web.tables.storage import StoredTable

_RETRY_SECONDS = 1
_FLURRY_SECONDS = 0.1
_REFUSALS_REMEMBERED = 256
_PAUSED = say("paused", "The table is paused, and will go on by itself once it can.")


class Room:
    def __init__(self, stored: StoredTable) -> None:
        self.stored, self.table = stored, stored.load()
        self.clients: set[Client] = set()
        self._paused: Sentence | None = None
        self._turn_to_act = asyncio.Lock()
        self._clock = Clock(stored.clock, lambda: self._start(self._time_up()))
        idle = {seat.owner: stored.seconds_idle(seat.owner) for seat in self.table.seats}
        self._absences = Absences(stored.seat_held, idle, self._broadcast)
        self._spectators_refused: dict[tuple[str, str], str] = {}
        """The latest replies, by owner and id. Anyone may watch, so these are never stored."""
        self._others_due: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def idle(self) -> bool:
        return not self.clients and not self._tasks

    @property
    def _present(self) -> set[str]:
        return {client.owner for client in self.clients}

    def join(self, client: Client) -> None:
        self.clients.add(client)
        self._broadcast(newcomers={client})

    def part(self, client: Client) -> None:
        self.clients.discard(client)
        self._broadcast()

    async def order(self, client: Client, order: OrderJson) -> None:
        # A task of its own, since a client that vanishes must not stop a step halfway.
        await asyncio.shield(self._start(self._obey(client, order)))

    def bend(self, client: Client, bend: BendJson) -> None:
        seat = self.table.seat_of(client.owner)
        if seat and bend["place"] in self.table.held_by(seat.number):
            for other in self.clients - {client}:
                other.send(encode(bend))

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _obey(self, client: Client, order: OrderJson) -> None:
        async with self._turn_to_act:
            given = client.owner, order["id"]
            answer = self._spectators_refused.get(given) or self.stored.reply_to(*given)
            if answer is None and not self._paused:
                answer = await self._carry_out(client.owner, order)
            client.send(answer or encode(reply_json(order["id"], self._paused)))

    async def _carry_out(self, owner: str, order: OrderJson) -> str | None:
        """The reply, unless it could not be stored."""
        id, table = order["id"], self.table
        outcome: Outcome = table, []
        try:
            outcome, refusal = obey(table, order, owner, self._absences.long_away(table)), None
        except BaccaratError as error:
            refusal = sentence_of(error)  # kept too, so that a repeat cannot succeed
        answer = encode(reply_json(id, refusal))
        if refusal and not table.seat_of(owner):
            self._spectators_refused[owner, id] = answer
            if len(self._spectators_refused) > _REFUSALS_REMEMBERED:
                del self._spectators_refused[next(iter(self._spectators_refused))]
            return answer
        return answer if await self._commit(*outcome, (owner, id, answer)) else None

    async def _time_up(self) -> None:
        async with self._turn_to_act:
            if self._clock.due:
                await self._commit(*stop_waiting(self.table, self._clock.late_comers(self.table)))

    async def _commit(
        self, table: TableState, happened: list[Event], answer: tuple[str, str, str] | None = None
    ) -> bool:
        before = self.table
        try:
            await self.stored.save(before, table, happened, answer)
        except DamageError as error:  # already logged, and waiting will not mend it
            self._paused = sentence_of(error)
            self._broadcast()
            return False
        except WriteError as error:
            cause = sentence_of(error).text(ENGLISH)
            logging.getLogger("uvicorn.error").error("%s A table is paused.", cause)
            self._paused = sentence_of(error).then(_PAUSED)
            self._broadcast()
            self._start(self._resume())
            return False
        if table is not before:
            self.table = table
            # Chips often come in a flurry. Their owner is told of each; the others, of the lot.
            only = answer[0] if answer and not happened else None
            self._broadcast(before, happened, only=only)
        return True

    async def _resume(self) -> None:
        while self._paused:
            await asyncio.sleep(_RETRY_SECONDS)
            try:
                await self.stored.try_writing()
                # A commit that reported failure may yet have reached the disk.
                self.table, self._paused = self.stored.load(), None
            except (WriteError, ReadError, DamageError):
                continue
        self._broadcast(newcomers=self.clients)

    def _broadcast(
        self,
        before: TableState | None = None,
        happened: Sequence[Event] = (),
        newcomers: Collection[Client] = (),
        only: str | None = None,
    ) -> None:
        if only is None and self._others_due:
            self._others_due.cancel()
            self._others_due = None
        if only and not self._others_due and any(each.owner != only for each in self.clients):
            self._others_due = asyncio.get_running_loop().call_later(
                _FLURRY_SECONDS, self._broadcast
            )
        table, present = self.table, self._present
        if self._paused:
            self._clock.stop()
        else:
            self._clock.wind(table, present)
        self._absences.note(table, present)
        long_away = self._absences.long_away(table)
        told = [client for client in self.clients if only in (None, client.owner)]
        for language in {client.language for client in told}:
            with speaking(language):
                clients = [client for client in told if client.language == language]
                self._tell(clients, before or table, happened, newcomers, long_away)

    def _tell(
        self,
        clients: Sequence[Client],
        before: TableState,
        happened: Sequence[Event],
        newcomers: Collection[Client],
        long_away: Sequence[int],
    ) -> None:
        table, rules = self.table, self.stored.rules
        state = state_json(table, rules, self._present, self._clock.seconds_left, self._paused)
        news = encode(news_json(state, before, happened))
        moment = table.phase, table.face_up, table.free_seats, long_away, self._paused
        for client in clients:
            if client in newcomers:
                client.send(encode(self._whole_table(client.owner, state, long_away)))
                continue
            # The news is encoded once, and a client's own part only when it may have changed.
            depends_on = table.seat_of(client.owner), moment
            if happened or depends_on != client.own_depends_on:
                own = own_part(table, client.owner, long_away, bool(self._paused))
                client.own, client.own_depends_on = encode(own), depends_on
            client.send(f"{news[:-1]},{client.own[1:]}")

    def _whole_table(self, owner: str, state: StateJson, long_away: Sequence[int]) -> TableJson:
        table, stored = self.table, self.stored
        own = own_part(table, owner, long_away, bool(self._paused))
        setup = setup_json(table, stored.clock, stored.seat_held)
        return whole_table(table, state, own, setup, partial(stored.played, table, owner))
