"""A table as its clients are told of it. Only `own_json` may hold a card that is face down."""

from collections.abc import Collection, Iterable, Mapping
from decimal import Decimal
from typing import Literal

from typing_extensions import TypedDict

from baccarat.common.sentences import Sentence
from baccarat.game.cards import DECK
from baccarat.game.coup import Side
from baccarat.records.fairness import shoe_hash
from baccarat.roads.layout import lay_out
from baccarat.table.events import Event
from baccarat.table.felt import show
from baccarat.table.state import SEATS, Phase, SeatState, Stakes, Style, TableState
from baccarat.views.coups import FeltJson, felt_json
from baccarat.views.events import (
    EventJson,
    NumberedCoupJson,
    SummaryJson,
    event_json,
    numbered_coup_json,
    summary_json,
)
from baccarat.views.orders import OrderName
from baccarat.views.roads import RoadsJson, roads_json
from baccarat.views.rules import RulesJson, rules_json


class SetupJson(TypedDict):
    rules: RulesJson
    style: Style
    seats: int
    markers: bool
    clock: int
    buy_in: str


class InHandJson(TypedDict):
    side: Side
    seat: int | None
    places: list[int]


class ShoeJson(TypedDict):
    number: int
    hash: str
    cut: int | None
    coups: int
    cards_left: int
    last_coup: bool


class SeatJson(TypedDict):
    number: int
    name: str
    balance: str
    owed: str
    bets: dict[str, str]
    ready: bool
    away: bool


class ClockJson(TypedDict):
    seconds: float


class StateJson(TypedDict):
    phase: Phase
    round: int
    turn: InHandJson | None
    shoe: ShoeJson
    seats: list[SeatJson]
    clock: ClockJson | None
    paused: str | None
    spectators: int


class YouJson(TypedDict):
    seat: int
    held: dict[str, str]
    last_bets: dict[str, str]
    broke: bool
    summary: SummaryJson


class OwnJson(TypedDict):
    """The part of a message that differs from one client to the next."""

    you: YouJson | None
    legal: list[OrderName]


class TableJson(OwnJson):
    """What a client is sent once, and keeps up to date from events."""

    type: Literal["table"]
    state: StateJson
    setup: SetupJson
    felt: FeltJson | None
    history: list[NumberedCoupJson]
    roads: RoadsJson
    results: dict[str, str]


class NewsJson(TypedDict):
    """The part of an update that all clients share."""

    type: Literal["update"]
    state: StateJson
    events: list[EventJson]


class UpdateJson(NewsJson, OwnJson):
    pass


class ClosedShoeJson(TypedDict):
    number: int
    coups: int


class ClosedShoesJson(TypedDict):
    shoes: list[ClosedShoeJson]


def table_json(
    table: TableState, state: StateJson, own: OwnJson, clock: int, results: Mapping[int, Decimal]
) -> TableJson:
    tableau = table.rules.tableau
    felt = show(table.coups[-1], tableau) if table.coups else None
    if table.phase == "squeezing":
        felt = show(table.next_coup(), tableau, table.face_up)
    return {
        "type": "table",
        "state": state,
        **own,
        "setup": {
            "rules": rules_json(table.rules),
            "style": table.style,
            "seats": SEATS[table.style],
            "markers": table.markers,
            "clock": clock,
            "buy_in": str(table.buy_in),
        },
        "felt": felt_json(felt) if felt else None,
        "history": [numbered_coup_json(n, coup) for n, coup in enumerate(table.coups, 1)],
        "roads": roads_json(lay_out(table.coups)),
        "results": {str(coup): str(net) for coup, net in results.items()},
    }


def news_json(state: StateJson, before: TableState, happened: Iterable[Event]) -> NewsJson:
    return {"type": "update", "state": state, "events": [event_json(before, e) for e in happened]}


def state_json(
    table: TableState,
    rules: str,
    present: Collection[str],
    seconds_left: float | None,
    paused: Sentence | None,
) -> StateJson:
    """`rules` is the table's stored text, which its shoes' hashes are made from."""
    shoe = table.shoe
    cards_left = shoe.cards_left if shoe else table.rules.decks * len(DECK)
    turn: InHandJson | None = None
    if table.phase == "squeezing":
        side, places = table.in_hand()
        turn = {"side": side, "seat": table.holder(side), "places": list(places)}
        cards_left -= show(table.next_coup(), table.rules.tableau, table.face_up).dealt
    return {
        "phase": table.phase,
        "round": table.coups_dealt,
        "turn": turn,
        "shoe": {
            "number": table.shoe_number,
            "hash": shoe_hash(table.seed, table.rules.decks, rules),
            "cut": shoe.cut if shoe else None,
            "coups": len(table.coups),
            "cards_left": cards_left,
            "last_coup": bool(shoe and shoe.coups_to_come),
        },
        "seats": [_seat(seat, away=seat.owner not in present) for seat in table.seats],
        "clock": None if seconds_left is None else {"seconds": round(seconds_left, 1)},
        "paused": str(paused) if paused else None,
        "spectators": len({*present} - {seat.owner for seat in table.seats}),
    }


def own_json(table: TableState, seat: SeatState | None, legal: list[OrderName]) -> OwnJson:
    if seat is None:
        return {"you": None, "legal": legal}
    held = table.held_by(seat.number)
    you: YouJson = {
        "seat": seat.number,
        "held": {str(place): str(table.next_coup().cards[place]) for place in held},
        "last_bets": _stakes(seat.last_bets),
        "broke": table.is_broke(seat),
        "summary": summary_json(seat),
    }
    return {"you": you, "legal": legal}


def closed_shoes_json(shoes: Iterable[tuple[int, int]]) -> ClosedShoesJson:
    return {"shoes": [{"number": number, "coups": coups} for number, coups in shoes]}


def _seat(seat: SeatState, away: bool) -> SeatJson:
    return {
        "number": seat.number,
        "name": seat.name,
        "balance": str(seat.balance),
        "owed": str(seat.owed),
        "bets": _stakes(seat.bets),
        "ready": seat.ready,
        "away": away or seat.leaving,
    }


def _stakes(stakes: Stakes) -> dict[str, str]:
    return {name: str(stake) for name, stake in stakes}
