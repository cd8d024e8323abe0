"""What a seat's bets lose on average. A bet on cards is slow to price, so that is put off."""

from decimal import Decimal
from fractions import Fraction
from operator import add
from typing import NamedTuple

from baccarat.game.money import nearest_cent
from baccarat.game.paytable import Bet, looks_at_cards
from baccarat.game.rulefile import find_bet
from baccarat.game.rules import RuleSet
from baccarat.odds.full_shoe import expected_cost, line_nets, mean_net


class ExpectedCost(NamedTuple):
    """At the odds of a full shoe."""

    priced: Fraction = Fraction(0)
    to_price: tuple[tuple[str, tuple[Decimal, ...]], ...] = ()
    """For each bet on cards, its `line_nets` added up. That takes no more room as play goes on."""

    def with_stake(self, rules: RuleSet, bet: Bet, stake: Decimal) -> "ExpectedCost":
        if not looks_at_cards(bet):
            return self._replace(priced=self.priced + expected_cost(rules, bet, stake))
        nets, so_far = line_nets(rules, bet, stake), dict(self.to_price)
        so_far[bet.name] = tuple(map(add, nets, so_far[bet.name])) if bet.name in so_far else nets
        return self._replace(to_price=tuple(so_far.items()))

    @property
    def known_net(self) -> Decimal | None:
        """The average result, unless some of it is still to price."""
        return None if self.to_price else nearest_cent(-self.priced)

    def net(self, rules: RuleSet) -> Decimal:
        """The same, however long it takes. It may raise `UnpricedError`."""
        means = (mean_net(rules, find_bet(rules, bet), nets) for bet, nets in self.to_price)
        return nearest_cent(sum(means, -self.priced))
