"""Opening a table, and what can be fetched about one."""

import asyncio
import io
from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Annotated, TypeVar

import segno
from fastapi import APIRouter, Depends, Path, Request, WebSocket
from fastapi.responses import PlainTextResponse, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from baccarat.api.identity import owner_of
from baccarat.api.tables import NewTable, ToPrice, expected
from baccarat.app import prices, shoes
from baccarat.app.tables import NO_SUCH_TABLE
from baccarat.common.errors import NotFoundError
from baccarat.common.sentences import say
from baccarat.game.paytable import looks_at_cards
from baccarat.views.expected import ExpectedJson
from baccarat.views.history import ShoeHistoryJson, shoe_history_json
from baccarat.views.invitations import Invitation, Opened, invitation_json
from baccarat.views.odds import OddsJson
from baccarat.views.table import ClosedShoesJson, closed_shoes_json
from baccarat.web.context import House, TheHouse
from baccarat.web.guard import client_address
from baccarat.web.refusals import RefusedError
from baccarat.web.tables.room import Room
from baccarat.web.tables.socket import serve_socket
from baccarat.web.tables.storage import StoredTable

router = APIRouter(prefix="/api/tables", tags=["tables"])

_T = TypeVar("_T")
_SHOES_LISTED = 100
_ONLY_HERE = say(
    "only-this-computer",
    "Only this computer can reach the server. For phones on your network, stop it and run "
    "“baccarat serve --host 0.0.0.0”; behind a proxy, add --public-url. "
    "This table will still be here.",
)
_ANYONE = say("anyone-can-join", "Anyone with the link can join.")
_NEARBY = _ANYONE.then(say("same-network", "They must be on the same network."))


async def _room(token: str, house: TheHouse) -> Room:
    if not (room := await house.pit.open(token)):
        raise NotFoundError(NO_SUCH_TABLE)
    return room


TheRoom = Annotated[Room, Depends(_room)]


async def _apart(house: House, work: Callable[[], _T], slow: bool) -> _T:
    """A thread takes its turns from the tables, so a slow price goes to another process."""
    return await (house.odds_workers.call(work) if slow else asyncio.to_thread(work))


@router.post("", status_code=201)
async def open_table(new: NewTable, request: Request, house: TheHouse) -> Opened:
    """Open a private table. Whoever has its token may watch or take a seat."""
    if new.design().on_the_menu:
        table = new.table(house.menu.find(new.rules))
    else:
        table = new.table(await house.rules_workers.call(new.design().rule_set, house.menu))
    if wait := house.pit.new_tables.take(client_address(request.scope)):
        fault = say("too-many-new-tables", "Too many new tables. Try again in {seconds} s.")
        raise RefusedError(429, fault.fill(seconds=ceil(wait)))
    return Opened(token=await StoredTable.create(house.database, table, new.clock, new.seat_held))


@router.websocket("/{token}/socket")
async def table_socket(token: str, socket: WebSocket, house: TheHouse) -> None:
    await serve_socket(socket, house.pit, token)


@router.get("/{token}/invitation", dependencies=[Depends(_room)])
async def invitation(token: str, request: Request, house: TheHouse) -> Invitation:
    """A link that a friend can open."""
    if not (base := house.address.for_friends(request.headers["host"])):
        return invitation_json(None, _ONLY_HERE)
    return invitation_json(f"{base}/t/{token}", _ANYONE if house.address.public_url else _NEARBY)


@router.get(
    "/{token}/invitation.svg",
    response_class=Response,
    responses={200: {"content": {"image/svg+xml": {}}}},
)
def invitation_code(link: Annotated[Invitation, Depends(invitation)]) -> Response:
    """The same link as a QR code."""
    if not link["url"]:
        raise NotFoundError(_ONLY_HERE)
    picture = io.BytesIO()
    segno.make_qr(link["url"]).save(picture, kind="svg", scale=6, light="#fff")
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.get("/{token}/odds")
async def next_coup_odds(
    room: TheRoom, house: TheHouse, bet: str = "", quick: bool = False, full_shoe: bool = False
) -> OddsJson:
    """The exact odds from the burn card and the settled coups, as `baccarat odds --json`."""
    bets = prices.bets_asked(room.table.rules, bet, quick)
    work = partial(prices.table_odds, room.table, bets, full_shoe)
    return await _apart(house, work, slow=any(map(looks_at_cards, bets)))


@router.post("/{token}/expected")
async def expected_result(asked: ToPrice, room: TheRoom, house: TheHouse) -> ExpectedJson:
    """The expected result of a summary that has bets on cards."""
    return await house.odds_workers.call(expected, asked, room.table.rules)


@router.get("/{token}/shoes")
async def closed_shoes(room: TheRoom) -> ClosedShoesJson:
    """The latest hundred shoes that are closed for good."""
    return closed_shoes_json(room.stored.closed_shoes(_SHOES_LISTED))


@router.get("/{token}/shoes/{number}/history")
async def shoe_history(
    number: Annotated[int, Path(ge=1)],
    room: TheRoom,
    key: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
    house: TheHouse,
    quick: bool = False,
) -> ShoeHistoryJson:
    """Any shoe of this table, closed or in play. With your key as the bearer, your own bets."""
    table, owner = room.table, owner_of(key.credentials) if key else ""
    if number > table.shoe_number:
        raise NotFoundError(shoes.NO_SUCH_SHOE.fill(shoe=number))
    played = room.stored.played(table, owner, number)
    opening = room.stored.balance_before(owner, number)
    work = partial(shoe_history_json, table, played, opening, quick)
    return await _apart(house, work, slow=played.slow_to_price and not quick)


@router.get(
    "/{token}/shoes/{number}",
    response_class=Response,
    responses={200: {"content": {"text/plain": {}}}},
)
async def shoe_record(number: Annotated[int, Path(ge=1, lt=2**31)], room: TheRoom) -> Response:
    """A closed shoe's record, with its seed and cut, for `baccarat verify`."""
    if not (record := room.stored.record(number)):
        raise NotFoundError(shoes.STILL_SECRET.fill(shoe=number))
    download = f'attachment; filename="shoe-{number}.txt"'
    return PlainTextResponse(record, headers={"Content-Disposition": download})
