"""A table's shoes, looked back on. Only settled coups are here."""

from decimal import Decimal
from typing import NotRequired

from typing_extensions import TypedDict

from baccarat.game.money import ZERO
from baccarat.game.ruletext import shortest_text
from baccarat.game.settlement import Settlement, record_settled
from baccarat.odds.unpriced import UnpricedError
from baccarat.records.model import RecordedShoe
from baccarat.records.shapes import RecordedShoeJson, recorded_shoe_json
from baccarat.roads.bonuses import bonuses_won
from baccarat.roads.layout import lay_out
from baccarat.table.felt import show
from baccarat.table.history import PlayedShoe
from baccarat.table.state import TableState
from baccarat.views.coups import FeltJson, felt_json
from baccarat.views.events import (
    NumberedCoupJson,
    PaidJson,
    StandingJson,
    numbered_coup_json,
    paid_json,
    standings_json,
)
from baccarat.views.roads import RoadsJson, roads_json


class PlayedCoupJson(NumberedCoupJson):
    paid: list[PaidJson]


class ShoeSummaryJson(TypedDict):
    """Of your bets in this shoe alone."""

    coups_bet: int
    staked: str
    commission: str
    net: str
    expected_net: str | None
    no_expected: NotRequired[str]
    """Why there can be none. Without this, a null is only put off."""


class PointJson(TypedDict):
    coup: int
    balance: str
    expected: str | None


class ShoeHistoryJson(TypedDict):
    number: int
    closed: bool
    coups: list[PlayedCoupJson]
    roads: RoadsJson
    summary: ShoeSummaryJson
    course: list[PointJson]
    standings: list[StandingJson]
    card: RecordedShoeJson


class EndedShoeJson(TypedDict):
    """How a shoe ended: its last coup, what that paid you, its roads and the standings."""

    number: int
    felt: FeltJson
    paid: list[PaidJson]
    roads: RoadsJson
    standings: list[StandingJson]


def shoe_history_json(
    table: TableState, played: PlayedShoe, opening: Decimal, quick: bool
) -> ShoeHistoryJson:
    """`opening` is the balance as the shoe began. If `quick`, no bet on cards is priced."""
    coups = [(n, coup, played.paid(n)) for n, coup in enumerate(played.coups, 1)]
    settled = [settlement for _, _, paid in coups for settlement, _ in paid]
    noted = (record_settled(coup, (each for each, _ in paid)) for _, coup, paid in coups)
    card = RecordedShoe(tuple(noted), date=played.closed_on or "", rules=shortest_text(table.rules))
    summary = _summary(played, settled, quick)
    course = played.course(opening, priced=summary["expected_net"] is not None)
    return {
        "number": played.number,
        "closed": played.closed_on is not None,
        "coups": [
            {**numbered_coup_json(n, coup), "paid": [paid_json(*each) for each in paid]}
            for n, coup, paid in coups
        ],
        "roads": played_roads_json(played),
        "summary": summary,
        "course": [
            {"coup": coup, "balance": str(balance), "expected": None if mean is None else str(mean)}
            for coup, balance, mean in course
        ],
        "standings": standings_json(table, played.standings),
        "card": recorded_shoe_json(card),
    }


def ended_shoe_json(table: TableState, played: PlayedShoe) -> EndedShoeJson:
    return {
        "number": played.number,
        "felt": felt_json(show(played.coups[-1], played.rules.tableau)),
        "paid": last_paid_json(played),
        "roads": played_roads_json(played),
        "standings": standings_json(table, played.standings),
    }


def last_paid_json(played: PlayedShoe) -> list[PaidJson]:
    return [paid_json(*each) for each in played.paid(len(played.coups))]


def played_roads_json(played: PlayedShoe) -> RoadsJson:
    return roads_json(lay_out(played.coups), bonuses_won(played.rules, played.coups))


def _summary(played: PlayedShoe, settled: list[Settlement], quick: bool) -> ShoeSummaryJson:
    summary: ShoeSummaryJson = {
        "coups_bet": len(played.nets),
        "staked": str(sum((each.stake for each in settled), ZERO)),
        "commission": str(sum((each.commission for each in settled), ZERO)),
        "net": str(sum((each.net for each in settled), ZERO)),
        "expected_net": None,
    }
    if not (quick and played.slow_to_price):
        try:
            summary["expected_net"] = str(played.expected_net())
        except UnpricedError as why:
            summary["no_expected"] = str(why)
    return summary
