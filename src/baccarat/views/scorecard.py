"""A score card, marked; and the shoes read from a file for one."""

from collections.abc import Iterable, Sequence
from typing import NotRequired

from typing_extensions import TypedDict

from baccarat.common.sentences import Sentence
from baccarat.game.labels import label_of
from baccarat.game.recorded import RecordedCoup
from baccarat.game.rules import RuleSet
from baccarat.game.ruletext import shortest_text
from baccarat.odds.prices import Odds
from baccarat.records.missing import what_is_missing
from baccarat.records.model import RecordedShoe
from baccarat.records.shapes import RecordedShoeJson, recorded_shoe_json
from baccarat.records.winnings import own_bets
from baccarat.roads.bonuses import bonuses_won
from baccarat.roads.layout import Roads
from baccarat.views.odds import OddsJson, odds_json
from baccarat.views.roads import RoadsJson, SourceJson, roads_json, sources_json


class MarkedCoupJson(TypedDict):
    faults: list[str]
    nets: list[str | None]
    possible_nets: list[list[str]]
    """For each bet, the results that the rules might give it, lowest first."""
    cautions: list[str]
    missing: NotRequired[list[str | None]]
    """If a bet on cards is open: for each bet, what would settle it."""


class BetNameJson(TypedDict):
    name: str
    label: str


class MarkedCardJson(TypedDict):
    roads: RoadsJson
    sources: dict[str, list[SourceJson]]
    coups: list[MarkedCoupJson]
    bets: list[BetNameJson]
    odds: OddsJson | None
    no_odds: str | None


class CardRulesJson(TypedDict):
    rules: str
    bets: list[str]


class ImportedJson(TypedDict):
    shoes: list[RecordedShoeJson]
    reading: list[str]


def marked_card_json(
    shoe: RecordedShoe, roads: Roads, faults: Sequence[list[Sentence]], odds: Odds | Sentence | None
) -> MarkedCardJson:
    """`odds` is a sentence where they cannot be worked out, and None if they were not asked for."""
    return {
        "roads": roads_json(roads, bonuses_won(shoe.rule_set, shoe.coups)),
        "sources": sources_json(roads),
        "coups": [
            _marked_coup(coup, found, shoe.rule_set)
            for coup, found in zip(shoe.coups, faults, strict=True)
        ],
        "bets": [{"name": bet.name, "label": label_of(bet)} for bet in shoe.rule_set.bets],
        "odds": odds_json(odds) if isinstance(odds, Odds) else None,
        "no_odds": None if odds is None or isinstance(odds, Odds) else str(odds),
    }


def _marked_coup(coup: RecordedCoup, faults: list[Sentence], rules: RuleSet) -> MarkedCoupJson:
    bets = list(own_bets(coup, rules))
    marked: MarkedCoupJson = {
        "faults": list(map(str, faults)),
        "nets": [None if bet.net is None else str(bet.net) for bet in bets],
        "possible_nets": [list(map(str, bet.possible_nets)) for bet in bets],
        "cautions": [str(caution) for bet in bets if (caution := bet.caution())],
    }
    missing = [
        what_is_missing(own.bet, coup, rules.tableau) if own.bet and own.net is None else None
        for own in bets
    ]
    if any(missing):
        marked["missing"] = [str(each) if each else None for each in missing]
    return marked


def card_rules_json(rules: RuleSet) -> CardRulesJson:
    return {"rules": shortest_text(rules), "bets": [bet.name for bet in rules.bets]}


def imported_json(shoes: Iterable[RecordedShoe], reading: Iterable[Sentence]) -> ImportedJson:
    return {"shoes": list(map(recorded_shoe_json, shoes)), "reading": list(map(str, reading))}
