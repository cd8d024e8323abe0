"""`baccarat odds`: exact odds for a full shoe, or for what is left of one."""

import sys
from pathlib import Path

import click

from baccarat.cli.options import RULES_HELP, count_option, decks_option, json_option
from baccarat.cli.output import print_json
from baccarat.common.errors import MalformedInputError
from baccarat.common.files import decode, read_text
from baccarat.game.cards import Card, parse_cards
from baccarat.game.rulefile import BUILT_IN, load_rules

LARGEST_SEEN_FILE = 64 * 1024


@click.command()
@click.option("--rules", multiple=True, metavar="RULES", help=f"{RULES_HELP} Repeat it to compare.")
@click.option("--compare", is_flag=True, help="Set the built-in rule sets beside those given.")
@decks_option
@click.option(
    "--seen", multiple=True, metavar="CARDS", help="Cards gone from the shoe. 0 is any ten."
)
@click.option(
    "--seen-file", type=Path, multiple=True, metavar="FILE", help="The same, from a file or -."
)
@click.option(
    "--bet",
    "bets",
    multiple=True,
    metavar="NAME",
    help="Show this bet's pay table. May be repeated.",
)
@click.option("--removal", is_flag=True, help="Add effects of removal.")
@count_option
@json_option
def odds(
    rules: tuple[str, ...],
    compare: bool,
    decks: int | None,
    seen: tuple[str, ...],
    seen_file: tuple[Path, ...],
    bets: tuple[str, ...],
    removal: bool,
    count: str | None,
    as_json: bool,
) -> None:
    """Price bets exactly, for a full shoe or what is left of one.

    With --count, it says how well those tags fit each bet's effects of removal.

    \b
    Examples:
      baccarat odds --decks 6 --seen "Kh 9d 9s 4c"
      baccarat odds --compare --rules examples/harbour.toml
      baccarat odds --rules ez --bet dragon-7 --count=0,0,0,-1,-1,-1,-1,2,2,0
    """
    from baccarat.app.odds import price_rule_sets
    from baccarat.cli.odds_text import comparison, report
    from baccarat.views.odds import comparison_json, study_json

    sources = [*(BUILT_IN if compare else ()), *rules] or ["standard"]
    rule_sets = list(map(load_rules, sources))
    cards = sum(map(_read_seen, seen_file), parse_cards(seen))
    studies = price_rule_sets(
        rule_sets, bets, decks=decks, seen=cards, removal=removal, count=count
    )
    if as_json:
        print_json(comparison_json(studies) if len(sources) > 1 else study_json(studies[0]))
    elif len(studies) > 1:
        print(*comparison(studies, pay_tables=bool(bets)), sep="\n")
    else:
        print(*report(studies[0], pay_tables=bool(bets)), sep="\n")


def _read_seen(path: Path) -> tuple[Card, ...]:
    if str(path) == "-":
        data = sys.stdin.buffer.read(LARGEST_SEEN_FILE + 1)
        text = decode(data, LARGEST_SEEN_FILE, "Standard input")
    else:
        text = read_text(path, LARGEST_SEEN_FILE)
    cards: list[Card] = []
    for number, line in enumerate(text.split("\n"), 1):
        try:
            cards += parse_cards(line.partition("#")[0].replace('"', " "))  # CSV may quote cells
        except MalformedInputError as error:
            raise MalformedInputError(
                f"{path}, line {number}: {error} Put # before a heading or a note."
            ) from None
    return tuple(cards)
