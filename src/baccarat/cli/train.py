"""`baccarat train`: drills for a trainee dealer."""

from pathlib import Path

import click

from baccarat.cli.language import Translated
from baccarat.cli.options import add_option, rules_option, seed_option
from baccarat.game.rulefile import load_rules


@click.command(cls=Translated)
@rules_option
@add_option
@click.option(
    "--drill",
    default="mixed",
    metavar="NAME",
    help="draws, totals, payouts, markers, roads, coup or audition.",
)
@click.option("--test", is_flag=True, help="A test against the clock, whose result is kept.")
@seed_option
@click.option("--progress", type=Path, metavar="FILE", help="In your data folder by default.")
def train(
    rules: str,
    add: tuple[str, ...],
    drill: str,
    test: bool,
    seed: int | None,
    progress: Path | None,
) -> None:
    """Drill totals, draws, payouts, markers and roads, or take an audition.

    Hard cases and your own mistakes come up more often. Type progress to see your record, or quit.

    \b
    Example:
      baccarat train --drill draws
      baccarat train --drill audition --test
    """
    from baccarat.cli.trainer import run

    run(load_rules(rules, add=add), drill, test, seed, progress)
