"""What a simulation found."""

from collections.abc import Mapping
from decimal import Decimal

from typing_extensions import TypedDict

from baccarat.simulation.results import (
    BetFigures,
    MainBetCost,
    PerfectPlay,
    Simulation,
    SystemFigures,
    TraceRow,
)


class CountRowJson(TypedDict):
    true_count: int
    coups: int
    house_edge: float


class RunningCountRowJson(TypedDict):
    running_count: int
    coups: int
    house_edge: float


class MainBetCostJson(TypedDict):
    cost_when_betting: float
    cost_on_every_coup: float
    left_when_betting: float
    left_on_every_coup: float


class TraceRowJson(TypedDict):
    session: int
    shoe: int
    coup: int
    winner: str
    bet: str | None
    stake: str
    net: str
    balance: str
    player_cards: str
    banker_cards: str
    note: str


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
    by_running_count: list[RunningCountRowJson]
    main_bet: MainBetCostJson | None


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
    intervals: dict[str, list[float]]
    """95%, for `ruined`, `stopped`, `reached_goal` and `ahead`."""
    worst_session: int
    best_session: int
    title: str
    description: str
    exact_edges: dict[str, float | None]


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
        "by_running_count": [
            {"running_count": row.running_count, "coups": row.coups, "house_edge": row.house_edge}
            for row in bet.by_running_count
        ],
        "main_bet": _main_bet(bet.main_bet) if bet.main_bet else None,
    }


def _main_bet(cost: MainBetCost) -> MainBetCostJson:
    return {
        "cost_when_betting": cost.cost_when_betting,
        "cost_on_every_coup": cost.cost_on_every_coup,
        "left_when_betting": cost.left_when_betting,
        "left_on_every_coup": cost.left_on_every_coup,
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
        "intervals": {share: list(ends) for share, ends in system.intervals.items()},
        "worst_session": system.worst_session,
        "best_session": system.best_session,
        "title": system.title,
        "description": system.description,
        "exact_edges": dict(system.exact_edges),
    }


def trace_row_json(row: TraceRow) -> TraceRowJson:
    return {
        "session": row.session,
        "shoe": row.shoe,
        "coup": row.coup,
        "winner": row.winner,
        "bet": row.bet,
        "stake": str(row.stake),
        "net": str(row.net),
        "balance": str(row.balance),
        "player_cards": row.player_cards,
        "banker_cards": row.banker_cards,
        "note": row.note,
    }


def _by_percentile(amounts: Mapping[int, Decimal]) -> dict[str, str]:
    return {str(share): str(amount) for share, amount in amounts.items()}
