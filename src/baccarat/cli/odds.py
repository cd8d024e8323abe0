"""`baccarat odds`: exact odds for a full shoe, what is left of one, or a coup in play."""

import sys
from pathlib import Path

import click

from baccarat.cli.options import (
    RULES_HELP,
    EachOptionOnce,
    add_option,
    count_option,
    decks_option,
    json_option,
    whole_number,
)
from baccarat.cli.output import print_json
from baccarat.cli.report import ReportFiles, fail_if_unconfirmed, write_report
from baccarat.common.errors import MalformedInputError
from baccarat.common.files import decode, read_text
from baccarat.game.cards import Card, parse_cards
from baccarat.game.rulefile import BUILT_IN, find_bet, load_rules
from baccarat.game.rules import with_shoe
from baccarat.odds.study import Study
from baccarat.odds.target import Target, find_target, parse_edge

LARGEST_SEEN_FILE = 64 * 1024


@click.command(cls=EachOptionOnce)
@click.option("--rules", multiple=True, metavar="RULES", help=f"{RULES_HELP} Repeat it to compare.")
@click.option("--compare", is_flag=True, help="Set the built-in rule sets beside those given.")
@add_option
@decks_option
@click.option(
    "--seen", multiple=True, metavar="CARDS", help="Cards gone from the shoe. 0 is any ten."
)
@click.option(
    "--seen-file", type=Path, multiple=True, metavar="FILE", help="The same, from a file or -."
)
@click.option(
    "--player", multiple=True, metavar="CARDS", help="Player's cards showing, in the order dealt."
)
@click.option("--banker", multiple=True, metavar="CARDS", help="The same for Banker.")
@click.option(
    "--bet",
    "bets",
    multiple=True,
    metavar="NAME",
    help="Show this bet's pay table. May be repeated.",
)
@click.option("--removal", is_flag=True, help="Add effects of removal.")
@count_option
@click.option(
    "--target-edge", metavar="PERCENT", help="What must a line of --bet pay for this edge?"
)
@click.option("--line", type=whole_number, metavar="N", help="That line, from 1 at the top.")
@click.option("--html", type=Path, metavar="FILE", help="Write a full report, fit to print.")
@click.option("--csv", type=Path, metavar="FILE", help="Write its figures as CSV; - prints it.")
@click.option(
    "--shoes", type=whole_number, metavar="N", help="Shoes that it simulates. 100,000 by default."
)
@click.option("--seed", type=whole_number, metavar="N", help="Their seed. 1 by default.")
@json_option
def odds(
    rules: tuple[str, ...],
    compare: bool,
    add: tuple[str, ...],
    decks: int | None,
    seen: tuple[str, ...],
    seen_file: tuple[Path, ...],
    player: tuple[str, ...],
    banker: tuple[str, ...],
    bets: tuple[str, ...],
    removal: bool,
    count: str | None,
    target_edge: str | None,
    line: int | None,
    html: Path | None,
    csv: Path | None,
    shoes: int | None,
    seed: int | None,
    as_json: bool,
) -> None:
    """Price bets exactly, for a full shoe, what is left of one, or a coup in play.

    Cards in --player and --banker have left the shoe already: one that is also in --seen is a
    further copy. Repeating any of the three adds cards.

    With --count, it says how well those tags fit each bet's effects of removal.

    A report is of one rule set and a full shoe. The exit status is 1 if its simulation disagrees
    with an exact edge. The first simulation on a computer takes about 20 seconds to compile.

    \b
    Examples:
      baccarat odds --decks 6 --seen "Kh 9d 9s 4c"
      baccarat odds --player "4s Ah" --banker 6d
      baccarat odds --compare --rules examples/harbour.toml
      baccarat odds --rules ez --bet dragon-7 --count=0,0,0,-1,-1,-1,-1,2,2,0
      baccarat odds --add heavenly-9 --bet heavenly-9 --line 1 --target-edge 5%
      baccarat odds --add ox-6 --bet ox-6 --html ox-6.html --csv ox-6.csv
    """
    from baccarat.app.odds import price_rule_sets

    sources = [*(BUILT_IN if compare else ()), *rules] or ["standard"]
    files, several = ReportFiles(html, csv), len(sources) > 1
    edge = None if target_edge is None else parse_edge(target_edge)
    if edge is None and line is not None:
        raise MalformedInputError("--line needs an edge to aim at, as in --target-edge 5%.")
    if edge is not None and (several or len(bets) != 1):
        raise MalformedInputError("--target-edge is for one bet of one rule set. Give one --bet.")
    if files.wanted:
        more_to_print = as_json or count is not None or edge is not None
        _check_report(files, several, any((seen, seen_file, player, banker)), more_to_print)
        files.check(rules)
    elif (shoes, seed) != (None, None):
        raise MalformedInputError("--shoes and --seed are for a report. Add --html or --csv.")

    rule_sets = [load_rules(source, add=add) for source in sources]
    studies = price_rule_sets(
        rule_sets,
        bets,
        decks=decks,
        seen=sum(map(_read_seen, seen_file), parse_cards(seen)),
        removal=removal,
        count=count,
        player=parse_cards(player),
        banker=parse_cards(banker),
    )
    target, unconfirmed = None, []
    if edge is not None:
        bet = find_bet(rule_sets[0], bets[0])
        target = find_target(bet, studies[0].odds.bets[bet.name], line, edge)
    if files.wanted:
        unconfirmed = write_report(files, with_shoe(rule_sets[0], decks, None), bets, shoes, seed)
    if as_json:
        _print_json(studies, several, target)
    elif not files.printed:
        _print_text(studies, bool(bets), target)
    fail_if_unconfirmed(unconfirmed)


def _check_report(files: ReportFiles, several: bool, cards: bool, more_to_print: bool) -> None:
    if several:
        raise MalformedInputError(
            "A report is of one rule set. Leave out --compare, and write one for each --rules."
        )
    if cards:
        raise MalformedInputError(
            "A report is of a full shoe, which is what its simulation deals. Leave out --seen, "
            "--seen-file, --player and --banker; or for those odds as data, use --json alone."
        )
    if files.printed and more_to_print:
        raise MalformedInputError(
            "--json, --count and --target-edge print too. Give the report a file instead of -."
        )


def _print_json(studies: list[Study], several: bool, target: Target | None) -> None:
    from baccarat.views.odds import comparison_json, study_json, target_odds_json

    if target:
        print_json(target_odds_json(studies[0], target))
    else:
        print_json(comparison_json(studies) if several else study_json(studies[0]))


def _print_text(studies: list[Study], pay_tables: bool, target: Target | None) -> None:
    from baccarat.cli.odds_text import comparison, report, target_rows

    rows = comparison(studies, pay_tables) if studies[1:] else report(studies[0], pay_tables)
    print(*rows, *(["", *target_rows(studies[0], target)] if target else []), sep="\n")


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
