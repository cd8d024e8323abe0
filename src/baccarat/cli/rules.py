"""`baccarat rules`: a rule set, whole."""

import sys
from textwrap import fill

import click

from baccarat.cli.options import EachOptionOnce, add_option, decks_option, json_option
from baccarat.cli.output import print_json
from baccarat.cli.wording import pay_table, text_width
from baccarat.common.errors import MalformedInputError
from baccarat.game.describe import describe_house, describe_tableau
from baccarat.game.document import to_document
from baccarat.game.rulefile import load_rules
from baccarat.game.rules import RuleSet, with_shoe
from baccarat.game.ruletext import rules_hash


@click.command(cls=EachOptionOnce)
@click.argument("name", metavar="[RULES]", required=False)
@click.option("--rules", "option", hidden=True)
@add_option
@decks_option
@json_option
def rules(
    name: str | None, option: str | None, add: tuple[str, ...], decks: int | None, as_json: bool
) -> None:
    """Show a rule set: its shoe, drawing rules, pay tables and hash.

    RULES is standard (the default), ez, no-commission, or a rule file of your own to check.

    It warns of a bet that favours the bettor or is too complex to price, and of a line that can
    never pay.

    \b
    Example:
      baccarat rules no-commission
    """
    from baccarat.app.odds import rule_warnings

    given = [source for source in (name, option) if source is not None] or ["standard"]
    if len(given) > 1:
        raise MalformedInputError("Name one rule set: baccarat rules ez.")
    rule_set = with_shoe(load_rules(given[0], add=add), decks, None)
    if as_json:
        print_json(to_document(rule_set))
    else:
        _print(rule_set)
    sys.stdout.flush()  # warnings come last, where they do not scroll away
    for bet, why in rule_warnings(rule_set):
        print(f"Warning: {bet.label}: {why}", file=sys.stderr)


def _print(rule_set: RuleSet) -> None:
    width = text_width()
    print(f"{rule_set.name} rules\n")
    for section in (describe_house(rule_set), describe_tableau(rule_set.tableau)):
        print(*(fill(str(row), width) for row in section), "", sep="\n")
    print("A bet pays its first line that matches, and loses if none does.")
    for bet in rule_set.bets:
        print("", *pay_table(rule_set, bet, width), sep="\n")
    print("", "SHA-256 of these rules:", rules_hash(rule_set), sep="\n")
