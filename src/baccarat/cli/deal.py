"""`baccarat deal`: one coup, explained and paid."""

from typing import Annotated, Any

import typer

from baccarat.cli.options import JsonOption, RulesOption, SeedOption
from baccarat.cli.output import has_unicode, print_json
from baccarat.cli.wording import card_face, hand_rows, signed
from baccarat.game.cards import parse_cards
from baccarat.game.coup import Coup, Hand
from baccarat.game.describe import settlement_row
from baccarat.game.errors import MalformedInputError
from baccarat.game.money import ZERO
from baccarat.game.rulefile import find_bet, load_rules
from baccarat.game.rules import RuleSet
from baccarat.game.settlement import Settlement, check_limits
from baccarat.game.words import quote
from baccarat.library import playing
from baccarat.odds.composition import check_copies


def deal(
    cards: Annotated[list[str] | None, typer.Argument(metavar="[CARD]...", hidden=True)] = None,
    rules: RulesOption = "standard",
    seed: SeedOption = None,
    bets: Annotated[
        list[str] | None,
        typer.Option("--bet", metavar="NAME=STAKE", help="A bet to settle. May be repeated."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Deal one coup, explain each draw and settle bets.

    Give the cards in the order they leave the shoe. With none, it deals from a new shoe.

    \b
    Example:
      baccarat deal 3s Kh 2d 6c 8c --bet banker=100 --bet tie=5
    """
    rule_set = load_rules(rules)
    if cards and seed is not None:
        raise MalformedInputError("Give either cards or --seed: a seed deals cards of its own.")
    shoe = None if cards else playing.new_shoe(rule_set, seed=seed)
    coup = shoe.deal()[0] if shoe else playing.deal(cards or (), rule_set)
    unused = parse_cards(cards or ())[len(coup.cards) :]
    settled = [_settle(coup, bet, rule_set) for bet in bets or ()]
    for name in {settlement.bet for settlement in settled}:
        total = sum((each.stake for each in settled if each.bet == name), ZERO)
        check_limits(rule_set, find_bet(rule_set, name), total)
    check_copies(rule_set.decks, coup.cards)
    steps = playing.explain(coup, rule_set)
    if as_json:
        print_json(
            {
                "rules": rule_set.name,
                "seed": str(shoe.seed) if shoe else None,
                "player": _hand_document(coup.player),
                "banker": _hand_document(coup.banker),
                "winner": coup.winner,
                "explanation": steps,
                "unused": [str(card) for card in unused],
                "bets": [_settlement_document(settlement) for settlement in settled],
            }
        )
        return
    unicode = has_unicode()
    print(*hand_rows(coup, unicode), "", *steps, sep="\n")
    if unused:
        print("Not needed:", *(card_face(card, unicode) for card in unused))
    if settled:
        print("", *(settlement_row(rule_set, settlement) for settlement in settled), sep="\n")
    if len(settled) > 1:
        print(f"In all: {signed(sum((settlement.net for settlement in settled), ZERO))}")


def _settle(coup: Coup, text: str, rules: RuleSet) -> Settlement:
    name, equals, stake = text.partition("=")
    if not (equals and stake):
        raise MalformedInputError(f"The bet {quote(text)} has no stake. Write it like banker=100.")
    return playing.settle(coup, name, stake, rules)


def _hand_document(hand: Hand) -> dict[str, Any]:
    cards = [str(card) for card in hand.cards]
    return {"cards": cards, "total": hand.total, "natural": hand.natural, "pair": hand.pair}


def _settlement_document(settlement: Settlement) -> dict[str, str]:
    keys = ("bet", "stake", "result", "net", "commission")
    return {key: str(getattr(settlement, key)) for key in keys}
