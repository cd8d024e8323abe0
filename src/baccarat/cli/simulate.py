"""`baccarat simulate`: flat bets, counts and systems, over many shoes."""

from pathlib import Path
from typing import Annotated, Any

import typer

from baccarat.cli import records
from baccarat.cli.options import CountOption, DecksOption, JsonOption, RulesOption, SeedOption
from baccarat.common.errors import MalformedInputError
from baccarat.game.rulefile import load_rules
from baccarat.game.rules import with_shoe


def _option(name: str, metavar: str, text: str) -> Any:
    return typer.Option(name, metavar=metavar, help=text)


def simulate(
    rules: RulesOption = "standard",
    decks: DecksOption = None,
    cut_card: Annotated[
        int | None, _option("--cut-card", "N", "Cards behind the cut card.")
    ] = None,
    shoes: Annotated[int | None, _option("--shoes", "N", "How many shoes to deal.")] = None,
    seed: SeedOption = None,
    workers: Annotated[
        int | None, _option("--workers", "N", "Cores to use. All by default.")
    ] = None,
    scheduler: Annotated[
        str | None, _option("--scheduler", "ADDRESS", "Use a Dask cluster.")
    ] = None,
    bets: Annotated[list[str] | None, _option("--bet", "NAME", "May be repeated.")] = None,
    count: CountOption = None,
    trigger: Annotated[
        str | None, _option("--trigger", "X", "Bet at this true count or more.")
    ] = None,
    perfect: Annotated[bool, typer.Option("--perfect", help="Add perfect play. Slow.")] = False,
    systems: Annotated[
        list[str] | None, _option("--system", "NAME|FILE", "May be repeated.")
    ] = None,
    sessions: Annotated[int | None, _option("--sessions", "N", "10,000 by default.")] = None,
    coups: Annotated[
        int | None, _option("--coups", "N", "A session's length. 500 by default.")
    ] = None,
    bankroll: Annotated[str | None, _option("--bankroll", "AMOUNT", "1,000 by default.")] = None,
    unit: Annotated[
        str | None, _option("--unit", "AMOUNT", "The base stake. 10 by default.")
    ] = None,
    minimum: Annotated[str | None, _option("--minimum", "AMOUNT", "The table's minimum.")] = None,
    maximum: Annotated[str | None, _option("--maximum", "AMOUNT", "The table's maximum.")] = None,
    stop_loss: Annotated[
        str | None, _option("--stop-loss", "AMOUNT", "Leave once this far down.")
    ] = None,
    goal: Annotated[str | None, _option("--goal", "AMOUNT", "Leave once this far up.")] = None,
    record: Annotated[
        str | None, _option("--record", "FILE", "Replay systems over these shoes.")
    ] = None,
    encoding: records.EncodingOption = None,
    codes: records.CodesOption = None,
    split: records.SplitOption = "auto",
    column: records.ColumnOption = None,
    save: Annotated[Path | None, _option("--save", "FILE", "Write the shoes as a record.")] = None,
    csv: Annotated[
        Path | None, _option("--csv", "FILE", "Write the results as CSV; - prints it.")
    ] = None,
    html: Annotated[Path | None, _option("--html", "FILE", "Write a report with charts.")] = None,
    as_json: JsonOption = False,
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
    rule_set = with_shoe(load_rules(rules), decks, cut_card)
    terms: dict[str, Any] = {"coups": coups, "bankroll": bankroll, "unit": unit, "minimum": minimum}
    terms |= {"maximum": maximum, "stop_loss": stop_loss, "goal": goal}
    terms = {name: value for name, value in terms.items() if value is not None}
    job = make_job(
        rule_set,
        short_seed() if seed is None else seed,
        shoes=shoes,
        bets=bets or (),
        count=count,
        trigger=trigger,
        perfect=perfect,
        systems=systems or (),
        session=Session(**terms) if terms or record else None,
        sessions=sessions,
    )
    simulate_output.check_files(job, [rules, *(systems or ()), record], save, csv, html)
    if record:
        reading = records.reading_for(encoding, codes, split, column, rule_set)
        found = simulate_output.replayed(job, record, reading, across_shoes=coups is not None)
    else:
        found = simulate_output.simulated(job, workers, scheduler, save)
    simulate_output.report(job, found, as_json, csv, html)
