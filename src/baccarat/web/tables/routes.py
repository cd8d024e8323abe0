"""Opening a table, and what can be fetched about one."""

import asyncio
import io
from math import ceil
from typing import Annotated, Any

import segno
from fastapi import APIRouter, Depends, HTTPException, Path, Request, WebSocket
from fastapi.responses import PlainTextResponse, Response
from pydantic import BaseModel, Field

from baccarat.library.playing import fresh_seed
from baccarat.odds.study import study, study_document
from baccarat.table import commands
from baccarat.table.machine import apply
from baccarat.table.state import Style, Table
from baccarat.web.context import TheHouse
from baccarat.web.designer import Design
from baccarat.web.guard import client_address
from baccarat.web.tables.room import Room
from baccarat.web.tables.socket import NO_SUCH_TABLE, attend
from baccarat.web.tables.storage import StoredTable

router = APIRouter(prefix="/api/tables", tags=["tables"])

_SHOES_LISTED = 100


class NewTable(Design):
    style: Style = "mini"
    markers: bool | None = Field(None, description="By default, only the Big table has them.")
    clock: int = Field(20, ge=1, le=300, description="Seconds to bet or squeeze, in company.")


class Opened(BaseModel):
    token: str


class Invitation(BaseModel):
    url: str | None = Field(description="Null if no other device can reach this server.")
    advice: str


async def _room(token: str, house: TheHouse) -> Room:
    if not (room := house.pit.room(token)):
        raise HTTPException(404, NO_SUCH_TABLE)
    return room


TheRoom = Annotated[Room, Depends(_room)]


@router.post("", status_code=201)
async def open_table(new: NewTable, request: Request, house: TheHouse) -> Opened:
    """Open a private table. Whoever has its token may watch or take a seat."""
    markers = new.style == "big" if new.markers is None else new.markers
    table = Table(new.rule_set(house.menu), markers, new.style)
    if wait := house.pit.new_tables.take(client_address(request.scope)):
        raise HTTPException(429, f"Too many new tables. Try again in {ceil(wait)} s.")
    table, _ = apply(table, commands.Shuffle(fresh_seed()))
    return Opened(token=await StoredTable.create(house.database, table, new.clock))


@router.websocket("/{token}/socket")
async def table_socket(token: str, socket: WebSocket, house: TheHouse) -> None:
    await attend(socket, house.pit, token)


@router.get("/{token}/invitation", dependencies=[Depends(_room)])
async def invitation(token: str, request: Request, house: TheHouse) -> Invitation:
    """A link that a friend can open."""
    if not (base := house.address.for_friends(request.headers["host"])):
        advice = (
            "Only this computer can reach the server. For phones on your network, stop it and run "
            "“baccarat serve --host 0.0.0.0”; behind a proxy, add --public-url. "
            "This table will still be here."
        )
        return Invitation(url=None, advice=advice)
    network = "" if house.address.public_url else " They must be on the same network."
    return Invitation(url=f"{base}/t/{token}", advice=f"Anyone with the link can join.{network}")


@router.get("/{token}/invitation.svg", response_class=Response)
async def invitation_code(link: Annotated[Invitation, Depends(invitation)]) -> Response:
    """The same link as a QR code."""
    if not link.url:
        raise HTTPException(404, link.advice)
    picture = io.BytesIO()
    segno.make_qr(link.url).save(picture, kind="svg", scale=6, light="#fff")
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.get("/{token}/odds")
async def next_coup_odds(room: TheRoom) -> dict[str, Any]:
    """The exact odds from the burn card and the settled coups, as `baccarat odds --json`."""
    rules, shoe = room.table.rules, room.table.shoe
    found = await asyncio.to_thread(study, rules, rules.bets, seen=shoe.seen if shoe else ())
    return study_document(found)


@router.get("/{token}/shoes")
async def closed_shoes(room: TheRoom) -> dict[str, list[dict[str, int]]]:
    """The latest hundred shoes that are closed for good."""
    shoes = room.stored.closed_shoes(_SHOES_LISTED)
    return {"shoes": [{"number": number, "coups": coups} for number, coups in shoes]}


@router.get("/{token}/shoes/{number}", response_class=PlainTextResponse)
async def shoe_record(number: Annotated[int, Path(ge=1, lt=2**31)], room: TheRoom) -> Response:
    """A closed shoe's record, with its seed and cut, for `baccarat verify`."""
    if not (record := room.stored.record(number)):
        raise HTTPException(404, f"Shoe {number} is not closed, so it is still secret.")
    download = f'attachment; filename="shoe-{number}.txt"'
    return PlainTextResponse(record, headers={"Content-Disposition": download})
