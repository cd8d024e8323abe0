"""`baccarat bets`: the catalogue of side bets, with their edges."""

import click

from baccarat.cli.options import EachOptionOnce, json_option, whole_number
from baccarat.cli.output import print_json
from baccarat.cli.wording import HOW_LINES_PAY, columns, pay_table, percent
from baccarat.cli.wrapping import text_width
from baccarat.common.words import counted
from baccarat.game.describe import describe_payouts
from baccarat.game.rulefile import load_rules


@click.command(cls=EachOptionOnce)
@click.argument("names", metavar="[BET]...", nargs=-1)
@click.option("--decks", type=whole_number, metavar="N", help="1 to 12. 8 by default.")
@json_option
def bets(names: tuple[str, ...], decks: int | None, as_json: bool) -> None:
    """List the catalogue of side bets, with their house edges.

    Name some to see their pay tables. --add puts one on a table, wherever --rules is taken.

    \b
    Examples:
      baccarat bets --decks 6
      baccarat bets super-6 lucky-nines
    """
    from baccarat.library.odds import catalogue_bets, price_catalogue
    from baccarat.views.odds import odds_json

    chosen = catalogue_bets(names or None)
    odds = price_catalogue(decks=decks, bets=names or None)
    if as_json:
        print_json(odds_json(odds))
        return
    width, rows = text_width(), [["Bet", "Pays", "Hit rate", "House edge"]]
    print(f"From a full shoe of {counted(odds.decks, 'deck')}, with the standard drawing rules.")
    for bet in chosen:
        priced = odds.bets[bet.name]
        hit_rate, edge = percent(priced.win or 0), percent(priced.house_edge or 0)
        rows.append([bet.name, str(describe_payouts(bet)), hit_rate, edge])
        if names:
            print("", *pay_table(load_rules(), bet, width), sep="\n")
    print("", *columns(rows, left=2), "", sep="\n")
    if names:
        print(HOW_LINES_PAY)
        print(f"To play: baccarat play --add {chosen[0].name}")
    else:
        print("For a pay table, name its bet: baccarat bets super-6")
    print("Many of the catalogue's names are their owners' trade marks.")
