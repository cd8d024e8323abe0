"""Dealing one coup away from any table."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple

from baccarat.app.menu import Menu
from baccarat.common.errors import MalformedInputError
from baccarat.common.sentences import say
from baccarat.game.cards import Card, Cards, parse_cards
from baccarat.game.coup import Coup
from baccarat.game.money import ZERO, Amount
from baccarat.game.rulefile import find_bet
from baccarat.game.rules import RuleSet
from baccarat.game.ruletext import rules_from_text
from baccarat.game.settlement import Settlement, check_limits
from baccarat.library.playing import deal, new_shoe
from baccarat.odds.composition import check_copies
from baccarat.table.felt import deal_so_far
from baccarat.training.cards import cells_in_play
from baccarat.views.coups import PartCoupJson, part_coup_json


class OneCoup(NamedTuple):
    seed: int | None
    coup: Coup
    unused: tuple[Card, ...]
    settled: list[Settlement]

    @property
    def net(self) -> Decimal:
        return sum((settlement.net for settlement in self.settled), ZERO)


def deal_one(
    rules: RuleSet, cards: Sequence[str], seed: int | None, bets: Iterable[tuple[str, Amount]]
) -> OneCoup:
    """From the cards given; with none, from a new shoe."""
    if cards and seed is not None:
        raise MalformedInputError(
            say("cards-and-seed", "Give either cards or --seed: a seed deals cards of its own.")
        )
    shoe = None if cards else new_shoe(rules, seed=seed)
    coup = shoe.deal()[0] if shoe else deal(cards, rules)
    settled = [coup.settle(bet, stake) for bet, stake in bets]
    for name in {settlement.bet for settlement in settled}:
        total = sum((each.stake for each in settled if each.bet == name), ZERO)
        check_limits(rules, find_bet(rules, name), total)
    check_copies(rules.decks, coup.cards)
    return OneCoup(
        shoe.seed if shoe else None, coup, parse_cards(cards)[len(coup.cards) :], settled
    )


def rules_meant(menu: Menu, rules: str) -> RuleSet:
    """`rules` is on the menu, or is a score card's own rule set as JSON."""
    return rules_from_text(rules) if rules.startswith("{") else menu.find(rules)


def deal_part(menu: Menu, rules: str, cards: Cards) -> PartCoupJson:
    part = deal_so_far(parse_cards(cards), rules_meant(menu, rules).tableau)
    return part_coup_json(part, cells_in_play(part.coup, part.used))
