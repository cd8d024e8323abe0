"""The exact figure that is set beside a simulated one."""

from baccarat.game.paytable import Bet
from baccarat.game.rules import RuleSet
from baccarat.odds.composition import what_is_left
from baccarat.odds.exact import expectation
from baccarat.odds.unpriced import UnpricedError


def exact_edge(bet: Bet, rules: RuleSet) -> float | None:
    """From a full shoe. None for a bet too complex to price."""
    try:
        return float(-expectation(bet, rules.tableau, what_is_left(rules.decks)))
    except UnpricedError:
        return None
