"""`baccarat rules`: a rule set, whole."""

import sys
from shutil import get_terminal_size
from textwrap import fill

import click

from baccarat.cli.options import json_option
from baccarat.cli.output import print_json
from baccarat.cli.wording import pay_table
from baccarat.common.errors import MalformedInputError
from baccarat.game.describe import describe_house, describe_tableau
from baccarat.game.document import to_document
from baccarat.game.rulefile import load_rules


@click.command()
@click.argument("name", metavar="[RULES]", required=False)
@click.option("--rules", "option", hidden=True)
@json_option
def rules(name: str | None, option: str | None, as_json: bool) -> None:
    """Show a rule set: its shoe, drawing rules and pay tables.

    RULES is standard (the default), ez, no-commission, or a rule file of your own to check.

    \b
    Example:
      baccarat rules no-commission
    """
    from baccarat.app.odds import dead_lines

    given = [source for source in (name, option) if source is not None] or ["standard"]
    if len(given) > 1:
        raise MalformedInputError("Name one rule set: baccarat rules ez.")
    rule_set = load_rules(given[0])
    for bet, why in dead_lines(rule_set):
        print(f"Warning: {bet.label}: {why}", file=sys.stderr)
    if as_json:
        print_json(to_document(rule_set))
        return
    width = max(get_terminal_size().columns - 1, 30)
    print(f"{rule_set.name} rules\n")
    for section in (describe_house(rule_set), describe_tableau(rule_set.tableau)):
        print(*(fill(str(row), width) for row in section), "", sep="\n")
    print("A bet pays its first line that matches, and loses if none does.")
    for bet in rule_set.bets:
        print("", *pay_table(rule_set, bet, width), sep="\n")
