"""Options that several commands share."""

import re
from collections import Counter
from collections.abc import Sequence

import click

from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.common.words import quote

RULES_HELP = "standard, ez, no-commission, or a rule file."
GIVEN_TWICE = say("option-twice", "{option} is given {times} times. Give it once.")
_LAST_IS_USED = say("option-last-used", "{option} is given {times} times. Only the last is used.")


def whole_number(text: str) -> int:
    """A script that works in floats may write 1000.0."""
    try:
        return int(re.sub(r"\.0+$", "", text))
    except ValueError:
        raise click.BadParameter(f"{quote(text)} is not a whole number.") from None


class EachOptionOnce(click.Command):
    """Click would keep an option's last value, and drop the others without a word."""

    last_wins: Sequence[str] = ("--decks", "--count", "--rules")
    """Released scripts may rely on that."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        for given, times in Counter(self.make_parser(ctx).parse_args([*args])[2]).items():
            single = isinstance(given, click.Option) and not (given.multiple or given.is_flag)
            if not single or times == 1:
                continue
            if (name := given.opts[0]) not in self.last_wins:
                raise MalformedInputError(GIVEN_TWICE.fill(option=name, times=times))
            click.echo(_LAST_IS_USED.fill(option=name, times=times), err=True)
        return super().parse_args(ctx, args)


def _between_commas(_: click.Context, __: click.Parameter, texts: list[str]) -> tuple[str, ...]:
    return tuple(name.strip() for text in texts for name in text.strip(", ").split(","))


rules_option = click.option("--rules", default="standard", metavar="RULES", help=RULES_HELP)
add_option = click.option(
    "--add",
    multiple=True,
    metavar="BET",
    callback=_between_commas,
    help="Put a bet from `baccarat bets` on the table. Repeat it, or use commas.",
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
cut_card_option = click.option(
    "--cut-card", type=whole_number, metavar="N", help="Cards behind the cut card."
)
workers_option = click.option(
    "--workers", type=whole_number, metavar="N", help="Cores to use. All by default."
)
scheduler_option = click.option("--scheduler", metavar="ADDRESS", help="Use a Dask cluster.")
