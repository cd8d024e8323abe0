"""`baccarat simulate`: flat bets, counts and systems, over many shoes."""

from pathlib import Path
from typing import Any

import click

from baccarat.cli import records
from baccarat.cli.options import (
    add_option,
    count_option,
    decks_option,
    json_option,
    rules_option,
    seed_option,
    whole_number,
)
from baccarat.common.errors import MalformedInputError
from baccarat.game.rulefile import load_rules
from baccarat.game.rules import with_shoe


@click.command()
@rules_option
@add_option
@decks_option
@click.option("--cut-card", type=whole_number, metavar="N", help="Cards behind the cut card.")
@click.option("--shoes", type=whole_number, metavar="N", help="How many shoes to deal.")
@seed_option
@click.option("--workers", type=whole_number, metavar="N", help="Cores to use. All by default.")
@click.option("--scheduler", metavar="ADDRESS", help="Use a Dask cluster.")
@click.option("--bet", "bets", multiple=True, metavar="NAME", help="May be repeated.")
@count_option
@click.option("--trigger", metavar="X", help="Bet at this true count or more.")
@click.option("--perfect", is_flag=True, help="Add perfect play. Slow.")
@click.option("--system", "systems", multiple=True, metavar="NAME|FILE", help="May be repeated.")
@click.option("--sessions", type=whole_number, metavar="N", help="10,000 by default.")
@click.option("--coups", type=whole_number, metavar="N", help="A session's length. 500 by default.")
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
    count: str | None,
    trigger: str | None,
    perfect: bool,
    systems: tuple[str, ...],
    sessions: int | None,
    coups: int | None,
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
    csv: Path | None,
    html: Path | None,
    as_json: bool,
) -> None:
    """Deal many shoes, to test bets, counts and systems.

    The systems are flat, martingale, paroli, fibonacci, dalembert, labouchere, 1-3-2-6 and
    oscars-grind. Add a side after a colon: a bet, follow, oppose, or such as follow-3 to wait for a
    streak. Ctrl-C prints the result so far.

    \b
    Examples:
      baccarat simulate --shoes 1000000
      baccarat simulate --system flat --system martingale:follow --maximum 500
      baccarat simulate --rules ez --bet dragon-7 --shoes 1000000 \\
        --count=0,0,0,-1,-1,-1,-1,2,2,0 --trigger 4
    """
    from baccarat.cli import simulate_output
    from baccarat.library.simulating import short_seed
    from baccarat.simulation.job import make_job
    from baccarat.simulation.session import Session

    if record and (shoes, sessions) != (None, None):
        raise MalformedInputError("A record decides how many shoes and sessions there are.")
    if as_json and str(csv) == "-":
        raise MalformedInputError("Print either JSON or CSV. Give --csv a file for both.")
    rule_set = with_shoe(load_rules(rules, add=add), decks, cut_card)
    terms: dict[str, Any] = {"coups": coups, "bankroll": bankroll, "unit": unit, "minimum": minimum}
    terms |= {"maximum": maximum, "stop_loss": stop_loss, "goal": goal}
    terms = {name: value for name, value in terms.items() if value is not None}
    job = make_job(
        rule_set,
        short_seed() if seed is None else seed,
        shoes=shoes,
        bets=bets,
        count=count,
        trigger=trigger,
        perfect=perfect,
        systems=systems,
        session=Session(**terms) if terms or record else None,
        sessions=sessions,
    )
    simulate_output.check_files(job, [rules, *systems, record], save, csv, html)
    if record:
        reading = records.reading_for(encoding, codes, split, column, rule_set)
        found = simulate_output.replayed(job, record, reading, across_shoes=coups is not None)
    else:
        found = simulate_output.simulated(job, workers, scheduler, save)
    simulate_output.report(job, found, as_json, csv, html)
