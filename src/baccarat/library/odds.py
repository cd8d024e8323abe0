"""Pricing bets."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, SupportsIndex

from baccarat.common.errors import MalformedInputError
from baccarat.common.integers import plain_int
from baccarat.common.sentences import say
from baccarat.game.cards import Cards, parse_cards
from baccarat.game.paytable import MAIN_BETS, Bet
from baccarat.game.rulefile import Rules, find_bet, load_rules
from baccarat.game.rules import RuleSet
from baccarat.library.arguments import as_list
from baccarat.odds.composition import what_is_left
from baccarat.odds.counting import Removal
from baccarat.odds.prices import Odds

if TYPE_CHECKING:
    from numpy import float64
    from numpy.typing import ArrayLike, NDArray

Bets = str | Bet | Iterable[str | Bet]


def price(
    rules: Rules = "standard",
    *,
    decks: SupportsIndex | None = None,
    seen: Cards = (),
    bets: Bets | None = None,
    player: Cards = (),
    banker: Cards = (),
) -> Odds:
    """The exact odds of the next coup, once `seen` have left the shoe. All bets by default.

    In mid-coup, `player` and `banker` are the cards showing, in the order that each hand got them.
    """
    from baccarat.odds.exact import price_bets

    rule_set = load_rules(rules)
    chosen = rule_set.bets if bets is None else _find_bets(rule_set, bets)
    size = rule_set.decks if decks is None else plain_int(decks)
    left = what_is_left(size, *map(parse_cards, (seen, player, banker)))
    return price_bets(rule_set, chosen, size, left)


def effects_of_removal(
    bet: str | Bet,
    rules: Rules = "standard",
    *,
    decks: SupportsIndex | None = None,
    seen: Cards = (),
) -> Removal:
    """What taking out one more card of each rank does to the bettor's expectation."""
    from baccarat.odds.removal import removal_effects

    rule_set = load_rules(rules)
    decks = plain_int(decks)
    left = what_is_left(rule_set.decks if decks is None else decks, parse_cards(seen))
    return removal_effects(find_bet(rule_set, bet), rule_set.tableau, left)


def batch_edges(
    compositions: "ArrayLike",
    bets: Bets = MAIN_BETS,
    rules: Rules = "standard",
) -> "NDArray[float64]":
    """House edges for many shoes, each a row of ten counts from ace to ten.

    The result has a row for each shoe and a column for each bet; for one name, just that column.
    """
    from baccarat.odds.batch import house_edges

    rule_set = load_rules(rules)
    edges = house_edges(compositions, _find_bets(rule_set, bets), rule_set.tableau)
    return edges[:, 0] if isinstance(bets, str | Bet) else edges


def _find_bets(rules: RuleSet, names: Bets) -> list[Bet]:
    bets = [find_bet(rules, name) for name in as_list(names)]
    if not bets:
        raise MalformedInputError(say("no-bets", "Name at least one bet."))
    return bets
