"""A score card, marked; and the shoes read from a file for one."""

from collections.abc import Iterable, Sequence

from typing_extensions import TypedDict

from baccarat.common.sentences import Sentence
from baccarat.odds.study import Study
from baccarat.records.checks import Finding
from baccarat.records.model import RecordedShoe
from baccarat.records.shapes import RecordedShoeJson, recorded_shoe_json
from baccarat.roads.bonuses import bonuses_won
from baccarat.roads.layout import Roads
from baccarat.views.odds import OddsJson, study_json
from baccarat.views.roads import RoadsJson, SourceJson, roads_json, sources_json


class MarkedCoupJson(TypedDict):
    faults: list[str]
    nets: list[str | None]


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


class ImportedJson(TypedDict):
    shoes: list[RecordedShoeJson]
    reading: list[str]


def marked_card_json(
    shoe: RecordedShoe, roads: Roads, faults: Sequence[list[Finding]], odds: Study | Sentence
) -> MarkedCardJson:
    """`odds` is a sentence where they cannot be worked out."""
    return {
        "roads": roads_json(roads, bonuses_won(shoe.rule_set, shoe.coups)),
        "sources": sources_json(roads),
        "coups": [
            {
                "faults": [str(reason) for _, reason in found],
                "nets": [None if bet.net is None else str(bet.net) for bet in coup.bets],
            }
            for coup, found in zip(shoe.coups, faults, strict=True)
        ],
        "bets": [{"name": bet.name, "label": bet.label} for bet in shoe.rule_set.bets],
        "odds": study_json(odds) if isinstance(odds, Study) else None,
        "no_odds": None if isinstance(odds, Study) else str(odds),
    }


def imported_json(shoes: Iterable[RecordedShoe], reading: list[str]) -> ImportedJson:
    return {"shoes": list(map(recorded_shoe_json, shoes)), "reading": reading}
