"""`baccarat train`: drills for a trainee dealer."""

from pathlib import Path
from typing import Annotated

import typer

from baccarat.cli.options import RulesOption, SeedOption
from baccarat.game.rulefile import load_rules


def train(
    rules: RulesOption = "standard",
    drill: Annotated[
        str,
        typer.Option(
            "--drill", metavar="NAME", help="draws, totals, payouts, markers, roads or coup."
        ),
    ] = "mixed",
    test: Annotated[
        bool, typer.Option("--test", help="Twenty questions against the clock.")
    ] = False,
    seed: SeedOption = None,
    progress: Annotated[
        Path | None,
        typer.Option("--progress", metavar="FILE", help="In your data folder by default."),
    ] = None,
) -> None:
    """Drill totals, draws, payouts, markers and roads.

    Hard cases and your own mistakes come up more often. Type progress to see your record, or quit.

    \b
    Example:
      baccarat train --drill draws
    """
    from baccarat.cli.trainer import run

    run(load_rules(rules), drill, test, seed, progress)
