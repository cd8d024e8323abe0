"""A table between visits. This is a stored format: a new key must be `NotRequired`."""

from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from typing import NotRequired

from typing_extensions import TypedDict

from baccarat.game.coup import Side
from baccarat.game.shoe import Shoe, prepare_shoe
from baccarat.table.expected import ExpectedCost
from baccarat.table.state import Phase, SeatState, Standing, TableState


class SavedSeatJson(TypedDict):
    number: int
    balance: str
    bought_in: str
    name: str
    owner: str
    bets: list[tuple[str, str]]
    last_bets: list[tuple[str, str]]
    ready: bool
    leaving: bool
    owed: str
    coups_bet: int
    staked: str
    commission: str
    expected_cost: str
    sitting_out: NotRequired[bool]
    to_price: NotRequired[list[tuple[str, list[str]]]]


class SavedStandingJson(TypedDict):
    owner: str
    name: str
    net: str
    coups_bet: int


class SavedTableJson(TypedDict):
    phase: Phase
    seats: list[SavedSeatJson]
    shoe_number: int
    seed: str
    cut: int | None
    coups: int
    """How many this shoe has dealt. The seed and the cut give their cards."""
    coups_dealt: int
    placed: list[tuple[int, str]]
    holders: list[tuple[Side, int]]
    face_up: list[int]
    absent: NotRequired[list[SavedSeatJson]]
    cashed_out: NotRequired[list[SavedStandingJson]]


def saved_table_json(table: TableState) -> SavedTableJson:
    return {
        "phase": table.phase,
        "seats": list(map(_saved_seat, table.seats)),
        "shoe_number": table.shoe_number,
        "seed": str(table.seed),
        "cut": table.shoe.cut if table.shoe else None,
        "coups": len(table.coups),
        "coups_dealt": table.coups_dealt,
        "placed": list(table.placed),
        "holders": list(table.holders),
        "face_up": sorted(table.face_up),
        "absent": list(map(_saved_seat, table.absent)),
        "cashed_out": list(map(saved_standing_json, table.cashed_out)),
    }


def restore_table(empty: TableState, saved: SavedTableJson) -> TableState:
    """`empty` has the settings, which never change. Only the present shoe is dealt again."""
    table = replace(
        empty,
        phase=saved["phase"],
        seats=tuple(map(_restore_seat, saved["seats"])),
        shoe_number=saved["shoe_number"],
        seed=int(saved["seed"]),
        coups_dealt=saved["coups_dealt"],
        placed=tuple((seat, bet) for seat, bet in saved["placed"]),
        holders=tuple((side, seat) for side, seat in saved["holders"]),
        face_up=frozenset(saved["face_up"]),
        absent=tuple(map(_restore_seat, saved.get("absent", ()))),
        cashed_out=tuple(map(restore_standing, saved.get("cashed_out", ()))),
    )
    if saved["cut"] is None:
        return table
    return dealt_again(table, prepare_shoe(table.rules, table.seed, saved["cut"]), saved["coups"])


def dealt_again(table: TableState, shoe: Shoe, count: int) -> TableState:
    """With so many coups out of this shoe. A shoe that has fewer refuses."""
    coups = []
    for _ in range(count):
        coup, shoe = shoe.deal()
        coups.append(coup)
    return replace(table, shoe=shoe, coups=tuple(coups))


def saved_standing_json(standing: Standing) -> SavedStandingJson:
    return {
        "owner": standing.owner,
        "name": standing.name,
        "net": str(standing.net),
        "coups_bet": standing.coups_bet,
    }


def restore_standing(saved: SavedStandingJson) -> Standing:
    return Standing(saved["owner"], saved["name"], Decimal(saved["net"]), saved["coups_bet"])


def _saved_seat(seat: SeatState) -> SavedSeatJson:
    saved: SavedSeatJson = {
        "number": seat.number,
        "balance": str(seat.balance),
        "bought_in": str(seat.bought_in),
        "name": seat.name,
        "owner": seat.owner,
        "bets": [(bet, str(stake)) for bet, stake in seat.bets],
        "last_bets": [(bet, str(stake)) for bet, stake in seat.last_bets],
        "ready": seat.ready,
        "leaving": seat.leaving,
        "owed": str(seat.owed),
        "coups_bet": seat.coups_bet,
        "staked": str(seat.staked),
        "commission": str(seat.commission),
        "expected_cost": str(seat.expected_cost.priced),
        "sitting_out": seat.sitting_out,
    }
    if to_price := seat.expected_cost.to_price:
        saved["to_price"] = [(bet, list(map(str, nets))) for bet, nets in to_price]
    return saved


def _restore_seat(saved: SavedSeatJson) -> SeatState:
    to_price = tuple((bet, tuple(map(Decimal, nets))) for bet, nets in saved.get("to_price", ()))
    return SeatState(
        number=saved["number"],
        balance=Decimal(saved["balance"]),
        bought_in=Decimal(saved["bought_in"]),
        name=saved["name"],
        owner=saved["owner"],
        bets=tuple((bet, Decimal(stake)) for bet, stake in saved["bets"]),
        last_bets=tuple((bet, Decimal(stake)) for bet, stake in saved["last_bets"]),
        ready=saved["ready"],
        leaving=saved["leaving"],
        owed=Decimal(saved["owed"]),
        coups_bet=saved["coups_bet"],
        staked=Decimal(saved["staked"]),
        commission=Decimal(saved["commission"]),
        expected_cost=ExpectedCost(Fraction(saved["expected_cost"]), to_price),
        sitting_out=saved.get("sitting_out", False),
    )
