"""The lesson's figures and examples."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction

from typing_extensions import TypedDict

from baccarat.common.sentences import Sentence, known_name
from baccarat.game.cards import DECK, Card
from baccarat.game.conditions import describe_line
from baccarat.game.coup import Side, Winner
from baccarat.game.describe import describe_tableau, tableau_differences
from baccarat.game.labels import label_of
from baccarat.game.paytable import MAIN_BETS
from baccarat.game.rulefile import find_bet
from baccarat.game.rules import RuleSet
from baccarat.game.settlement import net_of
from baccarat.library.playing import deal, explain
from baccarat.odds.full_shoe import house_edge, quick_edge, winning_chances
from baccarat.roads.layout import Roads
from baccarat.views.drills import TableauJson, tableau_json
from baccarat.views.roads import RoadsJson, SourceJson, roads_json, sources_json


class WinJson(TypedDict):
    when: str
    net: str


class LessonBetJson(TypedDict):
    name: str
    label: str
    main: bool
    wins: list[WinJson]
    house_edge: float | None
    """Null for a bet on cards, whose price is asked for apart."""


class VariantJson(TypedDict):
    name: str
    wins: dict[str, str]
    house_edge: float


class PrintedTableauJson(TypedDict):
    rules: list[str]
    differences: list[str]
    example: list[str]
    player_edge: float


class LessonJson(TypedDict):
    values: dict[str, int]
    tableau: TableauJson
    drawing_rules: list[str]
    """The tableau in words, from the natural on."""
    chances: dict[Winner, float]
    cheapest: str | None
    """Null if a bet's edge is."""
    bets: list[LessonBetJson]
    variants: list[VariantJson]
    misprint: list[PrintedTableauJson]


class LessonRoadsJson(TypedDict):
    roads: RoadsJson
    sources: dict[str, list[SourceJson]]
    latest: dict[str, str]
    """For each road that the latest coup marked, why it was marked so."""


class CardChancesJson(TypedDict):
    """The chances once this card is out. Before the first, `card` and `side` are null."""

    card: str | None
    side: Side | None
    chances: dict[Winner, float]


class CoupChancesJson(TypedDict):
    steps: list[CardChancesJson]


def lesson_json(
    rules: RuleSet,
    stake: Decimal,
    variants: Iterable[VariantJson],
    misprint: Iterable[PrintedTableauJson],
) -> LessonJson:
    edges = {bet: quick_edge(rules, bet) for bet in rules.bets}
    known = {bet: edge for bet, edge in edges.items() if edge is not None}
    cheapest = None if None in edges.values() else min(known, key=known.__getitem__)
    return {
        "values": {card.rank: card.value for card in DECK},
        "tableau": tableau_json(rules.tableau),
        "drawing_rules": list(map(str, describe_tableau(rules.tableau))),
        "chances": {winner: float(chance) for winner, chance in winning_chances(rules).items()},
        "cheapest": label_of(cheapest) if cheapest else None,
        "bets": [
            {
                "name": bet.name,
                "label": label_of(bet),
                "main": bet.name in MAIN_BETS,
                "wins": [
                    {
                        "when": str(describe_line(line)),
                        "net": str(net_of(rules, bet, line.pays, stake)),
                    }
                    for line in bet.lines
                ],
                "house_edge": edge,
            }
            for bet, edge in edges.items()
        ],
        "variants": list(variants),
        "misprint": list(misprint),
    }


def lesson_roads_json(roads: Roads, latest: Mapping[str, Sentence]) -> LessonRoadsJson:
    return {
        "roads": roads_json(roads),
        "sources": sources_json(roads),
        "latest": {road: str(why) for road, why in latest.items()},
    }


def card_chances_json(
    card: Card | None, side: Side | None, chances: Mapping[Winner, Fraction]
) -> CardChancesJson:
    shares = {winner: float(chance) for winner, chance in chances.items()}
    return {"card": str(card) if card else None, "side": side, "chances": shares}


def variant_json(rules: RuleSet, banker_wins: Mapping[str, Decimal]) -> VariantJson:
    wins = {how: str(net) for how, net in banker_wins.items()}
    return {"name": known_name(rules.name), "wins": wins, "house_edge": _edge(rules, "banker")}


def printed_tableau_json(
    rules: RuleSet, other: RuleSet, example: tuple[Card, ...]
) -> PrintedTableauJson:
    return {
        "rules": list(map(str, describe_tableau(rules.tableau)[1:])),
        "differences": list(map(str, tableau_differences(rules.tableau, other.tableau))),
        "example": list(explain(deal(example, rules), rules)),
        "player_edge": _edge(rules, "player"),
    }


def _edge(rules: RuleSet, bet: str) -> float:
    return float(house_edge(rules, find_bet(rules, bet)))
