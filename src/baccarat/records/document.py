"""Our own format as JSON."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from baccarat.game.cards import parse_cards
from baccarat.game.coup import Winner
from baccarat.game.errors import MalformedInputError
from baccarat.records.model import DETAILS, RecordedCoup, RecordedShoe
from baccarat.records.native import FORMAT, checked, read_bet

FORMAT_NAME = "baccarat record"

_Total = Annotated[int, Field(ge=0, le=9)]
_FLAGS = ("player_total", "banker_total", "player_pair", "banker_pair", "natural")


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid")


class BetDocument(_Part):
    bet: str
    stake: str
    net: str | None = None


class CoupDocument(_Part):
    winner: Winner | None = None
    player: list[str] = []
    banker: list[str] = []
    player_total: _Total | None = None
    banker_total: _Total | None = None
    player_pair: bool | None = None
    banker_pair: bool | None = None
    natural: bool | None = None
    bets: list[BetDocument] = []

    def recorded(self) -> RecordedCoup:
        bets = tuple(read_bet(bet.bet, bet.stake, bet.net) for bet in self.bets)
        hands = parse_cards(self.player), parse_cards(self.banker)
        flags = {name: getattr(self, name) for name in _FLAGS}
        return checked(RecordedCoup(self.winner, *hands, **flags, bets=bets))


class ShoeDocument(_Part):
    name: str = ""
    date: str = ""
    place: str = ""
    notes: str = ""
    rules: str = ""
    hash: str = ""
    decks: Annotated[int, Field(ge=0)] | None = None
    seed: Annotated[str, Field(pattern=r"^[0-9]{1,80}$")] | None = None
    cut: Annotated[int, Field(ge=0)] | None = None
    coups: list[CoupDocument] = []

    def recorded(self) -> RecordedShoe:
        coups = []
        for number, coup in enumerate(self.coups, 1):
            try:
                coups.append(coup.recorded())
            except MalformedInputError as error:
                raise MalformedInputError(f"Coup {number}: {error}") from None
        details = {name: getattr(self, name) for name in DETAILS if name != "seed"}
        for name in ("name", "date", "place", "rules", "hash"):  # each takes one line of a record
            details[name] = " ".join(details[name].splitlines())
        details["notes"] = "\n".join(self.notes.splitlines())
        return RecordedShoe(
            tuple(coups), seed=None if self.seed is None else int(self.seed), **details
        )


class _RecordDocument(_Part):
    format: str
    version: Literal[1]
    shoes: list[ShoeDocument]


def read_document(value: object) -> Iterator[RecordedShoe]:
    try:
        shoes = _RecordDocument.model_validate(value).shoes
    except ValidationError as error:
        fault = error.errors()[0]
        place = " ".join(str(part + 1 if isinstance(part, int) else part) for part in fault["loc"])
        raise MalformedInputError(
            f"This is not format {FORMAT}, at {place}: {fault['msg']}."
        ) from None
    return (shoe.recorded() for shoe in shoes)


def details_document(shoe: RecordedShoe) -> dict[str, Any]:
    details = {name: value for name in DETAILS if (value := getattr(shoe, name)) not in (None, "")}
    return details | ({} if shoe.seed is None else {"seed": str(shoe.seed)})


def coup_document(coup: RecordedCoup) -> dict[str, Any]:
    """Only what is recorded."""
    fields = coup._asdict() | {
        "player": list(map(str, coup.player)),
        "banker": list(map(str, coup.banker)),
        "bets": [
            {k: str(v) for k, v in bet._asdict().items() if v is not None} for bet in coup.bets
        ],
    }
    return {name: value for name, value in fields.items() if value not in (None, [])}


def shoe_document(shoe: RecordedShoe) -> dict[str, Any]:
    return details_document(shoe) | {"coups": list(map(coup_document, shoe.coups))}
