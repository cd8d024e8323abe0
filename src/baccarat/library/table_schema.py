"""The shape of a program's saved table, checked by Pydantic. Only restoring one loads this."""

import re
from typing import Annotated

from pydantic import AfterValidator, ConfigDict, Field, TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.common.validation import first_fault
from baccarat.game.paytable import MOST_BETS
from baccarat.game.shoe import SEED_BITS
from baccarat.library.arguments import refuse
from baccarat.library.table_arguments import player_name
from baccarat.table.state import SEATS

_MOST_SEATS = max(SEATS.values())


def _money(text: str) -> str:
    """Unlike a stake, a balance may be nothing, or more than the largest amount."""
    if not re.fullmatch(r"[0-9]{1,40}\.[0-9]{2}", text):
        raise refuse(say("not-saved-money", 'This should be money like "9.50", not {given}.'), text)
    return text


def _seed(text: str) -> str:
    if not re.fullmatch(r"[0-9]{1,100}", text) or int(text) >> SEED_BITS:
        # Not quoted: a message may be shown to players, and most of a seed is too much.
        fault = say("not-saved-seed", "This should be the digits of a number below 2^{bits}.")
        raise MalformedInputError(fault.fill(bits=SEED_BITS))
    return text


_Money = Annotated[str, AfterValidator(_money)]
_exactly = with_config(ConfigDict(strict=True, extra="forbid"))


@_exactly
class StakeJson(TypedDict):
    bet: str
    stake: _Money


@_exactly
class PlayerJson(TypedDict):
    name: Annotated[str, AfterValidator(player_name)]
    seat: Annotated[int, Field(ge=1, le=_MOST_SEATS)]
    balance: _Money
    owed: _Money
    bought_in: _Money
    bets: Annotated[list[StakeJson], Field(max_length=MOST_BETS)]


@_exactly
class ShoeInPlayJson(TypedDict):
    number: Annotated[int, Field(ge=1, lt=2**53)]
    seed: Annotated[str, AfterValidator(_seed)]
    coups: Annotated[int, Field(ge=0)]
    """How many it has dealt. The seed gives their cards, as the dealer cuts in the middle."""


@_exactly
class WholeTableJson(TypedDict):
    format: str
    version: Annotated[int, Field(ge=1)]
    seats: int
    markers: bool
    buy_in: _Money
    seeded: bool
    """Whether this shoe's seed gives the next one's."""
    shoe: ShoeInPlayJson
    players: Annotated[list[PlayerJson], Field(max_length=_MOST_SEATS)]
    rules: str


_WHOLE_TABLE = TypeAdapter(WholeTableJson)


def check_table(data: object) -> WholeTableJson:
    try:
        return _WHOLE_TABLE.validate_python(data)
    except ValidationError as error:
        raise MalformedInputError(first_fault(error.errors())) from None
