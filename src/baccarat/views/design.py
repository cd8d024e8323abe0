"""The odds page: its designer's form, a design as typed and as checked, and a shoe's odds."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NotRequired

from typing_extensions import TypedDict

from baccarat.common.sentences import Sentence
from baccarat.game.coup import Side, Winner
from baccarat.game.document import LONGEST_NAME
from baccarat.game.labels import label_of
from baccarat.game.paytable import Bet, looks_at_cards
from baccarat.game.rules import MOST_DECKS, RuleSet
from baccarat.odds.prices import BetOdds
from baccarat.table.felt import PartCoup
from baccarat.views.coups import FeltJson, felt_json
from baccarat.views.odds import BetOddsJson, bet_odds_json
from baccarat.views.rules import PayLineJson, pay_lines_json


class TypedLine(TypedDict):
    tests: list[tuple[str, str]]
    """Each test's name, and its values as they were typed."""
    has: NotRequired[list[dict[str, str]]]
    pays: str


class TypedBet(TypedDict):
    """Browsers keep these, so fields are only added."""

    label: str
    lines: list[TypedLine]
    name: NotRequired[str]
    labels: NotRequired[dict[str, str]]
    """By language, as in a rule file."""
    carried: NotRequired[dict[str, str | list[str]]]
    """Keys of a rule file's bet for which the form has no field."""


class ChoiceJson(TypedDict):
    value: str
    label: str


class FieldJson(TypedDict):
    name: str
    label: str
    hint: str
    choices: list[ChoiceJson]
    """If it takes one of these, and not typed values."""
    words: dict[str, str]
    """How the page shows each English word that the field may hold."""


class CopyJson(TypedDict):
    name: str
    """Of the catalogue's bet. The rest is its copy, which is the same in every language."""
    label: str
    labels: dict[str, str]
    lines: list[TypedLine]


class FormJson(TypedDict):
    tests: list[FieldJson]
    has: list[FieldJson]
    payout_words: dict[str, str]
    copies: list[CopyJson]
    most_decks: int
    longest_label: int


class FieldFaultJson(TypedDict):
    place: str
    text: str


class CheckedBetJson(TypedDict):
    faults: list[FieldFaultJson]
    valid: bool
    """Whether its lines can be priced."""
    slow: bool
    lines: list[PayLineJson]
    """In words, which a bet has even if it is too complex to price."""
    carried: str | None


class CheckedJson(TypedDict):
    bets: list[CheckedBetJson]
    carried: str | None
    fault: str | None
    """Why there is no rule file."""
    rule_file: str | None
    file_name: str


class CarriedFileJson(TypedDict):
    name: str
    text: str


class LoadedJson(TypedDict):
    rules: str
    file: CarriedFileJson | None
    """What the form cannot edit, in place of `rules`."""
    decks: int
    add: list[str]
    bets: list[TypedBet]


class QuickBetJson(TypedDict):
    name: str
    label: str
    odds: BetOddsJson | None
    """None for a bet that looks at cards, which is asked about by itself."""


class ShoeOddsJson(TypedDict):
    cards_left: int
    felt: FeltJson
    next: Side | None
    used: int
    chances: list[dict[Winner, float]]
    """Before the coup's first card, and after each."""
    bets: list[QuickBetJson]


def typed_line_json(
    tests: list[tuple[str, str]], has: list[dict[str, str]], pays: str
) -> TypedLine:
    line: TypedLine = {"tests": tests, "pays": pays}
    if has:
        line["has"] = has
    return line


def typed_bet_json(
    bet: Bet, lines: list[TypedLine], name: str | None, carried: dict[str, str | list[str]]
) -> TypedBet:
    typed: TypedBet = {"label": bet.label, "lines": lines}
    if name:
        typed["name"] = name
    if bet.labels:
        typed["labels"] = dict(bet.labels)
    if carried:
        typed["carried"] = carried
    return typed


def field_json(
    name: str, label: Sentence, hint: str, choices: Mapping[str, Sentence], words: dict[str, str]
) -> FieldJson:
    return {
        "name": name,
        "label": str(label),
        "hint": hint,
        "choices": [
            {"value": value, "label": str(each.capitalised())} for value, each in choices.items()
        ],
        "words": words,
    }


def copy_json(name: str, label: str, labels: dict[str, str], lines: list[TypedLine]) -> CopyJson:
    return {"name": name, "label": label, "labels": labels, "lines": lines}


def form_json(
    tests: list[FieldJson],
    has: list[FieldJson],
    payout_words: dict[str, str],
    copies: list[CopyJson],
) -> FormJson:
    return {
        "tests": tests,
        "has": has,
        "payout_words": payout_words,
        "copies": copies,
        "most_decks": MOST_DECKS,
        "longest_label": LONGEST_NAME,
    }


def checked_bet_json(
    faults: Mapping[str, Sentence], bet: Bet | None, carried: Sentence | None
) -> CheckedBetJson:
    return {
        "faults": [{"place": place, "text": str(fault)} for place, fault in faults.items()],
        "valid": bet is not None,
        "slow": bet is not None and looks_at_cards(bet),
        "lines": pay_lines_json(bet) if bet else [],
        "carried": _text(carried),
    }


def checked_json(
    bets: list[CheckedBetJson],
    carried: Sentence | None,
    fault: Sentence | None,
    rule_file: str | None,
    name: str,
) -> CheckedJson:
    return {
        "bets": bets,
        "carried": _text(carried),
        "fault": _text(fault),
        "rule_file": rule_file,
        "file_name": f"{name}.toml",
    }


def loaded_json(
    extends: str, rules: RuleSet, text: str | None, add: list[str], bets: list[TypedBet]
) -> LoadedJson:
    file: CarriedFileJson | None = None if text is None else {"name": rules.name, "text": text}
    return {"rules": extends, "file": file, "decks": rules.decks, "add": add, "bets": bets}


def shoe_odds_json(
    cards_left: int,
    part: PartCoup,
    ways: Sequence[Mapping[Winner, int]],
    bets: Iterable[Bet],
    priced: Mapping[str, BetOdds],
) -> ShoeOddsJson:
    odds = {name: bet_odds_json(each) for name, each in priced.items()}
    return {
        "cards_left": cards_left,
        "felt": felt_json(part.felt),
        "next": part.next,
        "used": part.used,
        "chances": [{side: n / sum(each.values()) for side, n in each.items()} for each in ways],
        "bets": [{"name": b.name, "label": label_of(b), "odds": odds.get(b.name)} for b in bets],
    }


def _text(sentence: Sentence | None) -> str | None:
    return None if sentence is None else str(sentence)
