"""`baccarat play`: one seat at a table in the terminal."""

from pathlib import Path
from typing import Annotated

import typer

from baccarat.cli.options import RulesOption, SeedOption
from baccarat.cli.output import has_unicode
from baccarat.game.money import parse_money
from baccarat.game.rulefile import load_rules


def play(
    rules: RulesOption = "standard",
    seed: SeedOption = None,
    markers: Annotated[
        bool,
        typer.Option("--markers", help="Track commission and collect it at the end of the shoe."),
    ] = False,
    balance: Annotated[
        str | None,
        typer.Option(
            "--balance",
            metavar="AMOUNT",
            help="Your buy-in. 1,000 by default, or 20 minimum bets if that is more.",
        ),
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(
            "--save", metavar="FILE", help="Record the shoes and your bets in a new file."
        ),
    ] = None,
    ascii_only: Annotated[
        bool, typer.Option("--ascii", help="Draw with plain ASCII, whatever the terminal.")
    ] = False,
) -> None:
    """Play shoe after shoe, for play money.

    Type a bet such as "b 10" or "player 10 tie 5". Enter repeats it, and "help" lists the rest.

    \b
    Example:
      baccarat play --rules ez --seed 7
    """
    from baccarat.app.solo import Visit
    from baccarat.cli.play.loop import run
    from baccarat.cli.play.recorder import Recorder

    buy_in = None if balance is None else parse_money(balance, "balance")
    rule_set, recorder = load_rules(rules), Recorder(save) if save else None
    visit = Visit(rule_set, seed, markers, buy_in, recorder.keep if recorder else None)
    run(visit, has_unicode() and not ascii_only)
    if recorder:
        print(recorder.finish(visit.shoes))
