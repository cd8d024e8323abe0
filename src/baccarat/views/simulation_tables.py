"""A simulation's findings as tables for people."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import astuple

from baccarat.common.words import counted
from baccarat.game.labels import label_of
from baccarat.game.money import from_cents
from baccarat.simulation.counts import Count
from baccarat.simulation.job import Job
from baccarat.simulation.results import (
    BetFigures,
    MainBetCost,
    PerfectPlay,
    Simulation,
    SystemFigures,
)
from baccarat.simulation.terms import NEVER

TitledRows = tuple[str, list[list[str]]]
"""A title, and rows of which the first is the headings."""

_SHARES = {
    "ahead": "Ended ahead",
    "ruined": "Ruined",
    "stopped": "Hit the stop-loss",
    "reached_goal": "Reached the goal",
}


def heading(found: Simulation) -> str:
    size = f"{counted(found.coups, 'coup')} from {counted(found.shoes, 'shoe')}"
    source = (
        "of a record" if found.seed is None else f"in {found.seconds:,.2f} s. Seed {found.seed}"
    )
    partial = "PARTIAL: stopped early. " if found.partial else ""
    return f"{partial}{found.rules} rules, {counted(found.decks, 'deck')}: {size} {source}."


def tables(found: Simulation) -> Iterator[TitledRows]:
    yield from _system_tables(found) if found.systems else _bet_tables(found)


def percent(share: float | None, places: int = 4) -> str:
    return "-" if share is None else f"{share:.{places}%}"


def count_rows(bet: BetFigures) -> tuple[str, list[tuple[int, int, float]]]:
    """The kind of count; and each count, with its coups and their house edge."""
    if bet.by_running_count:
        return "Running count", [astuple(row) for row in bet.by_running_count]
    return "True count", [astuple(row) for row in bet.by_true_count]


def _bet_tables(found: Simulation) -> Iterator[TitledRows]:
    bets = found.bets
    if any(count_rows(bet)[1] for bet in bets.values()):
        yield "Bets at or above the trigger. An edge below zero favours the bettor.", _edges(bets)
        yield "", _winnings(bets)
        yield from _count_tables(found)
    else:
        yield "", _edges(bets)
    if costs := {name: bet.main_bet for name, bet in bets.items() if bet.main_bet}:
        yield _main_bet_table(costs)
    if plays := {name: bet.perfect_play for name, bet in bets.items() if bet.perfect_play}:
        yield _perfect_table(plays)


def _edges(bets: Mapping[str, BetFigures]) -> list[list[str]]:
    rows = [["Bet", "House edge", "Std error", "95% interval", "Exact, full shoe"]]
    for name, bet in bets.items():
        edge, error, exact = map(percent, (bet.house_edge, bet.standard_error, bet.exact_edge))
        interval = " to ".join(map(percent, bet.interval)) if bet.interval else "-"
        rows.append([name, edge, error, interval, exact])
    return rows


def _winnings(bets: Mapping[str, BetFigures]) -> list[list[str]]:
    rows = [["Bet", "Share of coups", "Placed", "Units a shoe"]]
    for name, bet in bets.items():
        rows.append([name, percent(bet.share, 2), f"{bet.placed:,}", f"{bet.units_a_shoe:+.4f}"])
    return rows


def _main_bet_table(costs: Mapping[str, MainBetCost]) -> TitledRows:
    rows = [["Bet", "Main, with side", "Total", "Main, every coup", "Total"]]
    for name, cost in costs.items():
        beside = -cost.cost_when_betting, cost.left_when_betting
        always = -cost.cost_on_every_coup, cost.left_on_every_coup
        rows.append([name, *(f"{units:+.4f}" for units in (*beside, *always))])
    return (
        "Units a shoe from the main bet, and in total with the side bet: first if the\n"
        "main bet is made only with the side bet, then if it is made on every coup.",
        rows,
    )


def _perfect_table(plays: Mapping[str, PerfectPlay]) -> TitledRows:
    rows = [["Bet", "Share of coups", "House edge", "Units a shoe", "Std error"]]
    for name, play in plays.items():
        units, error = f"{play.units_a_shoe:+.4f}", f"{play.standard_error or 0:.4f}"
        rows.append([name, percent(play.share, 2), percent(play.house_edge), units, error])
    return "Perfect play: the most that any count could win.", rows


def _count_tables(found: Simulation) -> Iterator[TitledRows]:
    """Bets under one count have the same coups in each row, and so share a table."""
    alike = defaultdict[tuple[object, ...], dict[str, BetFigures]](dict)
    for name, bet in found.bets.items():
        if rows := count_rows(bet)[1]:
            alike[*(row[:2] for row in rows),][name] = bet
    for bets in alike.values():
        (kind, *_), columns = zip(*map(count_rows, bets.values()), strict=True)
        table = [[kind, "Coups", "Share", *bets]]
        for row in zip(*columns, strict=True):
            at, coups, _ = row[0]
            edges = (percent(edge, 2) for *_, edge in row)
            table.append([f"{at:+}", f"{coups:,}", percent(coups / found.coups, 2), *edges])
        table[1][0] += " or less"
        table[-1][0] += " or more" * (len(table) > 2)
        yield f"House edge by {kind.lower()}, rounded down. Rare counts are mostly noise.", table


def _shares(systems: list[SystemFigures]) -> Iterator[list[str]]:
    for share, title in _SHARES.items():
        yield [title, *(percent(getattr(each, share), 2) for each in systems)]
        if any(getattr(each, share) for each in systems):
            ends = ([f"{100 * end:.2f}" for end in each.intervals[share]] for each in systems)
            yield ["  95% interval", *(f"{low}-{high}%" for low, high in ends)]


def _system_tables(found: Simulation) -> Iterator[TitledRows]:
    names, all_figures = list(found.systems), list(found.systems.values())
    for first in range(0, len(names), 3):  # three abreast fit a terminal
        systems = all_figures[first : first + 3]
        rows = [
            ["", *names[first : first + 3]],
            *_shares(systems),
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
            ["Loss per unit staked", *(percent(s.loss_per_unit, 3) for s in systems)],
            ["  standard error", *(percent(s.standard_error, 3) for s in systems)],
            ["Bets", *(f"{s.bets:,}" for s in systems)],
            ["  cut to a table limit", *(f"{s.at_limit:,}" for s in systems)],
            ["  cut to the money left", *(f"{s.short:,}" for s in systems)],
            ["Worst session, to trace", *(str(s.worst_session) for s in systems)],
        ]
        yield (
            f"{counted(systems[0].sessions, 'session')} each, on the same cards." * (not first),
            rows,
        )


def terms_text(job: Job, found: Simulation) -> str:
    """What was asked for, in words."""
    counts = dict.fromkeys([job.counts.for_all, *dict(job.counts.by_bet).values()])
    said = [_trigger(job, count) for count in counts if count]
    if job.main_bet:
        units = f"{job.main_units.normalize():f}"
        said.append(
            f"The main bet is {label_of(job.main_bet)}, at {units} to each unit on the side."
        )
    if not (terms := job.terms):
        return " ".join(said)
    longest = next(iter(found.systems.values())).band_coups[-1]
    length = counted(terms.shoes, "shoe") if terms.shoes < NEVER else counted(longest, "coup")
    limits = f"{job.rules.minimum:,} to {job.rules.maximum:,}"
    session = (
        f"A session is up to {length}, with a bankroll of {from_cents(terms.bankroll):,}, a unit "
        f"of {from_cents(terms.unit):,} and limits of {limits}."
    )
    return " ".join([session, *said, '"Give or take" is two standard errors.'])


def _trigger(job: Job, count: Count) -> str:
    bets = " and ".join(bet for bet, own in job.counts.by_bet if own == count)
    kind, least = "running" if count.running else "true", float(count.trigger)
    return (
        f"Bets{f' on {bets}' if bets else ''} are placed at a {kind} count of {least:+g} or more."
    )
