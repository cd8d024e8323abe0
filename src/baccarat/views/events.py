"""What happened at a table, as everyone is told of it."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from baccarat.game.coup import Coup
from baccarat.game.settlement import Settlement
from baccarat.roads.bonuses import bonuses_won
from baccarat.roads.layout import lay_out
from baccarat.table import events
from baccarat.table.felt import show
from baccarat.table.narration import announce
from baccarat.table.seating import shown_name
from baccarat.table.state import SeatState, Standing, TableState
from baccarat.views.coups import (
    CoupJson,
    FeltJson,
    SettlementJson,
    coup_json,
    felt_json,
    settlement_json,
)
from baccarat.views.expected import ToPriceJson, to_price_json
from baccarat.views.roads import NewestMarksJson, newest_marks_json
from baccarat.views.sentences import SentenceJson, sentence_json


class NumberedCoupJson(CoupJson):
    number: int


class SummaryJson(TypedDict):
    coups_bet: int
    bought_in: str
    staked: str
    commission: str
    net: str
    expected_net: str | None
    to_price: NotRequired[ToPriceJson]
    """After a bet on cards. The table's `expected` route turns it into the `expected_net`."""


class PaidJson(SettlementJson):
    marked: str


class StandingJson(TypedDict):
    """`seat` is null for a player who has none now."""

    name: str
    seat: int | None
    net: str
    coups_bet: int


class _Announced(TypedDict):
    text: str | None
    sentence: SentenceJson | None


class SeatMoneyEventJson(_Announced):
    type: Literal["bought-in", "markers"]
    seat: int
    amount: str


class ShoeOpenedEventJson(_Announced):
    type: Literal["shoe-opened"]
    number: int
    burn_card: str | None
    burned: int


class FeltEventJson(_Announced):
    type: Literal["felt"]
    felt: FeltJson


class CoupEventJson(_Announced):
    type: Literal["coup"]
    coup: NumberedCoupJson
    marks: NewestMarksJson


class SettledEventJson(_Announced, PaidJson):
    type: Literal["settled"]
    seat: int


class CutCardEventJson(_Announced):
    type: Literal["cut-card"]
    one_more: bool


class ShoeClosedEventJson(_Announced):
    type: Literal["shoe-closed"]
    number: int
    standings: list[StandingJson]


class LeftEventJson(_Announced):
    type: Literal["left"]
    seat: int
    summary: SummaryJson


class SeatEventJson(_Announced):
    type: Literal["sat-out", "seat-given-up"]
    seat: int


EventJson = (
    SeatMoneyEventJson
    | ShoeOpenedEventJson
    | FeltEventJson
    | CoupEventJson
    | SettledEventJson
    | CutCardEventJson
    | ShoeClosedEventJson
    | LeftEventJson
    | SeatEventJson
)


def event_json(before: TableState, event: events.Event) -> EventJson:
    said: _Announced = {"text": None, "sentence": None}
    if sentence := announce(event, before.rules):
        told = sentence_json(sentence)
        said = {"text": told["text"], "sentence": told}
    match event:
        case events.BoughtIn(seat, amount):
            return {"type": "bought-in", "seat": seat, "amount": str(amount), **said}
        case events.ShoeOpened(number, card, burned):
            return {
                "type": "shoe-opened",
                "number": number,
                "burn_card": str(card) if card else None,
                "burned": burned,
                **said,
            }
        case events.CardsMoved(coup, face_up):
            felt = felt_json(show(coup, before.rules.tableau, face_up))
            return {"type": "felt", "felt": felt, **said}
        case events.CoupDealt(number, coup):
            coups = *before.coups, coup
            marks = newest_marks_json(lay_out(coups), bonuses_won(before.rules, coups))
            dealt = numbered_coup_json(number, coup)
            return {"type": "coup", "coup": dealt, "marks": marks, **said}
        case events.Settled(seat, settlement, marked):
            return {"type": "settled", "seat": seat, **paid_json(settlement, marked), **said}
        case events.CutCardShown(one_more):
            return {"type": "cut-card", "one_more": one_more, **said}
        case events.ShoeClosed(number):  # its shoe holds the seed, which only the download gives
            standings = standings_json(before, event.standings)
            return {"type": "shoe-closed", "number": number, "standings": standings, **said}
        case events.MarkersCollected(seat, amount):
            return {"type": "markers", "seat": seat, "amount": str(amount), **said}
        case events.Left(left):
            return {"type": "left", "seat": left.number, "summary": summary_json(left), **said}
        case events.SatOut(seat):
            return {"type": "sat-out", "seat": seat, **said}
        case events.SeatGivenUp(seat):
            return {"type": "seat-given-up", "seat": seat, **said}


def paid_json(settlement: Settlement, marked: Decimal) -> PaidJson:
    return {**settlement_json(settlement), "marked": str(marked)}


def standings_json(table: TableState, standings: Iterable[Standing]) -> list[StandingJson]:
    seats = {seat.owner: seat.number for seat in table.seats}
    return [
        {
            "name": shown_name(each.name),
            "seat": seats.get(each.owner),
            "net": str(each.net),
            "coups_bet": each.coups_bet,
        }
        for each in standings
    ]


def numbered_coup_json(number: int, coup: Coup) -> NumberedCoupJson:
    return {"number": number, **coup_json(coup)}


def summary_json(seat: SeatState) -> SummaryJson:
    expected = seat.expected_cost.known_net
    summary: SummaryJson = {
        "coups_bet": seat.coups_bet,
        "bought_in": str(seat.bought_in),
        "staked": str(seat.staked),
        "commission": str(seat.commission),
        "net": str(seat.net),
        "expected_net": None if expected is None else str(expected),
    }
    if expected is None:
        summary["to_price"] = to_price_json(seat.expected_cost)
    return summary
