"""`baccarat play`: one seat at a table in the terminal."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from baccarat.cli.language import Translated
from baccarat.cli.options import add_option, rules_option, seed_option
from baccarat.cli.output import has_unicode
from baccarat.common.sentences import say
from baccarat.game.money import parse_money
from baccarat.game.rulefile import load_rules

if TYPE_CHECKING:
    from baccarat.table.state import Style


@click.command(cls=Translated)
@rules_option
@add_option
@seed_option
@click.option(
    "--table",
    type=click.Choice(["mini", "big"], case_sensitive=False),
    default="mini",
    help="At the Big table you squeeze the hands that you bet on.",
)
@click.option(
    "--markers/--no-markers",
    default=None,
    help="Track commission and collect it at the end of the shoe. The Big table does by default.",
)
@click.option(
    "--balance",
    metavar="AMOUNT",
    help="Your buy-in. 1,000 by default, or 20 minimum bets if that is more.",
)
@click.option(
    "--save", type=Path, metavar="FILE", help="Record the shoes and your bets in a new file."
)
@click.option(
    "--ascii", "ascii_only", is_flag=True, help="Draw with plain ASCII, whatever the terminal."
)
def play(
    rules: str,
    add: tuple[str, ...],
    seed: int | None,
    table: "Style",
    markers: bool | None,
    balance: str | None,
    save: Path | None,
    ascii_only: bool,
) -> None:
    """Play shoe after shoe, for play money.

    Type a bet such as "b 10" or "player 10 tie 5". Enter repeats it, and "help" lists the rest.

    \b
    Example:
      baccarat play --rules ez --seed 7
      baccarat play --table big --add super-6,ox-6
    """
    from baccarat.app.solo import Visit
    from baccarat.cli.play.loop import run
    from baccarat.cli.play.recorder import Recorder

    # Translators: stands for {what} in the errors about an amount.
    what = say("what-balance", "balance")
    buy_in = None if balance is None else parse_money(balance, what)
    rule_set, recorder = load_rules(rules, add=add), Recorder(save) if save else None
    visit = Visit(rule_set, seed, markers, buy_in, recorder.keep if recorder else None, table)
    run(visit, has_unicode() and not ascii_only)
    if recorder:
        print(recorder.finish(visit.shoes))
