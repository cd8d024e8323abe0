"""Exact odds, and effects of removal."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NotRequired

from typing_extensions import TypedDict

from baccarat.game.cards import RANKS
from baccarat.game.coup import Winner
from baccarat.game.paytable import BetResult
from baccarat.odds.counting import Removal
from baccarat.odds.prices import BetOdds, LineOdds, Odds
from baccarat.odds.study import Study
from baccarat.odds.target import Target


class LineOddsJson(TypedDict):
    when: str
    pays: str
    result: BetResult
    ways: str
    chance: float
    returns: float
    warning: str | None


class BetOddsJson(TypedDict):
    label: str
    house_edge: float | None
    house_edge_exact: str | None
    standard_deviation: float | None
    win: float | None
    push: float | None
    lose: float | None
    reason: str | None
    lines: list[LineOddsJson]
    removal: NotRequired[dict[str, float | None] | None]
    correlation: NotRequired[float | None]


class OddsJson(TypedDict):
    rules: str
    decks: int
    cards_left: int
    player: list[str]
    banker: list[str]
    """Each hand's cards that are showing, in mid-coup."""
    ways: dict[Winner, str]
    cheapest: str | None
    bets: dict[str, BetOddsJson]


class ComparisonJson(TypedDict):
    rule_sets: list[OddsJson]


class DesignOddsJson(OddsJson):
    side_bet: str | None
    rule_file: str
    others: list[OddsJson]


class RemovalJson(TypedDict):
    bet: str
    removal: dict[str, float | None]


class RoundPayoutJson(TypedDict):
    pays: str
    house_edge: float
    house_edge_exact: str


class TargetJson(TypedDict):
    bet: str
    line: int
    when: str
    house_edge: float
    pays: float
    """To 1, before commission."""
    pays_exact: str
    nearest: list[RoundPayoutJson]


class TargetOddsJson(OddsJson):
    target: TargetJson


def exact(number: Fraction) -> str:
    """Always 'n/d', even for a whole number."""
    return f"{number.numerator}/{number.denominator}"


def describe_showing(odds: Odds) -> str:
    """Empty between coups."""
    player, banker = (" ".join(map(str, hand)) for hand in (odds.player, odds.banker))
    if not (player or banker):
        return ""
    return f"Player shows {player or 'no card'}, and Banker {banker or 'no card'}."


def odds_json(odds: Odds) -> OddsJson:
    return {
        "rules": odds.rules,
        "decks": odds.decks,
        "cards_left": odds.cards_left,
        "player": list(map(str, odds.player)),
        "banker": list(map(str, odds.banker)),
        "ways": {winner: str(ways) for winner, ways in odds.ways.items()},
        "cheapest": odds.cheapest,
        "bets": {name: bet_odds_json(bet) for name, bet in odds.bets.items()},
    }


def study_json(study: Study) -> OddsJson:
    found = odds_json(study.odds)
    found["cheapest"] = study.cheapest
    if study.removals is not None:
        for name, bet in found["bets"].items():
            removal = study.removals.get(name)
            bet["removal"] = removal_json(removal)["removal"] if removal else None
            if study.tags:
                bet["correlation"] = removal.correlation(study.tags) if removal else None
    return found


def comparison_json(studies: Iterable[Study]) -> ComparisonJson:
    return {"rule_sets": list(map(study_json, studies))}


def design_odds_json(
    study: Study, side_bet: str | None, rule_file: str, others: Iterable[Study]
) -> DesignOddsJson:
    return {
        **study_json(study),
        "side_bet": side_bet,
        "rule_file": rule_file,
        "others": list(map(study_json, others)),
    }


def bet_odds_json(bet: BetOdds) -> BetOddsJson:
    return {
        "label": bet.label,
        "house_edge": _number(bet.house_edge),
        "house_edge_exact": None if bet.house_edge is None else exact(bet.house_edge),
        "standard_deviation": bet.standard_deviation,
        "win": _number(bet.win),
        "push": _number(bet.push),
        "lose": _number(bet.lose),
        "reason": bet.reason,
        "lines": list(map(_line, bet.lines)),
    }


def removal_json(removal: Removal) -> RemovalJson:
    effects = {rank: _number(removal.effect_of(rank)) for rank in RANKS}
    return {"bet": removal.bet, "removal": effects}


def target_json(target: Target) -> TargetJson:
    return {
        "bet": target.bet,
        "line": target.line,
        "when": target.when,
        "house_edge": float(target.house_edge),
        "pays": float(target.pays),
        "pays_exact": exact(target.pays),
        "nearest": [
            {"pays": pays, "house_edge": float(edge), "house_edge_exact": exact(edge)}
            for pays, edge in target.nearest.items()
        ],
    }


def target_odds_json(study: Study, target: Target) -> TargetOddsJson:
    return {**study_json(study), "target": target_json(target)}


def _line(line: LineOdds) -> LineOddsJson:
    return {
        "when": line.when,
        "pays": line.pays,
        "result": line.result,
        "ways": str(line.ways),
        "chance": float(line.chance),
        "returns": float(line.returns),
        "warning": line.warning,
    }


def _number(number: Fraction | None) -> float | None:
    return None if number is None else float(number)
