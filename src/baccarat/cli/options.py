"""Options that several commands share."""

import re

import click

from baccarat.common.words import quote

RULES_HELP = "standard, ez, no-commission, or a rule file."


def whole_number(text: str) -> int:
    """A script that works in floats may write 1000.0."""
    try:
        return int(re.sub(r"\.0+$", "", text))
    except ValueError:
        raise click.BadParameter(f"{quote(text)} is not a whole number.") from None


rules_option = click.option("--rules", default="standard", metavar="RULES", help=RULES_HELP)
add_option = click.option(
    "--add",
    multiple=True,
    metavar="BET",
    help="Put a bet of the catalogue on the table. May be repeated.",
)
seed_option = click.option(
    "--seed", type=whole_number, metavar="N", help="Deal the same cards again. Random by default."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
decks_option = click.option(
    "--decks", type=whole_number, metavar="N", help="1 to 12. The rule set's by default."
)
count_option = click.option(
    "--count", metavar="TAGS", help="10 tags, ace to ten, or 13, ace to king."
)
