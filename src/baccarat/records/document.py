"""Reading our own format from JSON, checked by Pydantic."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from baccarat.common.errors import MalformedInputError, located
from baccarat.common.sentences import say
from baccarat.common.validation import fault_in
from baccarat.game.cards import parse_cards
from baccarat.game.coup import Winner
from baccarat.game.recorded import RecordedCoup
from baccarat.records.model import AT_COUP, DETAILS, RecordedShoe
from baccarat.records.native import FORMAT, checked, read_bet
from baccarat.records.shapes import NOTED

_Total = Annotated[int, Field(ge=0, le=9)]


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
        flags = {name: getattr(self, name) for name in NOTED}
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
    marked: bool = True
    coups: list[CoupDocument] = []

    def recorded(self) -> RecordedShoe:
        coups = []
        for number, coup in enumerate(self.coups, 1):
            with located(AT_COUP.fill(coup=number)):
                coups.append(coup.recorded())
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
        # Translators: A colon and the fault follow. {key} is a place in a JSON file.
        where = say(
            "not-this-format",
            "This is not a valid record of format {known}, at {key}",
            known=FORMAT,
            key=place,
        )
        raise MalformedInputError(fault_in(fault).at(where)) from None
    return (shoe.recorded() for shoe in shoes)
