"""A simulation's findings as tables for people."""

from collections.abc import Iterator

from baccarat.common.words import counted
from baccarat.simulation.kernels.tally import HIGHEST_COUNT
from baccarat.simulation.results import Simulation

TitledRows = tuple[str, list[list[str]]]
"""A title, and rows of which the first is the headings."""

_BEYOND = {-HIGHEST_COUNT: " or less", HIGHEST_COUNT: " or more"}


def heading(found: Simulation) -> str:
    size = f"{counted(found.coups, 'coup')} from {counted(found.shoes, 'shoe')}"
    source = (
        "of a record" if found.seed is None else f"in {found.seconds:,.2f} s. Seed {found.seed}"
    )
    partial = "PARTIAL: stopped early. " if found.partial else ""
    return f"{partial}{found.rules} rules, {counted(found.decks, 'deck')}: {size} {source}."


def tables(found: Simulation) -> Iterator[TitledRows]:
    yield from _system_tables(found) if found.systems else _bet_tables(found)


def _percent(share: float | None, places: int = 4) -> str:
    return "-" if share is None else f"{share:.{places}%}"


def _bet_tables(found: Simulation) -> Iterator[TitledRows]:
    bets = found.bets.items()
    rows = [["Bet", "House edge", "Std error", "95% interval", "Exact, full shoe"]]
    for name, bet in bets:
        interval = " to ".join(map(_percent, bet.interval)) if bet.interval else "-"
        rows.append(
            [
                name,
                _percent(bet.house_edge),
                _percent(bet.standard_error),
                interval,
                _percent(bet.exact_edge),
            ]
        )
    counting = any(bet.by_true_count for _, bet in bets)
    yield (
        "Bets at or above the trigger. An edge below zero favours the bettor." if counting else "",
        rows,
    )
    if counting:
        rows = [
            [name, _percent(bet.share, 2), f"{bet.placed:,}", f"{bet.units_a_shoe:+.4f}"]
            for name, bet in bets
        ]
        yield "", [["Bet", "Share of coups", "Placed", "Units a shoe"], *rows]
        rows = [
            [
                f"{row[0].true_count:+}" + _BEYOND.get(row[0].true_count, ""),
                f"{row[0].coups:,}",
                _percent(row[0].coups / found.coups, 2),
                *(_percent(each.house_edge, 2) for each in row),
            ]
            for row in zip(*(bet.by_true_count for _, bet in bets), strict=True)
        ]
        yield (
            "House edge by true count, rounded down. Rare counts are mostly noise.",
            [["True count", "Coups", "Share", *found.bets], *rows],
        )
    rows = [
        [
            name,
            _percent(play.share, 2),
            _percent(play.house_edge),
            f"{play.units_a_shoe:+.4f}",
            f"{play.standard_error or 0:.4f}",
        ]
        for name, bet in bets
        if (play := bet.perfect_play)
    ]
    if rows:
        yield (
            "Perfect play, the ceiling for any count.",
            [["Bet", "Share of coups", "House edge", "Units a shoe", "Std error"], *rows],
        )


def _system_tables(found: Simulation) -> Iterator[TitledRows]:
    names, all_figures = list(found.systems), list(found.systems.values())
    for first in range(0, len(names), 3):  # three abreast fit a terminal
        systems = all_figures[first : first + 3]
        rows = [
            ["", *names[first : first + 3]],
            ["Ended ahead", *(_percent(s.ahead, 2) for s in systems)],
            ["Ruined", *(_percent(s.ruined, 2) for s in systems)],
            ["Hit the stop-loss", *(_percent(s.stopped, 2) for s in systems)],
            ["Reached the goal", *(_percent(s.reached_goal, 2) for s in systems)],
            ["Mean result", *(f"{s.mean_result:+,}" for s in systems)],
            *(
                [f"Result, {p}th percentile", *(f"{s.results[p]:+,}" for s in systems)]
                for p in systems[0].results
            ),
            *(
                [f"Drawdown, {p}th percentile", *(f"{s.drawdowns[p]:,}" for s in systems)]
                for p in (50, 95)
            ),
            *(
                [f"Coups lasted, {p}th percentile", *(f"{s.coups_lasted[p]:,}" for s in systems)]
                for p in (5, 50)
            ),
            ["Mean staked", *(f"{s.mean_staked:,}" for s in systems)],
            ["Loss per unit staked", *(_percent(s.loss_per_unit, 3) for s in systems)],
            ["Its standard error", *(_percent(s.standard_error, 3) for s in systems)],
            ["Bets", *(f"{s.bets:,}" for s in systems)],
            ["Moved to a table limit", *(f"{s.at_limit:,}" for s in systems)],
            ["Cut to the balance", *(f"{s.short:,}" for s in systems)],
        ]
        yield (
            f"{counted(systems[0].sessions, 'session')} each, on the same cards." * (not first),
            rows,
        )
