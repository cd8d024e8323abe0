"""The shape of a rule file, checked by Pydantic, with errors that a person can act on."""

import re
from collections.abc import Callable, Collection
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationError,
    create_model,
)
from pydantic_core import ErrorDetails

from baccarat.common.errors import MalformedInputError
from baccarat.common.languages import LANGUAGES, nearest_language
from baccarat.common.sentences import Sentence, say
from baccarat.common.typed import JOINERS, is_plain
from baccarat.common.validation import BELONGS_AT_TOP, at_key, fault_in, not_a_choice, unknown_key
from baccarat.common.words import did_you_mean, quote, suggestion
from baccarat.game.document import FORMAT, LONGEST_NAME, Document, catalogue_bet, listed, tidy_label
from baccarat.game.linetests import HAS_KEYS, MOST_HAS, TESTS, Key
from baccarat.game.money import AMOUNT, parse_money
from baccarat.game.paytable import MOST_BETS, MOST_LINES, Pays, parse_pays, parse_percent
from baccarat.game.rules import MOST_DECKS, Ending
from baccarat.game.tableau import NATURAL


def _label(value: object) -> str:
    text = tidy_label(value) if isinstance(value, str) else ""
    if not (text.strip(JOINERS) and len(text) <= LONGEST_NAME and is_plain(text)):
        fault = say("bad-label", "Give plain text in quotes, of 1 to {most} characters.")
        raise MalformedInputError(fault.fill(most=LONGEST_NAME))
    return text


def _bet_name(value: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9]*(?:[-_][a-z0-9]+)*", value) or len(value) > LONGEST_NAME:
        fault = say(
            "bad-bet-name",
            "A bet's name is up to {most} small letters, digits and hyphens, "
            "such as lucky-6. Its label may be any text.",
        )
        raise MalformedInputError(fault.fill(most=LONGEST_NAME))
    return value


def _language(value: str) -> str:
    if value not in LANGUAGES:
        near = nearest_language(value[:LONGEST_NAME])
        raise MalformedInputError(
            not_a_choice(LANGUAGES, value).then(did_you_mean([near]) if near else None)
        )
    return value


def _listed(value: object) -> list[object]:
    if not (values := listed(value)):
        raise MalformedInputError(
            say("empty-test", "An empty list can never match. List a value, or leave the test out.")
        )
    return values


_T = TypeVar("_T")
_OneOrMore = Annotated[list[_T], BeforeValidator(_listed)]
_Label = Annotated[str, PlainValidator(_label)]
_Money = Annotated[Decimal, PlainValidator(lambda value: parse_money(value, AMOUNT))]
_Digit = Annotated[int, Field(ge=0, le=9)]
_DrawingTotal = Annotated[int, Field(ge=0, lt=NATURAL)]
_BankerRow = Literal["0", "1", "2", "3", "4", "5", "6", "7"]


def _typed(key: Key) -> Any:
    first, last = key.values[0], key.values[-1]
    if type(first) is int:
        return Annotated[int, Field(ge=first, le=last)]
    return bool if type(first) is bool else Literal[key.values]


def _choice(key: Key) -> Any:
    """Not a Literal, which would take true for 1."""

    def check(value: object) -> object:
        if type(value) not in (int, str) or value not in key.values:
            raise MalformedInputError(not_a_choice(key.values, value))
        return value

    return Annotated[Any, AfterValidator(check)]


def _fields(keys: dict[str, Key], kind: Callable[[Key], Any], required: str = "") -> dict[str, Any]:
    def field(key: Key) -> Any:
        value: Any = Annotated[kind(key), BeforeValidator(key.spelt)]
        return _OneOrMore[value] if key.several else value

    return {name: (field(key), ... if name == required else None) for name, key in keys.items()}


class _Section(BaseModel):
    # Built on first use, and as one schema rather than one for each class: start-up time.
    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)


def _needs_count(has: Any) -> Any:
    if has.same and not has.count:
        raise MalformedInputError(
            say("same-needs-count", "With same, say how many must share it, such as count = 2.")
        )
    return has


