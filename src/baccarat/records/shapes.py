"""Our own format as JSON, for writing. The score card stores these shapes too."""

from typing import NotRequired, cast

from typing_extensions import TypedDict

from baccarat.game.coup import Winner
from baccarat.game.recorded import RecordedBet, RecordedCoup
from baccarat.records.model import RecordedShoe

FORMAT_NAME = "baccarat record"
NOTED = ("player_total", "banker_total", "player_pair", "banker_pair", "natural")


class RecordedBetJson(TypedDict):
    bet: str
    stake: str
    net: NotRequired[str]


class RecordedCoupJson(TypedDict, total=False):
    """Only what is recorded."""

    winner: Winner
    player: list[str]
    banker: list[str]
    player_total: int
    banker_total: int
    player_pair: bool
    banker_pair: bool
    natural: bool
    bets: list[RecordedBetJson]


class DetailsJson(TypedDict, total=False):
    name: str
    date: str
    place: str
    notes: str
    rules: str
    hash: str
    decks: int
    seed: str
    cut: int
    marked: bool


class RecordedShoeJson(DetailsJson):
    coups: list[RecordedCoupJson]


class RecordJson(TypedDict):
    """A whole file, which `write_json` gives a piece at a time."""

    format: str
    version: int
    shoes: list[RecordedShoeJson]


def details_json(shoe: RecordedShoe) -> DetailsJson:
    details = {key: getattr(shoe, key) for key in DetailsJson.__annotations__}
    details["seed"] = None if shoe.seed is None else str(shoe.seed)
    details["marked"] = None if shoe.marked else False
    return cast(DetailsJson, {key: v for key, v in details.items() if v not in (None, "")})


def recorded_coup_json(coup: RecordedCoup) -> RecordedCoupJson:
    fields = {
        "winner": coup.winner,
        "player": list(map(str, coup.player)),
        "banker": list(map(str, coup.banker)),
        **{key: getattr(coup, key) for key in NOTED},
        "bets": list(map(_bet, coup.bets)),
    }
    return cast(RecordedCoupJson, {key: v for key, v in fields.items() if v not in (None, [])})


def recorded_shoe_json(shoe: RecordedShoe) -> RecordedShoeJson:
    return {**details_json(shoe), "coups": list(map(recorded_coup_json, shoe.coups))}


def _bet(bet: RecordedBet) -> RecordedBetJson:
    noted: RecordedBetJson = {"bet": bet.bet, "stake": str(bet.stake)}
    return noted if bet.net is None else {**noted, "net": str(bet.net)}
