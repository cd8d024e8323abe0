"""A client's WebSocket, from its hello to its close."""

import asyncio
import contextlib
import json

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from baccarat.api.identity import owner_of
from baccarat.api.messages import MESSAGE, Hello, encode, unreadable
from baccarat.app.tables import NO_SUCH_TABLE
from baccarat.common.errors import BaccaratError, IllegalActionError, sentence_of
from baccarat.common.languages import ENGLISH, spoken
from baccarat.common.sentences import Sentence, say
from baccarat.views.orders import PongJson, reply_json
from baccarat.web import limits
from baccarat.web.connections import Connections, Occupant, connection_of
from baccarat.web.damage import DAMAGED, DamageError
from baccarat.web.database import ReadError
from baccarat.web.tables.client import Client
from baccarat.web.tables.pit import Pit
from baccarat.web.tables.room import Room

_SAY_HELLO = say("bad-hello", 'Begin with {{"type": "hello", "key": 32 to 128 random letters}}.')

_BAD_HELLO, _NOT_FOUND, _TRY_LATER = 4400, 4404, 1013
_GONE = WebSocketDisconnect, RuntimeError  # Starlette raises the second after a close


async def serve_socket(socket: WebSocket, pit: Pit, token: str) -> None:
    connections: Connections = socket.state.connections
    with contextlib.suppress(*_GONE):
        try:
            await socket.accept()
            code, reason = await _serve(socket, connections, pit, token)
        finally:
            connections.allow(connection_of(socket.scope), limits.REQUEST_SECONDS)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(1):
                # A close has no place for an id, and its 123 bytes may not hold a translation.
                if reason.id == DAMAGED.id or spoken() != ENGLISH:
                    await socket.send_text(encode(reply_json(None, reason)))
                await socket.close(code, reason.text(ENGLISH))


async def _serve(
    socket: WebSocket, connections: Connections, pit: Pit, token: str
) -> tuple[int, Sentence]:
    """Returns why the connection ends."""
    try:
        hello = Hello.model_validate_json(
            await asyncio.wait_for(_next(socket), limits.HELLO_SECONDS)
        )
    except (ValidationError, TimeoutError):
        return _BAD_HELLO, _SAY_HELLO
    try:
        if not (room := await pit.open(token)):
            return _NOT_FOUND, NO_SUCH_TABLE
        client = Client(owner_of(hello.key), spoken())
        # Spectators cannot crowd out a player who is coming back to a seat.
        returning = _holds_seat(room, client)
        if len(room.clients) >= limits.CONNECTIONS_A_TABLE and not returning:
            raise IllegalActionError(
                say("too-many-spectators", "This table has no room for more spectators.")
            )
        occupant = Occupant(lambda: _holds_seat(room, client), client.dismiss)
        connections.admit(connection_of(socket.scope), occupant, returning)
        await _attend(socket, room, client)
    except BaccaratError as error:
        return _TRY_LATER, sentence_of(error)
    return _TRY_LATER, client.farewell


def _holds_seat(room: Room, client: Client) -> bool:
    """A seat has a claim to two sockets: a new one, and one that may be dead."""
    if not room.table.seat_of(client.owner):
        return False
    return sum(other.owner == client.owner for other in room.clients - {client}) < 2


async def _attend(socket: WebSocket, room: Room, client: Client) -> None:
    work = _listen(socket, room, client), _speak(socket, client), client.dismissed.wait()
    tasks = [asyncio.create_task(each) for each in work]
    try:
        room.join(client)
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        await asyncio.gather(*done)
    finally:
        for task in tasks:
            task.cancel()
        room.part(client)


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
            # In ASCII, so that even an id which UTF-8 cannot hold goes back as it came.
            client.send(json.dumps(unreadable(text, error), separators=(",", ":")))
            continue
        if message["type"] == "ping":
            client.send(encode(PongJson(type="pong")))
        elif message["type"] == "bend":
            room.bend(client, message)
        else:
            try:
                await room.order(client, message)
            except (DamageError, ReadError) as error:
                client.send(encode(reply_json(message["id"], sentence_of(error))))


async def _speak(socket: WebSocket, client: Client) -> None:
    while True:
        await socket.send_text(await client.outbox.get())