HasSection = create_model(
    "HasSection", __base__=_Section, **_fields(HAS_KEYS, _choice, required="in")
)
_Has = Annotated[HasSection, AfterValidator(_needs_count)]  # type: ignore[valid-type]
LineSection = create_model(
    "LineSection",
    __base__=_Section,
    **_fields(TESTS, _typed),
    has=(Annotated[_OneOrMore[_Has], Field(max_length=MOST_HAS)], []),
    pays=Annotated[Pays, PlainValidator(parse_pays)],
)


class BetSection(_Section):
    label: _Label | None = None
    labels: dict[Annotated[str, BeforeValidator(_language)], _Label] = {}
    aliases: Annotated[list[_Label], Field(max_length=10)] = []
    commission: Annotated[Fraction, PlainValidator(parse_percent)] = Fraction(0)
    minimum: _Money | None = None
    maximum: _Money | None = None
    lines: Annotated[list[LineSection], Field(min_length=1, max_length=MOST_LINES)]  # type: ignore[valid-type]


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
_FILE_KEYS = ("extends", "remove", "add")


def check_document(document: Document, inherited: Collection[str]) -> None:
    """`inherited` are the names of the bets that the document did not have to write itself."""
    _check_new_bets(inherited, document.get("bets"))
    try:
        RuleDocument.model_validate(document)
    except ValidationError as error:
        # A misspelt key also leaves the real one missing; the spelling is the cause.
        first = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        raise MalformedInputError(_sentence(first)) from None


def _check_new_bets(inherited: Collection[str], bets: object) -> None:
    """A new bet that gives no lines is most often an inherited one, misspelt, or not added."""
    for name, bet in bets.items() if isinstance(bets, dict) else ():
        if name not in inherited and isinstance(bet, dict) and "lines" not in bet:
            add = say("add-it-first", 'For the catalogue\'s, put add = ["{bet}"] at the top.')
            cure = add.fill(bet=name) if catalogue_bet(name) else suggestion(name, inherited)
            if cure and bet.keys() <= BetSection.model_fields.keys():
                fault = say("bet-without-lines", "The bet {given} is new but has no lines.")
                raise MalformedInputError(fault.fill(given=quote(name)).then(cure))


def _sentence(fault: ErrorDetails) -> Sentence:
    path = [part for part in fault["loc"] if part != "[key]"]
    if fault["type"] == "extra_forbidden":
        return _unknown_key(path[:-1], str(path[-1]))
    return fault_in(fault).at(_place(path[:-1] if fault["type"] == "missing" else path))


def _place(path: list[int | str]) -> Sentence | None:
    """Name a place in the file, as in 'bets.tie, line 2, pays'."""
    keys = [
        part if part.isprintable() else str(quote(part)) for part in path if isinstance(part, str)
    ]
    if len(path) < 4 or path[2] != "lines":
        return at_key(".".join(keys)) if keys else None
    if keys[3:]:
        place = say("at-pay-line-key", "bets.{bet}, line {line}, {key}", key=".".join(keys[3:]))
    else:
        place = say("at-pay-line", "bets.{bet}, line {line}")
    return place.fill(bet=keys[1], line=int(path[3]) + 1)


def _unknown_key(parents: list[int | str], key: str) -> Sentence:
    if not parents:
        known = [*RuleDocument.model_fields, *_FILE_KEYS]
    elif parents[0] == "bets":
        section = HasSection if len(parents) > 4 else LineSection if parents[2:] else BetSection
        known = list(section.model_fields)
    else:
        known = list(_SECTIONS[str(parents[0])].model_fields)
    return unknown_key(key, known, _home_of(key)).at(_place(parents))


def _home_of(key: str) -> Sentence | None:
    """Where a key belongs, if it is known but was written under the wrong heading."""
    if key in RuleDocument.model_fields or key in _FILE_KEYS:
        return BELONGS_AT_TOP
    for heading, section in (_SECTIONS | {"bets.NAME": BetSection}).items():
        if key in section.model_fields:
            return say("belongs-under", "It belongs in [{heading}].", heading=heading)
    if key in LineSection.model_fields:
        return say("belongs-in-lines", "It belongs in a bet's lines.")
    if key in HAS_KEYS:
        example = '{ in = "opening", rank = "9", count = 2 }'
        return say("belongs-in-has", "It belongs in a line's has = {example}.", example=example)
    return None
