"""What a simulation found, and the lines of a run in the lab."""

from collections.abc import Mapping
from decimal import Decimal

from typing_extensions import TypedDict

from baccarat.common.sentences import Sentence
from baccarat.simulation.results import BetFigures, PerfectPlay, Simulation, SystemFigures
from baccarat.views.sentences import SentenceJson, sentence_json


class CountRowJson(TypedDict):
    true_count: int
    coups: int
    house_edge: float


class PerfectPlayJson(TypedDict):
    share: float
    house_edge: float | None
    units_a_shoe: float
    standard_error: float | None


class BetFiguresJson(TypedDict):
    placed: int
    share: float
    net_units: float
    units_a_shoe: float
    house_edge: float | None
    standard_error: float | None
    interval: list[float] | None
    exact_edge: float | None
    by_true_count: list[CountRowJson]
    perfect_play: PerfectPlayJson | None


class SystemFiguresJson(TypedDict):
    sessions: int
    ruined: float
    stopped: float
    reached_goal: float
    ahead: float
    mean_result: str
    mean_staked: str
    loss_per_unit: float | None
    standard_error: float | None
    bets: int
    at_limit: int
    short: int
    results: dict[str, str]
    drawdowns: dict[str, str]
    coups_lasted: dict[str, int]
    band_coups: list[int]
    bands: dict[str, list[str]]
    spread: list[list[str | int]]
    """From, to, and the sessions whose result lay between."""
    verdict: str


class SimulationJson(TypedDict):
    rules: str
    decks: int
    seed: str | None
    shoes: int
    coups: int
    seconds: float
    partial: bool
    bets: dict[str, BetFiguresJson]
    systems: dict[str, SystemFiguresJson]


class LabLineJson(TypedDict, total=False):
    """Progress from 0 to 1, a result, or an error and its sentence."""

    progress: float
    result: SimulationJson
    error: str
    sentence: SentenceJson


def simulation_json(found: Simulation) -> SimulationJson:
    return {
        "rules": found.rules,
        "decks": found.decks,
        "seed": None if found.seed is None else str(found.seed),
        "shoes": found.shoes,
        "coups": found.coups,
        "seconds": found.seconds,
        "partial": found.partial,
        "bets": {name: _bet(figures) for name, figures in found.bets.items()},
        "systems": {name: _system(figures) for name, figures in found.systems.items()},
    }


def lab_line_json(news: float | Simulation | Sentence) -> LabLineJson:
    if isinstance(news, Simulation):
        return {"result": simulation_json(news)}
    if isinstance(news, Sentence):
        return {"error": str(news), "sentence": sentence_json(news)}
    return {"progress": news}


def _bet(bet: BetFigures) -> BetFiguresJson:
    return {
        "placed": bet.placed,
        "share": bet.share,
        "net_units": bet.net_units,
        "units_a_shoe": bet.units_a_shoe,
        "house_edge": bet.house_edge,
        "standard_error": bet.standard_error,
        "interval": list(bet.interval) if bet.interval else None,
        "exact_edge": bet.exact_edge,
        "by_true_count": [
            {"true_count": row.true_count, "coups": row.coups, "house_edge": row.house_edge}
            for row in bet.by_true_count
        ],
        "perfect_play": _perfect_play(bet.perfect_play) if bet.perfect_play else None,
    }


def _perfect_play(play: PerfectPlay) -> PerfectPlayJson:
    return {
        "share": play.share,
        "house_edge": play.house_edge,
        "units_a_shoe": play.units_a_shoe,
        "standard_error": play.standard_error,
    }


def _system(system: SystemFigures) -> SystemFiguresJson:
    return {
        "sessions": system.sessions,
        "ruined": system.ruined,
        "stopped": system.stopped,
        "reached_goal": system.reached_goal,
        "ahead": system.ahead,
        "mean_result": str(system.mean_result),
        "mean_staked": str(system.mean_staked),
        "loss_per_unit": system.loss_per_unit,
        "standard_error": system.standard_error,
        "bets": system.bets,
        "at_limit": system.at_limit,
        "short": system.short,
        "results": _by_percentile(system.results),
        "drawdowns": _by_percentile(system.drawdowns),
        "coups_lasted": {str(share): coups for share, coups in system.coups_lasted.items()},
        "band_coups": list(system.band_coups),
        "bands": {str(share): list(map(str, band)) for share, band in system.bands.items()},
        "spread": [[str(low), str(high), sessions] for low, high, sessions in system.spread],
        "verdict": system.verdict,
    }


def _by_percentile(amounts: Mapping[int, Decimal]) -> dict[str, str]:
    return {str(share): str(amount) for share, amount in amounts.items()}
