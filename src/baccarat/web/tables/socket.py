"""A client's WebSocket, from its hello to its close."""

import asyncio
import contextlib
import json

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from baccarat.common.errors import BaccaratError, IllegalActionError
from baccarat.common.sentences import say
from baccarat.common.validation import first_fault
from baccarat.views.orders import PongJson, reply_json
from baccarat.web import limits
from baccarat.web.identity import owner_of
from baccarat.web.tables.client import Client
from baccarat.web.tables.messages import MESSAGE, Hello, encode
from baccarat.web.tables.pit import Pit
from baccarat.web.tables.room import Room

NO_SUCH_TABLE = say(
    "no-such-table", "There is no table at this address. Check the link, or open a new table."
)

_BAD_HELLO, _NOT_FOUND, _TRY_LATER = 4400, 4404, 1013
_GONE = WebSocketDisconnect, RuntimeError  # Starlette raises the second after a close


async def serve_socket(socket: WebSocket, pit: Pit, token: str) -> None:
    pit.connections += 1
    try:
        with contextlib.suppress(*_GONE):
            await socket.accept()
            code, reason = await _serve(socket, pit, token)
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(socket.close(code, reason), 1)
    finally:
        pit.connections -= 1


async def _serve(socket: WebSocket, pit: Pit, token: str) -> tuple[int, str]:
    """Returns why the connection ends."""
    try:
        if pit.connections > limits.CONNECTIONS:
            raise IllegalActionError(
                say("server-full", "This server has all the connections that it can hold.")
            )
        hello = Hello.model_validate_json(
            await asyncio.wait_for(_next(socket), limits.HELLO_SECONDS)
        )
        if not (room := pit.room(token)):
            return _NOT_FOUND, str(NO_SUCH_TABLE)
        client = Client(owner_of(hello.key))
        _check_space(room, client)
    except (ValidationError, TimeoutError):
        return _BAD_HELLO, 'Begin with {"type": "hello", "key": 32 to 128 random letters}.'
    except BaccaratError as error:
        return _TRY_LATER, str(error)
    tasks = [
        asyncio.create_task(work)
        for work in (
            _listen(socket, room, client),
            _speak(socket, client),
            client.fell_behind.wait(),
        )
    ]
    try:
        room.join(client)
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.gather(*done)
    finally:
        for task in tasks:
            task.cancel()
        room.part(client)
    return _TRY_LATER, str(say("fell-behind", "This connection fell too far behind."))


def _check_space(room: Room, client: Client) -> None:
    """Spectators cannot crowd out a player who is coming back to a seat."""
    seated = room.table.seat_of(client.owner)
    returning = seated and sum(other.owner == client.owner for other in room.clients) < 2
    if len(room.clients) >= limits.CONNECTIONS_A_TABLE and not returning:
        raise IllegalActionError(
            say("too-many-spectators", "This table has all the spectators that it can hold.")
        )


async def _next(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _listen(socket: WebSocket, room: Room, client: Client) -> None:
    allowance = limits.Allowance(*limits.MESSAGE_RATE)
    while True:
        text = await _next(socket)
        while wait := allowance.take():  # a hasty client is slowed, and loses nothing
            await asyncio.sleep(wait)
        try:
            message = MESSAGE.validate_json(text)
        except ValidationError as error:
            client.send(encode(reply_json(_id_in(text), first_fault(error.errors()))))
            continue
        if message["type"] == "ping":
            client.send(encode(PongJson(type="pong")))
        elif message["type"] == "bend":
            room.bend(client, message)
        else:
            await room.order(client, message)


async def _speak(socket: WebSocket, client: Client) -> None:
    while True:
        await socket.send_text(await client.outbox.get())


def _id_in(text: str | bytes) -> str | None:
    with contextlib.suppress(ValueError, RecursionError, TypeError, KeyError):
        return str(json.loads(text)["id"])
    return None
