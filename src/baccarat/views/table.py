"""A table as its clients are told of it. Only `own_json` may hold a card that is face down."""

from collections.abc import Collection, Iterable
from typing import Literal

from typing_extensions import TypedDict

from baccarat.common.sentences import Sentence
from baccarat.game.cards import DECK
from baccarat.game.coup import Side
from baccarat.records.fairness import shoe_hash
from baccarat.table.events import Event
from baccarat.table.felt import show
from baccarat.table.history import PlayedShoe
from baccarat.table.seating import shown_name
from baccarat.table.state import SEATS, Phase, SeatState, Stakes, Style, TableState
from baccarat.views.coups import FeltJson, felt_json
from baccarat.views.events import (
    EventJson,
    NumberedCoupJson,
    PaidJson,
    SummaryJson,
    event_json,
    numbered_coup_json,
    summary_json,
)
from baccarat.views.history import EndedShoeJson, ended_shoe_json, last_paid_json, played_roads_json
from baccarat.views.orders import OrderName
from baccarat.views.roads import RoadsJson
from baccarat.views.rules import RulesJson, rules_json


class SetupJson(TypedDict):
    rules: RulesJson
    style: Style
    seats: int
    markers: bool
    clock: int
    buy_in: str
    name: str
    seat_held: int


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
    sitting_out: bool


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


class KeptJson(TypedDict):
    """What waits for a player whose seat went to a newcomer."""

    balance: str
    owed: str


class OwnJson(TypedDict):
    """The part of a message that differs from one client to the next."""

    you: YouJson | None
    kept: KeptJson | None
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
    paid: list[PaidJson]
    ended: EndedShoeJson | None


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
    table: TableState,
    state: StateJson,
    own: OwnJson,
    setup: SetupJson,
    played: PlayedShoe,
    ended: PlayedShoe | None,
) -> TableJson:
    """`ended` is the shoe before, for as long as its last coup is the latest."""
    tableau = table.rules.tableau
    felt = show(table.coups[-1], tableau) if table.coups else None
    if table.phase == "squeezing":
        felt = show(table.next_coup(), tableau, table.face_up)
    return {
        "type": "table",
        "state": state,
        **own,
        "setup": setup,
        "felt": felt_json(felt) if felt else None,
        "history": [numbered_coup_json(n, coup) for n, coup in enumerate(table.coups, 1)],
        "roads": played_roads_json(played),
        "results": {str(coup): str(net) for coup, net in played.nets.items()},
        "paid": [] if table.phase == "squeezing" else last_paid_json(played),
        "ended": ended_shoe_json(table, ended) if ended else None,
    }


def setup_json(table: TableState, clock: int, seat_held: int) -> SetupJson:
    return {
        "rules": rules_json(table.rules),
        "style": table.style,
        "seats": SEATS[table.style],
        "markers": table.markers,
        "clock": clock,
        "buy_in": str(table.buy_in),
        "name": table.name,
        "seat_held": seat_held,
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


def own_json(table: TableState, owner: str, legal: list[OrderName]) -> OwnJson:
    if not (seat := table.seat_of(owner)):
        kept = table.kept_for(owner)
        return {"you": None, "kept": _kept(kept) if kept else None, "legal": legal}
    held = table.held_by(seat.number)
    you: YouJson = {
        "seat": seat.number,
        "held": {str(place): str(table.next_coup().cards[place]) for place in held},
        "last_bets": _stakes(seat.last_bets),
        "broke": table.is_broke(seat),
        "summary": summary_json(seat),
    }
    return {"you": you, "kept": None, "legal": legal}


def closed_shoes_json(shoes: Iterable[tuple[int, int]]) -> ClosedShoesJson:
    return {"shoes": [{"number": number, "coups": coups} for number, coups in shoes]}


def _seat(seat: SeatState, away: bool) -> SeatJson:
    return {
        "number": seat.number,
        "name": shown_name(seat.name),
        "balance": str(seat.balance),
        "owed": str(seat.owed),
        "bets": _stakes(seat.bets),
        "ready": seat.ready,
        "away": away or seat.leaving,
        "sitting_out": seat.sitting_out,
    }


def _kept(seat: SeatState) -> KeptJson:
    return {"balance": str(seat.balance), "owed": str(seat.owed)}


def _stakes(stakes: Stakes) -> dict[str, str]:
    return {name: str(stake) for name, stake in stakes}
