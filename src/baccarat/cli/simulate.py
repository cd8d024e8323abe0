"""`baccarat simulate`: flat bets, counts and systems, over many shoes."""

import os
from pathlib import Path
from typing import Any

import click

from baccarat.cli import records
from baccarat.cli.options import (
    EachOptionOnce,
    add_option,
    cut_card_option,
    decks_option,
    json_option,
    rules_option,
    scheduler_option,
    seed_option,
    whole_number,
    workers_option,
)
from baccarat.common.errors import MalformedInputError
from baccarat.game.rulefile import load_rules
from baccarat.game.rules import RuleSet, with_shoe


class _Simulate(EachOptionOnce):
    last_wins = (
        "--rules --decks --cut-card --shoes --seed --workers --scheduler --sessions --coups "
        "--bankroll --unit --minimum --maximum --stop-loss --goal --record --encoding --codes "
        "--split --save --csv --html"
    ).split()


@click.command(cls=_Simulate)
@rules_option
@add_option
@decks_option
@cut_card_option
@click.option("--shoes", type=whole_number, metavar="N", help="How many shoes to deal.")
@seed_option
@workers_option
@scheduler_option
@click.option(
    "--bet", "bets", multiple=True, metavar="NAME", help="A bet to simulate. May be repeated."
)
@click.option(
    "--count",
    multiple=True,
    metavar="TAGS",
    help="10 tags, ace to ten, or 13, ace to king. One for all the bets, or one for each.",
)
@click.option(
    "--trigger",
    multiple=True,
    metavar="X",
    help="Bet at this count or more. One for all the bets, or one for each.",
)
@click.option("--running", is_flag=True, help="Triggers are running counts, not true ones.")
@click.option("--main-bet", metavar="NAME", help="Show the cost of a main bet that is required.")
@click.option("--main-units", metavar="X", help="Its stake, as a multiple of the side bet's.")
@click.option("--perfect", is_flag=True, help="Add perfect play. Slow.")
@click.option(
    "--system",
    "systems",
    multiple=True,
    metavar="NAME|FILE",
    help="A betting system to play. May be repeated.",
)
@click.option("--sessions", type=whole_number, metavar="N", help="10,000 by default.")
@click.option("--coups", type=whole_number, metavar="N", help="A session's length. 500 by default.")
@click.option("--session-shoes", type=whole_number, metavar="N", help="Or its length in shoes.")
@click.option("--bankroll", metavar="AMOUNT", help="1,000 by default.")
@click.option("--unit", metavar="AMOUNT", help="The base stake. 10 by default.")
@click.option("--minimum", metavar="AMOUNT", help="The table's minimum.")
@click.option("--maximum", metavar="AMOUNT", help="The table's maximum.")
@click.option("--stop-loss", metavar="AMOUNT", help="Leave once this far down.")
@click.option("--goal", metavar="AMOUNT", help="Leave once this far up.")
@click.option("--record", metavar="FILE", help="Replay systems over these shoes.")
@records.encoding_option
@records.codes_option
@records.split_option
@records.column_option
@click.option("--save", type=Path, metavar="FILE", help="Write the shoes as a record.")
@click.option("--trace", type=Path, metavar="FILE", help="Write a session coup by coup, as CSV.")
@click.option(
    "--trace-session",
    metavar="WHICH",
    help="A number, worst, best or all. The first by default, or all of a record.",
)
@click.option("--csv", type=Path, metavar="FILE", help="Write the results as CSV; - prints it.")
@click.option("--html", type=Path, metavar="FILE", help="Write a report with charts.")
@json_option
def simulate(
    rules: str,
    add: tuple[str, ...],
    decks: int | None,
    cut_card: int | None,
    shoes: int | None,
    seed: int | None,
    workers: int | None,
    scheduler: str | None,
    bets: tuple[str, ...],
    count: tuple[str, ...],
    trigger: tuple[str, ...],
    running: bool,
    main_bet: str | None,
    main_units: str | None,
    perfect: bool,
    systems: tuple[str, ...],
    sessions: int | None,
    coups: int | None,
    session_shoes: int | None,
    bankroll: str | None,
    unit: str | None,
    minimum: str | None,
    maximum: str | None,
    stop_loss: str | None,
    goal: str | None,
    record: str | None,
    encoding: str | None,
    codes: str | None,
    split: str,
    column: tuple[str, ...],
    save: Path | None,
    trace: Path | None,
    trace_session: str | None,
    csv: Path | None,
    html: Path | None,
    as_json: bool,
) -> None:
    """Deal many shoes, to test bets, counts and systems.

    A system is a .toml file, a .py file, or one of flat, martingale, grand-martingale, paroli,
    fibonacci, dalembert, labouchere, reverse-labouchere, 1-3-2-6, 1-3-2-4 and oscars-grind. Add a
    side after a colon: a bet, follow, oppose, or follow-3 to wait for a streak of three.
    Ctrl-C prints the result so far.

    \b
    Examples:
      baccarat simulate --shoes 1000000
      baccarat simulate --system flat --system martingale:follow --maximum 500
      baccarat simulate --system mine.toml --trace worst.csv --trace-session worst
      baccarat simulate --rules ez --bet dragon-7 --shoes 1000000 \\
        --count=0,0,0,-1,-1,-1,-1,2,2,0 --trigger 4
    """
    from baccarat.cli import simulate_output
    from baccarat.library.simulating import short_seed
    from baccarat.simulation.job import make_job
    from baccarat.simulation.terms import COUPS_AND_SHOES, Session

    if record and (shoes, sessions) != (None, None):
        raise MalformedInputError("A record decides how many shoes and sessions there are.")
    if as_json + (str(csv) == "-") + (str(trace) == "-") > 1:
        raise MalformedInputError(
            "Print either JSON or CSV. Give --csv or --trace a file for both."
        )
    if trace and os.path.realpath(trace) in map(os.path.realpath, filter(None, (csv, html))):
        raise MalformedInputError(f"{trace} is named for two outputs. Give each its own file.")
    if trace_session is not None and not trace:
        raise MalformedInputError("Say where to write that session: --trace FILE.")
    if None not in (coups, session_shoes):
        raise MalformedInputError(COUPS_AND_SHOES)
    if trace and trace_session is None:
        trace_session = "all" if record else "1"
    rule_set = with_shoe(load_rules(rules, add=add), decks, cut_card)
    terms: dict[str, Any] = {"coups": coups, "bankroll": bankroll, "unit": unit, "minimum": minimum}
    terms |= {"maximum": maximum, "stop_loss": stop_loss, "goal": goal, "shoes": session_shoes}
    terms = {name: value for name, value in terms.items() if value is not None}
    job = make_job(
        rule_set,
        short_seed() if seed is None else seed,
        shoes=shoes,
        bets=bets,
        count=_for_bets(rule_set, bets, count, "--count"),
        trigger=_for_bets(rule_set, bets, trigger, "--trigger"),
        running=running,
        main_bet=main_bet,
        main_units=main_units,
        perfect=perfect,
        systems=systems,
        session=Session(**terms) if terms or record else None,
        sessions=sessions,
    )
    simulate_output.check_files(job, [rules, record], save, csv, html, trace)
    if record:
        reading = records.reading_for(encoding, codes, split, column, rule_set)
        found = simulate_output.replayed(job, record, reading, coups is not None, trace_session)
    else:
        found = simulate_output.simulated(job, workers, scheduler, save, trace_session)
    simulate_output.report(job, found, as_json, csv, html, trace)


def _for_bets(rules: RuleSet, bets: tuple[str, ...], given: tuple[str, ...], option: str) -> Any:
    """One serves all the bets. Several go with the bets in order."""
    from baccarat.simulation.counts import pair_with_bets

    if len(given) < 2:
        return given[0] if given else None
    if len(given) != len(bets):
        raise MalformedInputError(
            f"{option} is given {len(given)} times, and --bet {len(bets)}. Give one {option} for "
            "all the bets, or one for each, in the same order."
        )
    return pair_with_bets(rules, bets, given)
