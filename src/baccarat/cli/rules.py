"""`baccarat rules`: a rule set, whole."""

import sys

import click

from baccarat.cli.language import Translated
from baccarat.cli.options import EachOptionOnce, add_option, decks_option, json_option
from baccarat.cli.output import print_json
from baccarat.cli.wording import HOW_LINES_PAY, pay_table
from baccarat.cli.wrapping import print_wrapped, text_width
from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import known_name, say
from baccarat.game.describe import describe_house, describe_tableau
from baccarat.game.document import to_document
from baccarat.game.labels import label_of
from baccarat.game.rulefile import load_rules
from baccarat.game.rules import RuleSet, with_shoe
from baccarat.game.ruletext import rules_hash


class _Command(Translated, EachOptionOnce):
    pass


@click.command(cls=_Command)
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
        fault = say("one-rule-set", "Name one rule set: {example}.", example="baccarat rules ez")
        raise MalformedInputError(fault)
    rule_set = with_shoe(load_rules(given[0], add=add), decks, None)
    if as_json:
        print_json(to_document(rule_set))
    else:
        _print(rule_set)
    sys.stdout.flush()  # warnings come last, where they do not scroll away
    for bet, why in rule_warnings(rule_set):
        warning = say("bet-warning", "Warning: {bet}: {text}", bet=label_of(bet), text=why)
        print(warning, file=sys.stderr)


def _print(rule_set: RuleSet) -> None:
    print_wrapped(say("rules-heading", "{rules} rules", rules=known_name(rule_set.name)), "")
    print_wrapped(*describe_house(rule_set), "", *describe_tableau(rule_set.tableau), "")
    print_wrapped(HOW_LINES_PAY)
    for bet in rule_set.bets:
        print("", *pay_table(rule_set, bet, text_width()), sep="\n")
    print("", say("hash-of-rules", "SHA-256 of these rules:"), rules_hash(rule_set), sep="\n")
