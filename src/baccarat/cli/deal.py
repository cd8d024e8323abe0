"""`baccarat deal`: one coup, explained and paid."""

import click

from baccarat.app.coups import deal_one
from baccarat.cli.options import add_option, json_option, rules_option, seed_option
from baccarat.cli.output import has_unicode, print_json
from baccarat.cli.wording import hand_rows, signed
from baccarat.common.errors import MalformedInputError
from baccarat.common.words import quote
from baccarat.game.cards import card_face
from baccarat.game.describe import describe_settlement
from baccarat.game.rulefile import load_rules
from baccarat.library.playing import explain
from baccarat.views.coups import deal_json


@click.command()
@click.argument("cards", metavar="[CARD]...", nargs=-1)
@rules_option
@add_option
@seed_option
@click.option(
    "--bet", "bets", multiple=True, metavar="NAME=STAKE", help="A bet to settle. May be repeated."
)
@json_option
def deal(
    cards: tuple[str, ...],
    rules: str,
    add: tuple[str, ...],
    seed: int | None,
    bets: tuple[str, ...],
    as_json: bool,
) -> None:
    """Deal one coup, explain each draw and settle bets.

    Give the cards in the order they leave the shoe. With none, it deals from a new shoe.

    \b
    Example:
      baccarat deal 3s Kh 2d 6c 8c --bet banker=100 --bet tie=5
    """
    rule_set = load_rules(rules, add=add)
    dealt = deal_one(rule_set, cards, seed, map(_name_and_stake, bets))
    if as_json:
        print_json(deal_json(rule_set, *dealt))
        return
    unicode = has_unicode()
    print(*hand_rows(dealt.coup, unicode), "", *explain(dealt.coup, rule_set), sep="\n")
    if dealt.unused:
        print("Not needed:", *(card_face(card, unicode) for card in dealt.unused))
    if dealt.settled:
        print("", *(describe_settlement(rule_set, each) for each in dealt.settled), sep="\n")
    if len(dealt.settled) > 1:
        print(f"In all: {signed(dealt.net)}")


def _name_and_stake(text: str) -> tuple[str, str]:
    name, equals, stake = text.partition("=")
    if not (equals and stake):
        raise MalformedInputError(f"The bet {quote(text)} has no stake. Write it like banker=100.")
    return name, stake
