"""`baccarat train`: drills for a trainee dealer."""

from pathlib import Path

import click

from baccarat.cli.options import rules_option, seed_option
from baccarat.game.rulefile import load_rules


@click.command()
@rules_option
@click.option(
    "--drill",
    default="mixed",
    metavar="NAME",
    help="draws, totals, payouts, markers, roads or coup.",
)
@click.option("--test", is_flag=True, help="Twenty questions against the clock.")
@seed_option
@click.option("--progress", type=Path, metavar="FILE", help="In your data folder by default.")
def train(rules: str, drill: str, test: bool, seed: int | None, progress: Path | None) -> None:
    """Drill totals, draws, payouts, markers and roads.

    Hard cases and your own mistakes come up more often. Type progress to see your record, or quit.

    \b
    Example:
      baccarat train --drill draws
    """
    from baccarat.cli.trainer import run

    run(load_rules(rules), drill, test, seed, progress)
