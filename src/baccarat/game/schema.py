"""The shape of a rule file, checked by Pydantic, with errors that a person can act on."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator, ValidationError
from pydantic_core import ErrorDetails

from baccarat.game.coup import Winner
from baccarat.game.errors import MalformedInputError
from baccarat.game.facts import PairKind
from baccarat.game.money import parse_money
from baccarat.game.paytable import Pays
from baccarat.game.rules import MOST_DECKS, Ending
from baccarat.game.tableau import NATURAL
from baccarat.game.words import quote, series, suggestion

FORMAT = 1
MOST_BETS = 40
MOST_LINES = 100
LONGEST_NAME = 40
HIGHEST_PAYS = 1_000_000

_NUMBER = r"([0-9]{1,12}(?:\.[0-9]{1,4})?|\.[0-9]{1,4})"


def _pays(value: object) -> Pays:
    text = value.strip().lower() if isinstance(value, str) else ""
    if text == "push":
        return "push"
    if text == "lose":
        return "lose"
    match = re.fullmatch(rf"{_NUMBER}\s*(?::|to)\s*{_NUMBER}", text)
    if not match:
        raise ValueError(
            f'{quote(value)} is not a payout. Write it like "9:1" or "0.5:1", or "push" or "lose".'
        )
    win, stake = map(Fraction, match.groups())
    if not 0 < win <= stake * HIGHEST_PAYS or max((win / stake).as_integer_ratio()) >= 10**12:
        raise ValueError(f"A payout is above 0:1 and at most {HIGHEST_PAYS}:1, not {quote(value)}.")
    return win / stake


def _share(value: object) -> Fraction:
    text = "0%" if value in (0, "0") else value.strip() if isinstance(value, str) else ""
    match = re.fullmatch(rf"{_NUMBER}\s*%", text)
    if not match or Fraction(match[1]) >= 100:
        raise ValueError(f'{quote(value)} is not a percentage below 100. Write it like "5%".')
    return Fraction(match[1]) / 100


def _label(value: object) -> str:
    text = " ".join(value.split()) if isinstance(value, str) else ""
    joined = text.replace("\u200d", "")  # the joiner of emoji and of some scripts
    if not (joined and len(text) <= LONGEST_NAME and joined.isprintable()):
        raise ValueError(f"Give plain text in quotes, of 1 to {LONGEST_NAME} characters.")
    return text


def _bet_name(value: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9]*(?:[-_][a-z0-9]+)*", value) or len(value) > LONGEST_NAME:
        raise ValueError(
            f"A bet's name is up to {LONGEST_NAME} small letters, digits and hyphens, "
            "such as lucky-6. Its label may be any text."
        )
    return value


def _listed(value: object) -> list[object]:
    values = value if isinstance(value, list) else [value]
    if not values:
        raise ValueError("An empty list can never match. List a value, or leave the test out.")
    return [item.lower() if isinstance(item, str) else item for item in values]


_T = TypeVar("_T")
_OneOrMore = Annotated[list[_T], BeforeValidator(_listed)]
_Label = Annotated[str, PlainValidator(_label)]
_Money = Annotated[Decimal, PlainValidator(lambda value: parse_money(value, "amount"))]
_Digit = Annotated[int, Field(ge=0, le=9)]
_DrawingTotal = Annotated[int, Field(ge=0, lt=NATURAL)]
_HandSize = Annotated[int, Field(ge=2, le=3)]
_BankerRow = Literal["0", "1", "2", "3", "4", "5", "6", "7"]


class _Section(BaseModel):
    # Built on first use, and as one schema rather than one for each class: start-up time.
    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)


class LineSection(_Section):
    winner: _OneOrMore[Winner] = []
    player_total: _OneOrMore[_Digit] = []
    banker_total: _OneOrMore[_Digit] = []
    margin: _OneOrMore[_Digit] = []
    player_cards: _OneOrMore[_HandSize] = []
    banker_cards: _OneOrMore[_HandSize] = []
    cards: _OneOrMore[Annotated[int, Field(ge=4, le=6)]] = []
    natural: _OneOrMore[bool] = []
    player_pair: _OneOrMore[PairKind] = []
    banker_pair: _OneOrMore[PairKind] = []
    pairs_match: _OneOrMore[bool] = []
    pays: Annotated[Pays, PlainValidator(_pays)]


class BetSection(_Section):
    label: _Label | None = None
    aliases: Annotated[list[_Label], Field(max_length=10)] = []
    commission: Annotated[Fraction, PlainValidator(_share)] = Fraction(0)
    minimum: _Money | None = None
    maximum: _Money | None = None
    lines: Annotated[list[LineSection], Field(min_length=1, max_length=MOST_LINES)]


class ShoeSection(_Section):
    burn: bool
    cut_card: Annotated[int, Field(ge=0, le=1000)]
    ending: Ending


class LimitsSection(_Section):
    minimum: _Money
    maximum: _Money


class RoundingSection(_Section):
    commission_up_to: _Money
    payout_down_to: _Money


class TableauSection(_Section):
    player_draws_on: list[_DrawingTotal]
    banker_draws_on: list[_DrawingTotal]
    banker_draws_against: Annotated[dict[_BankerRow, list[_Digit]], Field(min_length=NATURAL)]


class RuleDocument(_Section):
    """A whole rule set: a file, merged with everything that it inherits."""

    format: int = FORMAT
    name: _Label
    decks: Annotated[int, Field(ge=1, le=MOST_DECKS)]
    shoe: ShoeSection
    limits: LimitsSection
    rounding: RoundingSection
    tableau: TableauSection
    bets: Annotated[
        dict[Annotated[str, BeforeValidator(_bet_name)], BetSection],
        Field(min_length=1, max_length=MOST_BETS),
    ]


_SECTIONS: dict[str, type[_Section]] = {
    "shoe": ShoeSection,
    "limits": LimitsSection,
    "rounding": RoundingSection,
    "tableau": TableauSection,
}
_FILE_KEYS = ("extends", "remove")


def check_document(document: dict[str, Any]) -> RuleDocument:
    try:
        return RuleDocument.model_validate(document)
    except ValidationError as error:
        # A misspelt key also leaves the real one missing; the spelling is the cause.
        first = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        raise MalformedInputError(_message(first)) from None


def _message(fault: ErrorDetails) -> str:
    path = [part for part in fault["loc"] if part != "[key]"]
    if fault["type"] == "extra_forbidden":
        return _unknown_key(path)
    if fault["type"] == "missing":
        return f"{_place(path[:-1])}{path[-1]!r} is missing."
    if fault["type"] == "value_error":
        return f"{_place(path)}{fault['ctx']['error']}"
    if fault["type"] in ("model_type", "dict_type"):
        return f"{_place(path)}This should be a table of keys, not {quote(fault['input'])}."
    text = fault["msg"].replace("Input", "This").replace("Dictionary", "This table")
    if fault["type"] in ("too_long", "too_short"):
        return f"{_place(path)}{text.replace(' after validation', '')}."
    given = fault["input"]
    shown = f"the text {quote(given)}" if isinstance(given, str) else quote(given).strip("'")
    return f"{_place(path)}{text}, not {shown}."


def _place(path: list[int | str]) -> str:
    """Name a place in the file, as in 'bets.tie, line 2, pays: '."""
    keys = [part if part.isprintable() else quote(part) for part in path if isinstance(part, str)]
    if len(path) > 3 and path[2] == "lines":
        return ", ".join([".".join(keys[:2]), f"line {int(path[3]) + 1}", *keys[3:]]) + ": "
    return ".".join(keys) + ": " if keys else ""


def _unknown_key(path: list[int | str]) -> str:
    *parents, key = path
    if not parents:
        known = [*RuleDocument.model_fields, *_FILE_KEYS]
    elif parents[0] == "bets":
        known = list((LineSection if len(parents) > 2 else BetSection).model_fields)
    else:
        known = list(_SECTIONS[str(parents[0])].model_fields)
    cure = _home_of(str(key)) or suggestion(str(key), known)
    cure = cure or f" The keys here are {series(known)}."
    return f"{_place(parents)}Unknown key {quote(key)}.{cure}"


def _home_of(key: str) -> str:
    """Where a key belongs, if it is known but was written under the wrong heading."""
    if key in RuleDocument.model_fields or key in _FILE_KEYS:
        return " It belongs at the top of the file, above the first [heading]."
    homes = {f"[{name}]": section for name, section in _SECTIONS.items()}
    homes |= {"[bets.NAME]": BetSection, "a bet's lines": LineSection}
    return next((f" It belongs in {h}." for h, s in homes.items() if key in s.model_fields), "")
