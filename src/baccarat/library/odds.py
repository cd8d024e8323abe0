"""Pricing bets."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, SupportsIndex

from baccarat.common.errors import MalformedInputError
from baccarat.common.integers import plain_int
from baccarat.common.sentences import say
from baccarat.common.words import quote
from baccarat.game.cards import Cards, parse_cards
from baccarat.game.document import catalogue, catalogue_bet
from baccarat.game.names import nearest_names
from baccarat.game.paytable import MAIN_BETS, Bet
from baccarat.game.rulefile import Rules, find_bet, load_rules
from baccarat.game.rules import RuleSet
from baccarat.library.arguments import as_list
from baccarat.odds.composition import what_is_left
from baccarat.odds.counting import Removal
from baccarat.odds.prices import Odds
from baccarat.odds.target import Edge, Target, find_target, parse_edge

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
    chosen = find_bets(rule_set, bets)
    size = _decks(rule_set, decks)
    left = what_is_left(size, *map(parse_cards, (seen, player, banker)))
    return price_bets(rule_set, chosen, size, left)


def price_catalogue(*, decks: SupportsIndex | None = None, bets: Bets | None = None) -> Odds:
    """The catalogue's side bets, from a full shoe with the standard drawing rules."""
    from baccarat.odds.exact import price_bets

    rules = load_rules()
    size = _decks(rules, decks)
    return price_bets(rules, catalogue_bets(bets), size, what_is_left(size))


def payout_for_edge(
    bet: str | Bet,
    edge: Edge,
    rules: Rules = "standard",
    *,
    line: SupportsIndex | None = None,
    decks: SupportsIndex | None = None,
    seen: Cards = (),
    player: Cards = (),
    banker: Cards = (),
) -> Target:
    """What one line must pay for this house edge, which is "5%" or 0.05.

    Lines count from 1. `line` may be left out if only one wins.
    """
    rule_set, wanted = load_rules(rules), parse_edge(edge)
    found = find_bet(rule_set, bet)
    odds = price(rule_set, decks=decks, seen=seen, bets=found, player=player, banker=banker)
    return find_target(found, odds.bets[found.name], plain_int(line), wanted)


def effects_of_removal(
    bet: str | Bet,
    rules: Rules = "standard",
    *,
    decks: SupportsIndex | None = None,
    seen: Cards = (),
    player: Cards = (),
    banker: Cards = (),
) -> Removal:
    """What taking out one more card of each rank does to the bettor's expectation."""
    from baccarat.odds.removal import removal_effects

    rule_set = load_rules(rules)
    size = _decks(rule_set, decks)
    left = what_is_left(size, *map(parse_cards, (seen, player, banker)))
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
    edges = house_edges(compositions, find_bets(rule_set, as_list(bets)), rule_set.tableau)
    return edges[:, 0] if isinstance(bets, str | Bet) else edges


def find_bets(rules: RuleSet, names: Bets | None) -> list[Bet]:
    """None is all of them."""
    return list(rules.bets) if names is None else [find_bet(rules, name) for name in _some(names)]


def catalogue_bets(names: Bets | None) -> list[Bet]:
    """The same, from the catalogue."""
    return list(catalogue() if names is None else dict.fromkeys(map(_catalogued, _some(names))))


def _decks(rules: RuleSet, decks: SupportsIndex | None) -> int:
    return rules.decks if decks is None else plain_int(decks)


def _catalogued(name: str | Bet) -> Bet:
    name = name.name if isinstance(name, Bet) else str(name)
    if bet := catalogue_bet(name):
        return bet
    fault = say("no-such-side-bet", "The catalogue has no bet {given}.", given=quote(name))
    cure = nearest_names(name, catalogue()) or say("see-bets", "baccarat bets lists them.")
    raise MalformedInputError(fault.then(cure))


def _some(names: Bets) -> list[str | Bet]:
    if not (listed := as_list(names)):
        raise MalformedInputError(say("no-bets", "Name at least one bet."))
    return listed
