"""`baccarat deal`: one coup, explained and paid."""

import click

from baccarat.app.coups import deal_one
from baccarat.cli.language import Translated
from baccarat.cli.options import add_option, json_option, rules_option, seed_option
from baccarat.cli.output import has_unicode, print_json
from baccarat.cli.typed import example_name, read_bets
from baccarat.cli.wording import hand_rows, signed
from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.common.typed import half_width
from baccarat.common.words import quote
from baccarat.game.cards import card_face
from baccarat.game.describe import describe_settlement
from baccarat.game.document import catalogue_bet
from baccarat.game.money import Amount
from baccarat.game.rulefile import load_rules
from baccarat.game.rules import RuleSet
from baccarat.library.playing import explain
from baccarat.views.coups import deal_json


@click.command(cls=Translated)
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
    stakes = (stake for text in bets for stake in _stakes(text, rule_set))
    dealt = deal_one(rule_set, cards, seed, stakes)
    if as_json:
        print_json(deal_json(rule_set, *dealt))
        return
    unicode = has_unicode()
    print(*hand_rows(dealt.coup, unicode), "", *explain(dealt.coup, rule_set), sep="\n")
    if dealt.unused:
        faces = " ".join(card_face(card, unicode) for card in dealt.unused)
        print(say("cards-not-needed", "Cards not needed: {cards}", cards=faces))
    if dealt.settled:
        print("", *(describe_settlement(rule_set, each) for each in dealt.settled), sep="\n")
    if len(dealt.settled) > 1:
        print(say("net-of-bets", "In all: {net}", net=signed(dealt.net)))


def _stakes(text: str, rules: RuleSet) -> list[tuple[str, Amount]]:
    """From NAME=STAKE, or from bets as they are typed at the table."""
    typed = half_width(text)
    name, equals, stake = typed.partition("=")
    if stake:
        return [(name, stake)]
    if not equals and any(map(str.isdecimal, typed)) and not catalogue_bet(typed):
        wanted = read_bets(typed, rules)
        stakes: list[tuple[str, Amount]] = [(bet, amount) for bet, amount in wanted if amount]
        if len(stakes) == len(wanted):  # there is no balance here to stake all of
            return stakes
    fault = say("bet-without-stake", "The bet {given} has no stake. Write it like {example}.")
    raise MalformedInputError(fault.fill(given=quote(text), example=f"{example_name(rules)}=100"))
